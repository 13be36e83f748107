import { Component, TextureFlags } from '../../src/codes';
import { Texture } from '../layout/texture';
import { Fetch } from './state';
import { integerValue, isSigned, loadChannel } from './texel';

/** The result bits for a weighted sum of integer texels, with weights in 1024ths. */
export function finishIntegerSum(texture: Texture, sum: i64): i32 {
  const component = texture.component;
  if (component == Component.U32 || component == Component.S32) return <i32>(sum >> 10);
  let rounded = (sum + 512) >> 10;
  if (!texture.has(TextureFlags.NormalizedRead)) return <i32>rounded;

  // Eight-bit channels are filtered at 16 bits.
  if (component == Component.U8) rounded = (257 * sum + 512) >> 10;
  if (component == Component.S8) rounded = (2 * sum + (sum >> 6) + (sum >> 14) + 4) >> 3;
  return reinterpret<i32>(isSigned(texture) ? <f32>max<i32>(<i32>rounded, -32767) / 32767 : <f32>rounded / 65535);
}

/** The result bits of one filtered channel of integers. */
export function filterIntegers(fetch: Fetch, texture: Texture, channel: i32): i32 {
  let sum = 0.0;
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    sum += tap.weight * integerValue(texture, loadChannel(texture, tap.address, channel));
  }
  return finishIntegerSum(texture, <i64>sum);
}
