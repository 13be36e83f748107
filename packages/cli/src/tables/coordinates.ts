import type { FetchName } from '@subtexel/core';
import { detectFormat, NPY_MAX_HEADER_BYTES } from '@subtexel/io';
import type { InputFile } from '../files/input-file.js';
import { InputError, type Problem } from '../shell/errors.js';
import { plural } from '../shell/terminal.js';
import { columnNames } from './column-names.js';
import { NpyTable } from './npy-table.js';
import type { Table, WantedColumn } from './table.js';
import { TextTable } from './text-table.js';

/** Opens a .npy or text file of coordinates; `positional` are its columns if it has no header. */
export async function openCoordinates(
  file: InputFile,
  positional: readonly string[],
  warn: (warning: Problem) => void,
): Promise<Table> {
  const hints = { columnNames, positional };
  const start = await file.peek(NPY_MAX_HEADER_BYTES);
  const isNpy = detectFormat(start, { name: file.name }) === 'npy';
  return isNpy ? new NpyTable(file, start, hints) : TextTable.open(file, hints, warn);
}

function helpFor(needed: readonly string[], found: number): string {
  const constant = needed.find((name) => ['layer', 'level', 'comp'].includes(name));
  if (found < needed.length) return `add the missing column${constant ? `, or give --${constant} for all rows` : ''}`;
  const decimalCommas =
    found === 2 * needed.length ? '; decimal commas need a header, and semicolons between columns' : '';
  return `name the columns in a header, or choose another fetch with --fetch${decimalCommas}`;
}

/** Finds the columns that `fetch` still needs in a table: by name if it has a header, else in order. */
export function matchColumns(table: Table, fetch: FetchName, needed: readonly string[]): WantedColumn[] {
  const { names, columns, where } = table;
  const takes = `${fetch} takes ${needed.join(', ')}`;
  if (!names && columns.length !== needed.length) {
    throw new InputError(
      `${where}: has ${plural(columns.length, 'column')}, but ${takes}`,
      helpFor(needed, columns.length),
    );
  }
  return needed.map((name, position) => {
    const index = names ? names.indexOf(name) : columns[position];
    if (index < 0) throw new InputError(`${where}: no column is called ${name}, but ${takes}`, helpFor([name], 0));
    if (names && names.lastIndexOf(name) !== index) {
      throw new InputError(`${where}: two columns are called ${name}`, 'rename or remove one of them');
    }
    return { index, name, integer: name === 'layer' || name === 'comp' || fetch === 'tex1Dfetch' };
  });
}
