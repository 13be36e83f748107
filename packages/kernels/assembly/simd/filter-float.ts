// Float32 texels. A group's taps are scaled so that the largest is below 2^28, and truncated to integers; their
// weighted sum needs 36 bits, and is kept exactly as a high and a low float.
//
// Exponents are handled as the exponent field of a float, left in place. A NaN or an infinity in any tap, weighted or
// not, makes the result NaN; suspects.ts then sorts out that lane.
import { EXPONENT, SUM_HIGH, SUM_LOW, TAP, WEIGHT, WIDE_PLANE } from '../planes';
import { EXPONENT_BITS, clampNumbers, constF32, constI32, notFinite, zero } from './lanes';

/** The exponent field below which the scale factors leave float32's range: the largest tap is under 2^−87. */
export const TINY_EXPONENT = 40 << 23;

/** 1 + 2^−45. Times this, the ties of a 40-bit sum move away from zero, and nothing else moves past one. */
export const TIE_NUDGE: f64 = 1.0000000000000284;

/** @inline */
function weightedExponent(tap: v128, weight: v128): v128 {
  return v128.and(tap, i32x4.gt_s(weight, zero()));
}

/** The largest exponent field among the taps that have weight. `p` is the group's address plus an offset. @inline */
export function largestExponent(p: usize, mask: v128): v128 {
  const a = v128.and(weightedExponent(v128.load(p, TAP), v128.load(p, WEIGHT)), mask);
  const b = v128.and(weightedExponent(v128.load(p, TAP + WIDE_PLANE), v128.load(p, WEIGHT + WIDE_PLANE)), mask);
  const c = v128.and(weightedExponent(v128.load(p, TAP + 2 * WIDE_PLANE), v128.load(p, WEIGHT + 2 * WIDE_PLANE)), mask);
  const d = v128.and(weightedExponent(v128.load(p, TAP + 3 * WIDE_PLANE), v128.load(p, WEIGHT + 3 * WIDE_PLANE)), mask);
  return i32x4.max_s(i32x4.max_s(a, b), i32x4.max_s(c, d));
}

/**
 * Small, as an unsigned number, where the taps are tiny, or are all zeros and may all be negative.
 * With exponent 0 and a first tap whose sign is clear, it wraps round to the largest value.
 * @inline */
export function suspicion(exponent: v128, firstTap: v128): v128 {
  return i32x4.add(exponent, i32x4.gt_s(firstTap, constI32(-1)));
}

/** Whether the least of many `suspicion`s is small. @inline */
export function isSuspicious(lowestSuspicion: v128): bool {
  return v128.any_true(i32x4.lt_u(lowestSuspicion, constI32(TINY_EXPONENT - 1)));
}

/** Fills EXPONENT. Returns whether some lane is a suspect. */
export function findExponents(group: usize, bytes: usize): bool {
  const mask = constI32(EXPONENT_BITS);
  let lowest = constI32(-1);
  for (let p = group, end = group + bytes; p < end; p += 16) {
    const exponent = largestExponent(p, mask);
    lowest = i32x4.min_u(lowest, suspicion(exponent, v128.load(p, TAP)));
    v128.store(p, exponent, EXPONENT);
  }
  return isSuspicious(lowest);
}

/** The factor that brings taps of this exponent below 2^28. For exponent 0 it wraps to a harmless small one. @inline */
export function truncationScale(exponent: v128): v128 {
  return i32x4.sub(constI32(281 << 23), exponent);
}

/** What one unit of a group's sum is worth; +0 for exponent 0. @inline */
export function sumUnit(exponent: v128): v128 {
  return i16x8.sub_sat_u(exponent, constI32(35 << 23));
}

/** The nearest multiple of 2^14. Times a weight, both it and the rest are exact in a float, and so are their sums. @inline */
export function highPart(integer: v128, magic: v128): v128 {
  return f32x4.sub(f32x4.add(integer, magic), magic);
}

