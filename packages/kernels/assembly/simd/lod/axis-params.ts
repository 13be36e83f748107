// What the shorter ways to an address need to know of a level, worked out once for all the blocks that lie on it.
import { Addressing, BatchFlags, TextureFlags } from '../../../src/codes';
import { Job, Route, Ruler } from '../../layout/batch-state';
import { Level, Texture } from '../../layout/texture';
import { addressingOn, axisCount, crossesFaces, isLinear } from '../coords/axes';

/** Below 2^14 a float32 has a bit to spare beneath the ties of a position. */
const LARGEST_SIZE = 16383;
/** Up to here, the bits that a normalised coordinate loses lie below those that a position keeps. */
const LARGEST_POWER_OF_TWO = 4096;

/** Up to here, a size times a normalised coordinate of 21 fraction bits fits 32 bits. */
export const LARGEST_FACTOR = 2047;

/** In texels, more than a position's rounding and a ruler's own can move a coordinate. */
const ROUNDING_ROOM: f32 = 1.0 / 64;

/** Whether a coordinate times the size of its axis is exact, and as good as the hardware's fixed-point product. */
function scalesExactly(texture: Texture, size: i32): bool {
  if (!texture.has(TextureFlags.NormalizedCoords)) return size <= LARGEST_SIZE;
  return size <= LARGEST_POWER_OF_TWO && (size & (size - 1)) == 0;
}

/** Whether the one-loop stage has a way for a size that does not scale exactly. */
function roundsDirectly(job: Job, size: i32): bool {
  if (!job.texture.has(TextureFlags.NormalizedCoords)) return false;
  return job.uses(BatchFlags.Float32) ? isLinear(job) : size <= LARGEST_FACTOR;
}

/** Whether an axis may simply be clamped, with nobody waiting to hear that it was. @inline */
export function clampsQuietly(job: Job, axis: i32): bool {
  return addressingOn(job, axis) == Addressing.Clamp && !job.texture.watchesEdges;
}

function measureAxis(job: Job, level: Level, axis: i32): Ruler {
  const texture = job.texture;
  const ruler = job.ruler(axis);
  const size = <f32>level.size(axis);
  ruler.isExact = scalesExactly(texture, level.size(axis));
  ruler.scale = texture.has(TextureFlags.NormalizedCoords) ? size : 1;
  ruler.extent = texture.has(TextureFlags.NormalizedCoords) ? 1 : size;
  ruler.texel = 1 / ruler.scale;
  const inward: f32 = ruler.isExact ? 0 : 2 * f32.EPSILON;
  ruler.firstCentre = ruler.texel * 0.5 * (inward + 1);
  ruler.lastCentre = ruler.extent - ruler.firstCentre - inward;
  ruler.radius = ruler.extent / 2 + ruler.texel * (isLinear(job) ? ROUNDING_ROOM + 0.5 : ROUNDING_ROOM);
  ruler.step = axis == 0 ? 1 << texture.texelShift : axis == 1 ? level.pitch : level.slicePitch;
  return ruler;
}

/** Fills the job's rulers, and picks its route. */
export function measureLevel(job: Job, level: Level): void {
  let isScaledExactly = true;
  let rounds = true;
  let clamps = true;
  for (let axis = 0; axis < axisCount(job); axis++) {
    if (!measureAxis(job, level, axis).isExact) isScaledExactly = false;
    if (!roundsDirectly(job, level.size(axis))) rounds = false;
    if (!clampsQuietly(job, axis)) clamps = false;
  }
  const isDirect = !crossesFaces(job) && (isScaledExactly || rounds);
  job.route = !isDirect ? Route.Staged : clamps ? Route.Clamped : Route.Checked;
  job.isScaledExactly = isScaledExactly;
  job.blocksBeforeRetry = 0;
}
