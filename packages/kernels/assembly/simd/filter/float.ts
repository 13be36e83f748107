// Float32 texels. A group's taps are scaled so that the largest is below 2^28, and truncated to integers; their
// weighted sum needs 36 bits, and is kept exactly as a high and a low float.
//
// Exponents are handled as the exponent field of a float, left in place. A NaN or an infinity in any tap, weighted or
// not, makes the result NaN; suspects.ts then sorts out that lane.
import { BOTTOM, EXPONENT, GROUP_BYTES, SUM_HIGH, SUM_LOW, TAP, TOP, WEIGHT, WIDE_PLANE } from '../../layout/workspace';
import { EXPONENT_BITS, SIGN_BIT, clampNumbers, highHalves, lowHalves, notFinite, zero, zipPairs } from '../vector';

/** The exponent field below which the scale factors leave float32's range: the largest tap is under 2^−87. */
export const TINY_EXPONENT = 40 << 23;

/** 1 + 2^−45. Times this, the ties of a 40-bit sum move away from zero, and nothing else moves past one. */
export const TIE_NUDGE: f64 = 1.0000000000000284;

/** @inline */
function weighted(tap: v128, weight: v128, mask: v128): v128 {
  return v128.and(v128.and(tap, mask), i32x4.gt_s(weight, zero()));
}

/** The largest masked value among the taps that have weight. `p` is the group's address plus an offset. @inline */
function largestOf(p: usize, a: v128, b: v128, c: v128, d: v128, mask: v128): v128 {
  const top = i32x4.max_s(
    weighted(a, v128.load(p, WEIGHT), mask),
    weighted(b, v128.load(p, WEIGHT + WIDE_PLANE), mask),
  );
  return i32x4.max_s(
    top,
    i32x4.max_s(
      weighted(c, v128.load(p, WEIGHT + 2 * WIDE_PLANE), mask),
      weighted(d, v128.load(p, WEIGHT + 3 * WIDE_PLANE), mask),
    ),
  );
}

/** `largestOf` the taps in a group's planes. @inline */
export function largestExponent(p: usize, mask: v128): v128 {
  const c = v128.load(p, TAP + 2 * WIDE_PLANE);
  return largestOf(p, v128.load(p, TAP), v128.load(p, TAP + WIDE_PLANE), c, v128.load(p, TAP + 3 * WIDE_PLANE), mask);
}

/**
 * Small, as an unsigned number, where the taps are tiny, or are zeros and may all be −0.
 * With exponent 0 and a first tap that is neither −0 nor a negative denormal, it wraps round to the largest value.
 * @inline */
export function suspicion(exponent: v128, firstTap: v128): v128 {
  return i32x4.add(exponent, i32x4.gt_s(firstTap, i32x4.splat(SIGN_BIT + 0x7fffff)));
}

/** Whether the least of many `suspicion`s is small. @inline */
export function isSuspicious(lowestSuspicion: v128): bool {
  return v128.any_true(i32x4.lt_u(lowestSuspicion, i32x4.splat(TINY_EXPONENT - 1)));
}

/** Fills EXPONENT. Returns whether some lane is a suspect. */
export function findExponents(group: usize, bytes: usize): bool {
  const mask = i32x4.splat(EXPONENT_BITS);
  let lowest = i32x4.splat(-1);
  for (let p = group, end = group + bytes; p < end; p += 16) {
    const exponent = largestExponent(p, mask);
    lowest = i32x4.min_u(lowest, suspicion(exponent, v128.load(p, TAP)));
    v128.store(p, exponent, EXPONENT);
  }
  return isSuspicious(lowest);
}

/** Loads one vector of a group's taps, and finds their exponent. Returns its suspicion. @inline */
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
  v128.store(p, b, TAP + WIDE_PLANE);
  v128.store(p, c, TAP + 2 * WIDE_PLANE);
  v128.store(p, d, TAP + 3 * WIDE_PLANE);
  const exponent = largestOf(p, a, b, c, d, i32x4.splat(EXPONENT_BITS));
  v128.store(p, exponent, EXPONENT);
  return suspicion(exponent, a);
}

