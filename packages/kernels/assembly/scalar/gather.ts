import { Component, TextureFlags } from '../../src/codes';
import { Texture } from '../layout/texture';
import { filteredNaN } from './filter-float';
import { finishIntegerSum } from './filter-integer';
import { flush } from './math';
import { FULL_WEIGHT } from './state';
import { holdsFloats, loadChannel, unfilteredBits } from './texel';

/**
 * The tap of the quad that fills each component of a gather: (i, j + 1), (i + 1, j + 1), (i + 1, j), (i, j). @inline
 */
export function gatheredTap(result: i32): i32 {
  return (0x0132 >> (4 * result)) & 3;
}

/** The value gathered from a channel that the format does not have. */
export function absentValue(texture: Texture, channel: i32): f32 {
  return channel == 3 && texture.has(TextureFlags.Opaque) ? 1 : 0;
}

/**
 * The bits of one gathered channel. The hardware sends it through the filter at full weight, which flushes denormals.
 */
export function gatheredBits(texture: Texture, address: usize, channel: i32): i32 {
  if (<u32>channel >= <u32>texture.channels) return reinterpret<i32>(absentValue(texture, channel));
  const word = loadChannel(texture, address, channel);
  if (holdsFloats(texture)) {
    const value = reinterpret<f32>(word);
    return isNaN(value) ? filteredNaN(texture) : reinterpret<i32>(flush(value));
  }
  if (texture.component == Component.U8) return unfilteredBits(texture, address, channel);
  return finishIntegerSum(texture, <i64>word * FULL_WEIGHT);
}
