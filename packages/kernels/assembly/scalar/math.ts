/** Below the exponent of any value that occurs, yet 2 to this power is still a normal float64. */
export const NO_EXPONENT = -500;

/** 2^−126. */
export const SMALLEST_NORMAL: f32 = 1.1754943508222875e-38;

/** Divides by 256, rounding to nearest with ties upward. @inline */
export function up(value: i32): i32 {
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
export function chop(value: f64, exponent: i32): f64 {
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

/** Limits a value to a range that holds 0; NaN counts as 0. @inline */
export function limit(value: f64, low: f64, high: f64): f64 {
  return value >= low ? (value <= high ? value : high) : value < low ? low : 0;
}

/** A denormal becomes a zero of its sign. @inline */
export function flush(value: f32): f32 {
  return abs(value) < SMALLEST_NORMAL ? copysign<f32>(0, value) : value;
}

/** How the texture unit reads a float argument: NaN and denormals are 0. @inline */
export function sanitize(value: f32): f32 {
  return abs(value) >= SMALLEST_NORMAL ? value : 0;
}

/** log2 of a positive value, by the series of atanh; the library's would add kilobytes of tables. */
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
