// The API reports: every public signature, command and flag, one file for each package.

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/workspace.js';

/** The folder of the reports, relative to the root. */
export const REPORTS = 'tools/packaging/api';

const HEADER = '// Written by `npm run snapshot`. A line that changes or goes here may break a program that uses it.';

/** One line for each command, flag and choice. */
export async function listCommands() {
  const { COMMANDS } = await import(pathToFileURL(path.join(ROOT, 'packages/cli/dist/commands/index.js')).href);
  const spellings = ([long, { short, choices = [] }]) => [
    ` --${long}`,
    ...(short ? [` -${short}`] : []),
    ...choices.map((choice) => ` --${long} ${choice}`),
  ];
  return COMMANDS.flatMap(({ name, flags }) =>
    ['', ...Object.entries(flags).flatMap(spellings)].map((flag) => `command: ${name}${flag}`),
  );
}

function declarationOf({ signatures, members }) {
  if (!members) return signatures.join('\n');
  const lines = members.flatMap((member) => member.signatures.flatMap((signature) => signature.split('\n')));
  return [`${signatures[0]} {`, ...lines.map((line) => `  ${line}`), '}'].join('\n');
}

/** The report of one entry point. */
export function reportOf({ specifier, exported, unexported }) {
  const mentioned = unexported.length > 0 ? ['// Not exported, but part of the signatures above.'] : [];
  const parts = [`// ${specifier}`, ...exported.map(declarationOf), ...mentioned, ...unexported.map(declarationOf)];
  return parts.join('\n\n');
}

/** The text of each report, by its path from the root. */
export async function apiReports(api) {
  const reports = { [`${REPORTS}/commands.txt`]: `${HEADER}\n\n${(await listCommands()).sort().join('\n')}\n` };
  for (const entry of api) {
    const file = `${REPORTS}/${path.basename(entry.folder)}.txt`;
    reports[file] = `${reports[file] ?? `${HEADER}\n`}\n${reportOf(entry)}\n`;
  }
  return reports;
}
