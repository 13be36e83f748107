// A point filter reads no pairs of texels and so has no seams, which lets one loop apply the address mode as well. This
// needs axes that scale exactly, and that either all repeat (wrap or mirror) or all have a border.
import { Addressing } from '../../../src/codes';
import { BatchState, AddressPath } from '../../layout/batch-state';
import { QUADS, ORIGIN, TOP } from '../../layout/workspace';
import { addressingOn, axisCount, coordinatesOn, isVolume } from '../coords/axes';
import { EXPONENT_BITS, INTEGER_MAGIC, SIGN_BIT, withoutMinusDenormals, zero } from '../vector';

/** Loads four coordinates and returns their texel indices, as floats with INTEGER_MAGIC added. @inline */
function toIndices(column: usize, scale: v128): v128 {
  const x = v128.load(column);
  return f32x4.add(f32x4.floor(f32x4.mul(withoutMinusDenormals(x), scale)), f32x4.splat(INTEGER_MAGIC));
}

/**
 * The last index of a period, which doubles as a bit mask because the size is a power of two. With a border, the last
 * index of the axis. @inline
 */
function lastIndex(batch: BatchState, axis: i32): v128 {
  return i32x4.splat((batch.level!.size(axis) << i32(addressingOn(batch, axis) == Addressing.Mirror)) - 1);
}

/** The mask that reflects an index by XOR on a mirrored axis, or 0 on any other. @inline */
function reflection(batch: BatchState, axis: i32): v128 {
  return addressingOn(batch, axis) == Addressing.Mirror ? lastIndex(batch, axis) : zero();
}

/** @inline */
function fold(sum: v128, last: v128, reflecting: v128, bordered: bool): v128 {
  if (bordered) return i32x4.sub(sum, f32x4.splat(INTEGER_MAGIC));
  const index = v128.and(sum, last);
  return i32x4.min_s(index, v128.xor(index, reflecting));
}

/** @inline */
function addressAll(batch: BatchState, volume: bool, bordered: bool): bool {
  const start = batch.at(0);
  const toX = coordinatesOn(batch, 0) - start;
  const toY = coordinatesOn(batch, 1) - start;
  const toZ = coordinatesOn(batch, 2) - start;
  const scaleX = f32x4.splat(batch.axisParams(0).scale);
  const scaleY = f32x4.splat(batch.axisParams(1).scale);
  const scaleZ = f32x4.splat(batch.axisParams(2).scale);
  const stepX = i32x4.splat(batch.axisParams(0).step);
  const stepY = i32x4.splat(batch.axisParams(1).step);
  const stepZ = i32x4.splat(batch.axisParams(2).step);
  const lastX = lastIndex(batch, 0);
  const lastY = lastIndex(batch, 1);
  const lastZ = lastIndex(batch, 2);
  const reflectX = reflection(batch, 0);
  const reflectY = reflection(batch, 1);
  const reflectZ = reflection(batch, 2);
  const border = i32x4.splat(<i32>batch.texture.border());
  const magic = f32x4.splat(INTEGER_MAGIC);
  let changed = zero();

  for (let p = start, end = p + batch.bytes; p < end; p += 16) {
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
    v128.store(p, bordered ? v128.bitselect(address, border, inside) : address, QUADS + TOP);
  }
  return !v128.any_true(v128.and(changed, i32x4.splat(SIGN_BIT | EXPONENT_BITS)));
}

/** Fills TOP. Returns false if this loop does not suit the tile, or if a coordinate is huge or NaN. */
export function addressTexelsOutside(batch: BatchState): bool {
  if (batch.addressPath != AddressPath.Checked || !batch.isScaledExactly) return false;
  const bordered = addressingOn(batch, 0) == Addressing.Border;
  for (let axis = 0; axis < axisCount(batch); axis++) {
    const mode = addressingOn(batch, axis);
    if (bordered ? mode != Addressing.Border : mode != Addressing.Wrap && mode != Addressing.Mirror) return false;
  }
  if (isVolume(batch)) return bordered ? addressAll(batch, true, true) : addressAll(batch, true, false);
  return bordered ? addressAll(batch, false, true) : addressAll(batch, false, false);
}
