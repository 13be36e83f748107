// Addresses for blocks that read nothing outside the texture, where no address mode matters.
import { Job } from '../job';
import { BOTTOM, GROUP_BYTES, ORIGIN, PITCH, PLANE, POSITION, SLICE_PITCH, TOP } from '../planes';
import { isVolume } from './axes';
import { constI32, zero } from './lanes';

/** The step to the next row or slice, or 0 where the fraction is 0: what is not read may not exist. @inline */
export function stepIfBlended(fraction: v128, step: v128): v128 {
  return v128.and(step, i32x4.gt_s(fraction, zero()));
}

/** Stores a group's two row addresses. @inline */
export function storeRows(group: usize, top: v128, down: v128): void {
  v128.store(group, top, TOP);
  v128.store(group, i32x4.add(top, down), BOTTOM);
}

/** Fills the row addresses of a level's one or two groups from its positions. */
export function addressInterior(job: Job, group: usize): void {
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const volume = isVolume(job);
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, group += 16) {
    const y = v128.load(p, POSITION + PLANE);
    const pitch = v128.load(p, PITCH);
    const column = i32x4.mul(i32x4.shr_u(v128.load(p, POSITION), 8), texelBytes);
    const down = stepIfBlended(v128.and(y, constI32(255)), pitch);
    let top = i32x4.add(i32x4.add(v128.load(p, ORIGIN), column), i32x4.mul(i32x4.shr_u(y, 8), pitch));
    if (volume) {
      const z = v128.load(p, POSITION + 2 * PLANE);
      const slicePitch = v128.load(p, SLICE_PITCH);
      top = i32x4.add(top, i32x4.mul(i32x4.shr_u(z, 8), slicePitch));
      storeRows(group + GROUP_BYTES, i32x4.add(top, stepIfBlended(v128.and(z, constI32(255)), slicePitch)), down);
    }
    storeRows(group, top, down);
  }
}
