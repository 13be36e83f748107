import { Component, TextureFlags } from '../../src/codes';
import { Texture } from '../layout/texture';
import { power2 } from './math';
import { srgbToLinear } from './srgb';

/** One field of a 10-10-10-2 texel, widened to 16 bits by bit replication. */
function unpackChannel(texel: u32, channel: i32): i32 {
  if (channel == 3) return (texel >> 30) * 21845;
  const field = (texel >> (10 * channel)) & 1023;
  return (field << 6) | (field >> 4);
}

/** Converts the bits of a half float to those of a float32. It is exact, and a NaN keeps its payload. */
export function widenHalf(half: i32): i32 {
  const sign = (half & 0x8000) << 16;
  const size = half & 0x7fff;
  if (size < 0x400) return sign | reinterpret<i32>(<f32>(<f64>size * power2(-24)));
  return sign | ((size << 13) + ((size < 0x7c00 ? 112 : 224) << 23));
}

/** One stored channel as a word: an integer, sign-extended if signed, or a float's bits. @inline */
export function loadChannel(texture: Texture, address: usize, channel: i32): i32 {
  const component = texture.component;
  if (component == Component.U8) return load<u8>(address + channel);
  if (component == Component.F32 || component == Component.U32 || component == Component.S32) {
    return load<i32>(address + 4 * channel);
  }
  if (component == Component.S8) return load<i8>(address + channel);
  if (component == Component.S16) return load<i16>(address + 2 * channel);
  if (component == Component.F16) return widenHalf(load<u16>(address + 2 * channel));
  if (component == Component.Packed && address != texture.border()) return unpackChannel(load<u32>(address), channel);
  return load<u16>(address + 2 * channel);
}

/** Whether texels are floats or half floats. @inline */
export function holdsFloats(texture: Texture): bool {
  return texture.component == Component.F32 || texture.component == Component.F16;
}

/** Whether results are integers. @inline */
export function returnsIntegers(texture: Texture): bool {
  return !holdsFloats(texture) && !texture.has(TextureFlags.NormalizedRead);
}

/** Whether texels are signed integers. @inline */
export function isSigned(texture: Texture): bool {
  const component = texture.component;
  return component == Component.S8 || component == Component.S16 || component == Component.S32;
}

/** The integer that a normalised read maps to 1. */
export function largestValue(texture: Texture): i32 {
  const component = texture.component;
  return component == Component.U8 ? 255 : component == Component.S8 ? 127 : component == Component.S16 ? 32767 : 65535;
}

/** A stored integer as a number. @inline */
export function integerValue(texture: Texture, word: i32): f64 {
  return texture.component == Component.U32 ? <f64>(<u32>word) : <f64>word;
}

/** The number that a stored channel stands for. */
export function channelValue(texture: Texture, word: i32, channel: i32): f64 {
  if (holdsFloats(texture)) return reinterpret<f32>(word);
  if (!texture.has(TextureFlags.NormalizedRead)) return integerValue(texture, word);
  if (channel < texture.srgbChannels) return srgbToLinear(word);
  if (texture.component == Component.Packed && channel < 3) return <f64>(word >> 6) / 1023;
  const value = <f64>word / <f64>largestValue(texture);
  return value < -1 ? -1 : value;
}

/** The result bits of one channel of an unfiltered fetch. */
export function unfilteredBits(texture: Texture, address: usize, channel: i32): i32 {
  const word = loadChannel(texture, address, channel);
  if (!texture.has(TextureFlags.NormalizedRead)) return word;
  return reinterpret<i32>(<f32>channelValue(texture, word, channel));
}
