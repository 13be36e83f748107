// Warps and remaps. A tile's positions are found first, and then its pixels are filtered in groups of four.
import { clampFloats, notFinite, zero } from '../../../kernels/assembly/simd/vector';
import { Edge, Filter, Sample } from '../../src/engine/codes';
import { encodeTile, TILE_LENGTH } from '../encode';
import { Job, Pixels } from '../job';
import { CUBIC_WEIGHTS, SPARE, TILE, X, Y } from './buffers';
import { averageFootprints, shrinks, squaredStep } from './footprint';
import { interpolate, linearInside, nearestInside } from './interpolate';
import { foldTile, mapTile, projectTile } from './positions';
import { sumWindows, weighTile } from './small-area';
import { fillGroup, liesInside } from './taps';
import { windowsAt } from './windows';

/** Positions are clamped to this distance, within which float32 still tells pixels apart. */
const FARTHEST: f32 = 2097152;

/** Narrower blocks would cut a map's rows into pieces too short for the processor to prefetch. */
const BLOCK_WIDTH = 4 * TILE_LENGTH;

/** Copies the pixels of the lanes in a mask. With a `step` of 0, they all get one value. */
function copyLanes(mask: v128, from: usize, step: usize, to: usize): void {
  for (let lanes = i32x4.bitmask(mask); lanes != 0; lanes &= lanes - 1) {
    v128.store(to + 16 * ctz(lanes), v128.load(from + step * ctz(lanes)));
  }
}

/** Whether any of four positions is near enough to the source for a filter of this radius to reach it. @inline */
function reachesSource(job: Job, x: v128, y: v128, reach: v128): bool {
  const inColumns = liesInside(f32x4.add(x, reach), f32x4.sub(x, reach), job.level(0).width);
  return v128.any_true(v128.and(inColumns, liesInside(f32x4.add(y, reach), f32x4.sub(y, reach), job.level(0).height)));
}

/** Filters any four pixels. Returns the `StageStatus`. */
function filterGroup(job: Job, scratch: usize, p: usize, shrinking: v128, to: usize): i32 {
  const isMissing = v128.or(notFinite(v128.load(p, X)), notFinite(v128.load(p, Y)));
  const x = clampFloats(v128.load(p, X), f32x4.splat(-FARTHEST), f32x4.splat(FARTHEST));
  const y = clampFloats(v128.load(p, Y), f32x4.splat(-FARTHEST), f32x4.splat(FARTHEST));
  const used = v128.andnot(shrinking, isMissing);
  const reach = f32x4.add(f32x4.splat(2), v128.and(f32x4.sqrt(squaredStep(p)), used));
  if (i32x4.all_true(isMissing) || (job.edge == Edge.Background && !reachesSource(job, x, y, reach))) {
    fillGroup(to, job.background);
    return 0;
  }
  let status = 0;
  if (v128.any_true(used)) {
    status = averageFootprints(job, p, x, y, used, to);
    if (job.filter != Filter.Linear && !i32x4.all_true(used)) {
      interpolate(job, x, y, scratch + CUBIC_WEIGHTS, scratch + SPARE);
      copyLanes(v128.not(used), scratch + SPARE, 16, to);
    }
  } else {
    interpolate(job, x, y, scratch + CUBIC_WEIGHTS, to);
  }
  if (v128.any_true(isMissing)) copyLanes(isMissing, changetype<usize>(job) + offsetof<Job>('background'), 0, to);
  return status;
}

/** Filters four pixels that do not shrink by a shortcut, if one applies. Returns whether it did. @inline */
function takeShortcut(source: Pixels, filter: Filter, p: usize, to: usize, sample: Sample, isRgba: bool): bool {
  if (filter == Filter.Linear) return linearInside(source, v128.load(p, X), v128.load(p, Y), to, sample, isRgba);
  return filter == Filter.Nearest && nearestInside(source, v128.load(p, X), v128.load(p, Y), to, sample);
}

/**
 * Filters the groups of a tile that have a shortcut, and returns a bit for each of the others. Leaving those for later
 * keeps calls out of this loop, and so its constants in registers. @inline
 */
function takeShortcuts(job: Job, scratch: usize, length: i32, hasWindows: bool, sample: Sample, isRgba: bool): u32 {
  const source = job.level(0);
  const filter = job.filter;
  let others: u32 = 0;
  let bit: u32 = 1;
  for (let p = scratch, to = scratch + TILE; p < scratch + 4 * length; p += 16, to += 64, bit *= 2) {
    const windows = windowsAt(scratch, p);
    if (hasWindows && windows.fits) sumWindows(source, windows, to, sample, isRgba);
    else if ((hasWindows && windows.shrinks) || !takeShortcut(source, filter, p, to, sample, isRgba)) others |= bit;
  }
  return others;
}

function anyShrinks(scratch: usize, length: i32): bool {
  for (let p = scratch; p < scratch + 4 * length; p += 16) if (v128.any_true(shrinks(p))) return true;
  return false;
}

/** Filters a tile, and returns its `StageStatus`. */
function filterTile(job: Job, scratch: usize, length: i32): i32 {
  const hasWindows = job.largestArea > 0 && anyShrinks(scratch, length);
  if (hasWindows) weighTile(job, scratch, length);
  let others: u32;
  if (job.level(0).sample == Sample.F32) others = takeShortcuts(job, scratch, length, hasWindows, Sample.F32, false);
  else if (job.level(0).channels == 4) others = takeShortcuts(job, scratch, length, hasWindows, Sample.U8, true);
  else others = takeShortcuts(job, scratch, length, hasWindows, Sample.U8, false);

  let status = 0;
  for (; others != 0; others &= others - 1) {
    const p = scratch + 16 * ctz(others);
    status |= filterGroup(job, scratch, p, hasWindows ? shrinks(p) : zero(), scratch + TILE + 64 * ctz(others));
  }
  return status;
}

/**
 * Computes `count` rows of the result from a source of bytes or floats that needs no decoding, and returns their
 * `StageStatus`. The job's data are a matrix and 0, or the maps of x and y.
 */
export function warpRows(job: Job, scratch: usize, first: i32, count: i32): i32 {
  const width = job.result().width;
  let status = 0;
  // Going down a block before going across keeps the source in the cache when the picture turns.
  for (let left = 0; left < width && status == 0; left += BLOCK_WIDTH) {
    for (let y = first; y < first + count; y++) {
      for (let x = left; x < min(width, left + BLOCK_WIDTH); x += TILE_LENGTH) {
        const length = min(TILE_LENGTH, width - x);
        if (job.second == 0) projectTile(job, scratch, x, y, length);
        else mapTile(job, scratch, x, y, length);
        foldTile(job, scratch, length);
        status |= filterTile(job, scratch, length);
        encodeTile(job, scratch + TILE, length, x, y);
      }
    }
  }
  return status;
}
