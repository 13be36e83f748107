// Turns a quad's taps into four buffers of floats, whatever the format.
import { Component } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { SRGB_TABLE, TAP, WIDE_BUFFER } from '../../layout/workspace';
import { power2 } from '../../scalar/math';
import { LOWEST_SRGB_EXPONENT, srgbToLinear, srgbExponent } from '../../scalar/srgb';
import { Texture } from '../../layout/texture';
import { toFloats } from '../vector';

/**
 * A channel that is not sRGB, such as alpha, goes through the sRGB adder as code · 2^NON_SRGB_EXPONENT, which loses no
 * bits.
 */
export const NON_SRGB_EXPONENT = LOWEST_SRGB_EXPONENT - 8;

/**
 * Fills SRGB_TABLE. The adder's exponent for a code does not follow from its value, so it is stored in the float's
 * unused low byte.
 */
export function fillSrgbTable(batch: BatchState): void {
  for (let code = 0; code < 256; code++) {
    const nonSrgb = <f32>(<f64>code * power2(NON_SRGB_EXPONENT));
    const entry = batch.at(SRGB_TABLE + 4 * code);
    store<i32>(entry, reinterpret<i32>(<f32>srgbToLinear(code)) | (srgbExponent(code) + 126));
    store<i32>(entry, reinterpret<i32>(nonSrgb) | (LOWEST_SRGB_EXPONENT + 126), 1024);
  }
}

/** Strips the exponent byte from entries of the sRGB table, leaving their values. @inline */
export function srgbValues(entries: v128): v128 {
  return v128.and(entries, i32x4.splat(-256));
}

/** The mask of lanes whose channel is sRGB-encoded. */
export function srgbLanes(texture: Texture): v128 {
  const channels = v128.and(i32x4(0, 1, 2, 3), i32x4.splat(texture.channels - 1));
  return i32x4.lt_s(channels, i32x4.splat(texture.srgbChannels));
}

/**
 * The SIMD version of `widenHalf`, for half floats in the upper 16 bits of each lane. It avoids denormal floats, which
 * are slow. @inline
 */
export function widenHalves(halves: v128): v128 {
  const size = i32x4.shr_u(v128.and(halves, i32x4.splat(0x7fff0000)), 3);
  const normal = i32x4.add(size, i32x4.splat(112 << 23));
  // A denormal 2^−14 f came out as 2^−15 (1 + f), which doubling and subtracting 2^−14 corrects. For a normal value
  // that result is no smaller, so the minimum picks the right one.
  const finite = f32x4.pmin(normal, f32x4.sub(f32x4.add(normal, normal), f32x4.splat(1.0 / 16384)));
  const special = v128.and(i32x4.gt_s(size, i32x4.splat(0xf7fffff)), i32x4.splat(112 << 23));
  return v128.or(i32x4.add(finite, special), v128.and(halves, i32x4.splat(i32.MIN_VALUE)));
}

/**
 * Looks up the packed sRGB taps in the buffer `column`. The top taps stay there, and the bottom ones go two buffers
 * further on.
 */
function widenSrgb(batch: BatchState, column: usize, bytes: usize): void {
  const tables = i32x4.add(
    i32x4.splat(<i32>batch.at(SRGB_TABLE)),
    v128.andnot(i32x4.splat(1024), srgbLanes(batch.texture)),
  );
  for (let p = column, end = column + bytes; p < end; p += 16) {
    lookUp(p, i32x4.extract_lane(tables, 0));
    lookUp(p + 4, i32x4.extract_lane(tables, 1));
    lookUp(p + 8, i32x4.extract_lane(tables, 2));
    lookUp(p + 12, i32x4.extract_lane(tables, 3));
  }
}

/** @inline */
function lookUp(p: usize, table: usize): void {
  store<i32>(p, load<i32>(table + 4 * <usize>load<u16>(p, 2)), 2 * WIDE_BUFFER);
  store<i32>(p, load<i32>(table + 4 * <usize>load<u16>(p)));
}

/** The bits of a 16-bit channel that carry its value. For a 10-bit field, this drops the replicated low bits. */
export function significantBits(texture: Texture): v128 {
  return texture.component == Component.Packed ? i32x4(0xffc0, 0xffc0, 0xffc0, 0xffff) : i32x4.splat(-1);
}

/**
 * Converts integers to floats. Each is in the upper 16 bits of its lane, and an 8-bit one is in the lower half of
 * those. @inline
 */
function widenIntegers(values: v128, component: Component, mask: v128, lowest: v128): v128 {
  if (component == Component.S8) values = i32x4.shr_s(i32x4.shl(values, 8), 24);
  else values = component == Component.S16 ? i32x4.shr_s(values, 16) : i32x4.shr_u(values, 16);
  return toFloats(i32x4.max_s(v128.and(values, mask), lowest));
}

/**
 * Widens a quad's taps to floats in place. They are clamped to `lowest`, the integer that stands for −1 in a signed
 * normalised channel.
 */
export function widenTaps(batch: BatchState, quad: usize, bytes: usize, lowest: i32): void {
  const component = batch.texture.component;
  const mask = significantBits(batch.texture);
  if (component == Component.F32) return;
  if (component == Component.U32 || component == Component.S32) {
    for (let buffer = quad + TAP; buffer < quad + TAP + 4 * WIDE_BUFFER; buffer += WIDE_BUFFER) {
      for (let p = buffer; p < buffer + bytes; p += 16) {
        v128.store(p, component == Component.U32 ? f32x4.convert_i32x4_u(v128.load(p)) : toFloats(v128.load(p)));
      }
    }
    return;
  }
  for (let column = quad + TAP; column <= quad + TAP + WIDE_BUFFER; column += WIDE_BUFFER) {
    if (batch.texture.srgbChannels > 0) {
      widenSrgb(batch, column, bytes);
    } else if (component == Component.F16) {
      for (let p = column; p < column + bytes; p += 16) {
        v128.store(p, widenHalves(v128.load(p)), 2 * WIDE_BUFFER);
        v128.store(p, widenHalves(i32x4.shl(v128.load(p), 16)));
      }
    } else {
      for (let p = column; p < column + bytes; p += 16) {
        v128.store(p, widenIntegers(v128.load(p), component, mask, i32x4.splat(lowest)), 2 * WIDE_BUFFER);
        v128.store(p, widenIntegers(i32x4.shl(v128.load(p), 16), component, mask, i32x4.splat(lowest)));
      }
    }
  }
}