/**
 * Rounds the exact sum of two integers to a float, ties away from zero, and scales it back. The nudge is less than
 * half a unit, so it only decides ties; where the sum has no more than 24 bits it vanishes.
 * @inline */
export function roundSum(high: v128, low: v128, exponent: v128): v128 {
  const nudge = f32x4.mul(f32x4.add(high, low), constF32(1.0 / 268435456));
  const rounded = f32x4.add(high, f32x4.add(low, clampNumbers(nudge, constF32(-0.25), constF32(0.25))));
  return f32x4.mul(rounded, sumUnit(exponent));
}

function sumTaps(group: usize, bytes: usize): void {
  const magic = constF32(HIGH_PART_MAGIC);
  const top = constI32(281 << 23);
  for (let p = group, end = group + bytes; p < end; p += 16) {
    const scale = i32x4.sub(top, v128.load(p, EXPONENT));
    const a = f32x4.trunc(f32x4.mul(v128.load(p, TAP), scale));
    const b = f32x4.trunc(f32x4.mul(v128.load(p, TAP + WIDE_PLANE), scale));
    const c = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 2 * WIDE_PLANE), scale));
    const d = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 3 * WIDE_PLANE), scale));
    const highA = highPart(a, magic);
    const highB = highPart(b, magic);
    const highC = highPart(c, magic);
    const highD = highPart(d, magic);
    const wa = v128.load(p, WEIGHT);
    const wb = v128.load(p, WEIGHT + WIDE_PLANE);
    const wc = v128.load(p, WEIGHT + 2 * WIDE_PLANE);
    const wd = v128.load(p, WEIGHT + 3 * WIDE_PLANE);
    v128.store(p, dot(wa, wb, wc, wd, highA, highB, highC, highD), SUM_HIGH);
    v128.store(
      p,
      dot(wa, wb, wc, wd, f32x4.sub(a, highA), f32x4.sub(b, highB), f32x4.sub(c, highC), f32x4.sub(d, highD)),
      SUM_LOW,
    );
  }
}
const HIGH_PART_MAGIC: f32 = 206158430208;
/** @inline */
function dot(wa: v128, wb: v128, wc: v128, wd: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(a, wa), f32x4.mul(b, wb)), f32x4.add(f32x4.mul(c, wc), f32x4.mul(d, wd)));
}

function roundSums(group: usize, bytes: usize, output: usize): bool {
  let all = zero();
  for (let p = group, end = group + bytes; p < end; p += 16, output += 16) {
    const low = v128.load(p, SUM_LOW);
    v128.store(output, roundSum(v128.load(p, SUM_HIGH), low, v128.load(p, EXPONENT)));
    all = f32x4.add(all, low);
  }
  return v128.any_true(notFinite(all));
}

/** Σ weight · value over a group's four taps. @inline */
export function weightedSum(p: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  const top = f32x4.add(f32x4.mul(a, v128.load(p, WEIGHT)), f32x4.mul(b, v128.load(p, WEIGHT + WIDE_PLANE)));
  const bottomLeft = f32x4.mul(c, v128.load(p, WEIGHT + 2 * WIDE_PLANE));
  return f32x4.add(top, f32x4.add(bottomLeft, f32x4.mul(d, v128.load(p, WEIGHT + 3 * WIDE_PLANE))));
}

/** Writes the results of fetches that have one group. Returns whether some lane is a suspect. */
export function filterFloatGroup(group: usize, bytes: usize, output: usize): bool {
  const anyTiny = findExponents(group, bytes);
  sumTaps(group, bytes);
  return roundSums(group, bytes, output) || anyTiny;
}

/** Fills a group's SUM_HIGH, SUM_LOW and EXPONENT. Returns whether some lane is a suspect. */
export function sumFloatGroup(group: usize, bytes: usize): bool {
  const anyTiny = findExponents(group, bytes);
  sumTaps(group, bytes);
  return anyTiny;
}
