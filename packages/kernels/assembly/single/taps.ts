// Lists the taps of a single fetch on one mip level. `origin` is the address of texel (0, 0) of its layer or face, and
// `x`, `y` and `z` are positions.
import { FetchFlags, Shape } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { SINGLE_QUAD_BYTES } from '../layout/workspace';
import { OUTSIDE, clampPosition, foldIndex } from '../scalar/address';
import { roundShift8 } from '../scalar/math';
import { Fetch } from '../scalar/state';
import { isInside } from './address';
import { fractionsOf, usualTies, weightsOf } from './quad';

/** The offset of the weights in a listed quad, which starts with its taps' addresses. */
export const WEIGHTS: usize = 16;

/** The offset of a border tap on one axis. It makes the sum over the axes negative. */
const BORDER_OFFSET: i64 = -0x10000000000;

/** Whether every tap that is read is inside the level. @inline */
export function areInside(level: Level, x: i64, y: i64, z: i64, volume: bool): bool {
  return isInside(x, level.width) && isInside(y, level.height) && (!volume || isInside(z, level.depth));
}

/** The address of the first tap, which must be inside. @inline */
function firstTap(texture: Texture, level: Level, origin: u32, x: i64, y: i64, z: i64): u32 {
  const row = origin + ((<u32>z) >> 8) * level.slicePitch + ((<u32>y) >> 8) * level.pitch;
  return row + (((<u32>x) >> 8) << texture.texelShift);
}

/** Writes the weights of the one or two quads that share `weight` 256ths of the fetch. @inline */
function weighQuads(quad: usize, x: i64, y: i64, z: i64, weight: i32, ties: v128, volume: bool): void {
  const lower = volume ? roundShift8(weight * (256 - ((<i32>z) & 255))) : weight;
  v128.store(quad, weightsOf(lower, fractionsOf(x, y), ties), WEIGHTS);
  if (volume) v128.store(quad, weightsOf(weight - lower, fractionsOf(x, y), ties), SINGLE_QUAD_BYTES + WEIGHTS);
}

/** @inline */
function storeAddresses(quad: usize, first: u32, across: u32, down: u32): void {
  store<u32>(quad, first);
  store<u32>(quad, first + across, 4);
  store<u32>(quad, first + down, 8);
  store<u32>(quad, first + down + across, 12);
}

/** The step to an axis's second tap. A tap that is not read repeats the first, so that it cannot add a NaN. @inline */
function stepOf(position: i64, stride: u32): u32 {
  return select<u32>(stride, 0, (<i32>position) & 255);
}

/** Lists the one or two quads of a fetch for which `areInside` holds. @inline */
export function listInnerQuads(
  quad: usize,
  texture: Texture,
  level: Level,
  origin: u32,
  x: i64,
  y: i64,
  z: i64,
  weight: i32,
  ties: v128,
  volume: bool,
): void {
  const first = firstTap(texture, level, origin, x, y, volume ? z : 0);
  const across = stepOf(x, 1 << texture.texelShift);
  const down = stepOf(y, level.pitch);
  storeAddresses(quad, first, across, down);
  if (volume) storeAddresses(quad + SINGLE_QUAD_BYTES, first + stepOf(z, level.slicePitch), across, down);
  weighQuads(quad, x, y, z, weight, ties, volume);
}

/** The offset in bytes of the tap at a position's index, after the address mode is applied. @inline */
function offsetOf(texture: Texture, level: Level, axis: i32, position: i64): i64 {
  const index = foldIndex(position >> 8, level.size(axis), texture.addressing(axis));
  const stride: u32 = axis == 0 ? 1 << texture.texelShift : axis == 1 ? level.pitch : level.slicePitch;
  return index == OUTSIDE ? BORDER_OFFSET : <i64>(<u32>index * stride);
}

/** @inline */
function storeRow(taps: usize, texture: Texture, row: i64, left: i64, right: i64): void {
  store<u32>(taps, select(<u32>(row + left), <u32>texture.border(), row + left >= 0));
  store<u32>(taps, select(<u32>(row + right), <u32>texture.border(), row + right >= 0), 4);
}

/** Lists the one or two quads at any positions, and sets the status flags. No tap may be on another face of a cube. */
export function listEdgeQuads(
  quad: usize,
  fetch: Fetch,
  texture: Texture,
  level: Level,
  origin: u32,
  x: i64,
  y: i64,
  z: i64,
  weight: i32,
): void {
  const volume = texture.shape == Shape.Volume;
  // A gather reads the second tap even if its fraction is 0.
  const toSecond = fetch.is(FetchFlags.Gather) ? 256 : 255;
  x = clampPosition(fetch, texture, 0, x, level.width);
  y = clampPosition(fetch, texture, 1, y, level.height);
  if (volume) z = clampPosition(fetch, texture, 2, z, level.depth);
  weighQuads(quad, x, y, z, weight, usualTies(), volume);
  const left = offsetOf(texture, level, 0, x);
  const right = offsetOf(texture, level, 0, x + toSecond);
  const top = <i64>origin + offsetOf(texture, level, 1, y);
  const bottom = <i64>origin + offsetOf(texture, level, 1, y + toSecond);
  for (let upper = 0; upper <= i32(volume); upper++, quad += SINGLE_QUAD_BYTES) {
    const slice = volume ? offsetOf(texture, level, 2, z + 255 * upper) : 0;
    storeRow(quad, texture, slice + top, left, right);
    storeRow(quad + 8, texture, slice + bottom, left, right);
  }
}
