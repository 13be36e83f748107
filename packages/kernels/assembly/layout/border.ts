import { Component, TextureFlags } from '../../src/codes';
import { linearToSrgb } from '../scalar/srgb';
import { clampOrZero } from '../scalar/math';
import { Texture, componentShift, decodedShift } from './texture';

const HALF_ONE = 0x3c00;

/** Converts to a half float as the driver does. It rounds toward zero, so a finite value never becomes infinite. */
function truncateToHalf(value: f32): i32 {
  const bits = reinterpret<i32>(value);
  const sign = (bits >>> 16) & 0x8000;
  const size = abs(value);
  if (isNaN(size)) return sign | 0x7e00 | ((bits >> 13) & 0x3ff);
  if (size == Infinity) return sign | 0x7c00;
  if (size < 0.00006103515625) return sign | (<i32>(size * 16777216));
  return sign | min(((bits & 0x7fffffff) >> 13) - (112 << 10), 0x7bff);
}

/**
 * Converts a border value to a normalised integer channel, in which `largest` stands for 1, with the driver's rounding.
 */
function quantize(value: f32, largest: i32, signed: bool): i32 {
  const steps = 16.0 * <f64>(largest + 1);
  const scaled = (trunc(clampOrZero(value, signed ? -1 : 0, 1) * steps) / steps) * <f64>largest;
  return <i32>copysign(ceil(abs(scaled) - 0.5), scaled);
}

function encodeChannel(texture: Texture, channel: i32, value: f32): i32 {
  const component = texture.component;
  if (component == Component.F16)
    return channel == 3 && texture.has(TextureFlags.Opaque) ? HALF_ONE : truncateToHalf(value);
  if (channel < texture.srgbChannels) return linearToSrgb(value);
  if (texture.has(TextureFlags.NormalizedRead)) {
    if (component == Component.U8) return quantize(value, 255, false);
    if (component == Component.S8) return quantize(value, 127, true);
    if (component == Component.S16) return quantize(value, 32767, true);
    if (component == Component.U16 || component == Component.Packed) return quantize(value, 65535, false);
  }
  return reinterpret<i32>(value);
}

/** Stores one channel of the border colour in the texel's own format, as the driver does. */
export function describeBorder(texture: Texture, channel: i32, value: f32): void {
  const bits = encodeChannel(texture, channel, value);
  const shift = componentShift(texture.component);
  for (let copy = 0; copy < 2; copy++) {
    const address = texture.border() + <usize>((copy << decodedShift(texture)) + (channel << shift));
    if (shift == 0) store<u8>(address, bits);
    else if (shift == 1) store<u16>(address, bits);
    else store<i32>(address, bits);
  }
}
