import { createReport, DIAGNOSTICS } from '@subtexel/core/internal';
import { SECTIONS } from './index.js';
import notes from './notes.js';

/** The catalog as plain data, of the type `ErrorEntry`. It runs no example, so that a build needs no runtime. */
export function listExplanations() {
  const entries = Object.entries(SECTIONS).flatMap(([section, details]) =>
    Object.entries(details).map(([id, { why, example, language = 'js', raised }]) => {
      const row = DIAGNOSTICS.find((other) => other.id === id);
      const fixedHelp = typeof row.help === 'string' ? row.help : undefined;
      const help = raised ? createReport(raised.call, row, raised.facts).help : fixedHelp;
      return { id, section, severity: row.severity, status: row.status, why, help, language, example, words: [] };
    }),
  );
  return [...entries, ...Object.entries(notes).map(([id, note]) => ({ id, section: 'Compiling', ...note }))];
}
