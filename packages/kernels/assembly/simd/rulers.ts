// What the shorter ways to an address need to know of a level, worked out once for all the blocks that lie on it.
import { Addressing, Setting } from '../../src/codes';
import { Job, Route } from '../job';
import { Level, Texture } from '../texture';
import { addressingOn, axisCount, crossesFaces, isLinear } from './axes';

/** Below 2^14 a float32 has a bit to spare beneath the ties of a position. */
const LARGEST_SIZE = 16383;
/** Up to here, the bits that a normalised coordinate loses lie below those that a position keeps. */
const LARGEST_POWER_OF_TWO = 4096;

/** In texels, more than a position's rounding and a ruler's own can move a coordinate. */
const ROUNDING_ROOM: f32 = 1.0 / 64;

/** Whether a coordinate times the size of its axis is exact, and as good as the hardware's fixed-point product. */
function scalesExactly(texture: Texture, size: i32): bool {
  if (!texture.has(Setting.NormalizedCoords)) return size <= LARGEST_SIZE;
  return size <= LARGEST_POWER_OF_TWO && (size & (size - 1)) == 0;
}

/** Whether an axis may simply be clamped, with nobody waiting to hear that it was. @inline */
export function clampsQuietly(job: Job, axis: i32): bool {
  return addressingOn(job, axis) == Addressing.Clamp && !job.texture.watchesEdges;
}

/** Fills the job's rulers, and picks its route. */
export function measureLevel(job: Job, level: Level): void {
  const texture = job.texture;
  let route = crossesFaces(job) ? Route.Staged : Route.Clamped;
  for (let axis = 0; axis < axisCount(job); axis++) {
    const ruler = job.ruler(axis);
    const size = level.size(axis);
    ruler.isExact = scalesExactly(texture, size);
    ruler.scale = texture.has(Setting.NormalizedCoords) ? <f32>size : 1;
    ruler.texel = 1 / ruler.scale;
    ruler.firstCentre = 0.5 * ruler.texel;
    ruler.lastCentre = (<f32>size - 0.5) * ruler.texel;
    ruler.middle = <f32>size * 0.5 * ruler.texel;
    ruler.radius = ruler.middle + ((isLinear(job) ? <f32>0.5 : 0) + ROUNDING_ROOM) * ruler.texel;
    ruler.step = axis == 0 ? 1 << texture.texelShift : axis == 1 ? level.pitch : level.slicePitch;
    if (!ruler.isExact) route = Route.Staged;
    else if (route == Route.Clamped && !clampsQuietly(job, axis)) route = Route.Checked;
  }
  job.route = route;
  job.blocksBeforeRetry = 0;
}
