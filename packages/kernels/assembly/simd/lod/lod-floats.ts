// The SIMD version of scalar/lod/lod-float.ts. A float32 holds a LOD float exactly. The operands must be below 2^100, and
// a result below 2^−100 may be inexact, which cannot change a level because logarithms stop at 2^−32.
import { HIGHEST_LOG, LOWEST_LOG } from '../../scalar/lod/lod-float';
import { LOGARITHMS } from '../../scalar/lod/log-tables';
import { EXPONENT_BITS, SIGN_BIT, clampIntegers, toFloats, zero } from '../vector';

/** The float32 fraction bits that a LOD float lacks. */
const DROPPED_BITS = 14;
/** The hardware's approximation of 1 / √2. */
const DIAGONAL: f32 = 11.0 / 16;
/** 1 + 2^−22. Multiplying a product of 17 bits by this moves ties away from zero, and changes no other rounding. */
const TIE_NUDGE: f32 = 1.0000002384185791;

/** @inline */
export function exponentFields(values: v128): v128 {
  return v128.and(values, i32x4.splat(EXPONENT_BITS));
}

/** Truncates to nine fraction bits. @inline */
export function toLodFloats(values: v128): v128 {
  return v128.and(values, i32x4.splat(-1 << DROPPED_BITS));
}

/** The larger exponent field of two values. It is at least that of 2^−100, so that its reciprocal exists. @inline */
export function largerExponents(a: v128, b: v128): v128 {
  return i32x4.max_s(i32x4.max_s(exponentFields(a), exponentFields(b)), i32x4.splat(27 << 23));
}

/** Adds LOD floats in an adder that keeps `bits` fraction bits. @inline */
export function add(a: v128, b: v128, bits: i32): v128 {
  const exponent = largerExponents(a, b);
  const scale = i32x4.sub(i32x4.splat((254 + bits) << 23), exponent);
  const sum = f32x4.add(f32x4.trunc(f32x4.mul(a, scale)), f32x4.trunc(f32x4.mul(b, scale)));
  return toLodFloats(f32x4.mul(sum, i32x4.sub(exponent, i32x4.splat(bits << 23))));
}

/** Multiplies magnitudes by a constant of this exponent. Adding a magic number rounds the product. @inline */
function timesConstant(magnitudes: v128, constant: f32, exponent: i32): v128 {
  const magic = i32x4.add(exponentFields(magnitudes), i32x4.splat((exponent + DROPPED_BITS) << 23));
  return f32x4.sub(f32x4.add(f32x4.mul(magnitudes, f32x4.splat(constant * TIE_NUDGE)), magic), magic);
}

/** Scales a component of a sum or difference of the two gradients to that of their diagonal. @inline */
export function toDiagonal(values: v128): v128 {
  return v128.or(toLodFloats(timesConstant(f32x4.abs(values), DIAGONAL, -1)), v128.and(values, i32x4.splat(SIGN_BIT)));
}

/** The hardware's approximate length of a 2D vector, which is divided by about √2 if `isDiagonal`. @inline */
export function length(x: v128, y: v128, isDiagonal: bool): v128 {
  const high = i32x4.max_s(f32x4.abs(x), f32x4.abs(y));
  const low = i32x4.min_s(f32x4.abs(x), f32x4.abs(y));
  if (!isDiagonal) return add(high, timesConstant(low, 11.0 / 32, -2), 9);
  return add(timesConstant(high, DIAGONAL, -1), timesConstant(low, (DIAGONAL * 11) / 32, -3), 9);
}

/** `length` for a 3D vector. @inline */
export function length3D(x: v128, y: v128, z: v128, isDiagonal: bool): v128 {
  const scale: f32 = isDiagonal ? DIAGONAL : 1;
  const exponent = -i32(isDiagonal);
  const high = i32x4.max_s(f32x4.abs(x), f32x4.abs(y));
  const low = i32x4.min_s(f32x4.abs(x), f32x4.abs(y));
  const middle = timesConstant(clampIntegers(f32x4.abs(z), low, high), (scale * 11) / 32, exponent - 2);
  const rest = add(middle, timesConstant(i32x4.min_s(low, f32x4.abs(z)), scale / 4, exponent - 2), 9);
  return add(timesConstant(i32x4.max_s(high, f32x4.abs(z)), scale, exponent), rest, 9);
}

