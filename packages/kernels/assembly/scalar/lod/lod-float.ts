// The texture unit computes the level of detail in a small float format with nine fraction bits, called a LOD float
// here. These functions model its arithmetic in float64, which holds every intermediate value exactly.
import { logFraction } from './log-tables';
import { truncateTo, exponentOf, power2, roundTo } from '../math';

const FRACTION_BITS = 9;
/** The range of a logarithm, in 256ths. */
export const LOWEST_LOG = -8192;
export const HIGHEST_LOG = 8191;

/** Truncates to nine fraction bits. */
export function toLodFloat(value: f64): f64 {
  return truncateTo(value, exponentOf(value) - FRACTION_BITS);
}

/** Aligns both operands to the larger one, truncates them to `bits` fraction bits, and adds them. */
function alignedSum(a: f64, b: f64, bits: i32): f64 {
  const unit = max(exponentOf(a), exponentOf(b)) - bits;
  return truncateTo(a, unit) + truncateTo(b, unit);
}

/** Adds two LOD floats in an adder that keeps `bits` fraction bits. */
export function add(a: f64, b: f64, bits: i32): f64 {
  return toLodFloat(alignedSum(a, b, bits));
}

/** The difference of two float32 coordinates. */
export function difference(a: f64, b: f64): f64 {
  return alignedSum(a, -b, 24);
}

/**
 * Multiplies by one of the hardware's constants. The product is rounded, and may have one bit more than a LOD float.
 */
export function timesConstant(value: f64, constant: f64): f64 {
  return roundTo(value * constant, exponentOf(value) + exponentOf(constant) - FRACTION_BITS);
}

/** The significand as an integer from 512 to 1023. @inline */
function significand(value: f64): i32 {
  return <i32>(abs(value) * power2(FRACTION_BITS - exponentOf(value)));
}

/** Multiplies two LOD floats. The hardware's truncated multiplier drops the low six bits of each partial product. */
export function multiply(a: f64, b: f64): f64 {
  if (a == 0 || b == 0) return 0;
  const first = significand(a);
  let sum = 0;
  for (let bits = significand(b); bits != 0; bits &= bits - 1) sum += (first << ctz(bits)) >> 6;
  const size = <f64>((sum + 7) >> 3) * power2(exponentOf(a) + exponentOf(b) - FRACTION_BITS);
  return copysign(toLodFloat(size), a * b);
}

/** The hardware's approximation of a vector's length, largest + 11/32 · middle + 1/4 · smallest, times `scale`. */
export function length(x: f64, y: f64, z: f64, scale: f64): f64 {
  const high = max(abs(x), abs(y));
  const low = min(abs(x), abs(y));
  const middle = max(low, min(high, abs(z)));
  const rest = add(timesConstant(middle, (11 * scale) / 32), timesConstant(min(low, abs(z)), scale / 4), 9);
  return add(timesConstant(max(high, abs(z)), scale), rest, 9);
}

/** log2 |value| in 256ths. */
export function logarithm(value: f64): i32 {
  const fractionBits = (<i32>(reinterpret<u64>(value) >> 44)) & 255;
  return min(max(256 * exponentOf(value) + logFraction(fractionBits), LOWEST_LOG), HIGHEST_LOG);
}
