// From filtered floats to stored pixels. The stages hand over a tile in which each vector is one pixel.
import { alphasOf, colorLanes, linearToSrgb, unpremultiply } from '../../kernels/assembly/image/color';
import { clampFloats, smallToIntegers } from '../../kernels/assembly/simd/vector';
import { ColorFlags, Sample } from '../src/engine/codes';
import { has, Job } from './job';

/** The most pixels in a tile. This is 32 groups of four, so a warp can flag them in a u32. */
export const TILE_LENGTH = 128;
/** The size of a tile of pixels. */
export const TILE_BYTES: usize = 16 * TILE_LENGTH;

function restoreColors(job: Job, tile: usize, end: usize): void {
  const channels = job.result().channels;
  const fullScale = f32x4.splat(job.result().fullScale);
  if (has(job.encoding, ColorFlags.Premultiply)) {
    // A pixel whose alpha rounds to 0 becomes transparent black, rather than a quotient of rounding errors.
    const least = f32x4.splat(job.result().sample == Sample.F32 ? 0 : 0.49);
    for (let p = tile; p < end; p += 16) {
      const isFaint = f32x4.lt(f32x4.abs(alphasOf(v128.load(p), channels)), least);
      v128.store(p, v128.andnot(unpremultiply(v128.load(p), channels, fullScale), isFaint));
    }
  }
  if (!has(job.encoding, ColorFlags.LinearLight)) return;
  for (let p = tile; p < end; p += 16) {
    const values = v128.load(p);
    const srgb = f32x4.mul(linearToSrgb(f32x4.div(values, fullScale)), fullScale);
    v128.store(p, v128.bitselect(srgb, values, colorLanes(channels)));
  }
}

/** Rounds halves up, as `Math.round` does. The magic number alone would round them to even. @inline */
function rounded(values: v128, low: v128, high: v128): v128 {
  return smallToIntegers(f32x4.floor(f32x4.add(clampFloats(values, low, high), f32x4.splat(0.5))));
}

/** Stores exactly `bytes` of a vector, because the next pixel may be another thread's. @inline */
export function storeBytes(to: usize, packed: v128, bytes: usize): void {
  if (bytes == 4) v128.store32_lane(to, packed, 0);
  else if (bytes == 1) v128.store8_lane(to, packed, 0);
  else if (bytes == 16) v128.store(to, packed);
  else if (bytes <= 3) {
    v128.store16_lane(to, packed, 0);
    if (bytes == 3) v128.store8_lane(to, packed, 2, 2);
  } else if (bytes == 6) {
    v128.store32_lane(to, packed, 0);
    v128.store16_lane(to, packed, 2, 4);
  } else {
    v128.store64_lane(to, packed, 0);
    if (bytes == 12) v128.store32_lane(to, packed, 2, 8);
  }
}

/** Two pixels as 16-bit integers. Narrowing saturates, so they need no clamp. @inline */
function narrowPair(from: usize): v128 {
  // The small excess makes halves round up.
  const excess = f32x4.splat(1.0 / 16384);
  const first = smallToIntegers(f32x4.add(v128.load(from), excess));
  return i16x8.narrow_i32x4_s(first, smallToIntegers(f32x4.add(v128.load(from, 16), excess)));
}

/** @inline */
function fourBytePixels(from: usize): v128 {
  return i8x16.narrow_i16x8_u(narrowPair(from), narrowPair(from + 32));
}

/** Stores a tile as RGBA bytes, and returns whether all its pixels are opaque. */
function storeRgba(tile: usize, end: usize, to: usize): bool {
  let common = i32x4.splat(-1);
  for (; tile < end; tile += 64, to += 16) {
    const pixels = fourBytePixels(tile);
    common = v128.and(common, pixels);
    v128.store(to, pixels);
  }
  return !v128.any_true(v128.not(v128.or(common, i32x4.splat(0xffffff))));
}

/** Rounds and stores `count` pixels as they are. */
function storePixels(job: Job, tile: usize, count: i32, to: usize): void {
  const result = job.result();
  const sample = result.sample;
  const step = result.step;
  const end = tile + 16 * count;
  const high = f32x4.splat(result.fullScale);
  const low = f32x4.splat(sample == Sample.U8 || sample == Sample.U16 ? 0 : -result.fullScale - 1);
  for (; tile < end; tile += 16, to += step) {
    let values = v128.load(tile);
    if (sample != Sample.F32) values = rounded(values, low, high);
    if (sample <= Sample.S8) values = i8x16.swizzle(values, i32x4(0x0c080400, 0, 0, 0));
    else if (sample != Sample.F32) values = i8x16.swizzle(values, i32x4(0x05040100, 0x0d0c0908, 0, 0));
    storeBytes(to, values, step);
  }
}

/** Undoes the job's `ColorFlags` on a tile of `count` pixels, and stores them in the result from column `x` of row `y`. */
export function encodeTile(job: Job, tile: usize, count: i32, x: i32, y: i32): void {
  const result = job.result();
  const to = result.row(y) + <usize>x * result.step;
  const end = tile + 16 * count;
  // RGBA bytes go four pixels at a time. If they prove opaque, dividing by alpha would change nothing.
  const isRgba = result.sample == Sample.U8 && result.channels == 4 && (count & 3) == 0;
  if (isRgba && !has(job.encoding, ColorFlags.LinearLight) && (storeRgba(tile, end, to) || job.encoding == 0)) return;
  restoreColors(job, tile, end);
  if (isRgba) storeRgba(tile, end, to);
  else storePixels(job, tile, count, to);
}
