// Lists the taps of a single fetch on one mip level. `origin` is the address of texel (0, 0) of its layer or face.
import { Level, Texture } from '../layout/texture';
import { SINGLE_QUAD_BYTES } from '../layout/workspace';
import { roundShift8 } from '../scalar/math';
import { Fetch } from '../scalar/state';
import { positionOf512ths } from '../simd/coords/general';
import { highHalves } from '../simd/vector';
import { clampPositions, firstIndices, foldIndices, isInside, ofSlice, outsideAxes, secondIndices } from './address';
import { sumPerTap, to512ths } from './address';
import { weightsOf } from './quad';

/** The offset of the weights in a listed quad, which starts with its taps' addresses. */
export const WEIGHTS: usize = 16;

/** The address of the one texel that an unfiltered fetch reads. @inline */
export function texelAt(fetch: Fetch, texture: Texture, level: Level, origin: u32, coordinates: v128): usize {
  let indices = i32x4.shr_s(to512ths(texture, level, coordinates), 9);
  if (!isInside(level, indices, indices)) {
    indices = foldIndices(texture, level, firstIndices(clampPositions(fetch, texture, level, i32x4.shl(indices, 8))));
    if (!isInside(level, indices, indices)) return texture.border();
  }
  const offsets = i32x4.mul(indices, level.strides);
  const sums = i32x4.add(offsets, highHalves(offsets, offsets));
  return origin + i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

/** Writes the addresses of the taps at these indices, in one quad or in the two of a 3D fetch. @inline */
export function addressQuads(quad: usize, level: Level, origin: u32, first: v128, second: v128, volume: bool): void {
  const firstOffsets = i32x4.mul(first, level.strides);
  const secondOffsets = i32x4.mul(second, level.strides);
  const addresses = i32x4.add(sumPerTap(firstOffsets, secondOffsets), i32x4.splat(origin));
  v128.store(quad, volume ? i32x4.add(addresses, ofSlice(firstOffsets)) : addresses);
  if (volume) v128.store(quad, i32x4.add(addresses, ofSlice(secondOffsets)), SINGLE_QUAD_BYTES);
}

/** Points a quad's taps at the border texel in the lanes where `outside` is negative. @inline */
function useBorder(quad: usize, texture: Texture, outside: v128): void {
  v128.store(quad, v128.bitselect(i32x4.splat(<i32>texture.border()), v128.load(quad), i32x4.shr_s(outside, 31)));
}

/** `addressQuads` for indices that may be outside. On the axes that clamp, they must be clamped already. @inline */
export function addressEdgeQuads(
  quad: usize,
  texture: Texture,
  level: Level,
  origin: u32,
  first: v128,
  second: v128,
  volume: bool,
): void {
  const firstFolded = foldIndices(texture, level, first);
  const secondFolded = foldIndices(texture, level, second);
  addressQuads(quad, level, origin, firstFolded, secondFolded, volume);
  const firstOutside = outsideAxes(level, firstFolded);
  const secondOutside = outsideAxes(level, secondFolded);
  const outside = sumPerTap(firstOutside, secondOutside);
  useBorder(quad, texture, volume ? v128.or(outside, ofSlice(firstOutside)) : outside);
  if (volume) useBorder(quad + SINGLE_QUAD_BYTES, texture, v128.or(outside, ofSlice(secondOutside)));
}

/** Lists the one or two quads at these positions, which share `weight` 256ths of the fetch. @inline */
export function listQuads(
  quad: usize,
  fetch: Fetch,
  texture: Texture,
  level: Level,
  origin: u32,
  positions: v128,
  weight: i32,
  volume: bool,
): void {
  const first = firstIndices(positions);
  const second = secondIndices(positions);
  if (isInside(level, first, second)) {
    addressQuads(quad, level, origin, first, second, volume);
  } else {
    positions = clampPositions(fetch, texture, level, positions);
    addressEdgeQuads(quad, texture, level, origin, firstIndices(positions), secondIndices(positions), volume);
  }
  const fractions = v128.and(positions, i32x4.splat(255));
  if (volume) {
    const lower = roundShift8(weight * (256 - i32x4.extract_lane(fractions, 2)));
    v128.store(quad, weightsOf(lower, fractions), WEIGHTS);
    v128.store(quad, weightsOf(weight - lower, fractions), SINGLE_QUAD_BYTES + WEIGHTS);
  } else {
    v128.store(quad, weightsOf(weight, fractions), WEIGHTS);
  }
}

/** The positions of a fetch on a level. @inline */
export function positionsOn(texture: Texture, level: Level, coordinates: v128, blends: bool): v128 {
  return positionOf512ths(to512ths(texture, level, coordinates), blends);
}
