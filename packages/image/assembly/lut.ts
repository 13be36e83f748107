// Colour tables. A vector is one pixel, `[r g b a]`, and a table's entry is four floats.
import { clampFloats, smallToIntegers, zero } from '../../kernels/assembly/simd/vector';
import { Filter, Sample } from '../src/engine/codes';
import { loadFour } from './decode';
import { encodeTile, TILE_LENGTH } from './encode';
import { Job, Pixels } from './job';

/** One table. A job's data are the address of the first of these records and the address past the last. */
@unmanaged
class Table {
  /** A colour's position in the table is `colour * scale + offset`. */
  scale: v128;
  offset: v128;
  entries: usize;
  size: i32;
  axes: i32;
  /** The factor that takes the table's results to the scale of the next step. */
  gain: f32;
}

const TABLE_BYTES: usize = 48;

/** Starts the record of a table with 1 or 3 axes, and returns the address of the next record. */
export function describeTable(table: Table, entries: usize, size: i32, axes: i32, gain: f32): usize {
  table.gain = gain;
  table.entries = entries;
  table.size = size;
  table.axes = axes;
  table.scale = table.offset = zero();
  return changetype<usize>(table) + TABLE_BYTES;
}

/** Sets how one channel's stored value gives a position in the table. */
export function describeTableAxis(table: Table, channel: i32, scale: f32, offset: f32): void {
  store<f32>(changetype<usize>(table) + 4 * channel, scale, offsetof<Table>('scale'));
  store<f32>(changetype<usize>(table) + 4 * channel, offset, offsetof<Table>('offset'));
}

/** @inline */
function lerp(a: v128, b: v128, t: v128): v128 {
  return f32x4.add(a, f32x4.mul(f32x4.sub(b, a), t));
}

/** @inline */
function alongRed(corner: usize, red: v128): v128 {
  return lerp(v128.load(corner), v128.load(corner, 16), red);
}

/** @inline */
function trilinear(corner: usize, row: usize, slice: usize, fractions: v128): v128 {
  const red = v128.shuffle<f32>(fractions, fractions, 0, 0, 0, 0);
  const green = v128.shuffle<f32>(fractions, fractions, 1, 1, 1, 1);
  const near = lerp(alongRed(corner, red), alongRed(corner + row, red), green);
  const far = lerp(alongRed(corner + slice, red), alongRed(corner + slice + row, red), green);
  return lerp(near, far, v128.shuffle<f32>(fractions, fractions, 2, 2, 2, 2));
}

/**
 * Walks from the cell's first corner to the opposite one, along the axes in order of falling fraction. The four corners
 * on the way are the tetrahedron that holds the colour. @inline
 */
function tetrahedral(corner: usize, row: usize, slice: usize, fractions: v128, walks: usize): v128 {
  const red = v128.shuffle<f32>(fractions, fractions, 0, 0, 0, 0);
  const green = v128.shuffle<f32>(fractions, fractions, 1, 1, 1, 1);
  const blue = v128.shuffle<f32>(fractions, fractions, 2, 2, 2, 2);
  const order = i32x4.bitmask(f32x4.ge(fractions, v128.shuffle<f32>(fractions, fractions, 1, 2, 0, 3))) & 7;
  const first = v128.load(corner);
  const second = v128.load(corner + load<u32>(walks + 8 * order));
  const third = v128.load(corner + load<u32>(walks + 8 * order, 4));
  const fourth = v128.load(corner + 16 + row + slice);
  const high = f32x4.pmax(red, green);
  const low = f32x4.pmin(red, green);
  let sum = f32x4.add(first, f32x4.mul(f32x4.sub(second, first), f32x4.pmax(high, blue)));
  sum = f32x4.add(sum, f32x4.mul(f32x4.sub(third, second), clampFloats(blue, low, high)));
  return f32x4.add(sum, f32x4.mul(f32x4.sub(fourth, third), f32x4.pmin(low, blue)));
}

/** The offsets of a walk's second and third corners, for each outcome of r ≥ g, g ≥ b and b ≥ r as bits 0 to 2. */
function fillWalks(walks: usize, row: usize, slice: usize): void {
  for (let order = 0; order < 8; order++) {
    const largest = (order & 3) == 2 ? row : (order & 6) == 4 ? slice : 16;
    const smallest = (order & 5) == 4 ? 16 : (order & 3) == 1 ? row : slice;
    store<u32>(walks + 8 * order, largest);
    store<u32>(walks + 8 * order, 16 + row + slice - smallest, 4);
  }
}

