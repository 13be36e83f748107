// Turns the listed quads of a single fetch into its result. Except for one float, the lanes are the channels, which is
// how the batches' filters see a fetch too, so their arithmetic serves here unchanged.
import { Component, TextureFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { Filter } from '../layout/fetch-plan';
import { Texture } from '../layout/texture';
import {
  QUADS,
  QUAD_BYTES,
  SINGLE_QUADS,
  SINGLE_QUAD_BYTES,
  SRGB_TABLE,
  TAP,
  WEIGHT,
  WIDE_BUFFER,
} from '../layout/workspace';
import { finishNarrow } from '../simd/filter/integer';
import { finishFloatQuads, sumFloatQuad } from '../simd/float-quads';
import { loadFour, normalize } from '../simd/texels/convert';
import { srgbLanes, srgbValues } from '../simd/texels/widen';
import { toFloats, zero } from '../simd/vector';
import { filterOneQuad, filterTwoQuads } from './quad';
import { WEIGHTS } from './taps';

/** Loads a word from each of the four addresses at `addresses`. @inline */
function gatherWords(addresses: usize): v128 {
  const two = v128.load32_lane(load<u32>(addresses, 4), v128.load32_zero(load<u32>(addresses)), 1);
  return v128.load32_lane(load<u32>(addresses, 12), v128.load32_lane(load<u32>(addresses, 8), two, 2), 3);
}

/** Filters one or two quads of one float channel. Returns NaN if the fetch needs the scalar path. @inline */
function filterOneFloat(quad: usize, count: i32): f32 {
  if (count == 1) return filterOneQuad(gatherWords(quad), v128.load(quad, WEIGHTS));
  const next = quad + SINGLE_QUAD_BYTES;
  return filterTwoQuads(gatherWords(quad), v128.load(quad, WEIGHTS), gatherWords(next), v128.load(next, WEIGHTS));
}

/** @inline */
function weighTap(tap: usize, component: Component): v128 {
  return i32x4.mul(loadFour(load<u32>(tap), component), v128.load32_splat(tap, WEIGHTS));
}

/** Σ weight · texel over one quad of 8- or 16-bit texels. @inline */
function sumIntegerQuad(quad: usize, component: Component): v128 {
  const top = i32x4.add(weighTap(quad, component), weighTap(quad + 4, component));
  return i32x4.add(top, i32x4.add(weighTap(quad + 8, component), weighTap(quad + 12, component)));
}

/** Filters `count` quads of 8- or 16-bit texels. @inline */
function filterIntegers(texture: Texture, quad: usize, count: i32): v128 {
  const component = texture.component;
  let total = zero();
  for (; count > 0; count--, quad += SINGLE_QUAD_BYTES) {
    if (component == Component.U8) total = i32x4.add(total, sumIntegerQuad(quad, Component.U8));
    else if (component == Component.U16) total = i32x4.add(total, sumIntegerQuad(quad, Component.U16));
    else if (component == Component.S16) total = i32x4.add(total, sumIntegerQuad(quad, Component.S16));
    else total = i32x4.add(total, sumIntegerQuad(quad, Component.S8));
  }
  return finishNarrow(total, component, texture.has(TextureFlags.NormalizedRead));
}

/** The entries of SRGB_TABLE for a texel's channels. Only four channels have three that are sRGB. @inline */
function srgbEntries(batch: BatchState, texture: Texture, address: usize): v128 {
  const table = batch.at(SRGB_TABLE);
  const middleTable = texture.channels == 4 ? table : table + 1024;
  const red = v128.load32_zero(table + 4 * <usize>load<u8>(address));
  const green = v128.load32_lane(middleTable + 4 * <usize>load<u8>(address, 1), red, 1);
  const blue = v128.load32_lane(middleTable + 4 * <usize>load<u8>(address, 2), green, 2);
  return v128.load32_lane(table + 1024 + 4 * <usize>load<u8>(address, 3), blue, 3);
}

/** Converts an unfiltered texel. @inline */
export function convertTexel(batch: BatchState, texture: Texture, address: usize): v128 {
  if (texture.plan().filter == Filter.Words) return v128.load(address);
  const values = loadFour(address, texture.component);
  if (!texture.has(TextureFlags.NormalizedRead)) return values;
  const normalized = normalize(values, texture.plan().divisors);
  if (texture.srgbChannels == 0) return normalized;
  return v128.bitselect(srgbValues(srgbEntries(batch, texture, address)), normalized, srgbLanes(texture));
}

/**
 * Filters `count` quads of floats, half floats or sRGB codes, as a tile of one vector. Returns false if the fetch needs
 * the scalar path.
 */
function filterFloats(batch: BatchState, texture: Texture, count: i32): bool {
  const channels = texture.plan().channels;
  batch.texture = texture;
  for (let index = 0; index < count; index++) {
    const quad = batch.at(QUADS + <usize>index * QUAD_BYTES);
    const listed = batch.at(SINGLE_QUADS + <usize>index * SINGLE_QUAD_BYTES);
    for (let tap = listed, to = quad; tap < listed + 16; tap += 4, to += WIDE_BUFFER) {
      const address = load<u32>(tap);
      let values = v128.load(address);
      if (texture.component == Component.F16) values = loadFour(address, Component.F16);
      else if (texture.component == Component.U8) values = srgbEntries(batch, texture, address);
      v128.store(to, v128.and(values, channels), TAP);
      v128.store(to, toFloats(v128.load32_splat(tap, WEIGHTS)), WEIGHT);
    }
    if (sumFloatQuad(batch, quad, 16)) return false;
  }
  return !finishFloatQuads(batch, count, 16, batch.fetch().resultAddress());
}

/** Filters `count` listed quads of any format, and writes the result. Returns false if the fetch needs the scalar path. */
export function filterQuads(batch: BatchState, texture: Texture, count: i32): bool {
  const filter = texture.plan().filter;
  const fetch = batch.fetch();
  if (filter == Filter.OneFloat && count <= 2) {
    const value = filterOneFloat(batch.at(SINGLE_QUADS), count);
    store<f32>(fetch.resultAddress(), value);
    return !isNaN(value);
  }
  if (filter == Filter.OneFloat || filter == Filter.Floats) return filterFloats(batch, texture, count);
  fetch.result = filterIntegers(texture, batch.at(SINGLE_QUADS), count);
  return true;
}
