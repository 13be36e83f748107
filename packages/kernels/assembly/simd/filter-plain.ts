// Float32 precision: ordinary float arithmetic on unrounded weights.
import { Component, Setting } from '../../src/codes';
import { Job } from '../job';
import { BOTTOM, FRACTION, GROUP_BYTES, ORIGIN, PLANE, TAP, TOP, WIDE_PLANE } from '../planes';
import { power2 } from '../scalar/math';
import { largestValue } from '../scalar/texel';
import { Level, Texture } from '../texture';
import { coordinatesOn, isVolume } from './axes';
import { allClampQuietly, scaleOf } from './position-quick';
import { weightedSum } from './filter-float';
import { stepIfBlended, storeRows } from './interior';
import { clampFloats, highHalves, lowHalves, notFinite, smallToIntegers, zero, zipTwoAt } from './lanes';
import { UNCURVED_EXPONENT, curvedLanes } from './widen';

/** What each lane's stored integer is divided by, once `significantBits` is applied. */
export function normalDivisors(texture: Texture): v128 {
  if (!texture.has(Setting.NormalizedRead)) return f32x4.splat(1);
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

/** @inline */
function lerpRow(rows: usize, a: v128): v128 {
  const first = zipTwoAt(rows, 0);
  const second = zipTwoAt(rows, 8);
  return lerp(lowHalves(first, second), highHalves(first, second), a);
}

/** @inline */
function addressFractions(job: Job, level: Level, group: usize, volume: bool, clamps: bool): bool {
  const texture = job.texture;
  const xs = coordinatesOn(job, 0);
  const ys = coordinatesOn(job, 1);
  const zs = coordinatesOn(job, 2);
  const scaleX = f32x4.splat(scaleOf(texture, level.width));
  const scaleY = f32x4.splat(scaleOf(texture, level.height));
  const scaleZ = f32x4.splat(scaleOf(texture, level.depth));
  const lastX = f32x4.splat(<f32>(level.width - 1));
  const lastY = f32x4.splat(<f32>(level.height - 1));
  const lastZ = f32x4.splat(<f32>(level.depth - 1));
  const pitch = i32x4.splat(level.pitch);
  const slicePitch = i32x4.splat(level.slicePitch);
  let moved = zero();
  for (let k: usize = 0, bytes = job.bytes; k < bytes; k += 16) {
    const p = job.at(k);
    const rawX = f32x4.sub(f32x4.mul(v128.load(xs + k), scaleX), f32x4.splat(0.5));
    const rawY = f32x4.sub(f32x4.mul(v128.load(ys + k), scaleY), f32x4.splat(0.5));
    const x = clampFloats(rawX, zero(), lastX);
    const y = clampFloats(rawY, zero(), lastY);
    if (!clamps) moved = v128.or(moved, v128.or(v128.xor(x, rawX), v128.xor(y, rawY)));
    const b = f32x4.sub(y, f32x4.floor(y));
    const inSlice = i32x4.add(
      i32x4.shl(smallToIntegers(f32x4.floor(x)), 2),
      i32x4.mul(smallToIntegers(f32x4.floor(y)), pitch),
    );
    let top = i32x4.add(inSlice, v128.load(p, ORIGIN));
    v128.store(p, f32x4.sub(x, f32x4.floor(x)), FRACTION);
    v128.store(p, b, FRACTION + PLANE);
    if (volume) {
      const rawZ = f32x4.sub(f32x4.mul(v128.load(zs + k), scaleZ), f32x4.splat(0.5));
      const z = clampFloats(rawZ, zero(), lastZ);
      if (!clamps) moved = v128.or(moved, v128.xor(z, rawZ));
      const upper = f32x4.sub(z, f32x4.floor(z));
      top = i32x4.add(top, i32x4.mul(smallToIntegers(f32x4.floor(z)), slicePitch));
      v128.store(p, upper, FRACTION + 2 * PLANE);
      storeRows(group + k + GROUP_BYTES, i32x4.add(top, stepIfBlended(upper, slicePitch)), stepIfBlended(b, pitch));
    }
    storeRows(group + k, top, stepIfBlended(b, pitch));
  }
  return !v128.any_true(moved);
}

/** The short way for one float channel. Returns false if a tap left the texture, and the block must be redone. */
export function addressFloatsDirectly(job: Job, level: Level, group: usize): bool {
  const clamps = allClampQuietly(job);
  if (isVolume(job)) {
    return clamps ? addressFractions(job, level, group, true, true) : addressFractions(job, level, group, true, false);
  }
  return clamps ? addressFractions(job, level, group, false, true) : addressFractions(job, level, group, false, false);
}

/** @inline */
function lerpAll(job: Job, group: usize, output: usize, volume: bool): bool {
  let all = zero();
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, group += 16, output += 16) {
    const a = v128.load(p, FRACTION);
    const b = v128.load(p, FRACTION + PLANE);
    let value = lerp(lerpRow(group + TOP, a), lerpRow(group + BOTTOM, a), b);
    if (volume) {
      const upper = lerp(lerpRow(group + GROUP_BYTES + TOP, a), lerpRow(group + GROUP_BYTES + BOTTOM, a), b);
      value = lerp(value, upper, v128.load(p, FRACTION + 2 * PLANE));
    }
    all = f32x4.add(all, value);
    v128.store(output, value);
  }
  return v128.any_true(notFinite(all));
}

/** Loads and blends what `addressFloatsDirectly` found. Returns whether some result is not finite. */
export function lerpFloats(job: Job, group: usize, output: usize): bool {
  return isVolume(job) ? lerpAll(job, group, output, true) : lerpAll(job, group, output, false);
}
