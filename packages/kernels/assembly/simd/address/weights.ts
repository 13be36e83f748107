import { BatchState } from '../../layout/batch-state';
import { FLIPPED, FRACTION, QUAD_BYTES, BUFFER, LEVEL_WEIGHT, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { isVolume } from '../coords/axes';
import { toFloats, zero, zipHigh, zipLow } from '../vector';

/**
 * weight · fraction / 256, rounded with ties upward if `half` is 128 and downward if it is 127. The product fits 16
 * bits. @inline
 */
export function scaleWeight(weight: v128, fraction: v128, half: v128): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.mul(weight, fraction), half), 8);
}

/** @inline */
function storeWeights(quad: usize, w00: v128, w10: v128, w01: v128, w11: v128, packed: bool): void {
  if (packed) {
    v128.store(quad, v128.or(w00, i32x4.shl(w01, 16)), WEIGHT);
    v128.store(quad, v128.or(w10, i32x4.shl(w11, 16)), WEIGHT + WIDE_BUFFER);
  } else {
    v128.store(quad, toFloats(w00), WEIGHT);
    v128.store(quad, toFloats(w10), WEIGHT + WIDE_BUFFER);
    v128.store(quad, toFloats(w01), WEIGHT + 2 * WIDE_BUFFER);
    v128.store(quad, toFloats(w11), WEIGHT + 3 * WIDE_BUFFER);
  }
}

/**
 * Splits a quad's weight among its four taps by the fractions `a` (along x) and `b` (along y). The hardware rounds ties
 * toward the right column, and within the columns toward (i + 1, j + 1) and (i, j). Mirroring swaps the taps, and so
 * the ties: `flipX` is −1 where it has swapped the columns, and `flipDiagonal` where it has swapped the diagonals.
 * @inline
 */
export function splitWeight(
  quad: usize,
  weight: v128,
  a: v128,
  b: v128,
  flipX: v128,
  flipDiagonal: v128,
  packed: bool,
): void {
  const right = scaleWeight(weight, a, i32x4.add(i32x4.splat(128), flipX));
  const left = i32x4.sub(weight, right);
  const w11 = scaleWeight(right, b, i32x4.add(i32x4.splat(128), flipDiagonal));
  const w01 = scaleWeight(left, b, i32x4.sub(i32x4.splat(127), flipDiagonal));
  storeWeights(quad, i32x4.sub(left, w01), i32x4.sub(right, w11), w01, w11, packed);
}

/**
 * `splitWeight` for a quad with the full weight of 256. The row and column sums are then exact, so only a · b is
 * rounded. @inline
 */
export function splitFullWeight(quad: usize, a: v128, b: v128, flipDiagonal: v128, packed: bool): void {
  const w11 = scaleWeight(a, b, i32x4.add(i32x4.splat(128), flipDiagonal));
  const w10 = i32x4.sub(a, w11);
  storeWeights(quad, i32x4.sub(i32x4.sub(i32x4.splat(256), b), w10), w10, i32x4.sub(b, w11), w11, packed);
}

/**
 * The mask of lanes whose columns mirroring has swapped. With fraction 0 there is only one column, and it stays on the
 * left. @inline
 */
export function columnFlips(p: usize, a: v128): v128 {
  return v128.and(v128.load(p, FLIPPED), i32x4.gt_s(a, zero()));
}

function weighFractions(batch: BatchState, quad: usize, slice: i32): void {
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16, quad += 16) {
    let weight = v128.load(p, LEVEL_WEIGHT);
    if (isVolume(batch)) {
      const upper = v128.load(p, FRACTION + 2 * BUFFER);
      weight = f32x4.mul(weight, slice ? upper : f32x4.sub(f32x4.splat(1), upper));
    }
    const a = v128.load(p, FRACTION);
    const b = v128.load(p, FRACTION + BUFFER);
    const left = f32x4.mul(weight, f32x4.sub(f32x4.splat(1), a));
    const right = f32x4.mul(weight, a);
    v128.store(quad, f32x4.mul(left, f32x4.sub(f32x4.splat(1), b)), WEIGHT);
    v128.store(quad, f32x4.mul(right, f32x4.sub(f32x4.splat(1), b)), WEIGHT + WIDE_BUFFER);
    v128.store(quad, f32x4.mul(left, b), WEIGHT + 2 * WIDE_BUFFER);
    v128.store(quad, f32x4.mul(right, b), WEIGHT + 3 * WIDE_BUFFER);
  }
}

/** Fills the unrounded weights of a level's one or two quads, for float32 precision. */
export function findF32Weights(batch: BatchState, quad: usize): void {
  weighFractions(batch, quad, 0);
  if (isVolume(batch)) weighFractions(batch, quad + QUAD_BYTES, 1);
}

/** Repeats each fetch's weights once for each channel, in place, so that filters can treat channels as lanes. */
export function spreadWeights(quad: usize, bytes: usize, channels: i32, packed: bool): void {
  if (channels == 1) return;
  const end = quad + WEIGHT + (packed ? 2 : 4) * WIDE_BUFFER;
  for (let buffer = quad + WEIGHT; buffer < end; buffer += WIDE_BUFFER) {
    for (let from = buffer + bytes, to = buffer + bytes * channels; from > buffer;) {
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