/**
 * a − b, after both are aligned and truncated to 24 fraction bits. Only the bits that a LOD float keeps are
 * exact. @inline
 */
export function difference(a: v128, b: v128): v128 {
  const exponent = largerExponents(a, b);
  const scale = i32x4.sub(i32x4.splat(278 << 23), exponent);
  const whole = i32x4.sub(i32x4.trunc_sat_f32x4_s(f32x4.mul(a, scale)), i32x4.trunc_sat_f32x4_s(f32x4.mul(b, scale)));
  // A magnitude of 25 or 26 bits would be rounded by the conversion, so its low bits are cleared first.
  const size = i32x4.abs(whole);
  const magnitude = toFloats(v128.andnot(size, i32x4.shr_u(i32x4.gt_s(size, i32x4.splat(1 << 24)), 30)));
  const unit = i32x4.sub(exponent, i32x4.splat(24 << 23));
  return v128.or(f32x4.mul(magnitude, unit), v128.and(whole, i32x4.splat(SIGN_BIT)));
}

/** The significands as integers from 512 to 1023. @inline */
function significands(values: v128): v128 {
  return v128.or(i32x4.shr_u(i32x4.shl(values, 9), 23), i32x4.splat(512));
}

/** The truncated partial product for one of the low six bits of `second`. @inline */
function partialProduct(first: v128, second: v128, bit: i32): v128 {
  return v128.and(i32x4.shr_u(first, 6 - bit), i32x4.shr_s(i32x4.shl(second, 31 - bit), 31));
}

/** Multiplies LOD floats. The partial products of the top four bits lose nothing, so they are one multiplication. @inline */
export function multiply(a: v128, b: v128): v128 {
  const first = significands(a);
  const second = significands(b);
  let sum = i32x4.add(i16x8.mul(first, i32x4.shr_u(second, 6)), i32x4.splat(7));
  sum = i32x4.add(sum, i32x4.add(partialProduct(first, second, 0), partialProduct(first, second, 1)));
  sum = i32x4.add(sum, i32x4.add(partialProduct(first, second, 2), partialProduct(first, second, 3)));
  sum = i32x4.add(sum, i32x4.add(partialProduct(first, second, 4), partialProduct(first, second, 5)));
  const signAndExponent = i32x4.splat(SIGN_BIT | EXPONENT_BITS);
  const scale = f32x4.mul(v128.and(a, signAndExponent), v128.and(b, signAndExponent));
  return toLodFloats(f32x4.mul(f32x4.mul(toFloats(i32x4.shr_u(sum, 3)), f32x4.splat(1.0 / 512)), scale));
}

/** log2 |value| in 256ths. @inline */
export function logarithms(values: v128): v128 {
  const bits = i32x4.shr_u(i32x4.shl(values, 1), 16);
  let fractions = v128.load8_lane(LOGARITHMS + i8x16.extract_lane_u(bits, 0), zero(), 0);
  fractions = v128.load8_lane(LOGARITHMS + i8x16.extract_lane_u(bits, 4), fractions, 4);
  fractions = v128.load8_lane(LOGARITHMS + i8x16.extract_lane_u(bits, 8), fractions, 8);
  fractions = v128.load8_lane(LOGARITHMS + i8x16.extract_lane_u(bits, 12), fractions, 12);
  const whole = i32x4.sub(v128.and(bits, i32x4.splat(-256)), i32x4.splat(127 << 8));
  return clampIntegers(i32x4.add(whole, fractions), i32x4.splat(LOWEST_LOG), i32x4.splat(HIGHEST_LOG));
}
