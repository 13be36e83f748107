import { cudaGetErrorString } from '@subtexel/core';
import { createReport, DIAGNOSTICS } from '@subtexel/core/internal';
import { format, resolveConfig } from 'prettier';
import { PRELUDE, programsOf, SECTIONS } from './index.js';
import notes from './notes.js';
import { runExample } from './run-example.js';

/** Where the list of errors lives. */
export const PAGE = new URL('../../../docs/errors.md', import.meta.url);

const INTRODUCTION = `<!-- Generated from packages/core/catalog by \`pnpm --filter @subtexel/core docs:errors\`. -->

# Errors and warnings

Search this page for an id, for a status such as \`cudaErrorInvalidTexture\`, or for the text that CUDA printed, such as
"invalid texture reference".

| on a GPU | here |
|---|---|
| the call returns an error | throws \`CudaError\` with the same \`status\` |
| zeros, garbage or a crash, with no error | throws \`CudaError\` with the nearest status and \`silentOnGpu: true\`. With \`strict: false\`: a warning, and the GPU's result where that is repeatable |
| legal, but seldom meant | the GPU's result and a warning, once for each texture |

\`\`\`js
import { createRuntime, CudaError } from 'subtexel';

const cuda = await createRuntime({ onWarning: ({ id, message, help }) => console.log(id, message, help) });
try {
  cuda.cudaMallocArray(cuda.cudaCreateChannelDesc(8, 8, 8, 0, 'cudaChannelFormatKindUnsigned'), 640, 480);
} catch (error) {
  if (!(error instanceof CudaError)) throw error;
  console.log(error.status, error.code, error.id); // cudaErrorInvalidChannelDescriptor 20 three-channels
  console.log(error.message, error.help);
}
\`\`\`

An \`id\` keeps its meaning in every release; the wording of \`message\` and \`help\` may change. Where a change of
descriptor corrects the mistake, \`fix\` holds that change, and \`applyFix(descriptor, fix)\` makes it.
\`checkDescriptor(descriptor)\` gives CUDA's answer to a whole texture without a runtime and without allocating.
[Porting from CUDA](porting.md) lists the checks of each call in order.

Each example below is a diff from a failing program to a fixed one. Those in JavaScript run as tests, after
these lines, with the exports of \`subtexel\` and \`subtexel/workers\` in scope:

\`\`\`text
${PRELUDE}
\`\`\``;

const quoted = (status) => `\`${status}\`, "${cudaGetErrorString(status)}"`;
const links = (rows) => rows.map(({ id }) => `[${id}](#${id})`).join(', ');

function summaryOf({ severity, status }) {
  if (severity === 'warning') return 'A warning; CUDA gives no error.';
  return severity === 'silent' ? `No error on a GPU. Here: ${quoted(status)}.` : `${quoted(status)}.`;
}

function index() {
  const errors = DIAGNOSTICS.filter(({ severity }) => severity === 'error');
  const statuses = [...new Set(errors.map(({ status }) => status))].toSorted();
  const others = (severity) => links(DIAGNOSTICS.filter((row) => row.severity === severity));
  return [
    '## By what CUDA says\n',
    ...statuses.map((status) => `- ${quoted(status)}: ${links(errors.filter((row) => row.status === status))}`),
    `- Nothing, but the result is zeros or garbage: ${others('silent')}`,
    `- Nothing, but the result is not what was meant: ${others('warning')}`,
    `- A message of nvcc, such as "texture is not a template": ${links(Object.keys(notes).map((id) => ({ id })))}`,
  ].join('\n');
}

async function reportOf(row, { example, raised, ...options }) {
  if (raised) return createReport(raised.call, row, raised.facts);
  const { error, warnings } = await runExample(programsOf(example).failing, options);
  return error ?? warnings[0];
}

async function entry(id, details) {
  const { why, example, language } = details;
  const row = DIAGNOSTICS.find((other) => other.id === id);
  const { message, help } = await reportOf(row, details);
  const summary = summaryOf(row);
  return [
    `### ${id}`,
    summary,
    language === 'cuda' ? `${why} In CUDA C++:` : why,
    `\`\`\`diff${example}\n\`\`\``,
    `\`\`\`text\n${message}\nhelp: ${help}\n\`\`\``,
  ].join('\n\n');
}

/** The text of the list of errors. Unless an entry has `raised`, its message comes from running the failing example. */
export async function renderPage() {
  const parts = [INTRODUCTION, index()];
  for (const [title, entries] of Object.entries(SECTIONS)) {
    if (Object.keys(entries).length > 0) parts.push(`## ${title}`);
    for (const [id, details] of Object.entries(entries)) parts.push(await entry(id, details));
  }
  parts.push('## Compiling');
  for (const [id, { words, why, example }] of Object.entries(notes)) {
    parts.push(`### ${id}`, `\`\`\`text\n${words.join('\n')}\n\`\`\``, why, `\`\`\`diff${example}\n\`\`\``);
  }
  return format(parts.join('\n\n'), { ...(await resolveConfig(PAGE)), parser: 'markdown' });
}
