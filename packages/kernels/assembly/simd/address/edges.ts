// Addresses for lanes with taps outside the texture. Filters always get pairs of neighbouring texels, so a pair that
// straddles a seam is copied side by side. `from` and `to` bound the lanes, as byte offsets in a plane.
import { Addressing, Component, FetchFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import {
  BOTTOM,
  FIRST_INDEX,
  GROUP_BYTES,
  ORIGIN,
  PITCH,
  PLANE,
  POSITION,
  SEAM,
  SECOND_INDEX,
  SIZE,
  SLICE_PITCH,
  TOP,
} from '../../layout/workspace';
import { addressingOn, axisCount, crossesFaces, edgeMargin, isVolume } from '../coords/axes';
import { clampIntegers, zero } from '../vector';
import { patchSeams } from './seams';

/** The vector `foldIndex`, for indices at most one texel outside a period of wrap or mirror. @inline */
function fold(index: v128, last: v128, mode: Addressing): v128 {
  if (mode == Addressing.Clamp) return clampIntegers(index, zero(), last);
  if (mode == Addressing.Wrap) return i32x4.min_u(v128.andnot(index, i32x4.gt_s(index, last)), last);
  if (mode == Addressing.Mirror) {
    const reflected = i32x4.sub(i32x4.add(last, last), i32x4.sub(index, i32x4.splat(1)));
    return i32x4.max_s(i32x4.min_s(index, reflected), zero());
  }
  return v128.or(index, i32x4.gt_u(index, last));
}

/** A second tap that is not read repeats the first, so that it never needs a seam or a border. @inline */
function foldAxis(job: Job, axis: i32, mode: Addressing, from: usize, to: usize): void {
  const alwaysRead = i32x4.splat(i32(job.is(FetchFlags.Gather) || crossesFaces(job)));
  for (let p = job.at(<usize>axis * PLANE + from), end = p + to - from; p < end; p += 16) {
    const position = v128.load(p, POSITION);
    const last = i32x4.sub(v128.load(p, SIZE), i32x4.splat(1));
    const second = i32x4.shr_s(i32x4.add(v128.or(position, alwaysRead), i32x4.splat(255)), 8);
    v128.store(p, fold(i32x4.shr_s(position, 8), last, mode), FIRST_INDEX);
    v128.store(p, fold(second, last, mode), SECOND_INDEX);
  }
}

/** Fills FIRST_INDEX and SECOND_INDEX for every axis. */
export function foldIndices(job: Job, from: usize, to: usize): void {
  for (let axis = 0; axis < axisCount(job); axis++) {
    const mode = addressingOn(job, axis);
    if (mode == Addressing.Wrap) foldAxis(job, axis, Addressing.Wrap, from, to);
    else if (mode == Addressing.Mirror) foldAxis(job, axis, Addressing.Mirror, from, to);
    else if (mode == Addressing.Clamp) foldAxis(job, axis, Addressing.Clamp, from, to);
    else foldAxis(job, axis, Addressing.Border, from, to);
  }
}

/** Fills `plane` with the address of the texel, or the border, at the indices in three planes. */
export function addressIndices(
  job: Job,
  columns: usize,
  rows: usize,
  slices: usize,
  plane: usize,
  from: usize,
  to: usize,
): void {
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const border = i32x4.splat(<i32>job.texture.border());
  const volume = isVolume(job);
  for (let p = job.at(from), end = job.at(to), result = plane + from; p < end; p += 16, result += 16) {
    const i = v128.load(p + columns);
    const j = v128.load(p + rows);
    let outside = v128.or(i, j);
    let address = i32x4.add(
      i32x4.add(v128.load(p, ORIGIN), i32x4.mul(i, texelBytes)),
      i32x4.mul(j, v128.load(p, PITCH)),
    );
    if (volume) {
      const k = v128.load(p + slices);
      outside = v128.or(outside, k);
      address = i32x4.add(address, i32x4.mul(k, v128.load(p, SLICE_PITCH)));
    }
    v128.store(result, v128.bitselect(border, address, i32x4.shr_s(outside, 31)));
  }
}

/** Fills SEAM. Returns whether any lane has one. */
function findSeams(job: Job, from: usize, to: usize): bool {
  const crosses = crossesFaces(job);
  // Copying is also what widens a 10-10-10-2 texel.
  const always = i32x4.splat(job.texture.component == Component.Packed ? -1 : 0);
  let any = zero();
  for (let p = job.at(from), end = job.at(to); p < end; p += 16) {
    const first = v128.load(p, FIRST_INDEX);
    const second = v128.load(p, SECOND_INDEX);
    const step = crosses
      ? i32x4.splat(1)
      : i32x4.min_u(v128.and(v128.load(p, POSITION), i32x4.splat(255)), i32x4.splat(1));
    // The sign bit says that just one column is outside, that both are inside and apart, or on a cube that a row is outside.
    let seam = v128.or(v128.xor(first, second), v128.andnot(i32x4.ne(i32x4.sub(second, first), step), first));
    if (crosses) seam = v128.or(seam, v128.or(v128.load(p, FIRST_INDEX + PLANE), v128.load(p, SECOND_INDEX + PLANE)));
    seam = v128.or(seam, always);
    any = v128.or(any, seam);
    v128.store(p, seam, SEAM);
  }
  return i32x4.bitmask(any) != 0;
}

function addressRun(job: Job, firstGroup: usize, packed: bool, from: usize, to: usize): void {
  foldIndices(job, from, to);
  const anySeam = findSeams(job, from, to);
  for (let slice = 0; slice < (isVolume(job) ? 2 : 1); slice++) {
    const group = firstGroup + <usize>slice * GROUP_BYTES;
    const slices = (slice ? SECOND_INDEX : FIRST_INDEX) + 2 * PLANE;
    addressIndices(job, FIRST_INDEX, FIRST_INDEX + PLANE, slices, group + TOP, from, to);
    addressIndices(job, FIRST_INDEX, SECOND_INDEX + PLANE, slices, group + BOTTOM, from, to);
    if (anySeam) patchSeams(job, group, slice, packed, from, to);
  }
}

/** Whether a vector of positions has a tap outside. @inline */
function leavesTexture(p: usize, margin: v128): bool {
  const position = v128.load(p, POSITION);
  const room = i32x4.sub(i32x4.sub(i32x4.shl(v128.load(p, SIZE), 8), margin), position);
  return i32x4.bitmask(v128.or(position, room)) != 0;
}

/** The highest of four vectors of positions, as unsigned. @inline */
function farthestOfFour(p: usize): v128 {
  const first = i32x4.max_u(v128.load(p, POSITION), v128.load(p, POSITION + 16));
  return i32x4.max_u(first, i32x4.max_u(v128.load(p, POSITION + 32), v128.load(p, POSITION + 48)));
}

/** A bit for each of a block's 64 vectors: whether it has a tap outside on an axis. */
function findEdgeVectors(job: Job, axis: i32): u64 {
  const level = job.level;
  const margin = i32x4.splat(edgeMargin(job));
  // On one level, most of a block can be passed over four vectors at a time.
  const doubtful = i32x4.splat(level != null ? 256 * level.size(axis) + 1 - edgeMargin(job) : 0);
  const start = job.at(<usize>axis * PLANE);
  let vectors: u64 = 0;
  for (let p = start, end = p + job.bytes; p < end; p += 64) {
    if (v128.any_true(i32x4.ge_u(farthestOfFour(p), doubtful))) {
      const low = u64(leavesTexture(p, margin)) + 2 * u64(leavesTexture(p + 16, margin));
      const high = u64(leavesTexture(p + 32, margin)) + 2 * u64(leavesTexture(p + 48, margin));
      vectors |= (low + 4 * high) << ((p - start) >> 4);
    }
  }
  return vectors & (u64.MAX_VALUE >> (64 - (job.bytes >> 4)));
}

/** Mends the row addresses of a level's groups, in the runs of lanes that have a tap outside on one of `axes`. */
export function addressEdges(job: Job, firstGroup: usize, packed: bool, axes: i32): void {
  if (job.texture.component == Component.Packed) {
    addressRun(job, firstGroup, packed, 0, job.bytes);
    return;
  }
  let vectors: u64 = 0;
  for (; axes != 0; axes &= axes - 1) vectors |= findEdgeVectors(job, ctz(axes));
  while (vectors != 0) {
    // A gap of up to three vectors is cheaper to redo than to skip.
    const first = ctz(vectors);
    const spread = vectors | (vectors << 1) | (vectors << 2) | (vectors << 3);
    const rest = vectors & (spread + (u64(1) << first));
    const end = 64 - clz(vectors ^ rest);
    addressRun(job, firstGroup, packed, 16 * <usize>first, 16 * <usize>end);
    vectors = rest;
  }
}