/** `loadTaps` and `findExponents` for one channel, in one loop: the arithmetic fills the wait for the cache. */
export function loadAndFindExponents(group: usize, bytes: usize): bool {
  let lowest = i32x4.splat(-1);
  for (let p = group, end = group + bytes; p < end; p += 16) lowest = i32x4.min_u(lowest, loadOneChannel(p));
  return isSuspicious(lowest);
}

/** Likewise for a volume's two groups. One fetch's upper slice is often the next one's lower, and is still in the cache. */
export function loadSlicesAndFindExponents(group: usize, bytes: usize): bool {
  let lowest = i32x4.splat(-1);
  for (let p = group, end = group + bytes; p < end; p += 16) {
    lowest = i32x4.min_u(lowest, loadOneChannel(p));
    lowest = i32x4.min_u(lowest, loadOneChannel(p + GROUP_BYTES));
  }
  return isSuspicious(lowest);
}

/** The factor that brings taps of this exponent below 2^28. For exponent 0 it wraps to a harmless small one. @inline */
export function truncationScale(exponent: v128): v128 {
  return i32x4.sub(i32x4.splat(281 << 23), exponent);
}

/** What one unit of a group's sum is worth; +0 for exponent 0. @inline */
export function sumUnit(exponent: v128): v128 {
  return i16x8.sub_sat_u(exponent, i32x4.splat(35 << 23));
}

/** The nearest multiple of 2^14. Times a weight, both it and the rest are exact in a float, and so are their sums. @inline */
function highPart(integer: v128): v128 {
  const magic = f32x4.splat(206158430208);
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

/** Σ weight · value over a group's four taps. @inline */
export function weightedSum(p: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  const top = dot(a, b, v128.load(p, WEIGHT), v128.load(p, WEIGHT + WIDE_PLANE));
  return f32x4.add(top, dot(c, d, v128.load(p, WEIGHT + 2 * WIDE_PLANE), v128.load(p, WEIGHT + 3 * WIDE_PLANE)));
}

/** Fills a group's SUM_HIGH and SUM_LOW. Finishing one row before the next keeps the loop within the registers. */
export function sumTaps(group: usize, bytes: usize): void {
  for (let p = group, end = group + bytes; p < end; p += 16) {
    const scale = truncationScale(v128.load(p, EXPONENT));
    const a = f32x4.trunc(f32x4.mul(v128.load(p, TAP), scale));
    const b = f32x4.trunc(f32x4.mul(v128.load(p, TAP + WIDE_PLANE), scale));
    const c = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 2 * WIDE_PLANE), scale));
    const d = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 3 * WIDE_PLANE), scale));
    const w00 = v128.load(p, WEIGHT);
    const w10 = v128.load(p, WEIGHT + WIDE_PLANE);
    const topHigh = dot(highPart(a), highPart(b), w00, w10);
    const topLow = dot(lowPart(a), lowPart(b), w00, w10);
    const w01 = v128.load(p, WEIGHT + 2 * WIDE_PLANE);
    const w11 = v128.load(p, WEIGHT + 3 * WIDE_PLANE);
    v128.store(p, f32x4.add(topHigh, dot(highPart(c), highPart(d), w01, w11)), SUM_HIGH);
    v128.store(p, f32x4.add(topLow, dot(lowPart(c), lowPart(d), w01, w11)), SUM_LOW);
  }
}

/**
 * Writes the results of fetches that have one group. Returns whether some are not finite.
 * Adding the two parts rounds to even. A nudge of less than half a unit sends ties away from zero instead, and where
 * the sum has no more than 24 bits it vanishes.
 */
export function roundSums(group: usize, bytes: usize, output: usize): bool {
  let all = zero();
  for (let p = group, end = group + bytes; p < end; p += 16, output += 16) {
    const high = v128.load(p, SUM_HIGH);
    const low = v128.load(p, SUM_LOW);
    const nudge = f32x4.mul(f32x4.add(high, low), f32x4.splat(1.0 / 268435456));
    const rounded = f32x4.add(high, f32x4.add(low, clampNumbers(nudge, f32x4.splat(-0.25), f32x4.splat(0.25))));
    v128.store(output, f32x4.mul(rounded, sumUnit(v128.load(p, EXPONENT))));
    all = f32x4.add(all, low);
  }
  return v128.any_true(notFinite(all));
}
