// The fused loop goes from coordinates to addresses for all axes at once, so that its arithmetic hides the latency of
// loading the coordinates.
import { BatchState, AxisParams } from '../../layout/batch-state';
import { FRACTION, QUADS, QUAD_BYTES, ORIGIN, BUFFER, TOP } from '../../layout/workspace';
import { coordinatesOn } from '../coords/axes';
import { stepIfBlended, storeRows } from '../address/interior';
import { zero } from '../vector';
import {
  CoordMode,
  clampedTexelCoordOf,
  fractionOf,
  indexOf,
  isFixed,
  isPoint,
  axisConstantOf,
  texelCoordOf,
} from './coord-mode';
import { splitFullWeight } from '../address/weights';

/** What selects a lane's slice. */
export enum Slices {
  One,
  /** A layer or a cubemap face, whose address is already in ORIGIN. */
  Located,
  /** A third coordinate. */
  Volume,
}

/**
 * The constant that the exponent bits left by `indexOf` add to an address on one axis. It is subtracted from the origin
 * once. @inline
 */
function excessOn(params: AxisParams, coordMode: CoordMode): v128 {
  const axisConstant = axisConstantOf(params, coordMode);
  const texelCoord = clampedTexelCoordOf(
    zero(),
    axisConstant,
    f32x4.splat(params.firstCentre),
    f32x4.splat(params.lastCentre),
    coordMode,
  );
  return i32x4.mul(indexOf(texelCoord, axisConstant, coordMode, true), i32x4.splat(params.step));
}

/**
 * A key for a range check with one unsigned comparison. Positive floats sort like their bits, so the key grows from the
 * lowest coordinate whose taps are all inside. It is very large for lower coordinates and for NaN. @inline
 */
function distanceOf(coordinates: v128, firstCentre: v128, coordMode: CoordMode): v128 {
  return isPoint(coordMode) ? coordinates : i32x4.sub(coordinates, firstCentre);
}

/** Whether every tap is inside on an axis, given the largest `distanceOf` in the tile. @inline */
function staysInside(farthest: v128, params: AxisParams, coordMode: CoordMode): bool {
  const last = distanceOf(
    f32x4.splat(isPoint(coordMode) ? params.extent : params.lastCentre),
    f32x4.splat(params.firstCentre),
    coordMode,
  );
  return !v128.any_true(isPoint(coordMode) ? i32x4.ge_u(farthest, last) : i32x4.gt_u(farthest, last));
}

/**
 * Fills the row addresses of the first level's quads. It also fills the weights for a 2D fetch with the hardware's
 * filter, or FRACTION for any other linear one. Returns false if `clamps` is off and a tap was outside the texture.
 * @inline
 */
export function addressFused(
  batch: BatchState,
  coordMode: CoordMode,
  slices: Slices,
  clamps: bool,
  packed: bool,
): bool {
  const volume = slices == Slices.Volume;
  const start = batch.at(0);
  const toX = coordinatesOn(batch, 0) - start;
  const toY = coordinatesOn(batch, 1) - start;
  const toZ = coordinatesOn(batch, 2) - start;
  const firstX = f32x4.splat(batch.axisParams(0).firstCentre);
  const firstY = f32x4.splat(batch.axisParams(1).firstCentre);
  const firstZ = f32x4.splat(batch.axisParams(2).firstCentre);
  const lastX = f32x4.splat(batch.axisParams(0).lastCentre);
  const lastY = f32x4.splat(batch.axisParams(1).lastCentre);
  const lastZ = f32x4.splat(batch.axisParams(2).lastCentre);
  const stepX = i32x4.splat(batch.axisParams(0).step);
  const stepY = i32x4.splat(batch.axisParams(1).step);
  const stepZ = i32x4.splat(batch.axisParams(2).step);
  const constantX = axisConstantOf(batch.axisParams(0), coordMode);
  const constantY = axisConstantOf(batch.axisParams(1), coordMode);
  const constantZ = axisConstantOf(batch.axisParams(2), coordMode);
  let excess = i32x4.add(excessOn(batch.axisParams(0), coordMode), excessOn(batch.axisParams(1), coordMode));
  if (volume) excess = i32x4.add(excess, excessOn(batch.axisParams(2), coordMode));
  const sharedOrigin = i32x4.sub(v128.load(start, ORIGIN), excess);
  let farthestX = zero();
  let farthestY = zero();
  let farthestZ = zero();

  for (let p = start, end = p + batch.bytes; p < end; p += 16) {
    const u = v128.load(p + toX);
    const v = v128.load(p + toY);
    const w = volume ? v128.load(p + toZ) : zero();
    if (!clamps) {
      farthestX = i32x4.max_u(farthestX, distanceOf(u, firstX, coordMode));
      farthestY = i32x4.max_u(farthestY, distanceOf(v, firstY, coordMode));
      if (volume) farthestZ = i32x4.max_u(farthestZ, distanceOf(w, firstZ, coordMode));
    }
    const x = clamps
      ? clampedTexelCoordOf(u, constantX, firstX, lastX, coordMode)
      : texelCoordOf(u, constantX, coordMode);
    const y = clamps
      ? clampedTexelCoordOf(v, constantY, firstY, lastY, coordMode)
      : texelCoordOf(v, constantY, coordMode);
    const z = clamps
      ? clampedTexelCoordOf(w, constantZ, firstZ, lastZ, coordMode)
      : texelCoordOf(w, constantZ, coordMode);
    let top = slices == Slices.Located ? i32x4.sub(v128.load(p, ORIGIN), excess) : sharedOrigin;
    top = i32x4.add(top, i32x4.mul(indexOf(x, constantX, coordMode, clamps), stepX));
    top = i32x4.add(top, i32x4.mul(indexOf(y, constantY, coordMode, clamps), stepY));
    if (volume) top = i32x4.add(top, i32x4.mul(indexOf(z, constantZ, coordMode, clamps), stepZ));

    const quad = p + QUADS;
    if (isPoint(coordMode)) {
      v128.store(quad, top, TOP);
    } else {
      const a = fractionOf(x, constantX, coordMode, clamps);
      const b = fractionOf(y, constantY, coordMode, clamps);
      const down = stepIfBlended(b, stepY);
      storeRows(quad, top, down);
      if (volume) {
        const upper = fractionOf(z, constantZ, coordMode, clamps);
        storeRows(quad + QUAD_BYTES, i32x4.add(top, stepIfBlended(upper, stepZ)), down);
        v128.store(p, upper, FRACTION + 2 * BUFFER);
      }
      if (volume || !isFixed(coordMode)) {
        v128.store(p, a, FRACTION);
        v128.store(p, b, FRACTION + BUFFER);
      } else {
        splitFullWeight(quad, a, b, zero(), packed);
      }
    }
  }
  if (clamps) return true;
  const isInSlice =
    staysInside(farthestX, batch.axisParams(0), coordMode) && staysInside(farthestY, batch.axisParams(1), coordMode);
  return isInSlice && (!volume || staysInside(farthestZ, batch.axisParams(2), coordMode));
}
