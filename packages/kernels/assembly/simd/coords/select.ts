// Turns coordinates into positions, choosing the fastest path that is valid for each axis.
import { FetchFlags, BatchFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { isFiltered } from '../../scalar/hardware';
import { TapBounds, axisCount, crossesFaces, isLinear } from './axes';
import { findGeneralAxis } from './general';
import { findAxisOnFace, findFixedAxis, suitsFixed } from './fixed';
import { findAxisByMultiplying, multipliesOnce } from './per-lane';
import { findF32Axis } from './f32';

/** Fills an axis's POSITION by a fast path, or returns `Unknown` if it needs the general path. */
function findAxisQuickly(batch: BatchState, axis: i32): TapBounds {
  const texture = batch.texture;
  const level = batch.level;
  const isF32 = batch.uses(BatchFlags.Float32);
  if (batch.is(FetchFlags.Gather)) return TapBounds.Unknown;
  if (level != null && crossesFaces(batch)) {
    if (!isF32 && batch.axisParams(axis).isExact) return findAxisOnFace(batch, axis, level.size(axis));
  } else if (level != null && !texture.reportsOutside && suitsFixed(texture, level, axis)) {
    const size = level.size(axis);
    if (isF32 && isLinear(batch)) return findF32Axis(batch, axis, size);
    // If scaling is exact, a point filter with float32 precision picks the same texel as the hardware.
    const isFixed = isF32 ? batch.axisParams(axis).isExact : isLinear(batch) || !isFiltered(texture);
    if (isFixed) return findFixedAxis(batch, axis, size);
  }
  return !isF32 && multipliesOnce(texture, axis) ? findAxisByMultiplying(batch, axis) : TapBounds.Unknown;
}

/**
 * Fills POSITION for every axis. Returns a bit mask of the axes on which a tap that is read lies outside the texture.
 */
export function findPositions(batch: BatchState): i32 {
  let outside = 0;
  batch.borderAxes = 0;
  for (let axis = 0; axis < axisCount(batch); axis++) {
    const bounds = findAxisQuickly(batch, axis);
    if (bounds == TapBounds.Edges || (bounds == TapBounds.Unknown && !findGeneralAxis(batch, axis)))
      outside |= 1 << axis;
  }
  return outside;
}
