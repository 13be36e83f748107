// The hardware's filter for integer texels. The total T = Σ weight · texel over all quads is exact, and is rounded once
// at the end.
import { Component, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { TAP, TOTAL, TOTAL_HIGH, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { isSigned } from '../../scalar/texel';
import { toFloats } from '../vector';

/**
 * The bit to flip so that texels suit the dot product instruction, which takes signed 16-bit lanes. Unsigned 16-bit
 * texels do not fit those, and signed bytes were loaded unsigned. Flipping the top bit adds the same offset to every
 * texel, and since the weights sum to 256, it is removed by starting the total at −256 times that offset. @inline
 */
function flipOf(component: Component): i32 {
  if (component == Component.S8) return 0x80;
  return component == Component.U16 || component == Component.Packed ? 0x8000 : 0;
}

/** What a texel loses by that flip. @inline */
export function flipOffset(component: Component): i32 {
  return component == Component.S8 ? -flipOf(component) : flipOf(component);
}

/** Adds a quad of 8- or 16-bit taps to TOTAL. */
export function sumNarrowQuad(batch: BatchState, quad: usize, bytes: usize, isFirst: bool): void {
  const component = batch.texture.component;
  const flip = i16x8.splat(<i16>flipOf(component));
  const start = i32x4.splat(256 * flipOffset(component));
  for (let total = batch.at(TOTAL), end = quad + bytes; quad < end; quad += 16, total += 16) {
    const left = i32x4.dot_i16x8_s(v128.xor(v128.load(quad, TAP), flip), v128.load(quad, WEIGHT));
    const rights = v128.xor(v128.load(quad, TAP + WIDE_BUFFER), flip);
    const right = i32x4.dot_i16x8_s(rights, v128.load(quad, WEIGHT + WIDE_BUFFER));
    v128.store(total, i32x4.add(i32x4.add(left, right), isFirst ? start : v128.load(total)));
  }
}

/** Adds a quad of 32-bit taps. The low 8 bits and the high 24 are summed separately, so that neither sum overflows. */
export function sumWideQuad(batch: BatchState, quad: usize, bytes: usize, isFirst: bool): void {
  const signed = isSigned(batch.texture);
  for (let tap = 0; tap < 4; tap++) {
    const keep = i32x4.splat(isFirst && tap == 0 ? 0 : -1);
    for (let k: usize = 0; k < bytes; k += 16) {
      const p = batch.at(k);
      const column = v128.load(quad + k + (tap & 1) * WIDE_BUFFER, WEIGHT);
      const weight = tap & 2 ? i32x4.shr_u(column, 16) : v128.and(column, i32x4.splat(0xffff));
      const texel = v128.load(quad + k + tap * WIDE_BUFFER, TAP);
      const low = i32x4.mul(v128.and(texel, i32x4.splat(255)), weight);
      const high = i32x4.mul(signed ? i32x4.shr_s(texel, 8) : i32x4.shr_u(texel, 8), weight);
      v128.store(p, i32x4.add(v128.and(v128.load(p, TOTAL), keep), low), TOTAL);
      v128.store(p, i32x4.add(v128.and(v128.load(p, TOTAL_HIGH), keep), high), TOTAL_HIGH);
    }
  }
}

/** @inline */
function roundShift8(total: v128): v128 {
  return i32x4.shr_s(i32x4.add(total, i32x4.splat(128)), 8);
}

/**
 * Normalises the total T of unsigned bytes as the hardware does: it widens to 16 bits, round(257 T / 256), and divides
 * by 65535. @inline
 */
export function finishUnsigned8(total: v128): v128 {
  return f32x4.div(toFloats(i32x4.add(total, roundShift8(total))), f32x4.splat(65535));
}

/** @inline */
function finishSigned(value: v128): v128 {
  return f32x4.div(toFloats(i32x4.max_s(value, i32x4.splat(-32767))), f32x4.splat(32767));
}

/** Rounds and normalises the totals of 8- or 16-bit texels. @inline */
export function finishNarrow(total: v128, component: Component, normalized: bool): v128 {
  if (!normalized) return roundShift8(total);
  if (component == Component.U8) return finishUnsigned8(total);
  if (component == Component.U16) return f32x4.div(toFloats(roundShift8(total)), f32x4.splat(65535));
  if (component == Component.S16) return finishSigned(roundShift8(total));
  const correction = i32x4.add(i32x4.add(i32x4.shr_s(total, 4), i32x4.shr_s(total, 12)), i32x4.splat(4));
  return finishSigned(i32x4.add(total, i32x4.shr_s(correction, 3)));
}

/** @inline */
function finishAll(batch: BatchState, output: usize, bytes: usize, component: Component, normalized: bool): void {
  for (let p = batch.at(0), end = p + bytes; p < end; p += 16, output += 16) {
    const total = v128.load(p, TOTAL);
    if (component == Component.U32) v128.store(output, i32x4.add(v128.load(p, TOTAL_HIGH), i32x4.shr_u(total, 8)));
    else v128.store(output, finishNarrow(total, component, normalized));
  }
}

/** Writes the results for the sums in TOTAL. */
export function finishIntegers(batch: BatchState, output: usize, bytes: usize): void {
  const component = batch.texture.component;
  if (component == Component.U32 || component == Component.S32) finishAll(batch, output, bytes, Component.U32, false);
  else if (!batch.texture.has(TextureFlags.NormalizedRead)) finishAll(batch, output, bytes, Component.U16, false);
  else if (component == Component.U8) finishAll(batch, output, bytes, Component.U8, true);
  else if (component == Component.S8) finishAll(batch, output, bytes, Component.S8, true);
  else if (component == Component.S16) finishAll(batch, output, bytes, Component.S16, true);
  else finishAll(batch, output, bytes, Component.U16, true);
}
