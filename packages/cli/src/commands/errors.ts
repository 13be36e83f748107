import { readFileSync } from 'node:fs';
import { findStatuses, quote, searchErrors, STATUSES, type ErrorEntry } from '@subtexel/core/internal';
import { defineCommand } from '../shell/command.js';
import { InputError } from '../shell/errors.js';
import { toggle } from '../shell/flags.js';
import { alignColumns } from '../shell/terminal.js';

/** More entries than this are listed one a line. */
const MAX_IN_FULL = 4;
const SUMMARY_LENGTH = 100;

function readCatalog(): ErrorEntry[] {
  return JSON.parse(readFileSync(new URL(import.meta.resolve('@subtexel/core/explanations.json')), 'utf8'));
}

const indented = (text: string, indent: string) =>
  text
    .replace(/^\n+|\s+$/g, '')
    .split('\n')
    .map((line) => `${indent}${line}`.trimEnd());

/** A link to another entry becomes its id, which this command takes. */
const withoutLinks = (markdown: string) => markdown.replace(/\[([^\]]+)\]\(#[^)]+\)/g, '$1');

function linesOf({ id, severity, status, why, help, example }: ErrorEntry): string[] {
  return [
    `${severity ?? 'nvcc'}[${id}]${status ? `: ${status} (${STATUSES[status].code})` : ''}`,
    ...indented(withoutLinks(why), '  '),
    ...(help ? [`  help: ${help}`] : []),
    '',
    ...indented(example, '    '),
    '',
  ];
}

function summaryOf({ why }: ErrorEntry): string {
  const [sentence] = withoutLinks(why)
    .replace(/\s+/g, ' ')
    .split(/(?<=\.) /);
  return sentence.length > SUMMARY_LENGTH ? `${sentence.slice(0, SUMMARY_LENGTH).replace(/ \S*$/, '')} …` : sentence;
}

/** `subtexel errors` */
export const errors = defineCommand({
  operands: [
    {
      name: 'TEXT',
      help: "an id, a status, its number, CUDA's string, a line from nvcc, or any words (default: list all)",
      optional: true,
      variadic: true,
    },
  ],
  flags: { full: toggle('print every entry in full, however many are found') },
  examples: [
    ['26', 'What causes this status?'],
    ['invalid pitch argument', 'By the text of cudaGetErrorString'],
    ['texture is not a template', 'By the words of nvcc'],
  ],
  async run(words, flags, terminal) {
    const text = words.join(' ');
    const catalog = readCatalog();
    const entries = words.length > 0 ? searchErrors(catalog, text) : catalog;
    const statuses = findStatuses(text).map((status) => ({ status, ...STATUSES[status] }));
    if (entries.length === 0 && statuses.length === 0) {
      throw new InputError(`no entry matches ${quote(text)}`, "try fewer words; 'subtexel errors' lists every entry");
    }
    const list = () => [
      ...alignColumns(entries.map((entry) => [entry.id, summaryOf(entry)])),
      '',
      `${entries.length} entries; 'subtexel errors ID' prints one with its fix and an example`,
    ];
    const lines = [
      ...statuses.flatMap(({ status, code, text: string }) => [`${status} (${code}): ${string}`, '']),
      ...(flags.full || entries.length <= MAX_IN_FULL ? entries.flatMap(linesOf) : list()),
    ];
    await terminal.report({ statuses, entries }, [lines.join('\n').trimEnd()]);
  },
});
