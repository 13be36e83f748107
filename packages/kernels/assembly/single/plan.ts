// Fills a texture's `FetchPlan`.
import { Addressing, Component, TextureFlags, Shape } from '../../src/codes';
import { Filter, Routine } from '../layout/fetch-plan';
import { Texture, componentShift, depthBits } from '../layout/texture';
import { COORDINATE_LIMIT, addressingFor } from '../scalar/address';
import { isFiltered } from '../scalar/hardware';
import { clampLevel, fixedBias, trilinearSlope } from '../scalar/lod/level';
import { holdsFloats } from '../scalar/texel';
import { normalDivisors } from '../simd/filter/f32';
import { toFloats } from '../simd/vector';

function chooseFilter(texture: Texture): Filter {
  const component = texture.component;
  // The plan has one coordinate mask for all levels. Only a mipmapped array of over 8192 texels a side needs more.
  const hasOneMask = texture.level(0).coordinateMask == texture.level(texture.levelCount - 1).coordinateMask;
  const isDeepMipmap = texture.levelCount > 1 && depthBits(texture.level(0).depth) != depthBits(1);
  if (texture.has(TextureFlags.ScalarOnly) || component == Component.Packed || !hasOneMask || isDeepMipmap)
    return Filter.Scalar;
  if (!isFiltered(texture)) return componentShift(component) == 2 ? Filter.Words : Filter.Texel;
  if (component == Component.F32 && texture.channels == 1) return Filter.OneFloat;
  if (holdsFloats(texture) || texture.srgbChannels > 0) return Filter.Floats;
  if (component == Component.U8 && texture.has(TextureFlags.NormalizedRead)) return Filter.Unsigned8;
  return componentShift(component) == 2 ? Filter.Scalar : Filter.Integers;
}

function chooseRoutine(texture: Texture): Routine {
  const filter = texture.plan().filter;
  const isLinear = texture.has(TextureFlags.Linear);
  if (texture.plan().lowestLevel > 0) return Routine.General;
  if (texture.shape == Shape.Volume && filter == Filter.OneFloat && isLinear) return Routine.OneFloat3D;
  if (texture.shape != Shape.Flat) return Routine.General;
  if (filter == Filter.Words) return Routine.Words2D;
  if (filter == Filter.Texel) return Routine.Texel2D;
  if (filter == Filter.OneFloat && isLinear) return Routine.OneFloat2D;
  return filter == Filter.Unsigned8 && isLinear ? Routine.Unsigned8In2D : Routine.General;
}

/** The address modes in lanes 0 to 2. Lane 3 is no axis, and clamps. */
function modesOf(texture: Texture): v128 {
  const isLinear = texture.has(TextureFlags.Linear);
  const x = addressingFor(texture, 0, isLinear);
  return i32x4(x, addressingFor(texture, 1, isLinear), texture.addressingZ, Addressing.Clamp);
}

function planAxes(texture: Texture): void {
  const plan = texture.plan();
  const level = texture.level(0);
  const modes = modesOf(texture);
  plan.wraps = i32x4.eq(modes, i32x4.splat(Addressing.Wrap));
  plan.mirrors = i32x4.eq(modes, i32x4.splat(Addressing.Mirror));
  plan.clamps = i32x4.eq(modes, i32x4.splat(Addressing.Clamp));
  const repeats = v128.or(plan.wraps, plan.mirrors);
  plan.repeats = v128.any_true(repeats);

  // Past these limits every tap is outside anyway. A lane that is no axis is held at the centre of its one texel.
  const isNormalized = texture.has(TextureFlags.NormalizedCoords);
  const isAxis = i32x4(-1, -1, texture.shape == Shape.Volume ? -1 : 0, 0);
  const limit = f32x4.splat(<f32>COORDINATE_LIMIT);
  const lowest = v128.bitselect(f32x4.neg(limit), f32x4.splat(isNormalized ? -2 : -4), repeats);
  const highest = v128.bitselect(limit, f32x4.splat(isNormalized ? 3 : 262144), repeats);
  plan.lowest = v128.bitselect(lowest, f32x4.splat(0.5), isAxis);
  plan.highest = v128.bitselect(highest, f32x4.splat(0.5), isAxis);

  const fractions = i32x4(level.coordinateMask, level.coordinateMask, -1 << (23 - depthBits(level.depth)), -1);
  const periods = v128.or(v128.and(plan.wraps, i32x4.splat(-1 << 23)), v128.and(plan.mirrors, i32x4.splat(-1 << 24)));
  plan.keptBits = v128.andnot(fractions, periods);
  const middle = f32x4.mul(toFloats(level.sizes), f32x4.splat(0.5));
  plan.suspicious = v128.and(f32x4.pmax(middle, f32x4.splat(8)), repeats);
}

/** Works out the constants of a texture's single fetches, and chooses their functions. */
export function planFetches(texture: Texture): void {
  const plan = texture.plan();
  planAxes(texture);
  plan.channels = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(texture.channels));
  plan.divisors = normalDivisors(texture);
  plan.levelBias = fixedBias(texture);
  plan.levelSlope = trilinearSlope(texture);
  plan.lowestLevel = clampLevel(texture, i32.MIN_VALUE);
  plan.highestLevel = clampLevel(texture, i32.MAX_VALUE);
  plan.filter = chooseFilter(texture);
  plan.routine = chooseRoutine(texture);
}
