// Positions become the addresses of pairs of texels, and weights. The addresses are right for lanes that read nothing
// outside the texture, where no address mode matters; edges.ts mends the others.
import { Job } from '../job';
import { BOTTOM, FLIPPED, GROUP_BYTES, ORIGIN, PITCH, PLANE, POSITION, SHARE, SLICE_PITCH, TOP } from '../planes';
import { isVolume } from './axes';
import { zero } from './lanes';
import { portion, weighShare, weighWhole } from './weights';

/** The step to the next row or slice, or 0 where the fraction is 0: what is not read may not exist. @inline */
export function stepIfBlended(fraction: v128, step: v128): v128 {
  return v128.and(step, i32x4.gt_s(fraction, zero()));
}

/** Stores a group's two row addresses. @inline */
export function storeRows(group: usize, top: v128, down: v128): void {
  v128.store(group, top, TOP);
  v128.store(group, i32x4.add(top, down), BOTTOM);
}

/** Which weights a loop works out. */
enum Weights {
  None,
  /** For a block that has all of its share on one level, and nothing reflected. */
  Whole,
  Any,
}

/** @inline */
function flipsOn(p: usize, flippedAxes: i32, axis: i32): v128 {
  return v128.and(v128.load(p + <usize>axis * PLANE, FLIPPED), i32x4.splat(-((flippedAxes >> axis) & 1)));
}

/** @inline */
function addressAll(job: Job, group: usize, volume: bool, weights: Weights, packed: bool): void {
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const flippedAxes = job.flippedAxes;
  const isAny = weights == Weights.Any;
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, group += 16) {
    const x = v128.load(p, POSITION);
    const y = v128.load(p, POSITION + PLANE);
    const a = v128.and(x, i32x4.splat(255));
    const b = v128.and(y, i32x4.splat(255));
    const pitch = v128.load(p, PITCH);
    const inSlice = i32x4.add(i32x4.mul(i32x4.shr_u(x, 8), texelBytes), i32x4.mul(i32x4.shr_u(y, 8), pitch));
    let top = i32x4.add(inSlice, v128.load(p, ORIGIN));
    const down = stepIfBlended(b, pitch);
    // With fraction 0 there is one column, and it stays the left one.
    const flipX = isAny ? v128.and(flipsOn(p, flippedAxes, 0), i32x4.gt_s(a, zero())) : zero();
    const flipDiagonal = isAny ? v128.xor(flipX, flipsOn(p, flippedAxes, 1)) : zero();
    let share = isAny ? v128.load(p, SHARE) : i32x4.splat(256);
    if (volume) {
      const z = v128.load(p, POSITION + 2 * PLANE);
      const g = v128.and(z, i32x4.splat(255));
      const slicePitch = v128.load(p, SLICE_PITCH);
      const upper = isAny ? portion(share, g, i32x4.sub(i32x4.splat(127), flipsOn(p, flippedAxes, 2))) : g;
      top = i32x4.add(top, i32x4.mul(i32x4.shr_u(z, 8), slicePitch));
      storeRows(group + GROUP_BYTES, i32x4.add(top, stepIfBlended(g, slicePitch)), down);
      if (weights != Weights.None) weighShare(group + GROUP_BYTES, upper, a, b, flipX, flipDiagonal, packed);
      share = i32x4.sub(share, upper);
    }
    storeRows(group, top, down);
    if (weights == Weights.Whole && !volume) weighWhole(group, a, b, packed);
    else if (weights != Weights.None) weighShare(group, share, a, b, flipX, flipDiagonal, packed);
  }
}

/** Fills the row addresses of a level's one or two groups. */
export function addressRows(job: Job, group: usize): void {
  addressAll(job, group, isVolume(job), Weights.None, false);
}

/** @inline */
function addressAndWeighAs(job: Job, group: usize, packed: bool): void {
  if (job.level == null || job.flippedAxes != 0) addressAll(job, group, isVolume(job), Weights.Any, packed);
  else if (isVolume(job)) addressAll(job, group, true, Weights.Whole, packed);
  else addressAll(job, group, false, Weights.Whole, packed);
}

/** Fills the row addresses and the hardware's weights of a level's one or two groups. */
export function addressAndWeigh(job: Job, group: usize, packed: bool): void {
  if (packed) addressAndWeighAs(job, group, true);
  else addressAndWeighAs(job, group, false);
}
