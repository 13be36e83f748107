// Turns a group's taps into four planes of floats, whatever the format.
import { Component } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { SRGB_TABLE, TAP, WIDE_PLANE } from '../../layout/workspace';
import { power2 } from '../../scalar/math';
import { LOWEST_SRGB_EXPONENT, decodeSrgb, srgbExponent } from '../../scalar/srgb';
import { Texture } from '../../layout/texture';
import { toFloats } from '../vector';

/** In an sRGB texture, a channel without the curve goes through the same adder as code · 2^this, and loses no bit. */
export const UNCURVED_EXPONENT = LOWEST_SRGB_EXPONENT - 8;

/** An sRGB code's exponent does not follow from its value, so it rides in the float's unused low byte. */
export function fillSrgbTable(job: Job): void {
  for (let code = 0; code < 256; code++) {
    const uncurved = <f32>(<f64>code * power2(UNCURVED_EXPONENT));
    const entry = job.at(SRGB_TABLE + 4 * code);
    store<i32>(entry, reinterpret<i32>(<f32>decodeSrgb(code)) | (srgbExponent(code) + 126));
    store<i32>(entry, reinterpret<i32>(uncurved) | (LOWEST_SRGB_EXPONENT + 126), 1024);
  }
}

/** The values of entries of the sRGB table. @inline */
export function srgbValues(entries: v128): v128 {
  return v128.and(entries, i32x4.splat(-256));
}

/** All ones in the lanes whose channel takes the sRGB curve. */
export function curvedLanes(texture: Texture): v128 {
  const channels = v128.and(i32x4(0, 1, 2, 3), i32x4.splat(texture.channels - 1));
  return i32x4.lt_s(channels, i32x4.splat(texture.curvedChannels));
}

/** The vector `widenHalf`, for halves in the upper 16 bits of each lane. No step meets a denormal float. @inline */
export function widenHalves(halves: v128): v128 {
  const size = i32x4.shr_u(v128.and(halves, i32x4.splat(0x7fff0000)), 3);
  const normal = i32x4.add(size, i32x4.splat(112 << 23));
  // A denormal came out as 2^−15 (1 + f) for 2^−14 f. For a normal half this second form is the larger.
  const finite = f32x4.pmin(normal, f32x4.sub(f32x4.add(normal, normal), f32x4.splat(1.0 / 16384)));
  const special = v128.and(i32x4.gt_s(size, i32x4.splat(0xf7fffff)), i32x4.splat(112 << 23));
  return v128.or(i32x4.add(finite, special), v128.and(halves, i32x4.splat(i32.MIN_VALUE)));
}

/** `column` is a plane of packed taps; the bottom ones go two planes on. */
function widenSrgb(job: Job, column: usize, bytes: usize): void {
  const tables = i32x4.add(
    i32x4.splat(<i32>job.at(SRGB_TABLE)),
    v128.andnot(i32x4.splat(1024), curvedLanes(job.texture)),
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
  store<i32>(p, load<i32>(table + 4 * <usize>load<u16>(p, 2)), 2 * WIDE_PLANE);
  store<i32>(p, load<i32>(table + 4 * <usize>load<u16>(p)));
}

/** The bits of a stored 16-bit lane that an unfiltered fetch keeps: a 10-bit field drops its repetition. */
export function significantBits(texture: Texture): v128 {
  return texture.component == Component.Packed ? i32x4(0xffc0, 0xffc0, 0xffc0, 0xffff) : i32x4.splat(-1);
}

/** Integers in the upper 16 bits of each lane, or in the lower 8 of those. @inline */
function widenIntegers(values: v128, component: Component, mask: v128, lowest: v128): v128 {
  if (component == Component.S8) values = i32x4.shr_s(i32x4.shl(values, 8), 24);
  else values = component == Component.S16 ? i32x4.shr_s(values, 16) : i32x4.shr_u(values, 16);
  return toFloats(i32x4.max_s(v128.and(values, mask), lowest));
}

/** `lowest` is the integer that stands for −1 in a signed normalised channel. */
export function widenTaps(job: Job, group: usize, bytes: usize, lowest: i32): void {
  const component = job.texture.component;
  const mask = significantBits(job.texture);
  if (component == Component.F32) return;
  if (component == Component.U32 || component == Component.S32) {
    for (let plane = group + TAP; plane < group + TAP + 4 * WIDE_PLANE; plane += WIDE_PLANE) {
      for (let p = plane; p < plane + bytes; p += 16) {
        v128.store(p, component == Component.U32 ? f32x4.convert_i32x4_u(v128.load(p)) : toFloats(v128.load(p)));
      }
    }
    return;
  }
  for (let column = group + TAP; column <= group + TAP + WIDE_PLANE; column += WIDE_PLANE) {
    if (job.texture.curvedChannels > 0) {
      widenSrgb(job, column, bytes);
    } else if (component == Component.F16) {
      for (let p = column; p < column + bytes; p += 16) {
        v128.store(p, widenHalves(v128.load(p)), 2 * WIDE_PLANE);
        v128.store(p, widenHalves(i32x4.shl(v128.load(p), 16)));
      }
    } else {
      for (let p = column; p < column + bytes; p += 16) {
        v128.store(p, widenIntegers(v128.load(p), component, mask, i32x4.splat(lowest)), 2 * WIDE_PLANE);
        v128.store(p, widenIntegers(i32x4.shl(v128.load(p), 16), component, mask, i32x4.splat(lowest)));
      }
    }
  }
}
