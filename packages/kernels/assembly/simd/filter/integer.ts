// Integer texels: T = Σ weight · texel over all groups is exact, and is rounded once at the end.
import { Component, TextureFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { TAP, TOTAL, TOTAL_HIGH, WEIGHT, WIDE_PLANE } from '../../layout/workspace';
import { isSigned } from '../../scalar/texel';
import { toFloats } from '../vector';

/**
 * `dot` takes signed 16-bit lanes, and signed bytes were loaded without their sign. Flipping the top bit of such texels
 * shifts them all by one amount, which weights that sum to 256 pass on to the total.
 * @inline */
function flipOf(component: Component): i32 {
  if (component == Component.S8) return 0x80;
  return component == Component.U16 || component == Component.Packed ? 0x8000 : 0;
}

/** Adds a group of 8- or 16-bit taps to TOTAL. */
export function sumNarrowGroup(job: Job, group: usize, bytes: usize, isFirst: bool): void {
  const component = job.texture.component;
  const flip = i16x8.splat(<i16>flipOf(component));
  const start = i32x4.splat((component == Component.S8 ? -256 : 256) * flipOf(component));
  for (let total = job.at(TOTAL), end = group + bytes; group < end; group += 16, total += 16) {
    const left = i32x4.dot_i16x8_s(v128.xor(v128.load(group, TAP), flip), v128.load(group, WEIGHT));
    const rights = v128.xor(v128.load(group, TAP + WIDE_PLANE), flip);
    const right = i32x4.dot_i16x8_s(rights, v128.load(group, WEIGHT + WIDE_PLANE));
    v128.store(total, i32x4.add(i32x4.add(left, right), isFirst ? start : v128.load(total)));
  }
}

/** Adds a group of 32-bit taps. Their low bytes are summed apart, so that neither sum overflows. */
export function sumWideGroup(job: Job, group: usize, bytes: usize, isFirst: bool): void {
  const signed = isSigned(job.texture);
  for (let tap = 0; tap < 4; tap++) {
    const keep = i32x4.splat(isFirst && tap == 0 ? 0 : -1);
    for (let k: usize = 0; k < bytes; k += 16) {
      const p = job.at(k);
      const column = v128.load(group + k + (tap & 1) * WIDE_PLANE, WEIGHT);
      const weight = tap & 2 ? i32x4.shr_u(column, 16) : v128.and(column, i32x4.splat(0xffff));
      const texel = v128.load(group + k + tap * WIDE_PLANE, TAP);
      const low = i32x4.mul(v128.and(texel, i32x4.splat(255)), weight);
      const high = i32x4.mul(signed ? i32x4.shr_s(texel, 8) : i32x4.shr_u(texel, 8), weight);
      v128.store(p, i32x4.add(v128.and(v128.load(p, TOTAL), keep), low), TOTAL);
      v128.store(p, i32x4.add(v128.and(v128.load(p, TOTAL_HIGH), keep), high), TOTAL_HIGH);
    }
  }
}

/** @inline */
function up(total: v128): v128 {
  return i32x4.shr_s(i32x4.add(total, i32x4.splat(128)), 8);
}

/** up(257 T) / 65535. @inline */
export function finishUnsigned8(total: v128): v128 {
  return f32x4.div(toFloats(i32x4.add(total, up(total))), f32x4.splat(65535));
}

/** @inline */
function finishSigned(value: v128): v128 {
  return f32x4.div(toFloats(i32x4.max_s(value, i32x4.splat(-32767))), f32x4.splat(32767));
}

/** @inline */
function finish(p: usize, component: Component, normalized: bool): v128 {
  const total = v128.load(p, TOTAL);
  if (component == Component.U32) return i32x4.add(v128.load(p, TOTAL_HIGH), i32x4.shr_u(total, 8));
  if (!normalized) return up(total);
  if (component == Component.U8) return finishUnsigned8(total);
  if (component == Component.U16) return f32x4.div(toFloats(up(total)), f32x4.splat(65535));
  if (component == Component.S16) return finishSigned(up(total));
  const stretch = i32x4.add(i32x4.add(i32x4.shr_s(total, 4), i32x4.shr_s(total, 12)), i32x4.splat(4));
  return finishSigned(i32x4.add(total, i32x4.shr_s(stretch, 3)));
}

/** @inline */
function finishAll(job: Job, output: usize, bytes: usize, component: Component, normalized: bool): void {
  for (let p = job.at(0), end = p + bytes; p < end; p += 16, output += 16) {
    v128.store(output, finish(p, component, normalized));
  }
}

/** Writes the results for the sums in TOTAL. */
export function finishIntegers(job: Job, output: usize, bytes: usize): void {
  const component = job.texture.component;
  if (component == Component.U32 || component == Component.S32) finishAll(job, output, bytes, Component.U32, false);
  else if (!job.texture.has(TextureFlags.NormalizedRead)) finishAll(job, output, bytes, Component.U16, false);
  else if (component == Component.U8) finishAll(job, output, bytes, Component.U8, true);
  else if (component == Component.S8) finishAll(job, output, bytes, Component.S8, true);
  else if (component == Component.S16) finishAll(job, output, bytes, Component.S16, true);
  else finishAll(job, output, bytes, Component.U16, true);
}
