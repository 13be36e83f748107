// The short way from coordinates to the rows of a block that lies on one level of modest size, and either clamps or
// turns out to stay inside the texture. This picks the copy of the loop that suits the block.
import { TextureFlags } from '../../../src/codes';
import { Job, Route } from '../../layout/batch-state';
import { axisCount, coordinatesOn, isVolume } from '../coords/axes';
import { Slices, addressInOneLoop } from './loop';
import { hasSlices } from '../lod/geometry';
import { Way } from './coord-mode';
import { weighSlices } from '../address/weights-3d';

/** The blocks that take the staged way after a try has failed, as the next would most likely fail too. */
const BLOCKS_BEFORE_RETRY = 7;

/** A block whose first or last fetch lies outside is not worth trying. */
function isWorthTrying(job: Job): bool {
  if (job.blocksBeforeRetry > 0) {
    job.blocksBeforeRetry--;
    return false;
  }
  for (let axis = 0; axis < axisCount(job); axis++) {
    const column = coordinatesOn(job, axis);
    const extent = job.ruler(axis).extent;
    const first = load<f32>(column);
    const last = load<f32>(column + job.bytes - 4);
    if (!(first >= 0 && first < extent && last >= 0 && last < extent)) return false;
  }
  return true;
}

/** @inline */
function tryOn(job: Job, way: Way, slices: Slices, packed: bool): bool {
  if (job.route == Route.Clamped) return addressInOneLoop(job, way, slices, true, packed);
  if (job.route == Route.Staged || !isWorthTrying(job)) return false;
  if (addressInOneLoop(job, way, slices, false, packed)) return true;
  job.blocksBeforeRetry = BLOCKS_BEFORE_RETRY;
  return false;
}

/** @inline */
function tryFlat(job: Job, way: Way, packed: bool): bool {
  return hasSlices(job) ? tryOn(job, way, Slices.Located, packed) : tryOn(job, way, Slices.One, packed);
}

/** @inline */
function tryAny(job: Job, way: Way): bool {
  return isVolume(job) ? tryOn(job, way, Slices.Volume, false) : tryFlat(job, way, false);
}

// Each of these fills the first groups, and returns false if the block must take the staged way instead.

/** Fills TOP for a point filter. */
export function addressTexelsDirectly(job: Job): bool {
  return job.isScaledExactly ? tryAny(job, Way.Point) : tryAny(job, Way.RoundedPoint);
}

/** Fills the rows and FRACTION for float32 precision. */
export function addressFractionsDirectly(job: Job): bool {
  if (!job.isScaledExactly) return tryAny(job, Way.RoundedPlain);
  // The rest of this fetch is so short that two products show, in the case that is the commonest too.
  const isBare =
    job.route == Route.Clamped && !isVolume(job) && !hasSlices(job) && !job.texture.has(TextureFlags.NormalizedCoords);
  return isBare ? addressInOneLoop(job, Way.UnscaledPlain, Slices.One, true, false) : tryAny(job, Way.Plain);
}

/** A volume's eight weights would make the loop too long, so they get their own. @inline */
function tryWeighing(job: Job, way: Way, packed: bool): bool {
  if (!isVolume(job)) return packed ? tryFlat(job, way, true) : tryFlat(job, way, false);
  if (!tryOn(job, way, Slices.Volume, false)) return false;
  weighSlices(job, packed, false);
  return true;
}

/** Fills the rows and the hardware's weights. */
export function addressPairsDirectly(job: Job, packed: bool): bool {
  return job.isScaledExactly ? tryWeighing(job, Way.Fixed, packed) : tryWeighing(job, Way.RoundedFixed, packed);
}
