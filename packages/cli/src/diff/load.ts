import { detectFormat } from '@subtexel/io';
import { withInputFile, type InputFile } from '../files/input-file.js';
import { decodeTexture, isHeaderless, readOpenFile, type FileFlags } from '../files/texture-file.js';
import type { Terminal } from '../shell/terminal.js';
import { TextTable } from '../tables/text-table.js';
import { dropAlpha, texelsOf, type Texels } from '../texture/texels.js';
import { rankOf, type Grid } from './grid.js';

const VALUES_IN_A_RUN = 1 << 18;
const MAX_CHANNELS = 4;
/** A picture so narrow and higher than this is rather a list of fetches, one channel a column. */
const MIN_LIST_LENGTH = 16;

type Loaded = Texels & { opaque?: boolean; isText?: boolean };

async function loadText(file: InputFile, terminal: Terminal): Promise<Loaded> {
  const table = await TextTable.open(file, { columnNames: () => [] }, terminal.warn);
  const wanted = table.columns.map((index, i) => ({ index, name: `column ${i + 1}`, integer: false }));
  const width = wanted.length;
  const runs: Float64Array[][] = [];
  do runs.push(await table.read(wanted, Math.ceil(VALUES_IN_A_RUN / width)));
  while (runs[runs.length - 1][0].length > 0);

  const height = runs.reduce((sum, [column]) => sum + column.length, 0);
  const values = new Float64Array(width * height);
  let at = 0;
  for (const run of runs)
    for (let row = 0; row < run[0].length; row++) for (const column of run) values[at++] = column[row];
  const isInteger = values.every((value) => Object.is(value, value | 0));
  const isUnsigned = values.every((value) => Object.is(value, value >>> 0));
  const narrowed = isInteger ? new Int32Array(values) : isUnsigned ? new Uint32Array(values) : values;
  return { size: width > 1 ? [width, height] : [height], channels: 1, values: narrowed, isText: true };
}

/** Whether a number is how some float32 prints, to as many digits as the number has. */
function printsFloat32(value: number): boolean {
  const narrowed = Math.fround(value);
  if (Object.is(narrowed, value)) return true;
  const digits = value.toExponential().replace(/e.*|\D/g, '').length;
  return Number(narrowed.toPrecision(digits)) === value;
}

/** Text holds float32 results in as few digits as it likes, so it is read as float32 unless either side holds more. */
function narrowTexts(sides: Loaded[]): Loaded[] {
  const isDouble = ({ values }: Loaded) => values instanceof Float64Array;
  const holdsFloat32 = (side: Loaded) => !isDouble(side) || (side.isText && side.values.every(printsFloat32));
  if (!sides.every(holdsFloat32)) return sides;
  return sides.map((side) => (isDouble(side) ? { ...side, values: new Float32Array(side.values) } : side));
}

function load(path: string, flags: FileFlags, terminal: Terminal): Promise<Loaded> {
  return withInputFile(path, async (input) => {
    const isNamedText = /\.(csv|tsv|txt)$/i.test(path);
    const isKnown = flags.shape !== undefined || detectFormat(await input.peek(1 << 12), { name: path }) !== undefined;
    if (isNamedText || !isKnown) return loadText(input, terminal);

    const { bytes } = await readOpenFile(path, input, flags);
    const file = { path, bytes, format: detectFormat(bytes, { name: path }) };
    // --shape and --type describe whichever of the two files is raw.
    const host = decodeTexture(
      file,
      isHeaderless(file) ? flags : { ...flags, shape: undefined, type: undefined },
      terminal,
      true,
    );
    const texels = await texelsOf(host, terminal);
    const { float64, sourceChannels = texels.channels } = host;
    return float64
      ? { ...texels, channels: sourceChannels, values: float64 }
      : { ...texels, opaque: sourceChannels === 3 };
  });
}

function gridOf({ size: [width, height = 1, depth = 1], channels, values }: Texels): Grid {
  const integer = !(values instanceof Float32Array || values instanceof Float64Array);
  const isList = channels === 1 && depth === 1 && width <= MAX_CHANNELS && height > MIN_LIST_LENGTH;
  return isList
    ? { size: [height, 1, 1], channels: width, values, integer }
    : { size: [width, height, depth], channels, values, integer };
}

/** Reads two results. A flat list takes the shape of a picture with as many values. */
export async function loadPair(
  pathA: string,
  pathB: string,
  flags: FileFlags,
  terminal: Terminal,
): Promise<[Grid, Grid]> {
  const loaded = narrowTexts([await load(pathA, flags, terminal), await load(pathB, flags, terminal)]);
  // The channel that reading adds to RGB is no part of the result, unless the other side has a fourth too.
  const [a, b] = loaded
    .map((side, i) => {
      const other = loaded[1 - i];
      return side.opaque && (other.opaque || other.values.length !== side.values.length) ? dropAlpha(side) : side;
    })
    .map(gridOf);
  if (a.values.length !== b.values.length) return [a, b];
  if (rankOf(b) === 1 && (rankOf(a) > 1 || a.channels > b.channels))
    return [a, { ...b, size: a.size, channels: a.channels }];
  return rankOf(a) === 1 ? [{ ...a, size: b.size, channels: b.channels }, b] : [a, b];
}
