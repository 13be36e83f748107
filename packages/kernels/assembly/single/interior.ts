// A shortcut for a single `tex1D`, `tex2D` or `tex3D` on a texture with one level. If the taps are inside the texture
// or are clamped to it, they can be loaded directly, without building the scalar path's list of taps.
import { Addressing, Component, FetchFlags, TextureFlags, Shape } from '../../src/codes';
import { clampPosition, texelAddress, toPosition, toTexelSpace } from '../scalar/address';
import { isFiltered, readTexel } from '../scalar/hardware';
import { finishIntegerSum } from '../scalar/filter-integer';
import { sanitize } from '../scalar/math';
import { Fetch, FULL_WEIGHT } from '../scalar/state';
import { loadChannel } from '../scalar/texel';
import { Level, Texture } from '../layout/texture';
import { highHalves } from '../simd/vector';
import { filterOneQuad, filterTwoQuads, weightsOf } from './quad';

/** The position along an axis, or −1 if a tap that is read lies outside. @inline */
function positionInside(fetch: Fetch, texture: Texture, level: Level, axis: i32, coordinate: f32): i32 {
  const size = level.size(axis);
  const unclamped = toPosition(toTexelSpace(texture, level, sanitize(coordinate), axis), fetch.linear, 0);
  const position = clampPosition(fetch, texture, axis, unclamped, size);
  return <u64>position <= <u64>(256 * (size - 1)) ? <i32>position : -1;
}

/** One channel of a quad's taps. `across` and `down` are the steps to the second column and row. */
function loadQuad(texture: Texture, address: usize, across: usize, down: usize, channel: i32): v128 {
  const a = loadChannel(texture, address, channel);
  const b = loadChannel(texture, address + across, channel);
  const c = loadChannel(texture, address + down, channel);
  return i32x4(a, b, c, loadChannel(texture, address + across + down, channel));
}

/** @inline */
function sumLanes(values: v128): i32 {
  const pairs = i32x4.add(values, highHalves(values, values));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

function filterInside(fetch: Fetch, texture: Texture, address: usize, a: i32, b: i32, g: i32): bool {
  const level = texture.level(0);
  const across: usize = a ? 1 << texture.texelShift : 0;
  const down: usize = b ? level.pitch : 0;
  const lowerWeights = weightsOf(256 - g, a, b);
  const upperWeights = weightsOf(g, a, b);
  for (let channel = 0; channel < texture.channels; channel++) {
    const lower = loadQuad(texture, address, across, down, channel);
    const upper = g ? loadQuad(texture, address + level.slicePitch, across, down, channel) : lower;
    const result = fetch.resultAddress() + 4 * channel;
    if (texture.component == Component.F32) {
      const value = g ? filterTwoQuads(lower, lowerWeights, upper, upperWeights) : filterOneQuad(lower, lowerWeights);
      if (isNaN(value)) return false;
      store<f32>(result, value);
    } else {
      const sum = sumLanes(i32x4.add(i32x4.mul(lower, lowerWeights), i32x4.mul(upper, upperWeights)));
      store<i32>(result, finishIntegerSum(texture, <i64>sum * (FULL_WEIGHT / 256)));
    }
  }
  return true;
}

/** Runs the fetch if this shortcut suits it, and returns whether it did. */
export function fetchInterior(fetch: Fetch, texture: Texture): bool {
  const level = texture.level(0);
  const isRow = fetch.fetchFlags == FetchFlags.OneAxis && level.height == 1 && texture.addressingY != Addressing.Border;
  if ((fetch.fetchFlags != 0 && !isRow) || texture.shape == Shape.Cube || texture.levelCount > 1) return false;
  fetch.linear = texture.has(TextureFlags.Linear);
  const x = positionInside(fetch, texture, level, 0, fetch.x);
  const y = isRow ? 0 : positionInside(fetch, texture, level, 1, fetch.y);
  const z = texture.shape == Shape.Volume ? positionInside(fetch, texture, level, 2, fetch.z) : 0;
  if ((x | y | z) < 0) return false;

  const address = texelAddress(texture, level, x >> 8, y >> 8, z >> 8);
  if (!isFiltered(texture)) {
    readTexel(fetch, texture, address);
    return true;
  }
  const suits = texture.component == Component.F32 || (texture.component <= Component.S16 && texture.srgbChannels == 0);
  return suits && filterInside(fetch, texture, address, x & 255, y & 255, z & 255);
}
