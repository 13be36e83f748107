// The edge stage applies the address mode to lanes with a tap outside the texture. The filters load two neighbouring
// texels at once, so a pair that is split by an edge (a seam) is first copied side by side. `from` and `to` bound the
// lanes to work on, as byte offsets in an SoA buffer.
import { Addressing, Component, FetchFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import {
  BOTTOM,
  FIRST_INDEX,
  QUAD_BYTES,
  ORIGIN,
  PITCH,
  BUFFER,
  POSITION,
  SEAM,
  SECOND_INDEX,
  SIZE,
  SLICE_PITCH,
  TOP,
} from '../../layout/workspace';
import { addressingOn, axisCount, crossesFaces, edgeMargin, isVolume } from '../coords/axes';
import { clampIntegers, zero } from '../vector';
import { copySeams } from './seams';

/**
 * The SIMD version of `foldIndex`. For wrap and mirror, an index must be at most one texel outside the first period.
 * @inline
 */
function fold(index: v128, last: v128, mode: Addressing): v128 {
  if (mode == Addressing.Clamp) return clampIntegers(index, zero(), last);
  if (mode == Addressing.Wrap) return i32x4.min_u(v128.andnot(index, i32x4.gt_s(index, last)), last);
  if (mode == Addressing.Mirror) {
    const reflected = i32x4.sub(i32x4.add(last, last), i32x4.sub(index, i32x4.splat(1)));
    return i32x4.max_s(i32x4.min_s(index, reflected), zero());
  }
  return v128.or(index, i32x4.gt_u(index, last));
}

/**
 * Applies the address mode on one axis. A second tap that is not read repeats the first, so that it causes no seam.
 * @inline
 */
function foldAxis(batch: BatchState, axis: i32, mode: Addressing, from: usize, to: usize): void {
  const alwaysRead = i32x4.splat(i32(batch.is(FetchFlags.Gather) || crossesFaces(batch)));
  for (let p = batch.at(<usize>axis * BUFFER + from), end = p + to - from; p < end; p += 16) {
    const position = v128.load(p, POSITION);
    const last = i32x4.sub(v128.load(p, SIZE), i32x4.splat(1));
    const second = i32x4.shr_s(i32x4.add(v128.or(position, alwaysRead), i32x4.splat(255)), 8);
    v128.store(p, fold(i32x4.shr_s(position, 8), last, mode), FIRST_INDEX);
    v128.store(p, fold(second, last, mode), SECOND_INDEX);
  }
}

/** Fills FIRST_INDEX and SECOND_INDEX for every axis. */
export function foldIndices(batch: BatchState, from: usize, to: usize): void {
  for (let axis = 0; axis < axisCount(batch); axis++) {
    const mode = addressingOn(batch, axis);
    if (mode == Addressing.Wrap) foldAxis(batch, axis, Addressing.Wrap, from, to);
    else if (mode == Addressing.Mirror) foldAxis(batch, axis, Addressing.Mirror, from, to);
    else if (mode == Addressing.Clamp) foldAxis(batch, axis, Addressing.Clamp, from, to);
    else foldAxis(batch, axis, Addressing.Border, from, to);
  }
}

/**
 * Computes texel addresses from three buffers of indices, into `buffer`. A negative index gives the border's address.
 */
export function addressIndices(
  batch: BatchState,
  columns: usize,
  rows: usize,
  slices: usize,
  buffer: usize,
  from: usize,
  to: usize,
): void {
  const texelBytes = i32x4.splat(1 << batch.texture.texelShift);
  const border = i32x4.splat(<i32>batch.texture.border());
  const volume = isVolume(batch);
  for (let p = batch.at(from), end = batch.at(to), result = buffer + from; p < end; p += 16, result += 16) {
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

/** Fills SEAM, and returns whether any lane has a seam. */
function findSeams(batch: BatchState, from: usize, to: usize): bool {
  const crosses = crossesFaces(batch);
  // 10-10-10-2 texels are unpacked as they are copied, so every lane of that format counts as a seam.
  const always = i32x4.splat(batch.texture.component == Component.Packed ? -1 : 0);
  let any = zero();
  for (let p = batch.at(from), end = batch.at(to); p < end; p += 16) {
    const first = v128.load(p, FIRST_INDEX);
    const second = v128.load(p, SECOND_INDEX);
    const step = crosses
      ? i32x4.splat(1)
      : i32x4.min_u(v128.and(v128.load(p, POSITION), i32x4.splat(255)), i32x4.splat(1));
    // The sign bit is set if only one column is outside, if both are inside but not adjacent, or if a row is off a
    // cube's face.
    let seam = v128.or(v128.xor(first, second), v128.andnot(i32x4.ne(i32x4.sub(second, first), step), first));
    if (crosses) seam = v128.or(seam, v128.or(v128.load(p, FIRST_INDEX + BUFFER), v128.load(p, SECOND_INDEX + BUFFER)));
    seam = v128.or(seam, always);
    any = v128.or(any, seam);
    v128.store(p, seam, SEAM);
  }
  return i32x4.bitmask(any) != 0;
}

function addressRun(batch: BatchState, firstQuad: usize, packed: bool, from: usize, to: usize): void {
  foldIndices(batch, from, to);
  const anySeam = findSeams(batch, from, to);
  for (let slice = 0; slice < (isVolume(batch) ? 2 : 1); slice++) {
    const quad = firstQuad + <usize>slice * QUAD_BYTES;
    const slices = (slice ? SECOND_INDEX : FIRST_INDEX) + 2 * BUFFER;
    addressIndices(batch, FIRST_INDEX, FIRST_INDEX + BUFFER, slices, quad + TOP, from, to);
    addressIndices(batch, FIRST_INDEX, SECOND_INDEX + BUFFER, slices, quad + BOTTOM, from, to);
    if (anySeam) copySeams(batch, quad, slice, packed, from, to);
  }
}

/** Whether a vector of positions has a tap outside. @inline */
function leavesTexture(p: usize, margin: v128): bool {
  const position = v128.load(p, POSITION);
  const room = i32x4.sub(i32x4.sub(i32x4.shl(v128.load(p, SIZE), 8), margin), position);
  return i32x4.bitmask(v128.or(position, room)) != 0;
}

/** The lane-wise unsigned maximum of four vectors of positions. A negative position counts as very large. @inline */
function farthestOfFour(p: usize): v128 {
  const first = i32x4.max_u(v128.load(p, POSITION), v128.load(p, POSITION + 16));
  return i32x4.max_u(first, i32x4.max_u(v128.load(p, POSITION + 32), v128.load(p, POSITION + 48)));
}

/** Returns one bit for each of the tile's 64 vectors, set if that vector has a tap outside on this axis. */
function findEdgeVectors(batch: BatchState, axis: i32): u64 {
  const level = batch.level;
  const margin = i32x4.splat(edgeMargin(batch));
  // If all lanes are on one level, a single comparison with this threshold clears four vectors at a time.
  const edgeThreshold = i32x4.splat(level != null ? 256 * level.size(axis) + 1 - edgeMargin(batch) : 0);
  const start = batch.at(<usize>axis * BUFFER);
  let vectors: u64 = 0;
  for (let p = start, end = p + batch.bytes; p < end; p += 64) {
    if (v128.any_true(i32x4.ge_u(farthestOfFour(p), edgeThreshold))) {
      const low = u64(leavesTexture(p, margin)) + 2 * u64(leavesTexture(p + 16, margin));
      const high = u64(leavesTexture(p + 32, margin)) + 2 * u64(leavesTexture(p + 48, margin));
      vectors |= (low + 4 * high) << ((p - start) >> 4);
    }
  }
  return vectors & (u64.MAX_VALUE >> (64 - (batch.bytes >> 4)));
}

/** Recomputes the row addresses of a level's quads, for each run of vectors with a tap outside on one of `axes`. */
export function addressEdges(batch: BatchState, firstQuad: usize, packed: bool, axes: i32): void {
  if (batch.texture.component == Component.Packed) {
    addressRun(batch, firstQuad, packed, 0, batch.bytes);
    return;
  }
  let vectors: u64 = 0;
  for (; axes != 0; axes &= axes - 1) vectors |= findEdgeVectors(batch, ctz(axes));
  while (vectors != 0) {
    // Runs with gaps of up to three vectors are merged, since redoing a gap costs less than starting a new run. Adding
    // 1 at the run's first bit carries to its end.
    const first = ctz(vectors);
    const spread = vectors | (vectors << 1) | (vectors << 2) | (vectors << 3);
    const rest = vectors & (spread + (u64(1) << first));
    const end = 64 - clz(vectors ^ rest);
    addressRun(batch, firstQuad, packed, 16 * <usize>first, 16 * <usize>end);
    vectors = rest;
  }
}