/** A 1D table, in which each channel has a position of its own. @inline */
function perChannel(entries: usize, cells: v128, fractions: v128): v128 {
  const red = alongRed(entries + 16 * i32x4.extract_lane(cells, 0), fractions);
  const green = alongRed(entries + 16 * i32x4.extract_lane(cells, 1), fractions);
  const blue = alongRed(entries + 16 * i32x4.extract_lane(cells, 2), fractions);
  return v128.shuffle<f32>(v128.shuffle<f32>(red, green, 0, 5, 2, 3), blue, 0, 1, 6, 3);
}

/** @inline */
function lookUp(table: Table, tile: usize, end: usize, walks: usize, filter: Filter, axes: i32): void {
  const gain = f32x4.splat(table.gain);
  const entries = table.entries;
  const row: usize = 16 * table.size;
  const slice = row * table.size;
  const last = f32x4.splat(<f32>(table.size - 1));
  const lastCell = f32x4.splat(<f32>(table.size - 2));
  for (; tile < end; tile += 16) {
    const pixel = v128.load(tile);
    let position = clampFloats(f32x4.add(f32x4.mul(pixel, table.scale), table.offset), zero(), last);
    if (filter == Filter.Nearest) position = f32x4.floor(f32x4.add(position, f32x4.splat(0.5)));
    const floors = f32x4.pmin(f32x4.floor(position), lastCell);
    const fractions = f32x4.sub(position, floors);
    const cells = smallToIntegers(floors);
    let color: v128;
    if (axes == 1) {
      color = perChannel(entries, cells, fractions);
    } else {
      const inSlice = 16 * i32x4.extract_lane(cells, 0) + row * i32x4.extract_lane(cells, 1);
      const corner = entries + inSlice + slice * i32x4.extract_lane(cells, 2);
      if (filter == Filter.Tetrahedral) color = tetrahedral(corner, row, slice, fractions, walks);
      else color = trilinear(corner, row, slice, fractions);
    }
    v128.store(tile, v128.shuffle<f32>(f32x4.mul(color, gain), pixel, 0, 1, 2, 7));
  }
}

function applyTable(table: Table, filter: Filter, tile: usize, end: usize): void {
  if (table.axes == 1) {
    lookUp(table, tile, end, 0, filter, 1);
  } else if (filter == Filter.Tetrahedral) {
    fillWalks(end, 16 * table.size, 16 * table.size * table.size);
    lookUp(table, tile, end, end, Filter.Tetrahedral, 3);
  } else if (filter == Filter.Linear) {
    lookUp(table, tile, end, 0, Filter.Linear, 3);
  } else {
    lookUp(table, tile, end, 0, Filter.Nearest, 3);
  }
}

/** Loads pixels as `[r g b a]`. Grey becomes three equal channels. */
function loadTile(source: Pixels, from: usize, tile: usize, end: usize): void {
  const step = source.step;
  const sample = source.sample;
  if (sample == Sample.U8 && source.channels > 2) {
    for (; tile < end; tile += 16, from += step) v128.store(tile, loadFour(from, Sample.U8));
    return;
  }
  for (; tile < end; tile += 16, from += step) {
    const values = loadFour(from, sample);
    v128.store(tile, source.channels > 2 ? values : v128.shuffle<f32>(values, values, 0, 0, 0, 1));
  }
}

/** Turns `[r g b a]` into `[luma a]`, with the weights of Rec. 709. */
function toGrey(tile: usize, end: usize): void {
  for (; tile < end; tile += 16) {
    store<f32>(tile, 0.2126 * load<f32>(tile) + 0.7152 * load<f32>(tile, 4) + 0.0722 * load<f32>(tile, 8));
    store<f32>(tile, load<f32>(tile, 12), 4);
  }
}

/** Computes `count` rows of the result. */
export function gradeRows(job: Job, tile: usize, first: i32, count: i32): i32 {
  const source = job.level(0);
  for (let y = first; y < first + count; y++) {
    for (let x = 0; x < source.width; x += TILE_LENGTH) {
      const length = min(TILE_LENGTH, source.width - x);
      const end = tile + 16 * length;
      loadTile(source, source.row(y) + <usize>x * source.step, tile, end);
      for (let table = job.first; table < job.second; table += TABLE_BYTES) {
        applyTable(changetype<Table>(table), job.filter, tile, end);
      }
      if (source.channels <= 2) toGrey(tile, end);
      encodeTile(job, tile, length, x, y);
    }
  }
  return 0;
}
