// The filters for `precision: 'float32'`, which use ordinary float arithmetic on unrounded weights.
import { Component, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { BOTTOM, FRACTION, QUADS, QUAD_BYTES, BUFFER, TAP, TOP, WIDE_BUFFER } from '../../layout/workspace';
import { power2 } from '../../scalar/math';
import { largestValue } from '../../scalar/texel';
import { Texture } from '../../layout/texture';
import { isVolume } from '../coords/axes';
import { weightedSum } from './float';
import { evenLanes, notFinite, oddLanes, twoPairs, zero, zipHigh, zipLow } from '../vector';
import { NON_SRGB_EXPONENT, srgbLanes } from '../texels/widen';

/** The divisor that normalises each lane's stored integer, after it is masked with `significantBits`. */
export function normalDivisors(texture: Texture): v128 {
  if (!texture.has(TextureFlags.NormalizedRead)) return f32x4.splat(1);
  return texture.component == Component.Packed
    ? f32x4(65472, 65472, 65472, 65535)
    : f32x4.splat(<f32>largestValue(texture));
}

/** The divisor that takes each lane's widened tap to its value, after it is masked with `widenedMask`. */
export function widenedDivisors(texture: Texture): v128 {
  if (texture.srgbChannels == 0) return normalDivisors(texture);
  return v128.bitselect(f32x4.splat(1), f32x4.splat(<f32>(255 * power2(NON_SRGB_EXPONENT))), srgbLanes(texture));
}

/** The bits of a widened tap that hold its value. @inline */
export function widenedMask(texture: Texture): v128 {
  return i32x4.splat(texture.srgbChannels > 0 ? -256 : -1);
}

/** Adds a quad of widened taps to the output. Returns whether some result is not finite. */
export function addF32Quad(texture: Texture, quad: usize, bytes: usize, output: usize, isFirst: bool): bool {
  const divisors = widenedDivisors(texture);
  const mask = widenedMask(texture);
  let all = zero();
  for (let p = quad, end = quad + bytes; p < end; p += 16, output += 16) {
    const a = v128.and(v128.load(p, TAP), mask);
    const b = v128.and(v128.load(p, TAP + WIDE_BUFFER), mask);
    const c = v128.and(v128.load(p, TAP + 2 * WIDE_BUFFER), mask);
    const d = v128.and(v128.load(p, TAP + 3 * WIDE_BUFFER), mask);
    const sum = f32x4.div(weightedSum(p, a, b, c, d), divisors);
    all = f32x4.add(all, sum);
    v128.store(output, isFirst ? sum : f32x4.add(sum, v128.load(output)));
  }
  return v128.any_true(notFinite(all));
}

/** @inline */
function lerp(from: v128, to: v128, fraction: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), fraction));
}

/**
 * Bilinear interpolation of four fetches by the fractions `a` and `b`. Each row's vector holds the pairs of two fetches.
 * It blends vertically first, while the pairs are still as loaded, which halves the shuffles. @inline
 */
export function lerpPairs(top: v128, nextTop: v128, bottom: v128, nextBottom: v128, a: v128, b: v128): v128 {
  const first = lerp(top, bottom, zipLow(b, b));
  const second = lerp(nextTop, nextBottom, zipHigh(b, b));
  return lerp(evenLanes(first, second), oddLanes(first, second), a);
}

/** `p` and `quad` are the addresses of the workspace and of the quad, each plus the vector's offset. @inline */
function lerpSlice(p: usize, quad: usize): v128 {
  const top = twoPairs(load<u32>(quad, TOP), load<u32>(quad, TOP + 4));
  const bottom = twoPairs(load<u32>(quad, BOTTOM), load<u32>(quad, BOTTOM + 4));
  const nextTop = twoPairs(load<u32>(quad, TOP + 8), load<u32>(quad, TOP + 12));
  const nextBottom = twoPairs(load<u32>(quad, BOTTOM + 8), load<u32>(quad, BOTTOM + 12));
  return lerpPairs(top, nextTop, bottom, nextBottom, v128.load(p, FRACTION), v128.load(p, FRACTION + BUFFER));
}

/** @inline */
function lerpAll(batch: BatchState, output: usize, volume: bool): bool {
  let all = zero();
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16, output += 16) {
    let value = lerpSlice(p, p + QUADS);
    if (volume) value = lerp(value, lerpSlice(p, p + QUADS + QUAD_BYTES), v128.load(p, FRACTION + 2 * BUFFER));
    all = f32x4.add(all, value);
    v128.store(output, value);
  }
  return v128.any_true(notFinite(all));
}

/**
 * Loads and interpolates one float channel from the row addresses and FRACTION. Returns whether any result is not
 * finite.
 */
export function lerpFloats(batch: BatchState, output: usize): bool {
  return isVolume(batch) ? lerpAll(batch, output, true) : lerpAll(batch, output, false);
}
