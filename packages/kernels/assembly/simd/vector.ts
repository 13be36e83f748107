// Small SIMD helpers. Unless a comment says otherwise, a vector holds four fetches, one per lane.

export const SIGN_BIT = i32.MIN_VALUE;
export const EXPONENT_BITS = 0x7f800000;
export const MAGNITUDE_BITS = 0x7fffffff;

/** @inline */
export function zero(): v128 {
  return i32x4.splat(0);
}

/** @inline */
export function toFloats(integers: v128): v128 {
  return f32x4.convert_i32x4_s(integers);
}

/**
 * 1.5 · 2^23. Adding this magic number to a float of magnitude below 2^22 leaves the nearest integer in the low bits.
 * Any other float ends up with a different exponent.
 */
export const INTEGER_MAGIC: f32 = 12582912;

/**
 * Rounds floats of magnitude below 2^22 to integers. The magic number is cheaper than WebAssembly's saturating
 * conversion. @inline
 */
export function smallToIntegers(floats: v128): v128 {
  const magic = f32x4.splat(INTEGER_MAGIC);
  return i32x4.sub(f32x4.add(floats, magic), magic);
}

/** Clamps floats to a range. NaN becomes `low`. @inline */
export function clampFloats(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(high, f32x4.pmax(low, values));
}

/** Clamps floats to a range. NaN stays NaN. @inline */
export function clampNumbers(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, low), high);
}

/** @inline */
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

/**
 * The mask of lanes that hold −0 or a negative denormal. As signed integers, only these are below every negative normal
 * float. @inline
 */
export function isMinusZeroOrDenormal(floats: v128): v128 {
  return i32x4.lt_s(floats, i32x4.splat(SIGN_BIT + 0x800000));
}

/** Flushes negative denormals to 0, as the hardware does, so that a floor does not take them to −1. @inline */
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

/** Loads eight bytes from each of two addresses into one vector. @inline */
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

/** Fills `bytes` bytes of a buffer, rounded up to whole vectors, with one vector. */
export function fillBuffer(buffer: usize, bytes: usize, value: v128): void {
  for (let offset: usize = 0; offset < bytes; offset += 16) v128.store(buffer + offset, value);
}
