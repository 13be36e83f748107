// What the address stages need to know of each axis.
import { Addressing, Column, FetchFlags, BatchFlags, TextureFlags, Shape } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { ARGUMENTS, FLIPPED, ON_FACE, PLANE } from '../../layout/workspace';
import { addressingFor } from '../../scalar/address';
import { rowCoordinate } from '../../scalar/locate';
import { fillPlane, zero } from '../vector';

/** Where the taps of a block lie on an axis. */
export enum Reach {
  Inside,
  Edges,
  /** A short way has given up, and the positions are yet to be found. */
  Unknown,
}

/** The reach of some positions, from the farthest of them as unsigned and the last that has every tap inside. @inline */
export function reachOf(farthest: v128, last: i32): Reach {
  return v128.any_true(i32x4.gt_u(farthest, i32x4.splat(last))) ? Reach.Edges : Reach.Inside;
}

/** Whether there is a third axis. @inline */
export function isVolume(job: Job): bool {
  return job.texture.shape == Shape.Volume;
}

/** A 1D fetch has two axes too, and a cube has two on its face. @inline */
export function axisCount(job: Job): i32 {
  return isVolume(job) ? 3 : 2;
}

/** Whether the filter in effect is linear. @inline */
export function isLinear(job: Job): bool {
  return job.uses(BatchFlags.Float32) ? job.uses(BatchFlags.Linear) : job.texture.has(TextureFlags.Linear);
}

/** The address mode in effect. @inline */
export function addressingOn(job: Job, axis: i32): Addressing {
  return addressingFor(job.texture, axis, isLinear(job));
}

/** On a seamless cube a corner tap of weight 0 still makes its neighbours count as read, so no tap may be skipped. @inline */
export function crossesFaces(job: Job): bool {
  return addressingOn(job, 0) == Addressing.Seamless;
}

/** How far before 256 × size lies the last position that needs no edge stage. @inline */
export function edgeMargin(job: Job): i32 {
  return crossesFaces(job) ? 257 : 256;
}

/** The plane of coordinates along an axis. @inline */
export function coordinatesOn(job: Job, axis: i32): usize {
  return job.texture.shape == Shape.Cube ? job.at(ON_FACE + <usize>axis * PLANE) : job.column(axis);
}

/**
 * Gives a 1D fetch its y. On a single row without a border both taps are that row whatever y is, so its centre gives
 * the same bits and keeps the block away from the edge stages.
 */
export function fillRowCoordinate(job: Job): void {
  if (!job.is(FetchFlags.OneAxis)) return;
  const isOneRow = job.texture.level(0).height == 1 && job.texture.addressingY != Addressing.Border;
  const plane = job.at(ARGUMENTS + <usize>Column.Y * PLANE);
  fillPlane(plane, job.bytes, f32x4.splat(isOneRow ? 0.5 : rowCoordinate(job.form)));
}

/** Normalised coordinates less the nearest whole periods of a wrap or a mirror, which is exact. Infinities become NaN. @inline */
export function lessPeriods(x: v128, mode: Addressing): v128 {
  if (mode == Addressing.Wrap) return f32x4.sub(x, f32x4.nearest(x));
  if (mode != Addressing.Mirror) return x;
  const periods = f32x4.nearest(f32x4.mul(x, f32x4.splat(0.5)));
  return f32x4.sub(x, f32x4.add(periods, periods));
}

/** Readies the FLIPPED planes for a batch whose longest block has `bytes` in a plane. */
export function clearFlips(job: Job, bytes: usize): void {
  job.isMirrored = false;
  for (let axis = 0; axis < axisCount(job); axis++) {
    if (addressingOn(job, axis) == Addressing.Mirror) job.isMirrored = true;
  }
  if (!job.isMirrored && job.texture.levelCount == 1) return;
  for (let axis = 0; axis < axisCount(job); axis++) fillPlane(job.at(FLIPPED + <usize>axis * PLANE), bytes, zero());
}
