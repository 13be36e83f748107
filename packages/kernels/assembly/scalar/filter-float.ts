// A model of the hardware's float filter. Floats, half floats and sRGB go through the same adder, and differ in how
// many bits it keeps of each tap and in the final rounding.
import { Component } from '../../src/codes';
import { Texture } from '../layout/texture';
import { NO_EXPONENT, truncateTo, exponentOf, floorTo, flush, roundTo } from './math';
import { srgbToLinear, srgbExponent } from './srgb';
import { Fetch, FULL_WEIGHT } from './state';
import { loadChannel } from './texel';

/** The bits that the adder keeps of a float32 tap, counted from the top bit of the largest tap in its quad. */
const FLOAT_KEPT_BITS = 28;
export const HALF_KEPT_BITS = 15;
export const SRGB_KEPT_BITS = 8;
/** Denormal half floats have the same exponent as the smallest normal one. */
export const LOWEST_HALF_EXPONENT = -13;

/** The bits of the NaN that a filter returns. @inline */
export function filteredNaN(texture: Texture): i32 {
  return texture.component == Component.F32 ? 0x7fffffff : 0x7fffe000;
}

/** The exponent `e` with 2^(e − 1) ≤ |value| < 2^e. For a half float it is at least LOWEST_HALF_EXPONENT. @inline */
function magnitude(value: f64, isHalf: bool): i32 {
  return max(exponentOf(value) + 1, isHalf ? LOWEST_HALF_EXPONENT : NO_EXPONENT);
}

/** Loads one channel of every tap. Returns the sum of the NaNs and infinities that are read, or 0 if there are none. */
function loadTaps(fetch: Fetch, texture: Texture, channel: i32): f64 {
  let special = 0.0;
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    const word = loadChannel(texture, tap.address, channel);
    const isSrgb = texture.component == Component.U8;
    const value = isSrgb ? srgbToLinear(word) : <f64>flush(reinterpret<f32>(word));
    const exponent = isSrgb ? srgbExponent(word) : magnitude(value, texture.component == Component.F16);
    if (tap.read && !isFinite(value)) special += value;
    tap.value = value;
    tap.exponent = tap.weight > 0 ? exponent : NO_EXPONENT;
  }
  return special;
}

/** @inline */
function largestExponent(fetch: Fetch, first: i32, end: i32): i32 {
  let largest = NO_EXPONENT;
  for (let index = first; index < end; index++) largest = max(largest, fetch.tap(index).exponent);
  return largest;
}

/**
 * The hardware aligns a quad's taps to the largest one, truncates them to `keptBits`, and then sums them exactly.
 * @inline
 */
function quadSum(fetch: Fetch, first: i32, keptBits: i32): f64 {
  const unit = largestExponent(fetch, first, first + 4) - keptBits;
  let sum = 0.0;
  for (let index = first; index < first + 4; index++) {
    const tap = fetch.tap(index);
    if (tap.weight > 0) sum += tap.weight * truncateTo(tap.value, unit);
  }
  return sum / FULL_WEIGHT;
}

/**
 * Accumulates the quads in rounds, as the hardware does. The total and each quad's sum are floored to a common unit,
 * which grows in steps of four bits as larger taps arrive.
 */
function addQuads(fetch: Fetch, keptBits: i32): f64 {
  let total = 0.0;
  let largest = NO_EXPONENT;
  for (let first = 0, end = 4; first < fetch.tapCount; first = end, end += 4) {
    while (end < fetch.tapCount && !fetch.tap(end).startsRound) end += 4;
    largest = max(largest, largestExponent(fetch, first, end));
    const unit = ((largest + 6) & ~3) - 3 - keptBits - 11;
    total = floorTo(total, unit);
    for (let quad = first; quad < end; quad += 4) total += floorTo(quadSum(fetch, quad, keptBits), unit);
  }
  return total;
}

function everyReadTapIsMinusZero(fetch: Fetch): bool {
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    if (tap.read && reinterpret<i64>(tap.value) != i64.MIN_VALUE) return false;
  }
  return true;
}

/** Filters one channel of floats, half floats or sRGB codes, and returns the bits of the result. */
export function filterFloats(fetch: Fetch, texture: Texture, channel: i32): i32 {
  const special = loadTaps(fetch, texture, channel);
  if (isNaN(special)) return filteredNaN(texture);
  if (special != 0) return reinterpret<i32>(<f32>special);

  const isFloat = texture.component == Component.F32;
  const keptBits = isFloat ? FLOAT_KEPT_BITS : texture.component == Component.F16 ? HALF_KEPT_BITS : SRGB_KEPT_BITS;
  const total = addQuads(fetch, keptBits);
  if (total == 0) return everyReadTapIsMinusZero(fetch) ? i32.MIN_VALUE : 0;

  const rounded = roundTo(total, magnitude(total, !isFloat) - (isFloat ? 24 : 11));
  return reinterpret<i32>(<f32>(exponentOf(rounded) < -126 ? copysign(0.0, rounded) : rounded));
}
