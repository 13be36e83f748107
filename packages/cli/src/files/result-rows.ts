import { extname } from 'node:path';
import { quote } from '@subtexel/core/internal';
import { outputFormatOf, writeNpyHeader } from '@subtexel/io';
import { exactText } from '../numbers.js';
import { UsageError } from '../shell/errors.js';
import { text, type Flag } from '../shell/flags.js';
import { jsonNumber, type Terminal } from '../shell/terminal.js';
import { bytesOf } from '../texture/host.js';
import { scalarTypeOf, type Numbers } from '../texture/texels.js';
import { linesOf } from './number-text.js';
import { writeWhole } from './output-file.js';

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

/** Prints one CSV row a fetch. */
export async function printCsv(runs: AsyncIterable<Rows>, terminal: Terminal): Promise<void> {
  for await (const rows of runs) for (const part of linesOf(rows, exactText)) await terminal.write(part);
}

/** Prints one JSON object whose `results` has an array for each fetch, without ever holding it whole. */
export async function printJson(runs: AsyncIterable<Rows>, fetch: string, terminal: Terminal): Promise<void> {
  const separator = '],\n[';
  let pending = `{"fetch": "${fetch}", "results": [\n[`;
  let [count, channels] = [0, 0];
  for await (const rows of runs) {
    for (const part of linesOf(rows, jsonNumber)) {
      const text = part.toString('latin1', 0, part.length - 1);
      await terminal.write(pending + text.replaceAll(',', ', ').replaceAll('\n', separator));
      pending = separator;
      terminal.jsonCloser = ']\n],'; // a bad row from here on makes `error` a field of this object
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

    // A text table tells its length only at its end. In a file the header is written again then, which is safe because
    // its own length does not depend on it. A pipe cannot go back, so its values wait.
    const waiting: Uint8Array[] | undefined = format === 'npy' && !shape && !file.seekable ? [] : undefined;
    for await (const rows of runs) {
      if (format === 'npy' && !first && !waiting) await file.write(headerOf(rows));
      first ??= rows;
      count += rows.values.length / rows.channels;
      const isBinary = format === 'npy' || format === 'raw';
      const parts = isBinary ? [bytesOf(rows.values)] : linesOf(rows, exactText, format === 'csv' ? ',' : '\t');
      if (waiting) waiting.push(...parts);
      else for (const part of parts) await file.write(part);
    }
    if (format === 'npy' && first && !shape) await file.write(headerOf(first), waiting ? undefined : 0);
    for (const part of waiting ?? []) await file.write(part);
    return { count, channels: first?.channels };
  });
}
