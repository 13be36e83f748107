/** The exponent given to zero. It is below that of any real value, yet 2 to this power is still a normal float64. */
export const NO_EXPONENT = -500;

/** 2^−126, the smallest normal float32. */
export const SMALLEST_NORMAL: f32 = 1.1754943508222875e-38;

/** Divides by 256, rounding to nearest with ties upward. @inline */
export function roundShift8(value: i32): i32 {
  return (value + 128) >> 8;
}

/** 2^exponent, for the exponent of a normal float64. @inline */
export function power2(exponent: i32): f64 {
  return reinterpret<f64>((<i64>(exponent + 1023)) << 52);
}

/** floor(log2 |value|). @inline */
export function exponentOf(value: f64): i32 {
  return max(<i32>((reinterpret<u64>(value) >> 52) & 0x7ff) - 1023, NO_EXPONENT);
}

/** Truncates toward zero to a multiple of 2^exponent. @inline */
export function truncateTo(value: f64, exponent: i32): f64 {
  return trunc(value * power2(-exponent)) * power2(exponent);
}

/** Rounds toward −∞ to a multiple of 2^exponent. @inline */
export function floorTo(value: f64, exponent: i32): f64 {
  return floor(value * power2(-exponent)) * power2(exponent);
}

/** Rounds to a multiple of 2^exponent, ties away from zero. @inline */
export function roundTo(value: f64, exponent: i32): f64 {
  return copysign(floor(abs(value) * power2(-exponent) + 0.5), value) * power2(exponent);
}

/** Clamps a value to a range that includes 0. NaN becomes 0. @inline */
export function clampOrZero(value: f64, low: f64, high: f64): f64 {
  return value >= low ? (value <= high ? value : high) : value < low ? low : 0;
}

/** Flushes a denormal to a zero of the same sign. @inline */
export function flush(value: f32): f32 {
  return abs(value) < SMALLEST_NORMAL ? copysign<f32>(0, value) : value;
}

/** Reads a float argument as the texture unit does: NaN and denormals become 0. @inline */
export function sanitize(value: f32): f32 {
  return abs(value) >= SMALLEST_NORMAL ? value : 0;
}

/** log2 of a positive value, by the series of atanh. The standard library's version would add kilobytes of tables. */
export function log2(value: f64): f64 {
  const exponent = exponentOf(value);
  const significand = value * power2(-exponent);
  const ratio = (significand - 1) / (significand + 1);
  let series = 0.0;
  for (let n = 35; n > 0; n -= 2) series = series * ratio * ratio + 1 / <f64>n;
  return <f64>exponent + (2 * ratio * series) / Math.LN2;
}

/** 2^value, by Taylor's series. */
export function exp2(value: f64): f64 {
  const whole = nearest(value);
  const rest = (value - whole) * Math.LN2;
  let series = 1.0;
  for (let n = 16; n > 0; n--) series = 1 + (series * rest) / <f64>n;
  return series * power2(<i32>whole);
}
