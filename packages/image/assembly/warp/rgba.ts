// Filters for RGBA bytes, the commonest pixels. With 14-bit weights, one integer dot product weighs two pixels.
import { INTEGER_MAGIC, smallToIntegers, toFloats, zero } from '../../../kernels/assembly/simd/vector';
import { spread } from './taps';

/** The weight that stands for 1. */
const UNIT: f32 = 16384;

/** Packs two integer weights into each lane. Only their low 16 bits count. @inline */
function pair(low: v128, high: v128): v128 {
  return v128.shuffle<i16>(low, i32x4.shl(high, 16), 0, 9, 2, 11, 4, 13, 6, 15);
}

/** A float weight as an integer in the low bits of its lane. @inline */
function fixed(weight: v128): v128 {
  return f32x4.add(f32x4.mul(weight, f32x4.splat(UNIT)), f32x4.splat(INTEGER_MAGIC));
}

/** @inline */
function toPixel(sum: v128): v128 {
  return f32x4.mul(toFloats(sum), f32x4.splat(1 / UNIT));
}

/** Interleaves the first two pixels of two rows, so that each channel of a column is a pair of neighbours. @inline */
function zipRows(upper: v128, lower: v128): v128 {
  return v128.shuffle<i8>(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** Weighs the two columns that `zipRows` gave. @inline */
function twoColumns(columns: v128, left: v128, right: v128): v128 {
  const second = v128.shuffle<i8>(columns, zero(), 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  return i32x4.add(i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(columns), left), i32x4.dot_i16x8_s(second, right));
}

/** @inline */
function quad(top: usize, pitch: usize, left: v128, right: v128): v128 {
  return toPixel(twoColumns(zipRows(v128.load64_zero(top), v128.load64_zero(top + pitch)), left, right));
}

/** Filters four pixels linearly, given the addresses of their first taps and the weights of their last. @inline */
export function linearRgba(at: v128, pitch: usize, tx: v128, ty: v128, to: usize): void {
  const right = f32x4.mul(tx, f32x4.splat(UNIT));
  const lowerRight = smallToIntegers(f32x4.mul(right, ty));
  const lowerLeft = i32x4.sub(smallToIntegers(f32x4.mul(ty, f32x4.splat(UNIT))), lowerRight);
  const upperLeft = i32x4.sub(i32x4.sub(i32x4.splat(<i32>UNIT), smallToIntegers(right)), lowerLeft);
  const lefts = pair(upperLeft, lowerLeft);
  const rights = pair(i32x4.sub(smallToIntegers(right), lowerRight), lowerRight);
  v128.store(to, quad(i32x4.extract_lane(at, 0), pitch, spread(lefts, 0), spread(rights, 0)));
  v128.store(to, quad(i32x4.extract_lane(at, 1), pitch, spread(lefts, 1), spread(rights, 1)), 16);
  v128.store(to, quad(i32x4.extract_lane(at, 2), pitch, spread(lefts, 2), spread(rights, 2)), 32);
  v128.store(to, quad(i32x4.extract_lane(at, 3), pitch, spread(lefts, 3), spread(rights, 3)), 48);
}

/** The sum of three columns of two rows. @inline */
function sixTaps(top: usize, pitch: usize, left: v128, middle: v128, right: v128): v128 {
  const last = i16x8.extend_low_i8x16_u(zipRows(v128.load32_zero(top, 8), v128.load32_zero(top + pitch, 8)));
  const columns = zipRows(v128.load64_zero(top), v128.load64_zero(top + pitch));
  return i32x4.add(twoColumns(columns, left, middle), i32x4.dot_i16x8_s(last, right));
}

/** The sum of three pixels of one row. `outer` pairs the weights of the first and the third. @inline */
function threeTaps(row: usize, outer: v128, middle: v128): v128 {
  return twoColumns(zipRows(v128.load64_zero(row), v128.load32_zero(row, 8)), outer, middle);
}

/** Sums four windows of three columns and two or three rows. `weights` are vectors of floats, row by row. @inline */
export function windowsRgba(at: usize, pitch: usize, weights: usize, rows: usize, to: usize): void {
  const left = pair(fixed(v128.load(weights)), fixed(v128.load(weights, 48)));
  const middle = pair(fixed(v128.load(weights, 16)), fixed(v128.load(weights, 64)));
  const right = pair(fixed(v128.load(weights, 32)), fixed(v128.load(weights, 80)));
  let sum0 = sixTaps(load<usize>(at), pitch, spread(left, 0), spread(middle, 0), spread(right, 0));
  let sum1 = sixTaps(load<usize>(at, 4), pitch, spread(left, 1), spread(middle, 1), spread(right, 1));
  let sum2 = sixTaps(load<usize>(at, 8), pitch, spread(left, 2), spread(middle, 2), spread(right, 2));
  let sum3 = sixTaps(load<usize>(at, 12), pitch, spread(left, 3), spread(middle, 3), spread(right, 3));
  if (rows == 3) {
    const outer = pair(fixed(v128.load(weights, 96)), fixed(v128.load(weights, 128)));
    const inner = fixed(v128.load(weights, 112));
    sum0 = i32x4.add(sum0, threeTaps(load<usize>(at) + 2 * pitch, spread(outer, 0), spread(inner, 0)));
    sum1 = i32x4.add(sum1, threeTaps(load<usize>(at, 4) + 2 * pitch, spread(outer, 1), spread(inner, 1)));
    sum2 = i32x4.add(sum2, threeTaps(load<usize>(at, 8) + 2 * pitch, spread(outer, 2), spread(inner, 2)));
    sum3 = i32x4.add(sum3, threeTaps(load<usize>(at, 12) + 2 * pitch, spread(outer, 3), spread(inner, 3)));
  }
  v128.store(to, toPixel(sum0));
  v128.store(to, toPixel(sum1), 16);
  v128.store(to, toPixel(sum2), 32);
  v128.store(to, toPixel(sum3), 48);
}
