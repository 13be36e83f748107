import { extname } from 'node:path';
import { quote } from '@subtexel/core/internal';
import { outputFormatOf, writeNpyHeader } from '@subtexel/io';
import { exactText } from '../numbers.js';
import { UsageError } from '../shell/errors.js';
import { text, type Flag } from '../shell/flags.js';
import { jsonNumber, type Terminal } from '../shell/terminal.js';
import { bytesOf } from '../texture/host.js';
import type { Numbers } from '../texture/texels.js';
import { writeWhole } from './output-file.js';
import { scalarTypeOf } from './picture-file.js';

/** The results of a run of fetches, channels interleaved. Every stream has at least one run, even if empty. */
export interface Rows {
  readonly values: Numbers;
  readonly channels: number;
}

/** Where rows go, and in which format. */
export interface RowsTarget {
  readonly path: string;
  readonly format: 'npy' | 'raw' | 'csv' | 'tsv';
}

/** Short texts die young; a text for a whole run would stay for a full collection. */
const VALUES_IN_A_TEXT = 1 << 13;

/** The flag that names a file of rows. */
export const ROWS_FLAG: Flag<RowsTarget> = {
  ...text('OUT', 'the file to write: .npy .csv .tsv .txt .raw (default: CSV on standard output)', 'o'),
  parse: (path, name) => {
    const extension = extname(path).toLowerCase();
    const format = outputFormatOf(path) ?? { '.csv': 'csv', '.txt': 'csv', '.tsv': 'tsv' }[extension];
    if (format === 'npy' || format === 'raw' || format === 'csv' || format === 'tsv') return { path, format };
    throw new UsageError(`${name} takes a name that ends in one of .npy .csv .tsv .txt .raw, not ${quote(path)}`);
  },
};

function* textsOf({ values, channels }: Rows, spell: (value: number) => string, between: string, rowEnd: string) {
  for (let start = 0; start < values.length; start += VALUES_IN_A_TEXT) {
    const end = Math.min(values.length, start + VALUES_IN_A_TEXT);
    let part = '';
    for (let i = start; i < end; i++) part += spell(values[i]) + ((i + 1) % channels === 0 ? rowEnd : between);
    yield part;
  }
}

/** Prints one CSV row a fetch. */
export async function printCsv(runs: AsyncIterable<Rows>, terminal: Terminal): Promise<void> {
  for await (const rows of runs) for (const part of textsOf(rows, exactText, ',', '\n')) await terminal.write(part);
}

/** Prints one JSON object whose `results` has an array for each fetch, without ever holding it whole. */
export async function printJson(runs: AsyncIterable<Rows>, fetch: string, terminal: Terminal): Promise<void> {
  const separator = '],\n[';
  let pending = `{"fetch": "${fetch}", "results": [\n[`;
  let [count, channels] = [0, 0];
  for await (const rows of runs) {
    for (const part of textsOf(rows, jsonNumber, ', ', separator)) {
      await terminal.write(pending + part.slice(0, -separator.length));
      pending = separator;
    }
    channels = rows.channels;
    count += rows.values.length / channels;
  }
  const close = count === 0 ? pending.slice(0, -1) : ']\n';
  await terminal.write(
    `${close}], "count": ${count}, "channels": ${channels}, "warnings": ${JSON.stringify(terminal.warnings)}}\n`,
  );
}

/** Writes the rows to a file as they come. A .npy file has the axes of `shape`, then one for several channels. */
export function writeRows(
  runs: AsyncIterable<Rows>,
  { path, format }: RowsTarget,
  shape: readonly number[] | undefined,
) {
  return writeWhole(path, async (file) => {
    let count = 0;
    let first: Rows | undefined;
    const headerOf = ({ values, channels }: Rows) =>
      writeNpyHeader(scalarTypeOf(values), [...(shape ?? [count]), ...(channels > 1 ? [channels] : [])]);

    for await (const rows of runs) {
      if (format === 'npy' && !first) file.write(headerOf(rows));
      first ??= rows;
      count += rows.values.length / rows.channels;
      if (format === 'npy' || format === 'raw') file.write(bytesOf(rows.values));
      else for (const part of textsOf(rows, exactText, format === 'csv' ? ',' : '\t', '\n')) file.write(part);
    }
    // A text table tells its length only at its end. The header's own length does not depend on it.
    if (format === 'npy' && first && !shape) file.write(headerOf(first), 0);
    return { count, channels: first?.channels };
  });
}
