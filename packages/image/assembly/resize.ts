// A separable resize. Each output row is a weighted sum of source rows, which is then filtered along x. The first pass
// treats a row as a plain run of values, so it fills every lane whatever the number of channels.
import { toFloats, zero } from '../../kernels/assembly/simd/vector';
import { decodeRow, isDecodedRow } from './decode';
import { encodeTile, TILE_BYTES, TILE_LENGTH } from './encode';
import { Job } from './job';

/** The taps of one output column or row: a range of records that each hold a source index and a float weight. */
@unmanaged
class Taps {
  /** The offsets in bytes of the first record and past the last, from the start of the table. */
  start: usize;
  end: usize;
  /** The weight of the taps that fall on the background, which have no record. */
  outside: f32;
}

/** @inline */
function tapsAt(table: usize, index: i32): Taps {
  return changetype<Taps>(table + <usize>index * offsetof<Taps>());
}

/** @inline */
function addTo(sums: usize, values: v128, weight: v128): void {
  v128.store(sums, f32x4.add(v128.load(sums), f32x4.mul(values, weight)));
}

function addBytes(sums: usize, end: usize, from: usize, weight: v128): void {
  for (; sums < end; sums += 64, from += 16) {
    const low = v128.load8x8_u(from);
    const high = v128.load8x8_u(from, 8);
    addTo(sums, toFloats(i32x4.extend_low_i16x8_u(low)), weight);
    addTo(sums + 16, toFloats(i32x4.extend_high_i16x8_u(low)), weight);
    addTo(sums + 32, toFloats(i32x4.extend_low_i16x8_u(high)), weight);
    addTo(sums + 48, toFloats(i32x4.extend_high_i16x8_u(high)), weight);
  }
}

function addFloats(sums: usize, end: usize, from: usize, weight: v128): void {
  for (; sums < end; sums += 16, from += 16) addTo(sums, v128.load(from), weight);
}

/** Sums the source rows of output row `y`. `decoded` is room for one more row of floats. */
function blendRows(job: Job, y: i32, sums: usize, end: usize, decoded: usize): void {
  for (let p = sums; p < end + 64; p += 16) v128.store(p, zero());
  const taps = tapsAt(job.second, y);
  for (let tap = job.second + taps.start; tap < job.second + taps.end; tap += 8) {
    const row = load<i32>(tap);
    const weight = v128.load32_splat(tap, 4);
    if (isDecodedRow(job, row)) {
      addBytes(sums, end, job.level(0).row(row), weight);
    } else {
      decodeRow(job, row, decoded);
      addFloats(sums, end, decoded, weight);
    }
  }
}

/** Filters `count` pixels along x from a row of sums. `outsideRows` is the weight of the rows on the background. */
function blendColumns(job: Job, sums: usize, x: i32, count: i32, outsideRows: f32, tile: usize): void {
  const table = job.first;
  const step: usize = 4 * job.level(0).channels;
  for (const last = x + count; x < last; x++, tile += 16) {
    const taps = tapsAt(table, x);
    const outside = taps.outside + outsideRows - taps.outside * outsideRows;
    let pixel = outside == 0 ? zero() : f32x4.mul(job.background, f32x4.splat(outside));
    for (let tap = table + taps.start, end = table + taps.end; tap < end; tap += 8) {
      pixel = f32x4.add(pixel, f32x4.mul(v128.load(sums + load<u32>(tap) * step), v128.load32_splat(tap, 4)));
    }
    v128.store(tile, pixel);
  }
}

/** The size of a row of floats, with room for the loops' overshoot. @inline */
function rowBytes(job: Job): usize {
  return (4 * <usize>(job.level(0).width * job.level(0).channels) + 127) & ~63;
}

/** The scratch memory that one thread needs for `resizeRows`. */
export function resizeScratchBytes(job: Job): usize {
  return TILE_BYTES + 2 * rowBytes(job);
}

/** Computes `count` rows of the result. The job's data are the tables of `Taps` along x and along y. */
export function resizeRows(job: Job, scratch: usize, first: i32, count: i32): i32 {
  const width = job.result().width;
  const sums = scratch + TILE_BYTES;
  const end = sums + 4 * <usize>(job.level(0).width * job.level(0).channels);
  for (let y = first; y < first + count; y++) {
    blendRows(job, y, sums, end, sums + rowBytes(job));
    for (let x = 0; x < width; x += TILE_LENGTH) {
      const length = min(TILE_LENGTH, width - x);
      blendColumns(job, sums, x, length, tapsAt(job.second, y).outside, scratch);
      encodeTile(job, scratch, length, x, y);
    }
  }
  return 0;
}
