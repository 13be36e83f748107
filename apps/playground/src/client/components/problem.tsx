import type { Report } from '@subtexel/core';
import type { ComponentChildren } from 'preact';
import { fixFor } from '../state/fixes.js';
import { setup, update } from '../state/store.js';

type Shown = Report & { code?: number };

function sentence(text: string): string {
  // A field's or a function's name keeps its case.
  const opening = /^[a-z]+ /.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
  return /[.?]$/.test(opening) ? opening : `${opening}.`;
}

/** An error or a warning: CUDA's status, the cause, and how to mend it. */
export function Problem({ report, children }: { report: Shown; children?: ComponentChildren }) {
  const warning = report.status === 'cudaSuccess';
  return (
    <div class={warning ? 'problem' : 'problem error'}>
      {!warning && (
        <p class="problem-title">
          <code>{report.status}</code>
          <span>{report.silentOnGpu ? 'a GPU gives no error here' : `error ${report.code}`}</span>
        </p>
      )}
      <p>{sentence(report.message)}</p>
      <p class="problem-help">{sentence(report.help)}</p>
      {children}
    </div>
  );
}

/** A problem with the set-up, and the button that mends it. */
export function SetupProblem({ report }: { report: Shown }) {
  const fix = fixFor(report, setup.value);
  // The message opens with a call that the playground made, which would mean nothing to the user.
  const message = report.message.replace(`${report.call}: `, '');
  return (
    <Problem report={{ ...report, message }}>
      {fix && (
        <button type="button" class="button primary" onClick={() => update(fix.changes)}>
          {fix.label}
        </button>
      )}
    </Problem>
  );
}
