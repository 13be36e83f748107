// The sRGB curve and alpha, four values at a time. The kernels of `@subtexel/image` share these functions.
import { EXPONENT_BITS, INTEGER_MAGIC, toFloats, zero } from '../simd/vector';

/** One step of Horner's rule. @inline */
function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** The bits of √½. */
const ROOT_HALF = 0x3f3504f3;

/** log2 of positive floats. The significand m is taken in [√½, √2), where the series in (m − 1) / (m + 1) is short. @inline */
function log2(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, i32x4.splat(ROOT_HALF)), 23);
  const m = i32x4.sub(x, i32x4.shl(exponent, 23));
  const t = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const square = f32x4.mul(t, t);
  const sum = horner(horner(horner(f32x4.splat(0.4321986), square, 0.5767152), square, 0.9618007), square, 2.88539);
  return f32x4.add(toFloats(exponent), f32x4.mul(sum, t));
}

/** 2^x: a Taylor series for the fraction, and the whole part added to the exponent. @inline */
function exp2(x: v128): v128 {
  const limited = f32x4.pmin(x, f32x4.splat(127));
  const shifted = f32x4.add(limited, f32x4.splat(INTEGER_MAGIC));
  const f = f32x4.sub(limited, f32x4.sub(shifted, f32x4.splat(INTEGER_MAGIC)));
  const high = horner(horner(horner(f32x4.splat(0.000154035), f, 0.00133336), f, 0.00961813), f, 0.0555041);
  return i32x4.add(horner(horner(horner(high, f, 0.2402265), f, 0.6931472), f, 1), i32x4.shl(shifted, 23));
}

/** The lanes on the curved part. The straight part takes the rest, so it passes infinities and NaN through. @inline */
function isCurved(values: v128, knee: f32): v128 {
  return v128.and(f32x4.gt(values, f32x4.splat(knee)), i32x4.lt_s(values, i32x4.splat(EXPONENT_BITS)));
}

/** The curve of IEC 61966-2-1, within about 10^−6 of its exact value. @inline */
export function linearToSrgb(linear: v128): v128 {
  const power = exp2(f32x4.mul(log2(linear), f32x4.splat(1.0 / 2.4)));
  const curved = horner(power, f32x4.splat(1.055), -0.055);
  return v128.bitselect(curved, f32x4.mul(linear, f32x4.splat(12.92)), isCurved(linear, 0.0031308));
}

/** The inverse of `linearToSrgb`. @inline */
export function srgbToLinear(srgb: v128): v128 {
  const base = horner(srgb, f32x4.splat(1.0 / 1.055), 0.055 / 1.055);
  const curved = exp2(f32x4.mul(log2(base), f32x4.splat(2.4)));
  return v128.bitselect(curved, f32x4.mul(srgb, f32x4.splat(1.0 / 12.92)), isCurved(srgb, 0.04045));
}

/** The mask of the lanes that hold colour. The last of two or four channels is alpha. @inline */
export function colorLanes(channels: i32): v128 {
  return channels == 4 ? i32x4(-1, -1, -1, 0) : channels == 2 ? i32x4(-1, 0, -1, 0) : i32x4.splat(-1);
}

/** Gives each lane its pixel's alpha: `[r g b a]` becomes `[a a a a]`, and `[y a y′ a′]` becomes `[a a a′ a′]`. @inline */
export function alphasOf(values: v128, channels: i32): v128 {
  return channels == 4 ? v128.shuffle<i32>(values, values, 3, 3, 3, 3) : v128.shuffle<i32>(values, values, 1, 1, 3, 3);
}

/** Multiplies colour by alpha, where an alpha of `opaque` stands for 1. @inline */
export function premultiply(values: v128, channels: i32, opaque: v128): v128 {
  const alphas = alphasOf(values, channels);
  // The mask keeps a NaN under a transparent pixel from spreading.
  const colors = v128.and(f32x4.mul(values, f32x4.div(alphas, opaque)), f32x4.ne(alphas, zero()));
  return v128.bitselect(colors, values, colorLanes(channels));
}

/** Divides colour by alpha. A pixel with no alpha becomes black. @inline */
export function unpremultiply(values: v128, channels: i32, opaque: v128): v128 {
  const alphas = alphasOf(values, channels);
  const colors = v128.and(f32x4.mul(values, f32x4.div(opaque, alphas)), f32x4.ne(alphas, zero()));
  return v128.bitselect(colors, values, colorLanes(channels));
}
