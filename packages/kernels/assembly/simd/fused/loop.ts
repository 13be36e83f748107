// The one loop of the direct address stage. All its axes go together, so the arithmetic fills the wait for the coordinates.
import { Job, Ruler } from '../../layout/batch-state';
import { FRACTION, GROUPS, GROUP_BYTES, ORIGIN, PLANE, TOP } from '../../layout/workspace';
import { coordinatesOn } from '../coords/axes';
import { stepIfBlended, storeRows } from '../address/interior';
import { zero } from '../vector';
import { Way, clampedPlaceOf, fractionOf, indexOf, isFixed, isPoint, keyOf, placeOf } from './coord-mode';
import { weighWhole } from '../address/weights';

/** What picks a lane's slice. */
export enum Slices {
  One,
  /** A layer or a face, which ORIGIN holds. */
  Located,
  /** A third coordinate. */
  Volume,
}

/** The bytes that `indexOf` adds to an address on one axis. @inline */
function excessOn(ruler: Ruler, way: Way): v128 {
  const key = keyOf(ruler, way);
  const place = clampedPlaceOf(zero(), key, f32x4.splat(ruler.firstCentre), f32x4.splat(ruler.lastCentre), way);
  return i32x4.mul(indexOf(place, key, way, true), i32x4.splat(ruler.step));
}

/**
 * Grows with coordinates from the lowest that has every tap inside. Positive floats are in the order of their bits, so
 * as an unsigned number it is large for lower ones, and for NaN.
 * @inline */
function distanceOf(coordinates: v128, firstCentre: v128, way: Way): v128 {
  return isPoint(way) ? coordinates : i32x4.sub(coordinates, firstCentre);
}

/** Whether the largest `distanceOf` a block's coordinates has every tap inside. @inline */
function staysInside(farthest: v128, ruler: Ruler, way: Way): bool {
  const last = distanceOf(
    f32x4.splat(isPoint(way) ? ruler.extent : ruler.lastCentre),
    f32x4.splat(ruler.firstCentre),
    way,
  );
  return !v128.any_true(isPoint(way) ? i32x4.ge_u(farthest, last) : i32x4.gt_u(farthest, last));
}

/**
 * Fills the rows of the first groups, and the weights of a flat `Fixed` way or else FRACTION. Returns false if, without
 * `clamps`, a tap lay outside.
 * @inline */
export function addressInOneLoop(job: Job, way: Way, slices: Slices, clamps: bool, packed: bool): bool {
  const volume = slices == Slices.Volume;
  const start = job.at(0);
  const toX = coordinatesOn(job, 0) - start;
  const toY = coordinatesOn(job, 1) - start;
  const toZ = coordinatesOn(job, 2) - start;
  const firstX = f32x4.splat(job.ruler(0).firstCentre);
  const firstY = f32x4.splat(job.ruler(1).firstCentre);
  const firstZ = f32x4.splat(job.ruler(2).firstCentre);
  const lastX = f32x4.splat(job.ruler(0).lastCentre);
  const lastY = f32x4.splat(job.ruler(1).lastCentre);
  const lastZ = f32x4.splat(job.ruler(2).lastCentre);
  const stepX = i32x4.splat(job.ruler(0).step);
  const stepY = i32x4.splat(job.ruler(1).step);
  const stepZ = i32x4.splat(job.ruler(2).step);
  const keyX = keyOf(job.ruler(0), way);
  const keyY = keyOf(job.ruler(1), way);
  const keyZ = keyOf(job.ruler(2), way);
  let excess = i32x4.add(excessOn(job.ruler(0), way), excessOn(job.ruler(1), way));
  if (volume) excess = i32x4.add(excess, excessOn(job.ruler(2), way));
  const sharedOrigin = i32x4.sub(v128.load(start, ORIGIN), excess);
  let farthestX = zero();
  let farthestY = zero();
  let farthestZ = zero();

  for (let p = start, end = p + job.bytes; p < end; p += 16) {
    const u = v128.load(p + toX);
    const v = v128.load(p + toY);
    const w = volume ? v128.load(p + toZ) : zero();
    if (!clamps) {
      farthestX = i32x4.max_u(farthestX, distanceOf(u, firstX, way));
      farthestY = i32x4.max_u(farthestY, distanceOf(v, firstY, way));
      if (volume) farthestZ = i32x4.max_u(farthestZ, distanceOf(w, firstZ, way));
    }
    const x = clamps ? clampedPlaceOf(u, keyX, firstX, lastX, way) : placeOf(u, keyX, way);
    const y = clamps ? clampedPlaceOf(v, keyY, firstY, lastY, way) : placeOf(v, keyY, way);
    const z = clamps ? clampedPlaceOf(w, keyZ, firstZ, lastZ, way) : placeOf(w, keyZ, way);
    let top = slices == Slices.Located ? i32x4.sub(v128.load(p, ORIGIN), excess) : sharedOrigin;
    top = i32x4.add(top, i32x4.mul(indexOf(x, keyX, way, clamps), stepX));
    top = i32x4.add(top, i32x4.mul(indexOf(y, keyY, way, clamps), stepY));
    if (volume) top = i32x4.add(top, i32x4.mul(indexOf(z, keyZ, way, clamps), stepZ));

    const group = p + GROUPS;
    if (isPoint(way)) {
      v128.store(group, top, TOP);
    } else {
      const a = fractionOf(x, keyX, way, clamps);
      const b = fractionOf(y, keyY, way, clamps);
      const down = stepIfBlended(b, stepY);
      storeRows(group, top, down);
      if (volume) {
        const upper = fractionOf(z, keyZ, way, clamps);
        storeRows(group + GROUP_BYTES, i32x4.add(top, stepIfBlended(upper, stepZ)), down);
        v128.store(p, upper, FRACTION + 2 * PLANE);
      }
      if (volume || !isFixed(way)) {
        v128.store(p, a, FRACTION);
        v128.store(p, b, FRACTION + PLANE);
      } else {
        weighWhole(group, a, b, zero(), packed);
      }
    }
  }
  if (clamps) return true;
  const isInSlice = staysInside(farthestX, job.ruler(0), way) && staysInside(farthestY, job.ruler(1), way);
  return isInSlice && (!volume || staysInside(farthestZ, job.ruler(2), way));
}
