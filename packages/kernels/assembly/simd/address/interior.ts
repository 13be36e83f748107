// Positions become the addresses of pairs of texels, and weights. The addresses are right for lanes that read nothing
// outside the texture, where no address mode matters; edges.ts mends the others.
import { Column } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import {
  BOTTOM,
  FLIPPED,
  FRACTION,
  GROUP_BYTES,
  ORIGIN,
  PITCH,
  PLANE,
  POSITION,
  SHARE,
  SLICE_PITCH,
  TOP,
} from '../../layout/workspace';
import { isVolume } from '../coords/axes';
import { zero } from '../vector';
import { prefetch, toNextBlock } from '../prefetch';
import { columnFlips, portion, weighShare, weighWhole } from './weights';
import { weighSlices } from './weights-3d';

/** The step to the next row or slice, or 0 where the fraction is 0: what is not read may not exist. @inline */
export function stepIfBlended(fraction: v128, step: v128): v128 {
  return v128.and(step, i32x4.gt_s(fraction, zero()));
}

/** Stores a group's two row addresses. @inline */
export function storeRows(group: usize, top: v128, down: v128): void {
  v128.store(group, top, TOP);
  v128.store(group, i32x4.add(top, down), BOTTOM);
}

/** What a loop stores beside the address of each lane's first texel. */
enum Needs {
  Nothing,
  Rows,
  /** The rows, and the weights of a block that lies on one level. A volume leaves its fractions for `weighSlices`. */
  Weights,
  /** Likewise, for a flat texture with a mirror. */
  MirroredWeights,
  /** The rows, and the weights of any lanes. */
  SharedWeights,
}

/** @inline */
function addressAll(job: Job, firstGroup: usize, volume: bool, needs: Needs, packed: bool): void {
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const toNextX = toNextBlock(job, Column.X);
  const toNextY = toNextBlock(job, Column.Y);
  const toNextZ = toNextBlock(job, Column.Z);
  for (let p = job.at(0), end = p + job.bytes, group = firstGroup; p < end; p += 16, group += 16) {
    prefetch(p + toNextX);
    prefetch(p + toNextY);
    if (volume) prefetch(p + toNextZ);
    const x = v128.load(p, POSITION);
    const y = v128.load(p, POSITION + PLANE);
    const z = volume ? v128.load(p, POSITION + 2 * PLANE) : zero();
    const pitch = v128.load(p, PITCH);
    const slicePitch = volume ? v128.load(p, SLICE_PITCH) : zero();
    const inSlice = i32x4.add(i32x4.mul(i32x4.shr_u(x, 8), texelBytes), i32x4.mul(i32x4.shr_u(y, 8), pitch));
    let top = i32x4.add(inSlice, v128.load(p, ORIGIN));
    if (volume) top = i32x4.add(top, i32x4.mul(i32x4.shr_u(z, 8), slicePitch));
    const a = v128.and(x, i32x4.splat(255));
    const b = v128.and(y, i32x4.splat(255));
    const g = v128.and(z, i32x4.splat(255));
    if (needs == Needs.Nothing) {
      v128.store(group, top, TOP);
    } else {
      const down = stepIfBlended(b, pitch);
      storeRows(group, top, down);
      if (volume) storeRows(group + GROUP_BYTES, i32x4.add(top, stepIfBlended(g, slicePitch)), down);
    }

    if (needs == Needs.SharedWeights) {
      const flipX = columnFlips(p, a);
      const flipDiagonal = v128.xor(flipX, v128.load(p, FLIPPED + PLANE));
      const share = v128.load(p, SHARE);
      const upper = volume ? portion(share, g, i32x4.sub(i32x4.splat(127), v128.load(p, FLIPPED + 2 * PLANE))) : zero();
      if (volume) weighShare(group + GROUP_BYTES, upper, a, b, flipX, flipDiagonal, packed);
      weighShare(group, volume ? i32x4.sub(share, upper) : share, a, b, flipX, flipDiagonal, packed);
    } else if (needs == Needs.MirroredWeights) {
      weighWhole(group, a, b, v128.xor(v128.load(p, FLIPPED), v128.load(p, FLIPPED + PLANE)), packed);
    } else if (needs == Needs.Weights && volume) {
      v128.store(p, a, FRACTION);
      v128.store(p, b, FRACTION + PLANE);
      v128.store(p, g, FRACTION + 2 * PLANE);
    } else if (needs == Needs.Weights) {
      weighWhole(group, a, b, zero(), packed);
    }
  }
}

/** Fills TOP for a point filter. */
export function addressFirstTexels(job: Job, group: usize): void {
  if (isVolume(job)) addressAll(job, group, true, Needs.Nothing, false);
  else addressAll(job, group, false, Needs.Nothing, false);
}

/** Fills the row addresses of a level's one or two groups. */
export function addressRows(job: Job, group: usize): void {
  if (isVolume(job)) addressAll(job, group, true, Needs.Rows, false);
  else addressAll(job, group, false, Needs.Rows, false);
}

/** @inline */
function addressAndWeighAs(job: Job, group: usize, packed: bool): void {
  if (job.level == null && isVolume(job)) addressAll(job, group, true, Needs.SharedWeights, packed);
  else if (job.level == null) addressAll(job, group, false, Needs.SharedWeights, packed);
  else if (job.isMirrored) addressAll(job, group, false, Needs.MirroredWeights, packed);
  else addressAll(job, group, false, Needs.Weights, packed);
}

/** Fills the row addresses and the hardware's weights of a level's one or two groups. */
export function addressAndWeigh(job: Job, group: usize, packed: bool): void {
  if (job.level != null && isVolume(job)) {
    addressAll(job, group, true, Needs.Weights, false);
    weighSlices(job, packed, job.isMirrored);
  } else if (packed) {
    addressAndWeighAs(job, group, true);
  } else {
    addressAndWeighAs(job, group, false);
  }
}
