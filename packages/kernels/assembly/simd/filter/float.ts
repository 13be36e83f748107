// The hardware's filter for float32 texels. A quad's taps are scaled so that the largest is below 2^28, and are
// truncated to integers. Their weighted sum needs 36 bits, so it is kept exactly as a high and a low float.
//
// An exponent is held as a float's exponent field, unshifted. A NaN or an infinity in any tap, even one of weight 0,
// makes the result NaN. special-values.ts then recomputes that lane.
import { BOTTOM, EXPONENT, QUAD_BYTES, SUM_HIGH, SUM_LOW, TAP, TOP, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { EXPONENT_BITS, SIGN_BIT, clampNumbers, highHalves, lowHalves, notFinite, zero, zipPairs } from '../vector';

/** The exponent field of 2^−87. If the largest tap is below it, the scale factors would leave float32's range. */
export const TINY_EXPONENT = 40 << 23;

/**
 * 1 + 2^−45. Multiplying a 40-bit sum by this moves ties away from zero, and is too small to change any other rounding.
 */
export const TIE_NUDGE: f64 = 1.0000000000000284;

/** @inline */
function weighted(tap: v128, weight: v128, mask: v128): v128 {
  return v128.and(v128.and(tap, mask), i32x4.gt_s(weight, zero()));
}

/** The largest masked value among the taps that have weight. `p` is the quad's address plus an offset. @inline */
function largestOf(p: usize, a: v128, b: v128, c: v128, d: v128, mask: v128): v128 {
  const top = i32x4.max_s(
    weighted(a, v128.load(p, WEIGHT), mask),
    weighted(b, v128.load(p, WEIGHT + WIDE_BUFFER), mask),
  );
  return i32x4.max_s(
    top,
    i32x4.max_s(
      weighted(c, v128.load(p, WEIGHT + 2 * WIDE_BUFFER), mask),
      weighted(d, v128.load(p, WEIGHT + 3 * WIDE_BUFFER), mask),
    ),
  );
}

/** Applies `largestOf` to the taps in a quad's buffers. @inline */
export function largestExponent(p: usize, mask: v128): v128 {
  const c = v128.load(p, TAP + 2 * WIDE_BUFFER);
  return largestOf(p, v128.load(p, TAP), v128.load(p, TAP + WIDE_BUFFER), c, v128.load(p, TAP + 3 * WIDE_BUFFER), mask);
}

/**
 * A key for spotting lanes that need special-values.ts. Compared as unsigned, it is below TINY_EXPONENT if every tap is
 * under 2^−87 or might be −0. If the exponent is 0 but the first tap is not −0 or a negative denormal, the result is
 * simply +0, and the key wraps to the largest value. @inline
 */
export function specialValueKey(exponent: v128, firstTap: v128): v128 {
  return i32x4.add(exponent, i32x4.gt_s(firstTap, i32x4.splat(SIGN_BIT + 0x7fffff)));
}

/** Whether any lane needs special-values.ts, given the lane-wise minimum of `specialValueKey`. @inline */
export function hasSpecialValues(lowestKey: v128): bool {
  return v128.any_true(i32x4.lt_u(lowestKey, i32x4.splat(TINY_EXPONENT - 1)));
}

/** Fills EXPONENT. Returns whether any lane may have a special value. */
export function findExponents(quad: usize, bytes: usize): bool {
  const mask = i32x4.splat(EXPONENT_BITS);
  let lowest = i32x4.splat(-1);
  for (let p = quad, end = quad + bytes; p < end; p += 16) {
    const exponent = largestExponent(p, mask);
    lowest = i32x4.min_u(lowest, specialValueKey(exponent, v128.load(p, TAP)));
    v128.store(p, exponent, EXPONENT);
  }
  return hasSpecialValues(lowest);
}

/**
 * Loads the taps of four one-channel fetches and finds their largest exponent. Returns their `specialValueKey`. @inline
 */
function loadOneChannel(p: usize): v128 {
  const top = zipPairs(load<u32>(p, TOP), load<u32>(p, TOP + 4));
  const nextTop = zipPairs(load<u32>(p, TOP + 8), load<u32>(p, TOP + 12));
  const bottom = zipPairs(load<u32>(p, BOTTOM), load<u32>(p, BOTTOM + 4));
  const nextBottom = zipPairs(load<u32>(p, BOTTOM + 8), load<u32>(p, BOTTOM + 12));
  const a = lowHalves(top, nextTop);
  const b = highHalves(top, nextTop);
  const c = lowHalves(bottom, nextBottom);
  const d = highHalves(bottom, nextBottom);
  v128.store(p, a, TAP);
  v128.store(p, b, TAP + WIDE_BUFFER);
  v128.store(p, c, TAP + 2 * WIDE_BUFFER);
  v128.store(p, d, TAP + 3 * WIDE_BUFFER);
  const exponent = largestOf(p, a, b, c, d, i32x4.splat(EXPONENT_BITS));
  v128.store(p, exponent, EXPONENT);
  return specialValueKey(exponent, a);
}

/** Fuses `loadTaps` and `findExponents` for one channel, so that the arithmetic hides the latency of cache misses. */
export function loadAndFindExponents(quad: usize, bytes: usize): bool {
  let lowest = i32x4.splat(-1);
  for (let p = quad, end = quad + bytes; p < end; p += 16) lowest = i32x4.min_u(lowest, loadOneChannel(p));
  return hasSpecialValues(lowest);
}

/**
 * Loads both quads of a 3D fetch in one loop, because one fetch's upper slice is often the next one's lower slice and
 * is still cached.
 */
export function loadSlicesAndFindExponents(quad: usize, bytes: usize): bool {
  let lowest = i32x4.splat(-1);
  for (let p = quad, end = quad + bytes; p < end; p += 16) {
    lowest = i32x4.min_u(lowest, loadOneChannel(p));
    lowest = i32x4.min_u(lowest, loadOneChannel(p + QUAD_BYTES));
  }
  return hasSpecialValues(lowest);
}

/**
 * The factor that scales taps of this exponent to below 2^28. For exponent 0 it wraps around to a harmless small
 * number. @inline
 */
export function truncationScale(exponent: v128): v128 {
  return i32x4.sub(i32x4.splat(281 << 23), exponent);
}

/** The value of one unit of a quad's sum. The saturating subtraction gives +0 for exponent 0. @inline */
export function sumUnit(exponent: v128): v128 {
  return i16x8.sub_sat_u(exponent, i32x4.splat(35 << 23));
}

/** 1.5 · 2^37. Adding this magic number rounds a float to a multiple of 2^14. */
export const HIGH_MAGIC: f32 = 206158430208;

/**
 * Rounds to a multiple of 2^14 with a magic number. Both this part and the remainder stay exact in float32 when
 * weighted and summed. @inline
 */
function highPart(integer: v128): v128 {
  const magic = f32x4.splat(HIGH_MAGIC);
  return f32x4.sub(f32x4.add(integer, magic), magic);
}

/** @inline */
function lowPart(integer: v128): v128 {
  return f32x4.sub(integer, highPart(integer));
}

/** @inline */
function dot(left: v128, right: v128, leftWeight: v128, rightWeight: v128): v128 {
  return f32x4.add(f32x4.mul(left, leftWeight), f32x4.mul(right, rightWeight));
}

/** Σ weight · value over a quad's four taps. @inline */
export function weightedSum(p: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  const top = dot(a, b, v128.load(p, WEIGHT), v128.load(p, WEIGHT + WIDE_BUFFER));
  return f32x4.add(top, dot(c, d, v128.load(p, WEIGHT + 2 * WIDE_BUFFER), v128.load(p, WEIGHT + 3 * WIDE_BUFFER)));
}

/** Fills a quad's SUM_HIGH and SUM_LOW. Finishing one row before the next keeps the loop within the registers. */
export function sumTaps(quad: usize, bytes: usize): void {
  for (let p = quad, end = quad + bytes; p < end; p += 16) {
    const scale = truncationScale(v128.load(p, EXPONENT));
    const a = f32x4.trunc(f32x4.mul(v128.load(p, TAP), scale));
    const b = f32x4.trunc(f32x4.mul(v128.load(p, TAP + WIDE_BUFFER), scale));
    const c = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 2 * WIDE_BUFFER), scale));
    const d = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 3 * WIDE_BUFFER), scale));
    const w00 = v128.load(p, WEIGHT);
    const w10 = v128.load(p, WEIGHT + WIDE_BUFFER);
    const topHigh = dot(highPart(a), highPart(b), w00, w10);
    const topLow = dot(lowPart(a), lowPart(b), w00, w10);
    const w01 = v128.load(p, WEIGHT + 2 * WIDE_BUFFER);
    const w11 = v128.load(p, WEIGHT + 3 * WIDE_BUFFER);
    v128.store(p, f32x4.add(topHigh, dot(highPart(c), highPart(d), w01, w11)), SUM_HIGH);
    v128.store(p, f32x4.add(topLow, dot(lowPart(c), lowPart(d), w01, w11)), SUM_LOW);
  }
}

/**
 * The result of a fetch that has one quad, from the parts of its sum.
 *
 * Adding the high and low parts would round ties to even, but the hardware rounds them away from zero. A nudge of less
 * than half a unit corrects that, and is itself rounded away when the sum fits 24 bits. @inline
 */
export function roundSum(high: v128, low: v128, exponent: v128): v128 {
  const nudge = f32x4.mul(f32x4.add(high, low), f32x4.splat(1.0 / 268435456));
  const rounded = f32x4.add(high, f32x4.add(low, clampNumbers(nudge, f32x4.splat(-0.25), f32x4.splat(0.25))));
  return f32x4.mul(rounded, sumUnit(exponent));
}

/** Writes the results of fetches that have one quad. Returns whether any is not finite. */
export function roundSums(quad: usize, bytes: usize, output: usize): bool {
  let all = zero();
  for (let p = quad, end = quad + bytes; p < end; p += 16, output += 16) {
    const low = v128.load(p, SUM_LOW);
    v128.store(output, roundSum(v128.load(p, SUM_HIGH), low, v128.load(p, EXPONENT)));
    all = f32x4.add(all, low);
  }
  return v128.any_true(notFinite(all));
}
