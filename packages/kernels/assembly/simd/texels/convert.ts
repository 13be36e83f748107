// Format conversions: stored channels to unfiltered results, and results to bytes.
import { Component, BatchFlags, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { SRGB_TABLE } from '../../layout/workspace';
import { returnsIntegers } from '../../scalar/texel';
import { clampFloats, evenLanes, highDoubles, lowDoubles, toFloats, zero } from '../vector';
import { widenHalves } from './widen';

/** Loads four stored channels and widens each to 32 bits. @inline */
export function loadFour(from: usize, component: Component): v128 {
  if (component == Component.U8) return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(from)));
  if (component == Component.S8) return i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(from)));
  if (component == Component.S16) return v128.load16x4_s(from);
  if (component == Component.U16) return v128.load16x4_u(from);
  return component == Component.F16 ? widenHalves(i32x4.shl(v128.load16x4_u(from), 16)) : v128.load(from);
}

/** The value of integer channels under an unfiltered, normalised read. @inline */
export function normalize(values: v128, divisors: v128): v128 {
  return f32x4.pmax(f32x4.div(toFloats(values), divisors), f32x4.splat(-1));
}

/** @inline */
function convertAll(
  batch: BatchState,
  from: usize,
  to: usize,
  bytes: usize,
  component: Component,
  mask: v128,
  divisors: v128,
): void {
  const step = component <= Component.S8 ? 4 : component == Component.U32 || component == Component.S32 ? 16 : 8;
  const normalizes = component != Component.F16 && batch.texture.has(TextureFlags.NormalizedRead);
  const asFloats = component != Component.F16 && batch.uses(BatchFlags.Float32);
  for (const end = to + bytes; to < end; to += 16, from += step) {
    let values = loadFour(from, component);
    if (normalizes) values = normalize(v128.and(values, mask), divisors);
    else if (asFloats) values = component == Component.U32 ? f32x4.convert_i32x4_u(values) : toFloats(values);
    v128.store(to, values);
  }
}

/** Whether stored channels are already the bits of their results. @inline */
export function needsNoConversion(batch: BatchState): bool {
  const component = batch.texture.component;
  return (
    component == Component.F32 ||
    ((component == Component.U32 || component == Component.S32) && !batch.uses(BatchFlags.Float32))
  );
}

/**
 * Converts stored channels to `bytes` bytes of results. A normalised channel is masked with `mask` and divided by
 * `divisors`.
 */
export function convertChannels(
  batch: BatchState,
  from: usize,
  to: usize,
  bytes: usize,
  mask: v128,
  divisors: v128,
): void {
  const component = batch.texture.component;
  if (component == Component.U8) convertAll(batch, from, to, bytes, Component.U8, mask, divisors);
  else if (component == Component.F16) convertAll(batch, from, to, bytes, Component.F16, mask, divisors);
  else convertAll(batch, from, to, bytes, component == Component.Packed ? Component.U16 : component, mask, divisors);
}

/** Overwrites the results of the sRGB channels with their linear values from the table. */
export function decodeSrgbChannels(batch: BatchState, codes: usize, results: usize, count: usize): void {
  const texture = batch.texture;
  for (let channel = 0; channel < texture.srgbChannels; channel++) {
    for (let index: usize = channel; index < count; index += texture.channels) {
      store<i32>(results + 4 * index, load<i32>(batch.at(4 * <usize>load<u8>(codes + index)), SRGB_TABLE) & -256);
    }
  }
}

/**
 * round(255 v), in float64 so that the product is exact. The only tie is 127.5, which rounds up to the even 128.
 * @inline
 */
function toByteValues(values: v128): v128 {
  const clampedValue = clampFloats(values, zero(), f32x4.splat(1));
  const magic = f64x2.splat(4503599627370496);
  const low = f64x2.add(f64x2.mul(lowDoubles(clampedValue), f64x2.splat(255)), magic);
  return evenLanes(low, f64x2.add(f64x2.mul(highDoubles(clampedValue), f64x2.splat(255)), magic));
}

/** Converts `bytes` bytes of 32-bit results to one byte per value. */
export function narrowToBytes(batch: BatchState, from: usize, to: usize, bytes: usize): void {
  const integers = returnsIntegers(batch.texture);
  const inFloats = batch.uses(BatchFlags.Float32);
  for (const end = from + bytes; from < end; from += 16, to += 4) {
    let values = v128.load(from);
    if (!integers) values = toByteValues(values);
    else if (inFloats) values = i32x4.trunc_sat_f32x4_s(f32x4.floor(f32x4.add(values, f32x4.splat(0.5))));
    const narrowed = i16x8.narrow_i32x4_u(v128.and(values, i32x4.splat(255)), zero());
    v128.store32_lane(to, i8x16.narrow_i16x8_u(narrowed, narrowed), 0);
  }
}
