// Floats, halves and sRGB share one adder. They differ in how many bits it keeps, and in the final rounding.
import { Component } from '../../src/codes';
import { Texture } from '../layout/texture';
import { NO_EXPONENT, chop, exponentOf, floorTo, flush, roundTo } from './math';
import { decodeSrgb, srgbExponent } from './srgb';
import { Fetch, WHOLE_WEIGHT } from './state';
import { loadChannel } from './texel';

/** The bits of a float tap that the adder keeps, counted from the top of its group's largest. */
const FLOAT_KEPT_BITS = 28;
/** Likewise for halves. */
export const HALF_KEPT_BITS = 15;
/** Likewise for sRGB. */
export const SRGB_KEPT_BITS = 8;
/** Denormal halves share the smallest normal one's exponent. */
export const LOWEST_HALF_EXPONENT = -13;

/** The bits of the NaN that a filter returns. @inline */
export function filteredNaN(texture: Texture): i32 {
  return texture.component == Component.F32 ? 0x7fffffff : 0x7fffe000;
}

/** The `e` with 2^(e − 1) ≤ |value| < 2^e; a half's stops where its denormals begin. @inline */
function magnitude(value: f64, isHalf: bool): i32 {
  return max(exponentOf(value) + 1, isHalf ? LOWEST_HALF_EXPONENT : NO_EXPONENT);
}

/** Loads one channel of every tap. Returns the sum of the read taps that are not finite. */
function loadTaps(fetch: Fetch, texture: Texture, channel: i32): f64 {
  let special = 0.0;
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    const word = loadChannel(texture, tap.address, channel);
    const isSrgb = texture.component == Component.U8;
    const value = isSrgb ? decodeSrgb(word) : <f64>flush(reinterpret<f32>(word));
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

/** The taps of a group are cut to a grid set by the largest of them, and then summed exactly. @inline */
function groupSum(fetch: Fetch, first: i32, keptBits: i32): f64 {
  const unit = largestExponent(fetch, first, first + 4) - keptBits;
  let sum = 0.0;
  for (let index = first; index < first + 4; index++) {
    const tap = fetch.tap(index);
    if (tap.weight > 0) sum += tap.weight * chop(tap.value, unit);
  }
  return sum / WHOLE_WEIGHT;
}

/** Adds the groups a batch at a time, on a grid that coarsens four bits at a step as larger taps arrive. */
function addGroups(fetch: Fetch, keptBits: i32): f64 {
  let total = 0.0;
  let largest = NO_EXPONENT;
  for (let first = 0, end = 4; first < fetch.tapCount; first = end, end += 4) {
    while (end < fetch.tapCount && !fetch.tap(end).startsBatch) end += 4;
    largest = max(largest, largestExponent(fetch, first, end));
    const unit = ((largest + 6) & ~3) - 3 - keptBits - 11;
    total = floorTo(total, unit);
    for (let group = first; group < end; group += 4) total += floorTo(groupSum(fetch, group, keptBits), unit);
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

/** The result bits of one filtered channel of floats, halves or sRGB codes. */
export function filterFloats(fetch: Fetch, texture: Texture, channel: i32): i32 {
  const special = loadTaps(fetch, texture, channel);
  if (isNaN(special)) return filteredNaN(texture);
  if (special != 0) return reinterpret<i32>(<f32>special);

  const isFloat = texture.component == Component.F32;
  const keptBits = isFloat ? FLOAT_KEPT_BITS : texture.component == Component.F16 ? HALF_KEPT_BITS : SRGB_KEPT_BITS;
  const total = addGroups(fetch, keptBits);
  if (total == 0) return everyReadTapIsMinusZero(fetch) ? i32.MIN_VALUE : 0;

  const rounded = roundTo(total, magnitude(total, !isFloat) - (isFloat ? 24 : 11));
  return reinterpret<i32>(<f32>(exponentOf(rounded) < -126 ? copysign(0.0, rounded) : rounded));
}
