// A single linear fetch of one float channel, with its taps in lanes. It answers NaN for all but the plain case of
// finite taps inside the texture, and the caller then asks the scalar path.
import { Component, Setting, Shape } from '../../src/codes';
import { floorTo, up } from '../scalar/math';
import { Level, Texture } from '../texture';
import { TINY_EXPONENT, truncationScale } from './filter-float';
import { EXPONENT_BITS, constI32, highDoubles, highHalves, lowDoubles, zero } from './lanes';

/** 1 + 2^−45 moves the ties of a 40-bit sum away from zero, and nothing else past one. */
const NUDGE = 1.0000000000000284;

/** How many coordinates the quick fetch of this texture takes, or 0 if it has none. */
export function hasQuickFetch(texture: Texture): i32 {
  const suits = texture.component == Component.F32 && texture.channels == 1 && texture.has(Setting.Linear);
  if (!suits || texture.has(Setting.NormalizedCoords)) return 0;
  return texture.shape == Shape.Flat ? 2 : texture.shape == Shape.Volume ? 3 : 0;
}

/** The position of a coordinate, as the low word of a float64; outside 0…2^31 for one that is far away or NaN. @inline */
function positionOf(coordinate: f32): u64 {
  const magic = 4503599627370496.0;
  return reinterpret<u64>(floor(<f64>coordinate * 256 - 127.5) + magic) - reinterpret<u64>(magic);
}

/** @inline */
function isInside(position: u64, size: i32): bool {
  return position >> 8 < <u64>(size - 1);
}

/** @inline */
function loadTaps(level: Level, address: usize): v128 {
  return v128.load64_lane(address + level.pitch, v128.load64_zero(address), 1);
}

/** @inline */
function weightsOf(share: i32, a: i32, b: i32): v128 {
  const right = up(share * a);
  const w11 = up(right * b);
  const w00 = up((share - right) * (256 - b));
  return i32x4(w00, right - w11, share - right - w00, w11);
}

/** The largest exponent field among the taps with weight, in every lane. @inline */
function exponentOf(taps: v128, weights: v128): v128 {
  const own = v128.and(v128.and(taps, constI32(EXPONENT_BITS)), i32x4.gt_s(weights, zero()));
  const pairs = i32x4.max_s(own, v128.shuffle<i32>(own, own, 2, 3, 0, 1));
  return i32x4.max_s(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2));
}

/** A group's exact sum. @inline */
function sumOf(taps: v128, weights: v128, exponent: v128): f64 {
  const integers = f32x4.trunc(f32x4.mul(taps, truncationScale(exponent)));
  const top = f64x2.mul(lowDoubles(integers), f64x2.convert_low_i32x4_s(weights));
  const both = f64x2.add(
    top,
    f64x2.mul(highDoubles(integers), f64x2.convert_low_i32x4_s(highHalves(weights, weights))),
  );
  const unit = f32x4.extract_lane(i16x8.sub_sat_u(exponent, constI32(35 << 23)), 0);
  return (f64x2.extract_lane(both, 0) + f64x2.extract_lane(both, 1)) * unit;
}

/** Tiny taps need the scalar path, and so do zeros that may be negative. @inline */
function isOrdinary(exponent: v128, taps: v128): bool {
  const field = i32x4.extract_lane(exponent, 0);
  return field >= TINY_EXPONENT || (field == 0 && i32x4.bitmask(taps) == 0);
}

/** An infinite tap leaves an infinity or a NaN, and either becomes NaN. @inline */
function finish(sum: f64): f32 {
  return <f32>(sum * NUDGE + (sum - sum));
}

export function quickFetch2D(texture: Texture, u: f32, v: f32): f32 {
  const level = texture.level(0);
  const x = positionOf(u);
  const y = positionOf(v);
  if (!isInside(x, level.width) || !isInside(y, level.height)) return NaN;
  const taps = loadTaps(level, level.address + ((<u32>y) >> 8) * level.pitch + ((<u32>x) >> 8) * 4);
  const weights = weightsOf(256, (<i32>x) & 255, (<i32>y) & 255);
  const exponent = exponentOf(taps, weights);
  return isOrdinary(exponent, taps) ? finish(sumOf(taps, weights, exponent)) : NaN;
}

export function quickFetch3D(texture: Texture, u: f32, v: f32, w: f32): f32 {
  const level = texture.level(0);
  const x = positionOf(u);
  const y = positionOf(v);
  const z = positionOf(w);
  if (!isInside(x, level.width) || !isInside(y, level.height) || !isInside(z, level.depth)) return NaN;
  const address =
    level.address + ((<u32>z) >> 8) * level.slicePitch + ((<u32>y) >> 8) * level.pitch + ((<u32>x) >> 8) * 4;
  const lowerTaps = loadTaps(level, address);
  const upperTaps = loadTaps(level, address + level.slicePitch);
  const lowerWeights = weightsOf(256 - ((<i32>z) & 255), (<i32>x) & 255, (<i32>y) & 255);
  const upperWeights = weightsOf((<i32>z) & 255, (<i32>x) & 255, (<i32>y) & 255);
  const lower = exponentOf(lowerTaps, lowerWeights);
  const upper = exponentOf(upperTaps, upperWeights);
  if (!isOrdinary(lower, lowerTaps) || !isOrdinary(upper, upperTaps)) return NaN;
  const unit = ((i32x4.extract_lane(i32x4.max_s(lower, upper), 0) >> 23) | 3) - 126 - 39;
  const lowerSum = floorTo(sumOf(lowerTaps, lowerWeights, lower), unit);
  return finish(lowerSum + floorTo(sumOf(upperTaps, upperWeights, upper), unit));
}
