// The hardware's eight weights for a block that lies on one level of a volume.
import { Job } from '../../layout/batch-state';
import { FLIPPED, FRACTION, GROUPS, GROUP_BYTES, PLANE, WEIGHT, WIDE_PLANE } from '../../layout/workspace';
import { toFloats, zero } from '../vector';
import { columnFlips, weighShare } from './weights';

/** 1/256, a little more and a little less: enough to settle a tie in a product of two bytes, and to move nothing else. */
const UPWARD: f32 = (1 + 1.0 / 262144) / 256;
const DOWNWARD: f32 = (1 - 1.0 / 262144) / 256;

/** `weighShare` in floats, which saves converting four weights. The fractions are scaled by UPWARD or DOWNWARD. @inline */
function weighFloatShare(group: usize, share: v128, aUpward: v128, bUpward: v128, bDownward: v128): void {
  const right = f32x4.nearest(f32x4.mul(share, aUpward));
  const left = f32x4.sub(share, right);
  const w11 = f32x4.nearest(f32x4.mul(right, bUpward));
  const w01 = f32x4.nearest(f32x4.mul(left, bDownward));
  v128.store(group, f32x4.sub(left, w01), WEIGHT);
  v128.store(group, f32x4.sub(right, w11), WEIGHT + WIDE_PLANE);
  v128.store(group, w01, WEIGHT + 2 * WIDE_PLANE);
  v128.store(group, w11, WEIGHT + 3 * WIDE_PLANE);
}

/** `usual`, or `turned` in the lanes that are flipped. @inline */
function turn(usual: f32, turned: f32, flips: v128, mirrored: bool): v128 {
  if (!mirrored) return f32x4.splat(usual);
  return v128.xor(f32x4.splat(usual), v128.and(flips, i32x4.splat(reinterpret<i32>(usual) ^ reinterpret<i32>(turned))));
}

/** @inline */
function weighAllSlices(job: Job, packed: bool, mirrored: bool): void {
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16) {
    const a = v128.load(p, FRACTION);
    const b = v128.load(p, FRACTION + PLANE);
    const upper = v128.load(p, FRACTION + 2 * PLANE);
    const flipX = mirrored ? columnFlips(p, a) : zero();
    const flipDiagonal = mirrored ? v128.xor(flipX, v128.load(p, FLIPPED + PLANE)) : zero();
    if (packed) {
      weighShare(p + GROUPS, i32x4.sub(i32x4.splat(256), upper), a, b, flipX, flipDiagonal, true);
      weighShare(p + GROUPS + GROUP_BYTES, upper, a, b, flipX, flipDiagonal, true);
    } else {
      const aUpward = f32x4.mul(toFloats(a), turn(UPWARD, DOWNWARD, flipX, mirrored));
      const bUpward = f32x4.mul(toFloats(b), turn(UPWARD, DOWNWARD, flipDiagonal, mirrored));
      const bDownward = f32x4.mul(toFloats(b), turn(DOWNWARD, UPWARD, flipDiagonal, mirrored));
      weighFloatShare(p + GROUPS, f32x4.sub(f32x4.splat(256), toFloats(upper)), aUpward, bUpward, bDownward);
      weighFloatShare(p + GROUPS + GROUP_BYTES, toFloats(upper), aUpward, bUpward, bDownward);
    }
  }
}

/** Fills the weights of a volume's first two groups from the 256ths in FRACTION. */
export function weighSlices(job: Job, packed: bool, mirrored: bool): void {
  if (mirrored && packed) weighAllSlices(job, true, true);
  else if (mirrored) weighAllSlices(job, false, true);
  else if (packed) weighAllSlices(job, true, false);
  else weighAllSlices(job, false, false);
}
