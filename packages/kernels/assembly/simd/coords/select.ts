// Coordinates become positions, each axis by the shortest way that suits it.
import { FetchFlags, BatchFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { isFiltered } from '../../scalar/hardware';
import { Reach, axisCount, crossesFaces, isLinear } from './axes';
import { findAnyAxis } from './general';
import { findAxisOnFace, findFixedAxis, suitsFixed } from './fixed';
import { findAxisByMultiplying, multipliesOnce } from './per-lane';
import { findPlainAxis } from './f32';

/** Fills an axis's POSITION, unless only the general way will do. */
function findAxisQuickly(job: Job, axis: i32): Reach {
  const texture = job.texture;
  const level = job.level;
  const isPlain = job.uses(BatchFlags.Float32);
  if (job.is(FetchFlags.Gather)) return Reach.Unknown;
  if (level != null && crossesFaces(job)) {
    if (!isPlain && job.ruler(axis).isExact) return findAxisOnFace(job, axis, level.size(axis));
  } else if (level != null && !texture.watchesEdges && suitsFixed(texture, level, axis)) {
    const size = level.size(axis);
    if (isPlain && isLinear(job)) return findPlainAxis(job, axis, size);
    // Where scaling is exact, the ideal point filter picks the hardware's texel.
    const isFixed = isPlain ? job.ruler(axis).isExact : isLinear(job) || !isFiltered(texture);
    if (isFixed) return findFixedAxis(job, axis, size);
  }
  return !isPlain && multipliesOnce(texture, axis) ? findAxisByMultiplying(job, axis) : Reach.Unknown;
}

/** Fills POSITION for every axis. Returns the axes, as bits, on which some tap that is read lies outside. */
export function findPositions(job: Job): i32 {
  let outside = 0;
  job.beyondAxes = 0;
  for (let axis = 0; axis < axisCount(job); axis++) {
    const reach = findAxisQuickly(job, axis);
    if (reach == Reach.Edges || (reach == Reach.Unknown && !findAnyAxis(job, axis))) outside |= 1 << axis;
  }
  return outside;
}
