// The texture unit measures gradients in floats with nine fraction bits. Float64 holds every step exactly.
import { logFraction } from './log-tables';
import { chop, exponentOf, power2, roundTo } from '../math';

const FRACTION_BITS = 9;
const LOWEST_LOG = -8192;
const HIGHEST_LOG = 8191;

/** Truncates to nine fraction bits. */
export function shorten(value: f64): f64 {
  return chop(value, exponentOf(value) - FRACTION_BITS);
}

/** Adds after aligning both to the larger one, of which `bits` fraction bits are kept. */
function alignedSum(a: f64, b: f64, bits: i32): f64 {
  const unit = max(exponentOf(a), exponentOf(b)) - bits;
  return chop(a, unit) + chop(b, unit);
}

/** A short sum, of which the adder kept `bits` fraction bits. */
export function add(a: f64, b: f64, bits: i32): f64 {
  return shorten(alignedSum(a, b, bits));
}

/** The difference of two float32 coordinates. */
export function difference(a: f64, b: f64): f64 {
  return alignedSum(a, -b, 24);
}

/** A product with one of the hardware's constants: rounded, and not shortened. */
export function timesConstant(value: f64, constant: f64): f64 {
  return roundTo(value * constant, exponentOf(value) + exponentOf(constant) - FRACTION_BITS);
}

/** 512…1023. @inline */
function significand(value: f64): i32 {
  return <i32>(abs(value) * power2(FRACTION_BITS - exponentOf(value)));
}

/** The multiplier drops the low six bits of each partial product. */
export function multiply(a: f64, b: f64): f64 {
  if (a == 0 || b == 0) return 0;
  const first = significand(a);
  let sum = 0;
  for (let bits = significand(b); bits != 0; bits &= bits - 1) sum += (first << ctz(bits)) >> 6;
  const size = <f64>((sum + 7) >> 3) * power2(exponentOf(a) + exponentOf(b) - FRACTION_BITS);
  return copysign(shorten(size), a * b);
}

/** The hardware's stand-in for a vector's length, times `scale`. */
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
