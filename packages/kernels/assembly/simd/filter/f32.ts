// Float32 precision: ordinary float arithmetic on unrounded weights.
import { Component, TextureFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { BOTTOM, FRACTION, GROUPS, GROUP_BYTES, PLANE, TAP, TOP, WIDE_PLANE } from '../../layout/workspace';
import { power2 } from '../../scalar/math';
import { largestValue } from '../../scalar/texel';
import { Texture } from '../../layout/texture';
import { isVolume } from '../coords/axes';
import { weightedSum } from './float';
import { evenLanes, notFinite, oddLanes, twoPairs, zero, zipHigh, zipLow } from '../vector';
import { UNCURVED_EXPONENT, curvedLanes } from '../texels/widen';

/** What each lane's stored integer is divided by, once `significantBits` is applied. */
export function normalDivisors(texture: Texture): v128 {
  if (!texture.has(TextureFlags.NormalizedRead)) return f32x4.splat(1);
  return texture.component == Component.Packed
    ? f32x4(65472, 65472, 65472, 65535)
    : f32x4.splat(<f32>largestValue(texture));
}

/** Adds a group of widened taps to the output. Returns whether some result is not finite. */
export function addPlainGroup(texture: Texture, group: usize, bytes: usize, output: usize, isFirst: bool): bool {
  const isSrgb = texture.curvedChannels > 0;
  const uncurved = f32x4.splat(<f32>(255 * power2(UNCURVED_EXPONENT)));
  const divisors = isSrgb ? v128.bitselect(f32x4.splat(1), uncurved, curvedLanes(texture)) : normalDivisors(texture);
  const mask = isSrgb ? i32x4.splat(-256) : i32x4.splat(-1);
  let all = zero();
  for (let p = group, end = group + bytes; p < end; p += 16, output += 16) {
    const a = v128.and(v128.load(p, TAP), mask);
    const b = v128.and(v128.load(p, TAP + WIDE_PLANE), mask);
    const c = v128.and(v128.load(p, TAP + 2 * WIDE_PLANE), mask);
    const d = v128.and(v128.load(p, TAP + 3 * WIDE_PLANE), mask);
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
 * Blends one slice. Blending the rows first leaves the pairs as they were loaded, and one vector to take apart in place
 * of two. `p` is the workspace's address plus an offset, and `group` likewise.
 * @inline */
function lerpSlice(p: usize, group: usize): v128 {
  const b = v128.load(p, FRACTION + PLANE);
  const top = twoPairs(load<u32>(group, TOP), load<u32>(group, TOP + 4));
  const bottom = twoPairs(load<u32>(group, BOTTOM), load<u32>(group, BOTTOM + 4));
  const nextTop = twoPairs(load<u32>(group, TOP + 8), load<u32>(group, TOP + 12));
  const nextBottom = twoPairs(load<u32>(group, BOTTOM + 8), load<u32>(group, BOTTOM + 12));
  const first = lerp(top, bottom, zipLow(b, b));
  const second = lerp(nextTop, nextBottom, zipHigh(b, b));
  return lerp(evenLanes(first, second), oddLanes(first, second), v128.load(p, FRACTION));
}

/** @inline */
function lerpAll(job: Job, output: usize, volume: bool): bool {
  let all = zero();
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, output += 16) {
    let value = lerpSlice(p, p + GROUPS);
    if (volume) value = lerp(value, lerpSlice(p, p + GROUPS + GROUP_BYTES), v128.load(p, FRACTION + 2 * PLANE));
    all = f32x4.add(all, value);
    v128.store(output, value);
  }
  return v128.any_true(notFinite(all));
}

/** Loads and blends what `addressFractionsDirectly` found. Returns whether some result is not finite. */
export function lerpFloats(job: Job, output: usize): bool {
  return isVolume(job) ? lerpAll(job, output, true) : lerpAll(job, output, false);
}
