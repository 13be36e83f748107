import { Component, TextureFlags } from '../../src/codes';
import { Texture } from '../layout/texture';
import { Fetch } from './state';
import { integerValue, isSigned, loadChannel } from './texel';

/**
 * Rounds and normalises a weighted sum of integer texels, whose weights are in 1024ths. Returns the bits of the result.
 */
export function finishIntegerSum(texture: Texture, sum: i64): i32 {
  const component = texture.component;
  if (component == Component.U32 || component == Component.S32) return <i32>(sum >> 10);
  let rounded = (sum + 512) >> 10;
  if (!texture.has(TextureFlags.NormalizedRead)) return <i32>rounded;

  // The hardware widens normalised 8-bit channels to 16 bits before it rounds.
  if (component == Component.U8) rounded = (257 * sum + 512) >> 10;
  if (component == Component.S8) rounded = (2 * sum + (sum >> 6) + (sum >> 14) + 4) >> 3;
  return reinterpret<i32>(isSigned(texture) ? <f32>max<i32>(<i32>rounded, -32767) / 32767 : <f32>rounded / 65535);
}

/** Filters one channel of integer texels, and returns the bits of the result. */
export function filterIntegers(fetch: Fetch, texture: Texture, channel: i32): i32 {
  let sum = 0.0;
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    sum += tap.weight * integerValue(texture, loadChannel(texture, tap.address, channel));
  }
  return finishIntegerSum(texture, <i64>sum);
}
