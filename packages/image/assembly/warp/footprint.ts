// Prepares the footprints of four pixels for the area filter: gives them a usable shape, and chooses a mip level.
import { clampFloats, largestLane } from '../../../kernels/assembly/simd/vector';
import { Edge, StageStatus } from '../../src/engine/codes';
import { Job, Pixels } from '../job';
import { averageArea } from './area';
import { ACROSS_X, ACROSS_Y, DOWN_X, DOWN_Y } from './buffers';
import { cross, squaredLength, stretch } from './edges';

/** A step may exceed one pixel by rounding error and still not shrink. This is the square of the limit. */
export const LONGEST_UNIT_STEP: f32 = 1.002;
/** Longer gradients are cut, so that every position in a footprint is a whole number that float32 can hold. */
const LONGEST_GRADIENT: f32 = 1048576;

/** The squared length of the longer gradient, for each of the pixels at `p`. @inline */
export function squaredStep(p: usize): v128 {
  const across = squaredLength(v128.load(p, ACROSS_X), v128.load(p, ACROSS_Y));
  return f32x4.pmax(across, squaredLength(v128.load(p, DOWN_X), v128.load(p, DOWN_Y)));
}

/** The mask of the pixels at `p` whose step across or down the result is longer than a source pixel. @inline */
export function shrinks(p: usize): v128 {
  return f32x4.gt(squaredStep(p), f32x4.splat(LONGEST_UNIT_STEP));
}

/** One component of a gradient, or `otherwise` in the lanes that are not `used`. @inline */
function component(from: usize, used: v128, otherwise: f32): v128 {
  const limited = clampFloats(v128.load(from), f32x4.splat(-LONGEST_GRADIENT), f32x4.splat(LONGEST_GRADIENT));
  return v128.bitselect(limited, f32x4.splat(otherwise), used);
}

/** The largest of four floats that are not negative. Their bits have the same order. @inline */
function largestFloat(values: v128): f32 {
  return reinterpret<f32>(largestLane(values));
}

/** Gives footprints a thickness, so that they interpolate along an axis that does not shrink, and averages them. @inline */
function averageThickened(
  job: Job,
  level: Pixels,
  to: usize,
  x: v128,
  y: v128,
  ax: v128,
  ay: v128,
  bx: v128,
  by: v128,
): void {
  const stretchA = stretch(ax, ay);
  const stretchB = stretch(bx, by);
  ax = f32x4.mul(ax, stretchA);
  ay = f32x4.mul(ay, stretchA);
  bx = f32x4.mul(bx, stretchB);
  by = f32x4.mul(by, stretchB);

  // A footprint that has collapsed to a line becomes a rectangle one pixel thick.
  const area = cross(ax, ay, bx, by);
  const squaredA = squaredLength(ax, ay);
  const longest = f32x4.pmax(squaredA, squaredLength(bx, by));
  const isThin = f32x4.lt(f32x4.mul(area, area), f32x4.mul(longest, f32x4.splat(1.0 / 256)));
  if (v128.any_true(isThin)) {
    const swaps = v128.and(isThin, f32x4.gt(longest, squaredA));
    ax = v128.bitselect(bx, ax, swaps);
    ay = v128.bitselect(by, ay, swaps);
    bx = v128.bitselect(f32x4.div(f32x4.neg(ay), f32x4.sqrt(longest)), bx, isThin);
    by = v128.bitselect(f32x4.div(ax, f32x4.sqrt(longest)), by, isThin);
  }
  averageArea(job, level, to, x, y, ax, ay, bx, by);
}

/**
 * The finest mip level on which footprints with this `area` and `outline` (width plus height) are within the job's
 * limit, or null if that level has not been made. The two add up to about the number of pixels that a footprint touches.
 */
function chooseLevel(job: Job, area: v128, outline: v128): Pixels | null {
  let level = job.level(0);
  // Footprints are clipped to the source when the rest is background.
  const most = job.edge == Edge.Background ? <f32>level.width * <f32>level.height : f32.MAX_VALUE;
  let largestArea = min(largestFloat(area), most);
  let longestOutline = min(largestFloat(outline), most);
  for (let index = 1; largestArea + longestOutline > job.largestArea && max(level.width, level.height) > 1; index++) {
    if (index == job.levels) return null;
    level = job.level(index);
    largestArea /= 4;
    longestOutline /= 2;
  }
  return level;
}

/** Averages the source over the footprints of the four pixels at `p`. Lanes that are not `used` are filtered linearly. */
export function averageFootprints(job: Job, p: usize, x: v128, y: v128, used: v128, to: usize): StageStatus {
  let ax = component(p + ACROSS_X, used, 1);
  let ay = component(p + ACROSS_Y, used, 0);
  let bx = component(p + DOWN_X, used, 0);
  let by = component(p + DOWN_Y, used, 1);
  const area = f32x4.abs(cross(ax, ay, bx, by));
  const width = f32x4.add(f32x4.abs(ax), f32x4.abs(bx));
  const height = f32x4.add(f32x4.abs(ay), f32x4.abs(by));
  const outline = f32x4.add(width, height);
  const source = job.level(0);
  let level = source;
  if (v128.any_true(f32x4.gt(f32x4.add(area, outline), f32x4.splat(job.largestArea)))) {
    const chosen = chooseLevel(job, area, outline);
    if (!chosen) return StageStatus.NeedsLevels;
    level = chosen;
    let scaleX = f32x4.splat(<f32>level.width / <f32>source.width);
    let scaleY = f32x4.splat(<f32>level.height / <f32>source.height);
    x = f32x4.mul(x, scaleX);
    y = f32x4.mul(y, scaleY);
    if (job.edge != Edge.Background) {
      // An axis of one pixel has one value wherever it is read, so a footprint need not reach far along it.
      const one = f32x4.splat(1);
      if (level.width == 1) scaleX = f32x4.div(one, f32x4.pmax(width, one));
      if (level.height == 1) scaleY = f32x4.div(one, f32x4.pmax(height, one));
    }
    ax = f32x4.mul(ax, scaleX);
    ay = f32x4.mul(ay, scaleY);
    bx = f32x4.mul(bx, scaleX);
    by = f32x4.mul(by, scaleY);
  }
  averageThickened(job, level, to, x, y, ax, ay, bx, by);
  return 0;
}
