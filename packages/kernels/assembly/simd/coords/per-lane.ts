// The fast path for tiles whose lanes are on different mip levels. It finds the hardware's positions for normalised
// coordinates, on an axis of up to LARGEST_FACTOR texels.
import { Addressing, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { FLIPPED, BUFFER, POSITION, SIZE } from '../../layout/workspace';
import { Texture } from '../../layout/texture';
import { TapBounds, addressingOn, coordinatesOn, edgeMargin, isLinear, removePeriods } from './axes';
import { clampFloats, clampIntegers, smallToIntegers, withoutMinusDenormals, zero } from '../vector';
import { LARGEST_FACTOR, clampsWithoutReport } from '../lod/axis-params';

/** A normalised coordinate of 1, with the 21 fraction bits that all but large textures keep. */
const ONE = 1 << 21;

/** Whether one 32-bit multiplication takes a normalised coordinate to its position, on every level. */
export function multipliesOnce(texture: Texture, axis: i32): bool {
  const level = texture.level(0);
  return texture.has(TextureFlags.NormalizedCoords) && level.size(axis) <= LARGEST_FACTOR && level.coordinateMask == -4;
}

/** @inline */
function multiplyAxis(batch: BatchState, axis: i32, mode: Addressing): TapBounds {
  const margin = i32x4.splat(edgeMargin(batch));
  const blends = isLinear(batch);
  let from = coordinatesOn(batch, axis);
  let highest = zero();
  let outside = zero();
  for (let p = batch.at(<usize>axis * BUFFER), end = p + batch.bytes; p < end; p += 16, from += 16) {
    let x = v128.load(from);
    if (mode == Addressing.Clamp) x = clampFloats(x, zero(), f32x4.splat(1));
    // A linear filter need not flush negative denormals, because −1 unit rounds back to 0.
    else if (!blends) x = withoutMinusDenormals(x);
    x = removePeriods(x, mode);
    let fixed = smallToIntegers(f32x4.floor(f32x4.mul(x, f32x4.splat(2097152))));
    let half = i32x4.splat(blends ? 4096 : 0);
    if (mode == Addressing.Wrap) {
      fixed = i32x4.min_u(fixed, i32x4.add(fixed, i32x4.splat(ONE)));
    } else if (mode == Addressing.Mirror) {
      // The hardware rounds ties upward before it mirrors. Mirroring comes first here, so flipped lanes round ties
      // downward.
      const flipped = i32x4.shr_s(fixed, 31);
      v128.store(p, flipped, FLIPPED);
      half = i32x4.add(half, flipped);
      fixed = i32x4.abs(fixed);
    }
    const size = v128.load(p, SIZE);
    const last = i32x4.sub(i32x4.shl(size, 8), margin);
    const rounded = i32x4.shr_u(i32x4.add(i32x4.mul(fixed, size), half), 13);
    const position = blends ? i32x4.sub(rounded, i32x4.splat(128)) : v128.and(rounded, i32x4.splat(-256));
    if (mode == Addressing.Clamp) {
      v128.store(p, clampIntegers(position, zero(), last), POSITION);
    } else {
      highest = i32x4.max_u(highest, fixed);
      outside = v128.or(outside, v128.or(position, i32x4.sub(last, position)));
      v128.store(p, position, POSITION);
    }
  }
  if (v128.any_true(i32x4.gt_u(highest, i32x4.splat(ONE)))) return TapBounds.Unknown;
  return i32x4.bitmask(outside) == 0
    ? TapBounds.Inside
    : batch.texture.reportsOutside
      ? TapBounds.Unknown
      : TapBounds.Edges;
}

/**
 * Fills POSITION on an axis for which `multipliesOnce` holds. Returns `Unknown` for a coordinate that is not finite, or
 * is outside an axis that does not repeat.
 */
export function findAxisByMultiplying(batch: BatchState, axis: i32): TapBounds {
  const mode = addressingOn(batch, axis);
  if (clampsWithoutReport(batch, axis)) return multiplyAxis(batch, axis, Addressing.Clamp);
  if (mode == Addressing.Wrap) return multiplyAxis(batch, axis, Addressing.Wrap);
  if (mode == Addressing.Mirror) return multiplyAxis(batch, axis, Addressing.Mirror);
  return multiplyAxis(batch, axis, Addressing.Border);
}
