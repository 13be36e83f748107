// Small vector helpers. Unless a comment says otherwise, a vector holds four fetches, one to a lane.

/** A float32's sign. */
export const SIGN_BIT = i32.MIN_VALUE;
/** A float32's exponent field. */
export const EXPONENT_BITS = 0x7f800000;
/** All of a float32 but its sign. */
export const MAGNITUDE_BITS = 0x7fffffff;

/** All bits clear, as integers or floats. @inline */
export function zero(): v128 {
  return i32x4.splat(0);
}

/** Signed integers to floats. @inline */
export function toFloats(integers: v128): v128 {
  return f32x4.convert_i32x4_s(integers);
}

/** 1.5 · 2^23. Adding it leaves a float below 2^22 in size in the low bits, and gives any other a different exponent. */
export const INTEGER_MAGIC: f32 = 12582912;

/** Floats below 2^22 in size to the nearest integers. @inline */
export function smallToIntegers(floats: v128): v128 {
  const magic = f32x4.splat(INTEGER_MAGIC);
  return i32x4.sub(f32x4.add(floats, magic), magic);
}

/** Limits floats to a range; NaN becomes `low`. @inline */
export function clampFloats(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(high, f32x4.pmax(low, values));
}

/** Limits floats to a range; NaN stays. @inline */
export function clampNumbers(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, low), high);
}

/** Limits signed integers to a range. @inline */
export function clampIntegers(values: v128, low: v128, high: v128): v128 {
  return i32x4.min_s(i32x4.max_s(values, low), high);
}

/** NaN becomes 0. @inline */
export function withoutNaN(floats: v128): v128 {
  return v128.and(floats, f32x4.eq(floats, floats));
}

/** All ones where a float is infinite or NaN. @inline */
export function notFinite(floats: v128): v128 {
  return i32x4.eq(v128.and(floats, i32x4.splat(EXPONENT_BITS)), i32x4.splat(EXPONENT_BITS));
}

/** All ones for −0 and negative denormals: as integers, only they lie below the first negative normal. @inline */
export function isMinusZeroOrDenormal(floats: v128): v128 {
  return i32x4.lt_s(floats, i32x4.splat(SIGN_BIT + 0x800000));
}

/** Negative denormals become 0, as they do in the hardware, so that a floor does not take them to −1. @inline */
export function withoutMinusDenormals(floats: v128): v128 {
  return v128.andnot(floats, isMinusZeroOrDenormal(floats));
}

/** `[a0 a2 b0 b2]` @inline */
export function evenLanes(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 2, 4, 6);
}

/** `[a1 a3 b1 b3]` @inline */
export function oddLanes(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 1, 3, 5, 7);
}

/** `[a0 a1 b0 b1]` @inline */
export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 0, 2);
}

/** `[a2 a3 b2 b3]` @inline */
export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 1, 3);
}

/** `[a0 b0 a1 b1]` @inline */
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 4, 1, 5);
}

/** `[a2 b2 a3 b3]` @inline */
export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 2, 6, 3, 7);
}

/** Lanes 0 and 1 as float64. @inline */
export function lowDoubles(floats: v128): v128 {
  return f64x2.promote_low_f32x4(floats);
}

/** Lanes 2 and 3 as float64. @inline */
export function highDoubles(floats: v128): v128 {
  return f64x2.promote_low_f32x4(highHalves(floats, floats));
}

/** Two pairs of float64, rounded to four floats. @inline */
export function fromDoubles(low: v128, high: v128): v128 {
  return lowHalves(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high));
}

/** Eight bytes from each of two addresses. @inline */
export function twoPairs(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

/** The pairs of words at two addresses, as `[ left left right right ]`. @inline */
export function zipPairs(first: usize, second: usize): v128 {
  return zipLow(v128.load64_zero(first), v128.load64_zero(second));
}

/** The largest of four signed integers. @inline */
export function largestLane(values: v128): i32 {
  const pairs = i32x4.max_s(values, highHalves(values, values));
  return max(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

/** Repeats a vector over `bytes`, rounded up to whole vectors. */
export function fillPlane(plane: usize, bytes: usize, value: v128): void {
  for (let offset: usize = 0; offset < bytes; offset += 16) v128.store(plane + offset, value);
}
