import { Job } from '../../layout/batch-state';
import { FLIPPED, FRACTION, GROUP_BYTES, PLANE, SHARE, WEIGHT, WIDE_PLANE } from '../../layout/workspace';
import { isVolume } from '../coords/axes';
import { toFloats, zero, zipHigh, zipLow } from '../vector';

/** share · fraction / 256, with ties upward if `half` is 128 and downward if 127. It fits an unsigned 16-bit lane. @inline */
export function portion(share: v128, fraction: v128, half: v128): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.mul(share, fraction), half), 8);
}

/** @inline */
function storeWeights(group: usize, w00: v128, w10: v128, w01: v128, w11: v128, packed: bool): void {
  if (packed) {
    v128.store(group, v128.or(w00, i32x4.shl(w01, 16)), WEIGHT);
    v128.store(group, v128.or(w10, i32x4.shl(w11, 16)), WEIGHT + WIDE_PLANE);
  } else {
    v128.store(group, toFloats(w00), WEIGHT);
    v128.store(group, toFloats(w10), WEIGHT + WIDE_PLANE);
    v128.store(group, toFloats(w01), WEIGHT + 2 * WIDE_PLANE);
    v128.store(group, toFloats(w11), WEIGHT + 3 * WIDE_PLANE);
  }
}

/**
 * Splits a group's share by the fractions `a` and `b`. The hardware gives ties to the right column, and within the
 * columns to (i + 1, j + 1) and (i, j). `flipX` is −1 where a mirror has exchanged the columns, and `flipDiagonal` where
 * it has exchanged the diagonals.
 * @inline */
export function weighShare(
  group: usize,
  share: v128,
  a: v128,
  b: v128,
  flipX: v128,
  flipDiagonal: v128,
  packed: bool,
): void {
  const right = portion(share, a, i32x4.add(i32x4.splat(128), flipX));
  const left = i32x4.sub(share, right);
  const w11 = portion(right, b, i32x4.add(i32x4.splat(128), flipDiagonal));
  const w01 = portion(left, b, i32x4.sub(i32x4.splat(127), flipDiagonal));
  storeWeights(group, i32x4.sub(left, w01), i32x4.sub(right, w11), w01, w11, packed);
}

/** With the whole share the rows and columns sum exactly, which leaves one product to round. @inline */
export function weighWhole(group: usize, a: v128, b: v128, flipDiagonal: v128, packed: bool): void {
  const w11 = portion(a, b, i32x4.add(i32x4.splat(128), flipDiagonal));
  const w10 = i32x4.sub(a, w11);
  storeWeights(group, i32x4.sub(i32x4.sub(i32x4.splat(256), b), w10), w10, i32x4.sub(b, w11), w11, packed);
}

/** All ones where the columns have changed places. With fraction 0 there is one, and it stays the left one. @inline */
export function columnFlips(p: usize, a: v128): v128 {
  return v128.and(v128.load(p, FLIPPED), i32x4.gt_s(a, zero()));
}

function weighFractions(job: Job, group: usize, slice: i32): void {
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, group += 16) {
    let share = v128.load(p, SHARE);
    if (isVolume(job)) {
      const upper = v128.load(p, FRACTION + 2 * PLANE);
      share = f32x4.mul(share, slice ? upper : f32x4.sub(f32x4.splat(1), upper));
    }
    const a = v128.load(p, FRACTION);
    const b = v128.load(p, FRACTION + PLANE);
    const left = f32x4.mul(share, f32x4.sub(f32x4.splat(1), a));
    const right = f32x4.mul(share, a);
    v128.store(group, f32x4.mul(left, f32x4.sub(f32x4.splat(1), b)), WEIGHT);
    v128.store(group, f32x4.mul(right, f32x4.sub(f32x4.splat(1), b)), WEIGHT + WIDE_PLANE);
    v128.store(group, f32x4.mul(left, b), WEIGHT + 2 * WIDE_PLANE);
    v128.store(group, f32x4.mul(right, b), WEIGHT + 3 * WIDE_PLANE);
  }
}

/** Fills the unrounded weights of a level's one or two groups. */
export function findPlainWeights(job: Job, group: usize): void {
  weighFractions(job, group, 0);
  if (isVolume(job)) weighFractions(job, group + GROUP_BYTES, 1);
}

/** Repeats each fetch's weights once for each channel, in place, so that filters can treat channels as lanes. */
export function spreadWeights(group: usize, bytes: usize, channels: i32, packed: bool): void {
  if (channels == 1) return;
  const end = group + WEIGHT + (packed ? 2 : 4) * WIDE_PLANE;
  for (let plane = group + WEIGHT; plane < end; plane += WIDE_PLANE) {
    for (let from = plane + bytes, to = plane + bytes * channels; from > plane;) {
      from -= 16;
      to -= 16 * channels;
      const weights = v128.load(from);
      if (channels == 2) {
        v128.store(to, zipLow(weights, weights));
        v128.store(to, zipHigh(weights, weights), 16);
      } else {
        v128.store(to, v128.shuffle<i32>(weights, weights, 0, 0, 0, 0));
        v128.store(to, v128.shuffle<i32>(weights, weights, 1, 1, 1, 1), 16);
        v128.store(to, v128.shuffle<i32>(weights, weights, 2, 2, 2, 2), 32);
        v128.store(to, v128.shuffle<i32>(weights, weights, 3, 3, 3, 3), 48);
      }
    }
  }
}
