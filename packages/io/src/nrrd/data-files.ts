import { quote } from '@subtexel/core/internal';
import { bytesOf } from '../bytes/bytes.js';
import { corrupt, FileError } from '../errors.js';
import type { Context } from '../options.js';
import type { NrrdHeader } from './header.js';

/** The files that hold equal parts of an array, loaded one at a time. */
export interface DataFiles {
  count: number;
  load(index: number): { bytes: Uint8Array; what: string };
}

function resolveFile(name: string, { resolve }: Context): Uint8Array {
  const missing = (why: string, help: string) =>
    new FileError('missing-data-file', `its data file ${quote(name)} ${why}`, help);
  if (!resolve)
    throw missing('is needed too', 'pass resolve(name) to return its bytes, or attach the data to the header');
  let bytes;
  try {
    bytes = resolve(name);
  } catch (error) {
    throw missing(`cannot be read: ${error instanceof Error ? error.message : error}`, 'keep it beside the header');
  }
  if (!bytes) throw missing('was not found', 'keep it beside the header');
  return bytesOf(bytes);
}

/** The names that a field such as `slice%03d.raw 1 30 1` counts through. */
function numberedNames(field: string): { count: number; nameOf(index: number): string } | undefined {
  const [pattern, ...range] = field.split(/\s+/);
  const match = /%(0?)(\d{0,2})d/.exec(pattern);
  if (!match || range.length < 3) return undefined;
  const [first, last, step] = range.map(Number);
  const count = Math.floor((last - first) / step) + 1;
  if (!Number.isInteger(count) || count < 1) throw corrupt(`its data files ${quote(field)} are no range of numbers`);
  const digits = (index: number) => String(first + index * step).padStart(Number(match[2]), match[1] || ' ');
  return { count, nameOf: (index) => pattern.replace(match[0], digits(index)) };
}

/** Where the data is: after the header, in one file, in a list of files or in numbered ones. */
export function dataFilesOf({ fields, listedFiles, attached }: NrrdHeader, context: Context): DataFiles {
  const field = fields.get('datafile');
  if (!field) return { count: 1, load: () => ({ bytes: attached, what: 'the data' }) };
  const names = listedFiles.length ? listedFiles : [field];
  const { count, nameOf } = numberedNames(field) ?? { count: names.length, nameOf: (index: number) => names[index] };
  return {
    count,
    load: (index) => ({ bytes: resolveFile(nameOf(index), context), what: `the data in ${quote(nameOf(index))}` }),
  };
}
