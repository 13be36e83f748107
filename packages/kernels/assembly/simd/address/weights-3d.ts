// Computes the hardware's eight trilinear weights for a tile that lies on one level of a 3D texture.
import { BatchState } from '../../layout/batch-state';
import { FLIPPED, FRACTION, QUADS, QUAD_BYTES, BUFFER, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { toFloats, zero } from '../vector';
import { columnFlips, splitWeight } from './weights';

/**
 * 1/256, nudged up or down. The nudge decides how a tie in a product of two bytes rounds, and is too small to change
 * any other result.
 */
const UPWARD: f32 = (1 + 1.0 / 262144) / 256;
const DOWNWARD: f32 = (1 - 1.0 / 262144) / 256;

/**
 * `splitWeight` in floats, which saves converting four weights. The fractions come multiplied by UPWARD or DOWNWARD.
 * @inline
 */
function splitFloatWeight(quad: usize, weight: v128, aUpward: v128, bUpward: v128, bDownward: v128): void {
  const right = f32x4.nearest(f32x4.mul(weight, aUpward));
  const left = f32x4.sub(weight, right);
  const w11 = f32x4.nearest(f32x4.mul(right, bUpward));
  const w01 = f32x4.nearest(f32x4.mul(left, bDownward));
  v128.store(quad, f32x4.sub(left, w01), WEIGHT);
  v128.store(quad, f32x4.sub(right, w11), WEIGHT + WIDE_BUFFER);
  v128.store(quad, w01, WEIGHT + 2 * WIDE_BUFFER);
  v128.store(quad, w11, WEIGHT + 3 * WIDE_BUFFER);
}

/** Selects `turned` in the lanes that mirroring has flipped, and `usual` in the others. @inline */
function turn(usual: f32, turned: f32, flips: v128, mirrored: bool): v128 {
  if (!mirrored) return f32x4.splat(usual);
  return v128.xor(f32x4.splat(usual), v128.and(flips, i32x4.splat(reinterpret<i32>(usual) ^ reinterpret<i32>(turned))));
}

/** @inline */
function weighAllSlices(batch: BatchState, packed: bool, mirrored: bool): void {
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    const a = v128.load(p, FRACTION);
    const b = v128.load(p, FRACTION + BUFFER);
    const upper = v128.load(p, FRACTION + 2 * BUFFER);
    const flipX = mirrored ? columnFlips(p, a) : zero();
    const flipDiagonal = mirrored ? v128.xor(flipX, v128.load(p, FLIPPED + BUFFER)) : zero();
    if (packed) {
      splitWeight(p + QUADS, i32x4.sub(i32x4.splat(256), upper), a, b, flipX, flipDiagonal, true);
      splitWeight(p + QUADS + QUAD_BYTES, upper, a, b, flipX, flipDiagonal, true);
    } else {
      const aUpward = f32x4.mul(toFloats(a), turn(UPWARD, DOWNWARD, flipX, mirrored));
      const bUpward = f32x4.mul(toFloats(b), turn(UPWARD, DOWNWARD, flipDiagonal, mirrored));
      const bDownward = f32x4.mul(toFloats(b), turn(DOWNWARD, UPWARD, flipDiagonal, mirrored));
      splitFloatWeight(p + QUADS, f32x4.sub(f32x4.splat(256), toFloats(upper)), aUpward, bUpward, bDownward);
      splitFloatWeight(p + QUADS + QUAD_BYTES, toFloats(upper), aUpward, bUpward, bDownward);
    }
  }
}

/** Fills the weights of a volume's first two quads from the 256ths in FRACTION. */
export function weighSlices(batch: BatchState, packed: bool, mirrored: bool): void {
  if (mirrored && packed) weighAllSlices(batch, true, true);
  else if (mirrored) weighAllSlices(batch, false, true);
  else if (packed) weighAllSlices(batch, true, false);
  else weighAllSlices(batch, false, false);
}
