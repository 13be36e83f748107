// Per-axis queries and helpers that the coordinate and address stages share.
import { Addressing, Column, FetchFlags, BatchFlags, TextureFlags, Shape } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { Texture } from '../../layout/texture';
import { ARGUMENTS, FLIPPED, ON_FACE, BUFFER } from '../../layout/workspace';
import { addressingFor } from '../../scalar/address';
import { rowCoordinate } from '../../scalar/locate';
import { fillBuffer, zero } from '../vector';

/** Whether a tile's taps all lie inside the texture on an axis, or some need the edge stage. */
export enum TapBounds {
  Inside,
  Edges,
  /** A fast path has given up, so the general path must still find the positions. */
  Unknown,
}

/**
 * Compares the unsigned maximum of some positions with `last`, the highest position whose taps are all inside. @inline
 */
export function tapBoundsOf(farthest: v128, last: i32): TapBounds {
  return v128.any_true(i32x4.gt_u(farthest, i32x4.splat(last))) ? TapBounds.Edges : TapBounds.Inside;
}

/** Whether there is a third axis. @inline */
export function isVolume(batch: BatchState): bool {
  return batch.texture.shape == Shape.Volume;
}

/**
 * The number of axes that the stages work on. A 1D fetch runs as a 2D one, and a cubemap has two axes on its face.
 * @inline
 */
export function axisCount(batch: BatchState): i32 {
  return isVolume(batch) ? 3 : 2;
}

/** Whether the filter in effect is linear. @inline */
export function isLinear(batch: BatchState): bool {
  const isHardware = !batch.uses(BatchFlags.Float32 | BatchFlags.Float64);
  return isHardware ? batch.texture.has(TextureFlags.Linear) : batch.uses(BatchFlags.Linear);
}

/** The address mode in effect. @inline */
export function addressingOn(batch: BatchState, axis: i32): Addressing {
  return addressingFor(batch.texture, axis, isLinear(batch));
}

/**
 * Whether this is seamless cubemap filtering. There, even a corner tap of weight 0 makes its neighbours count as read,
 * so no tap may be skipped. @inline
 */
export function crossesFaces(batch: BatchState): bool {
  return addressingOn(batch, 0) == Addressing.Seamless;
}

/** The highest position that needs no edge stage is 256 × size minus this margin. @inline */
export function edgeMargin(batch: BatchState): i32 {
  return crossesFaces(batch) ? 257 : 256;
}

/** The address of the tile's coordinates on an axis. @inline */
export function coordinatesOn(batch: BatchState, axis: i32): usize {
  return batch.texture.shape == Shape.Cube ? batch.at(ON_FACE + <usize>axis * BUFFER) : batch.column(axis);
}

/**
 * The y coordinate of a 1D fetch. With one row and no border, both taps read that row whatever y is, so using its
 * centre gives the same bits and keeps the taps inside the texture. @inline
 */
export function innerRowCoordinate(texture: Texture, fetchFlags: i32): f32 {
  return texture.level(0).height == 1 && texture.addressingY != Addressing.Border ? 0.5 : rowCoordinate(fetchFlags);
}

/** Fills the y coordinate of a 1D fetch. In float64, the two halves of a row round differently from the whole. */
export function fillRowCoordinate(batch: BatchState): void {
  if (!batch.is(FetchFlags.OneAxis)) return;
  const buffer = batch.at(ARGUMENTS + <usize>Column.Y * BUFFER);
  const flags = batch.fetchFlags;
  const y = batch.uses(BatchFlags.Float64) ? rowCoordinate(flags) : innerRowCoordinate(batch.texture, flags);
  fillBuffer(buffer, batch.bytes, f32x4.splat(y));
}

/**
 * Range reduction for wrap and mirror: subtracts the nearest whole number of periods, which is exact. Infinities become
 * NaN. @inline
 */
export function removePeriods(x: v128, mode: Addressing): v128 {
  if (mode == Addressing.Wrap) return f32x4.sub(x, f32x4.nearest(x));
  if (mode != Addressing.Mirror) return x;
  const periods = f32x4.nearest(f32x4.mul(x, f32x4.splat(0.5)));
  return f32x4.sub(x, f32x4.add(periods, periods));
}

/** Sets `isMirrored`, and zeroes the first `bytes` of each FLIPPED buffer if a stage of this batch may read them. */
export function clearFlips(batch: BatchState, bytes: usize): void {
  batch.isMirrored = false;
  for (let axis = 0; axis < axisCount(batch); axis++) {
    if (addressingOn(batch, axis) == Addressing.Mirror) batch.isMirrored = true;
  }
  if (!batch.isMirrored && batch.texture.levelCount == 1 && !batch.is(FetchFlags.Gradients)) return;
  for (let axis = 0; axis < axisCount(batch); axis++)
    fillBuffer(batch.at(FLIPPED + <usize>axis * BUFFER), bytes, zero());
}
