// Addresses for blocks with taps outside the texture. Filters always get pairs of neighbouring texels: a mirrored pair
// swaps its weights, and a pair that straddles a seam is copied side by side.
import { Addressing, Component, Form } from '../../src/codes';
import { Job } from '../job';
import {
  BOTTOM,
  COLUMN,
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
  WEIGHT,
  WIDE_PLANE,
} from '../planes';
import { addressingOn, axisCount, crossesFaces, isVolume } from './axes';
import { clampIntegers, constI32, zero } from './lanes';
import { patchSeams } from './patch';

/** The vector `foldIndex`, for indices at most one texel outside a period of wrap or mirror. @inline */
function fold(index: v128, last: v128, mode: Addressing): v128 {
  if (mode == Addressing.Clamp) return clampIntegers(index, zero(), last);
  if (mode == Addressing.Wrap) return i32x4.min_u(v128.andnot(index, i32x4.gt_s(index, last)), last);
  if (mode == Addressing.Mirror) {
    const reflected = i32x4.sub(i32x4.add(last, last), i32x4.sub(index, constI32(1)));
    return i32x4.max_s(i32x4.min_s(index, reflected), zero());
  }
  return v128.or(index, i32x4.gt_u(index, last));
}

/** A second tap that is not read repeats the first, so that it never needs a seam or a border. @inline */
function foldAxis(job: Job, axis: i32, mode: Addressing): void {
  const alwaysRead = i32x4.splat(i32(job.is(Form.Gather) || crossesFaces(job)));
  for (let p = job.at(<usize>axis * PLANE), end = p + job.bytes; p < end; p += 16) {
    const position = v128.load(p, POSITION);
    const last = i32x4.sub(v128.load(p, SIZE), constI32(1));
    const second = i32x4.shr_s(i32x4.add(v128.or(position, alwaysRead), constI32(255)), 8);
    v128.store(p, fold(i32x4.shr_s(position, 8), last, mode), FIRST_INDEX);
    v128.store(p, fold(second, last, mode), SECOND_INDEX);
  }
}

/** Fills FIRST_INDEX and SECOND_INDEX for every axis. */
export function foldIndices(job: Job): void {
  for (let axis = 0; axis < axisCount(job); axis++) {
    const mode = addressingOn(job, axis);
    if (mode == Addressing.Wrap) foldAxis(job, axis, Addressing.Wrap);
    else if (mode == Addressing.Mirror) foldAxis(job, axis, Addressing.Mirror);
    else if (mode == Addressing.Clamp) foldAxis(job, axis, Addressing.Clamp);
    else foldAxis(job, axis, Addressing.Border);
  }
}

/** Writes the address of the texel, or the border, at the indices in three planes. */
export function addressIndices(job: Job, columns: usize, rows: usize, slices: usize, to: usize): void {
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const border = i32x4.splat(<i32>job.texture.border());
  const volume = isVolume(job);
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, to += 16) {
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
    v128.store(to, v128.bitselect(border, address, i32x4.shr_s(outside, 31)));
  }
}

/** Fills COLUMN and SEAM. Returns whether any lane has a seam. */
function pairColumns(job: Job): bool {
  const mirrors = addressingOn(job, 0) == Addressing.Mirror;
  const crosses = crossesFaces(job);
  // Copying is also what widens a 10-10-10-2 texel.
  const always = i32x4.splat(job.texture.component == Component.Packed ? -1 : 0);
  let any = zero();
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16) {
    const first = v128.load(p, FIRST_INDEX);
    const second = v128.load(p, SECOND_INDEX);
    const step = mirrors ? i32x4.abs(i32x4.sub(second, first)) : i32x4.sub(second, first);
    const blends = crosses ? constI32(1) : i32x4.min_u(v128.and(v128.load(p, POSITION), constI32(255)), constI32(1));
    // The sign bit says that exactly one column is outside, or on a cube that any tap is.
    let seam = v128.or(v128.xor(first, second), v128.andnot(i32x4.ne(step, blends), first));
    if (crosses) seam = v128.or(seam, v128.or(v128.load(p, FIRST_INDEX + PLANE), v128.load(p, SECOND_INDEX + PLANE)));
    seam = v128.or(seam, always);
    any = v128.or(any, seam);
    v128.store(p, seam, SEAM);
    v128.store(p, i32x4.min_s(first, second), COLUMN);
  }
  return i32x4.bitmask(any) != 0;
}

/** Swaps a left and a right plane of weights where a mirror reverses the pair. A patched pair is in order already. */
function swapReversed(job: Job, left: usize): void {
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, left += 16) {
    const reversed = i32x4.gt_s(v128.load(p, FIRST_INDEX), v128.load(p, SECOND_INDEX));
    const swaps = v128.andnot(reversed, i32x4.shr_s(v128.load(p, SEAM), 31));
    const change = v128.and(v128.xor(v128.load(left), v128.load(left, WIDE_PLANE)), swaps);
    v128.store(left, v128.xor(v128.load(left), change));
    v128.store(left, v128.xor(v128.load(left, WIDE_PLANE), change), WIDE_PLANE);
  }
}

/** Fills the row addresses of a level's one or two groups, whose weights are in place. */
export function addressEdges(job: Job, firstGroup: usize, packed: bool): void {
  foldIndices(job);
  const anySeam = pairColumns(job);
  for (let slice = 0; slice < (isVolume(job) ? 2 : 1); slice++) {
    const group = firstGroup + <usize>slice * GROUP_BYTES;
    const slices = (slice ? SECOND_INDEX : FIRST_INDEX) + 2 * PLANE;
    addressIndices(job, COLUMN, FIRST_INDEX + PLANE, slices, group + TOP);
    addressIndices(job, COLUMN, SECOND_INDEX + PLANE, slices, group + BOTTOM);
    if (anySeam) patchSeams(job, group, slice, packed);
    if (addressingOn(job, 0) == Addressing.Mirror) {
      swapReversed(job, group + WEIGHT);
      if (!packed) swapReversed(job, group + WEIGHT + 2 * WIDE_PLANE);
    }
  }
}
