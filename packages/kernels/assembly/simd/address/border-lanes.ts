// Lanes so far past a border that every tap is the border texel. They pass through the address stages as if they lay at
// index 0, which keeps them from the edge stage, and are pointed at the border last of all.
import { Job } from '../../layout/batch-state';
import { BEYOND, BOTTOM, GROUPS, GROUP_BYTES, PLANE, TOP } from '../../layout/workspace';
import { MAGNITUDE_BITS } from '../vector';

/**
 * Stores and returns a vector of BEYOND. `p` is the workspace's address plus the offset of an axis's plane and of the
 * vector, and `middle` and `radius` come from the axis's `Ruler`.
 * @inline */
export function markBeyond(p: usize, coordinates: v128, middle: v128, radius: v128): v128 {
  const beyond = f32x4.gt(v128.and(f32x4.sub(coordinates, middle), i32x4.splat(MAGNITUDE_BITS)), radius);
  v128.store(p, beyond, BEYOND);
  return beyond;
}

/** Notes that an axis's BEYOND plane applies, if any lane is set. @inline */
export function noteBeyond(job: Job, axis: i32, lanes: v128): void {
  job.beyondAxes |= i32(v128.any_true(lanes)) << axis;
}

/** @inline */
function redirect(job: Job, axis: i32, rows: i32): void {
  const border = i32x4.splat(<i32>job.texture.border());
  let from = job.at(BEYOND + <usize>axis * PLANE);
  for (let group = job.at(GROUPS), end = group + job.bytes; group < end; group += 16, from += 16) {
    const beyond = v128.load(from);
    v128.store(group, v128.bitselect(border, v128.load(group, TOP), beyond), TOP);
    if (rows > 1) v128.store(group, v128.bitselect(border, v128.load(group, BOTTOM), beyond), BOTTOM);
    if (rows > 2) {
      v128.store(group, v128.bitselect(border, v128.load(group, GROUP_BYTES + TOP), beyond), GROUP_BYTES + TOP);
      v128.store(group, v128.bitselect(border, v128.load(group, GROUP_BYTES + BOTTOM), beyond), GROUP_BYTES + BOTTOM);
    }
  }
}

/** Points the lanes that are beyond the border at it, in the first 1, 2 or 4 planes of row addresses. */
export function addressBeyond(job: Job, rows: i32): void {
  for (let axes = job.beyondAxes; axes != 0; axes &= axes - 1) {
    if (rows == 1) redirect(job, ctz(axes), 1);
    else if (rows == 2) redirect(job, ctz(axes), 2);
    else redirect(job, ctz(axes), 4);
  }
}
