// Warps and remaps. A tile's positions are found first, and then its pixels are filtered in groups of four.
import { clampFloats, notFinite, zero } from '../../../kernels/assembly/simd/vector';
import { Edge, Filter, Sample } from '../../src/engine/codes';
import { encodeTile, TILE_LENGTH } from '../encode';
import { Job, Pixels } from '../job';
import { CUBIC_WEIGHTS, SPARE, TILE, X, Y } from './buffers';
import { averageFootprints, shrinks } from './footprint';
import { interpolate, linearInside, nearestInside } from './interpolate';
import { foldTile, mapTile, projectTile } from './positions';
import { placeWindows, sumWindows, weighTile, windowsAt } from './small-area';
import { fillGroup, liesInside } from './taps';

/** Positions are clamped to this distance, within which float32 still tells pixels apart. */
const FARTHEST: f32 = 2097152;

/** Copies the pixels of the lanes in a mask. With a `step` of 0, they all get one value. */
function copyLanes(mask: v128, from: usize, step: usize, to: usize): void {
  for (let lanes = i32x4.bitmask(mask); lanes != 0; lanes &= lanes - 1) {
    v128.store(to + 16 * ctz(lanes), v128.load(from + step * ctz(lanes)));
  }
}

/** Whether any of four positions is near enough to the source for a filter that does not shrink to reach it. @inline */
function reachesSource(job: Job, x: v128, y: v128): bool {
  const reach = f32x4.splat(2);
  const inColumns = liesInside(f32x4.add(x, reach), f32x4.sub(x, reach), job.level(0).width);
  return v128.any_true(v128.and(inColumns, liesInside(f32x4.add(y, reach), f32x4.sub(y, reach), job.level(0).height)));
}

/** Filters any four pixels. Returns the `StageStatus`. */
function filterGroup(job: Job, scratch: usize, p: usize, shrinking: v128, to: usize): i32 {
  const isMissing = v128.or(notFinite(v128.load(p, X)), notFinite(v128.load(p, Y)));
  const x = clampFloats(v128.load(p, X), f32x4.splat(-FARTHEST), f32x4.splat(FARTHEST));
  const y = clampFloats(v128.load(p, Y), f32x4.splat(-FARTHEST), f32x4.splat(FARTHEST));
  const used = v128.andnot(shrinking, isMissing);
  let status = 0;
  if (v128.any_true(used)) {
    status = averageFootprints(job, p, x, y, used, to);
    if (job.filter != Filter.Linear && !i32x4.all_true(used)) {
      interpolate(job, x, y, scratch + CUBIC_WEIGHTS, scratch + SPARE);
      copyLanes(v128.not(used), scratch + SPARE, 16, to);
    }
  } else if (i32x4.all_true(isMissing) || (job.edge == Edge.Background && !reachesSource(job, x, y))) {
    fillGroup(to, job.background);
    return 0;
  } else {
    interpolate(job, x, y, scratch + CUBIC_WEIGHTS, to);
  }
  if (v128.any_true(isMissing)) copyLanes(isMissing, changetype<usize>(job) + offsetof<Job>('background'), 0, to);
  return status;
}

/** Filters four pixels that do not shrink by a shortcut, if one applies. Returns whether it did. @inline */
function takeShortcut(source: Pixels, filter: Filter, p: usize, to: usize, sample: Sample): bool {
  if (filter == Filter.Linear) return linearInside(source, v128.load(p, X), v128.load(p, Y), to, sample);
  return filter == Filter.Nearest && nearestInside(source, v128.load(p, X), v128.load(p, Y), to, sample);
}

/** Filters a tile in which nothing shrinks. @inline */
function interpolateTile(job: Job, scratch: usize, length: i32, sample: Sample): void {
  const source = job.level(0);
  const filter = job.filter;
  for (let p = scratch, to = scratch + TILE; p < scratch + 4 * length; p += 16, to += 64) {
    if (!takeShortcut(source, filter, p, to, sample)) filterGroup(job, scratch, p, zero(), to);
  }
}

/** Filters a tile whose windows have been placed and weighed. @inline */
function averageTile(job: Job, scratch: usize, length: i32, sample: Sample): i32 {
  const source = job.level(0);
  let status = 0;
  for (let p = scratch, to = scratch + TILE; p < scratch + 4 * length; p += 16, to += 64) {
    const windows = windowsAt(scratch, p);
    if (windows.fits) sumWindows(source, windows, to, sample);
    else if (v128.any_true(shrinks(p)) || !takeShortcut(source, job.filter, p, to, sample))
      status |= filterGroup(job, scratch, p, shrinks(p), to);
  }
  return status;
}

function anyShrinks(scratch: usize, length: i32): bool {
  let shrinking = zero();
  for (let p = scratch; p < scratch + 4 * length; p += 16) shrinking = v128.or(shrinking, shrinks(p));
  return v128.any_true(shrinking);
}

function filterTile(job: Job, scratch: usize, length: i32): i32 {
  const hasBytes = job.level(0).sample == Sample.U8;
  if (job.largestArea > 0 && anyShrinks(scratch, length)) {
    placeWindows(job, scratch, length);
    weighTile(job, scratch, length);
    return hasBytes ? averageTile(job, scratch, length, Sample.U8) : averageTile(job, scratch, length, Sample.F32);
  }
  if (hasBytes) interpolateTile(job, scratch, length, Sample.U8);
  else interpolateTile(job, scratch, length, Sample.F32);
  return 0;
}

/**
 * Computes `count` rows of the result from a source of bytes or floats that needs no decoding, and returns their
 * `StageStatus`. The job's data are a matrix and 0, or the maps of x and y.
 */
export function warpRows(job: Job, scratch: usize, first: i32, count: i32): i32 {
  const width = job.result().width;
  let status = 0;
  // Going down before across keeps the source in the cache when the picture turns.
  for (let x = 0; x < width && status == 0; x += TILE_LENGTH) {
    for (let y = first; y < first + count; y++) {
      const length = min(TILE_LENGTH, width - x);
      if (job.second == 0) projectTile(job, scratch, x, y, length);
      else mapTile(job, scratch, x, y, length);
      foldTile(job, scratch, length);
      status |= filterTile(job, scratch, length);
      encodeTile(job, scratch + TILE, length, x, y);
    }
  }
  return status;
}
