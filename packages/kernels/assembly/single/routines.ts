// The specialised single fetches. They are one function, inlined with a constant `Routine`.
import { StatusFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { POSITION_SHIFT, Routine } from '../layout/fetch-plan';
import { Texture } from '../layout/texture';
import { SINGLE_QUADS } from '../layout/workspace';
import { finishUnsigned8 } from '../simd/filter/integer';
import { sumRgba8Pairs } from '../simd/filter/rgba8';
import { highDoubles, lowDoubles, toFloats, twoPairs } from '../simd/vector';
import { convertTexel } from './filters';
import {
  flippedAxes,
  fractionOf,
  fractionsIn,
  indexOf,
  isPastBorder,
  leavesTexture,
  positionsOf,
  reflect,
} from './interior';
import { filterOneQuad, filterTwoQuads, mirroredTies, usualTies, weightsOf } from './quad';
import { listInnerQuads } from './taps';

/**
 * Returns `TexelCoordinates` if a normalised coordinate may be a position in texels. The runtime makes the exact test,
 * and this one only spares it the ordinary coordinates of a texture that repeats. @inline
 */
export function coordinateStatus(texture: Texture, coordinates: v128): i32 {
  const plan = texture.plan();
  const isLarge = f32x4.ge(coordinates, plan.large);
  if (i32x4.bitmask(isLarge) == 0) return 0;
  const doubled = f32x4.add(coordinates, coordinates);
  const isOdd = v128.or(f32x4.eq(doubled, f32x4.nearest(doubled)), f32x4.ge(coordinates, plan.suspicious));
  const fits = f32x4.le(coordinates, toFloats(plan.sizes));
  return v128.any_true(v128.and(v128.and(isLarge, fits), isOdd)) ? StatusFlags.TexelCoordinates : 0;
}

/** What a routine returns once it has stored its result, or only listed its quads. */
export const STORED: f32 = 0;
export const LISTED: f32 = 1;

/** @inline */
function setResult(batch: BatchState, result: v128): f32 {
  batch.fetch().result = result;
  return STORED;
}

/** The weighted sums of an RGBA8 quad. Its weights are paired top with bottom, as the batches' filter takes them. @inline */
function sumRgba8(top: usize, bottom: usize, weights: v128): v128 {
  const columns = v128.or(weights, i32x4.shl(v128.shuffle<i32>(weights, weights, 2, 3, 2, 3), 16));
  const left = v128.shuffle<i32>(columns, columns, 0, 0, 0, 0);
  return sumRgba8Pairs(top, bottom, left, v128.shuffle<i32>(columns, columns, 1, 1, 1, 1));
}

/**
 * Samples level 0, where `origin` is the address of texel (0, 0) of the layer. Returns NaN if the fetch needs the general
 * function. Otherwise a routine for one float returns it, and needs no workspace, and the others return STORED or LISTED.
 * @inline
 */
export function sampleAs(routine: Routine, batch: BatchState, texture: Texture, origin: u32, coordinates: v128): f32 {
  const plan = texture.plan();
  const level = texture.level(0);
  const volume = routine == Routine.OneFloat3D || routine == Routine.Listed3D;
  const isOneFloat = routine <= Routine.OneFloat3D;
  let positions = positionsOf(plan.xy(), lowDoubles(coordinates));
  let ties = usualTies();
  if (!volume && plan.xy().mirrors) {
    const flipped = flippedAxes(plan.xy(), positions);
    positions = reflect(plan.xy(), positions, flipped);
    ties = mirroredTies(flipped);
  }
  const x = <u64>i64x2.extract_lane(positions, 0);
  const y = <u64>i64x2.extract_lane(positions, 1);
  const z = volume ? <u64>i64x2.extract_lane(positionsOf(plan.z(), highDoubles(coordinates)), 0) : 0;
  if (leavesTexture(plan.xy(), x, y) | (volume && z > plan.z().lastFirst)) {
    const isBorder =
      isPastBorder(plan.xy(), lowDoubles(coordinates)) || (volume && isPastBorder(plan.z(), highDoubles(coordinates)));
    if (!isBorder) return NaN;
    return isOneFloat ? f32x4.extract_lane(plan.borderResult, 0) : setResult(batch, plan.borderResult);
  }
  if (routine == Routine.Listed2D || routine == Routine.Listed3D) {
    const quads = batch.at(SINGLE_QUADS);
    listInnerQuads(
      quads,
      texture,
      level,
      origin,
      x >> POSITION_SHIFT,
      y >> POSITION_SHIFT,
      z >> POSITION_SHIFT,
      256,
      ties,
      volume,
    );
    return LISTED;
  }

  const across = routine == Routine.Point2D ? indexOf(x) * plan.texelBytes : indexOf(x) << 2;
  const top = origin + across + indexOf(y) * level.pitch + (volume ? indexOf(z) * level.slicePitch : 0);
  if (routine == Routine.OneFloatPoint2D) return load<f32>(top);
  if (routine == Routine.Point2D) return setResult(batch, convertTexel(batch, texture, top));
  // A row or slice that is not read may not exist. The texel right of a row's last one is loaded, and has no weight.
  const down = select<u32>(level.pitch, 0, fractionOf(y));
  const fractions = fractionsIn(positions);
  if (routine == Routine.Rgba8In2D)
    return setResult(batch, finishUnsigned8(sumRgba8(top, top + down, weightsOf(256, fractions, ties))));
  if (!volume) return filterOneQuad(twoPairs(top, top + down), weightsOf(256, fractions, ties));
  const upper = top + select<u32>(level.slicePitch, 0, fractionOf(z));
  const lowerWeights = weightsOf(256 - fractionOf(z), fractions, ties);
  const upperWeights = weightsOf(fractionOf(z), fractions, ties);
  return filterTwoQuads(twoPairs(top, top + down), lowerWeights, twoPairs(upper, upper + down), upperWeights);
}
