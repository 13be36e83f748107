// A point filter has no pair of texels to keep together, so one loop can address it outside the texture too. That takes
// rulers that are exact, and axes that all repeat or all have a border.
import { Addressing } from '../../../src/codes';
import { Job, Route } from '../../layout/batch-state';
import { GROUPS, ORIGIN, TOP } from '../../layout/workspace';
import { addressingOn, axisCount, coordinatesOn, isVolume } from '../coords/axes';
import { EXPONENT_BITS, INTEGER_MAGIC, SIGN_BIT, withoutMinusDenormals, zero } from '../vector';

/** An index plus INTEGER_MAGIC. @inline */
function toIndices(column: usize, scale: v128): v128 {
  const x = v128.load(column);
  return f32x4.add(f32x4.floor(f32x4.mul(withoutMinusDenormals(x), scale)), f32x4.splat(INTEGER_MAGIC));
}

/** The last index of a period, which is all ones as the size is a power of two; with a border, the last of the axis. @inline */
function lastIndex(job: Job, axis: i32): v128 {
  return i32x4.splat((job.level!.size(axis) << i32(addressingOn(job, axis) == Addressing.Mirror)) - 1);
}

/** The bits that take an index to its reflection, or none. @inline */
function reflection(job: Job, axis: i32): v128 {
  return addressingOn(job, axis) == Addressing.Mirror ? lastIndex(job, axis) : zero();
}

/** @inline */
function fold(sum: v128, last: v128, reflecting: v128, bordered: bool): v128 {
  if (bordered) return i32x4.sub(sum, f32x4.splat(INTEGER_MAGIC));
  const index = v128.and(sum, last);
  return i32x4.min_s(index, v128.xor(index, reflecting));
}

/** @inline */
function addressAll(job: Job, volume: bool, bordered: bool): bool {
  const start = job.at(0);
  const toX = coordinatesOn(job, 0) - start;
  const toY = coordinatesOn(job, 1) - start;
  const toZ = coordinatesOn(job, 2) - start;
  const scaleX = f32x4.splat(job.ruler(0).scale);
  const scaleY = f32x4.splat(job.ruler(1).scale);
  const scaleZ = f32x4.splat(job.ruler(2).scale);
  const stepX = i32x4.splat(job.ruler(0).step);
  const stepY = i32x4.splat(job.ruler(1).step);
  const stepZ = i32x4.splat(job.ruler(2).step);
  const lastX = lastIndex(job, 0);
  const lastY = lastIndex(job, 1);
  const lastZ = lastIndex(job, 2);
  const reflectX = reflection(job, 0);
  const reflectY = reflection(job, 1);
  const reflectZ = reflection(job, 2);
  const border = i32x4.splat(<i32>job.texture.border());
  const magic = f32x4.splat(INTEGER_MAGIC);
  let changed = zero();

  for (let p = start, end = p + job.bytes; p < end; p += 16) {
    const x = toIndices(p + toX, scaleX);
    const y = toIndices(p + toY, scaleY);
    const i = fold(x, lastX, reflectX, bordered);
    const j = fold(y, lastY, reflectY, bordered);
    changed = v128.or(changed, v128.or(v128.xor(x, magic), v128.xor(y, magic)));
    let address = i32x4.add(i32x4.add(v128.load(p, ORIGIN), i32x4.mul(i, stepX)), i32x4.mul(j, stepY));
    let inside = v128.and(i32x4.le_u(i, lastX), i32x4.le_u(j, lastY));
    if (volume) {
      const z = toIndices(p + toZ, scaleZ);
      const k = fold(z, lastZ, reflectZ, bordered);
      changed = v128.or(changed, v128.xor(z, magic));
      address = i32x4.add(address, i32x4.mul(k, stepZ));
      inside = v128.and(inside, i32x4.le_u(k, lastZ));
    }
    v128.store(p, bordered ? v128.bitselect(address, border, inside) : address, GROUPS + TOP);
  }
  return !v128.any_true(v128.and(changed, i32x4.splat(SIGN_BIT | EXPONENT_BITS)));
}

/** Fills TOP. Returns false if the block is not of this kind, or has a coordinate that is huge or NaN. */
export function addressTexelsOutside(job: Job): bool {
  if (job.route != Route.Checked || !job.isScaledExactly) return false;
  const bordered = addressingOn(job, 0) == Addressing.Border;
  for (let axis = 0; axis < axisCount(job); axis++) {
    const mode = addressingOn(job, axis);
    if (bordered ? mode != Addressing.Border : mode != Addressing.Wrap && mode != Addressing.Mirror) return false;
  }
  if (isVolume(job)) return bordered ? addressAll(job, true, true) : addressAll(job, true, false);
  return bordered ? addressAll(job, false, true) : addressAll(job, false, false);
}
