// Takes the coordinates of a single fetch to the addresses of its taps. Until the last step, the lanes of a vector are
// the axes: [ x y z unused ].
import { StatusFlags, TextureFlags } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { Fetch } from '../scalar/state';
import { scaleTo512ths } from '../simd/coords/general';
import { clampIntegers, clampNumbers, lowHalves, toFloats, withoutMinusDenormals, zero } from '../simd/vector';
import { zipHigh, zipLow } from '../simd/vector';

/**
 * Returns `TexelCoordinates` if a normalised coordinate may be a position in texels. The runtime makes the exact test,
 * and this one only spares it the ordinary coordinates of a texture that repeats. @inline
 */
export function coordinateStatus(texture: Texture, coordinates: v128): i32 {
  if (!texture.has(TextureFlags.NormalizedCoords)) return 0;
  const isLarge = f32x4.ge(coordinates, f32x4.splat(2));
  if (i32x4.bitmask(isLarge) == 0) return 0;
  const doubled = f32x4.add(coordinates, coordinates);
  const isOdd = v128.or(f32x4.eq(doubled, f32x4.nearest(doubled)), f32x4.ge(coordinates, texture.plan().suspicious));
  const fits = f32x4.le(coordinates, toFloats(texture.level(0).sizes));
  return v128.any_true(v128.and(v128.and(isLarge, fits), isOdd)) ? StatusFlags.TexelCoordinates : 0;
}

/** Returns floor(512 u), where u is the coordinate in texels, reduced to one period if the axis repeats. @inline */
export function to512ths(texture: Texture, level: Level, coordinates: v128): v128 {
  const plan = texture.plan();
  let x = clampNumbers(withoutMinusDenormals(coordinates), plan.lowest, plan.highest);
  if (!texture.has(TextureFlags.NormalizedCoords))
    return i32x4.trunc_sat_f32x4_s(f32x4.floor(f32x4.mul(x, f32x4.splat(512))));
  if (plan.repeats) {
    // Two lengths of an axis are a whole number of periods for both wrap and mirror. `keptBits` does the rest.
    const periods = v128.and(f32x4.nearest(f32x4.mul(x, f32x4.splat(0.5))), v128.or(plan.wraps, plan.mirrors));
    x = f32x4.sub(x, f32x4.add(periods, periods));
  }
  const fixed = i32x4.trunc_sat_f32x4_s(f32x4.floor(f32x4.mul(x, f32x4.splat(8388608))));
  return scaleTo512ths(v128.and(fixed, plan.keptBits), level.sizes);
}

/** The indices of the first taps. @inline */
export function firstIndices(positions: v128): v128 {
  return i32x4.shr_s(positions, 8);
}

/** The indices of the second taps. A tap that is not read repeats the first, so that it cannot add a NaN. @inline */
export function secondIndices(positions: v128): v128 {
  return i32x4.shr_s(i32x4.add(positions, i32x4.splat(255)), 8);
}

/** Whether the indices from `first` to `second` are all inside the level. @inline */
export function isInside(level: Level, first: v128, second: v128): bool {
  return i32x4.bitmask(v128.andnot(i32x4.sub(second, level.sizes), first)) == 15;
}

/** Sets the status flags for positions that are outside a level, and limits those on the axes that clamp. @inline */
export function clampPositions(fetch: Fetch, texture: Texture, level: Level, positions: v128): v128 {
  const inside = clampIntegers(positions, zero(), i32x4.shl(i32x4.add(level.sizes, i32x4.splat(-1)), 8));
  const overshoot = i32x4.sub(inside, positions);
  if (texture.reportsOutside) {
    const distance = i32x4.abs(overshoot);
    fetch.status |= (i32x4.bitmask(i32x4.gt_s(distance, zero())) & 7) * StatusFlags.Outside;
    fetch.status |= (i32x4.bitmask(i32x4.gt_s(distance, i32x4.splat(256))) & 7) * StatusFlags.FarOutside;
  }
  return i32x4.add(positions, v128.and(overshoot, texture.plan().clamps));
}

/**
 * Applies wrap and mirror to indices that are at most one texel outside the first period. An index that is still
 * outside afterwards stands for the border. @inline
 */
export function foldIndices(texture: Texture, level: Level, indices: v128): v128 {
  const plan = texture.plan();
  if (!plan.repeats) return indices;
  const period = v128.and(level.sizes, plan.wraps);
  const wrapped = i32x4.min_u(i32x4.min_u(indices, i32x4.add(indices, period)), i32x4.sub(indices, period));
  const reflected = i32x4.add(i32x4.add(level.sizes, level.sizes), v128.not(indices));
  return v128.bitselect(i32x4.max_s(i32x4.min_s(indices, reflected), zero()), wrapped, plan.mirrors);
}

/** The mask of the axes whose index is outside the level. @inline */
export function outsideAxes(level: Level, indices: v128): v128 {
  return i32x4.ge_u(indices, level.sizes);
}

/**
 * Given a value per axis for the first taps and for the second, returns x's plus y's for each tap of a quad:
 *   [ x0 + y0 | x1 + y0 | x0 + y1 | x1 + y1 ]
 * @inline
 */
export function sumPerTap(first: v128, second: v128): v128 {
  const both = zipLow(first, second);
  return i32x4.add(lowHalves(both, both), zipHigh(both, both));
}

/** z's value in every lane. @inline */
export function ofSlice(values: v128): v128 {
  return v128.shuffle<i32>(values, values, 2, 2, 2, 2);
}
