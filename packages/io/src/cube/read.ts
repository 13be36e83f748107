import type { HostTexture } from '@subtexel/core';
import { quote } from '@subtexel/core/internal';
import { bytesOf } from '../bytes/bytes.js';
import { FileError, truncated } from '../errors.js';
import { checkLimit, type Context, type FileBytes, type ReadOptions, withContext } from '../options.js';
import { type FileTexture, type Level, toHostTexture } from '../texels/raster.js';
import { badLine, CubeHeader, type LutDomain, type TableShape } from './header.js';
import { contentOf, linesOf, parseNumbers } from './text.js';

/** A 1D or 3D `float4` table. A 3D table has red along x, green along y and blue along z. */
export interface LutTable extends HostTexture<'float4'> {
  levels: Level[];
  domain: LutDomain;
  /** Present if the file says that its input or output has video levels: black at 64 and white at 940, of 1023. */
  videoRange?: { input: boolean; output: boolean };
}

/** Three digits, two spaces and a line end, which the last row may lack. */
const MIN_ROW_BYTES = 6;
/** With more unknown lines than this before its first row, a file is something else. */
const MAX_UNKNOWN_LINES = 1000;
const SNIFFED_BYTES = 2 ** 16;
const SIZE_HELP = 'a .cube file has a line LUT_1D_SIZE or LUT_3D_SIZE, then rows of three numbers';

const rowsOf = ({ size, axes }: TableShape) => size ** axes;

/** Whether the text near the start declares a table's size. */
export function looksLikeCube(bytes: Uint8Array): boolean {
  return [...linesOf(bytes.subarray(0, SNIFFED_BYTES))].some((line) => /^LUT_[13]D_SIZE\b/i.test(contentOf(line)));
}

/** Room for the rows of all the tables, which the file must be long enough to hold. */
function allocateRows(
  header: CubeHeader,
  fileBytes: number,
  line: number,
  context: Context,
): Float32Array<ArrayBuffer> {
  const rows = header.tables().reduce((sum, table) => sum + rowsOf(table), 0);
  if (!rows) throw badLine(line, 'a row of numbers comes before LUT_1D_SIZE or LUT_3D_SIZE', SIZE_HELP);
  checkLimit(context, 16 * rows, `${rows} rows`);
  // A file that is too short will fail, and is read on only to say how many rows it has.
  return new Float32Array(3 * Math.min(rows, Math.ceil(fileBytes / MIN_ROW_BYTES)));
}

function parseRow(content: string, line: number): number[] {
  const row = parseNumbers(content, 3);
  if (!row) {
    const help = 'separate red, green and blue with spaces, and write decimals with a point';
    throw badLine(line, `expected three numbers, but found ${quote(content)}`, help);
  }
  if (row.some((value) => !Number.isFinite(Math.fround(value)))) {
    throw badLine(line, `${quote(content)} has a number too large for float32`);
  }
  return row;
}

function readTables(bytes: Uint8Array, context: Context): LutTable[] {
  const header = new CubeHeader();
  const unknown: string[] = [];
  let values: Float32Array<ArrayBuffer> | undefined;
  let filled = 0;
  let line = 0;
  for (const text of linesOf(bytes)) {
    line++;
    const content = contentOf(text);
    if (/^[\s,;]*$/.test(content)) continue;
    const word = /^[a-z]\w*/i.exec(content)?.[0].toUpperCase();
    if (word === 'TITLE' || (word && header.add(word, content.slice(word.length), line))) continue;
    if (!values && !/^[,;\s]*[-+.\d][-+.,;\de\s]*$/i.test(content)) {
      if (unknown.push(`line ${line}, ${quote(content)}`) > MAX_UNKNOWN_LINES) break;
      continue;
    }
    values ??= allocateRows(header, bytes.length, line, context);
    const row = parseRow(content, line);
    if (filled === values.length)
      throw badLine(line, `this is one row more than the ${filled / 3} declared`, SIZE_HELP);
    values.set(row, filled);
    filled += 3;
  }

  const tables = header.tables();
  const rows = tables.reduce((sum, table) => sum + rowsOf(table), 0);
  if (!rows) throw new FileError('unknown-format', 'it is no .cube table, as it declares no size', SIZE_HELP);
  if (!values || filled < 3 * rows) {
    const skipped = unknown.length ? `; ${unknown.at(-1)} is not a row` : '';
    throw truncated(`it declares ${rows} rows, but has ${filled / 3} when it ends on line ${line}${skipped}`);
  }
  if (unknown.length) {
    const message = `${unknown[0]}${unknown.length > 1 ? `, and ${unknown.length - 1} more` : ''}: unknown, so ignored`;
    context.warn('ignored-data', message, 'check the spelling, or start the line with # to make it a comment');
  }
  const { videoRange } = header;
  const videoEnds = (['input', 'output'] as const).filter((end) => videoRange[end]);
  if (videoEnds.length) {
    const message = `it is made for ${videoEnds.join(' and ')} with video levels, and its values stay as they are`;
    context.warn('sample-range', message, 'video levels are (64 + 876 × value) / 1023 of full-range ones');
  }
  const { buffer } = values;
  return tables.map((table, index) => {
    const { size, axes, domain } = table;
    const extent = { width: size, height: axes === 3 ? size : 0, depth: axes === 3 ? size : 0 };
    const samples = new Uint8Array(buffer, index && 12 * rowsOf(tables[0]), 12 * rowsOf(table));
    const host = toHostTexture({ type: 'float32', channels: 3, extent }, [samples], context);
    return { ...(host as Omit<LutTable, 'domain'>), domain, ...(videoEnds.length > 0 && { videoRange }) };
  });
}

/**
 * Reads a .cube file's tables in the order that they apply: one 1D or 3D table, or a 1D shaper and then a 3D table.
 *
 * @throws FileError that names the line and the cause.
 */
export function readLut(
  bytes: FileBytes,
  options: Pick<ReadOptions, 'name' | 'onWarning' | 'maxBytes' | 'optionNames'> = {},
): LutTable[] {
  return withContext(options, (context) => readTables(bytesOf(bytes), context));
}

/** Reads a .cube file's main table as a texture. */
export function readCube(bytes: Uint8Array, context: Context): FileTexture {
  const [main, shaper] = readTables(bytes, context).toReversed();
  if (shaper) context.warn('ignored-data', 'its 1D shaper was left out', 'readLut and "subtexel lut" use both tables');
  return main;
}
