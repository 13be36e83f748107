// Fills a texture's `FetchPlan`.
import { Addressing, Component, TextureFlags, Shape } from '../../src/codes';
import { AxisPair, FetchPlan, Filter, POSITION_SHIFT, Routine } from '../layout/fetch-plan';
import { Texture, componentShift, depthBits } from '../layout/texture';
import { gatheredBits } from '../scalar/gather';
import { isFiltered } from '../scalar/hardware';
import { clampLevel, fixedBias, trilinearSlope } from '../scalar/lod/level';
import { power2 } from '../scalar/math';
import { holdsFloats, unfilteredBits } from '../scalar/texel';
import { normalDivisors } from '../simd/filter/f32';
import { toFloats, zero } from '../simd/vector';

function chooseFilter(texture: Texture): Filter {
  const component = texture.component;
  if (texture.has(TextureFlags.ScalarOnly) || component == Component.Packed) return Filter.Scalar;
  if (!isFiltered(texture) || texture.shape == Shape.Linear)
    return componentShift(component) == 2 ? Filter.Words : Filter.Texel;
  if (component == Component.F32 && texture.channels == 1) return Filter.OneFloat;
  if (holdsFloats(texture) || texture.srgbChannels > 0) return Filter.Floats;
  return componentShift(component) == 2 ? Filter.Scalar : Filter.Integers;
}

function chooseRoutine(texture: Texture): Routine {
  const filter = texture.plan().filter;
  const isLinear = texture.has(TextureFlags.Linear);
  if (filter == Filter.Scalar || texture.plan().lowestLevel > 0) return Routine.General;
  if (texture.shape == Shape.Linear) return Routine.Element;
  if (texture.shape == Shape.Flat && filter <= Filter.Texel)
    return texture.component == Component.F32 && texture.channels == 1 ? Routine.OneFloatPoint2D : Routine.Point2D;
  if (!isLinear || texture.shape == Shape.Cube) return Routine.General;
  if (texture.shape == Shape.Volume) return filter == Filter.OneFloat ? Routine.OneFloat3D : Routine.Listed3D;
  if (filter == Filter.OneFloat) return Routine.OneFloat2D;
  const isRgba8 = filter == Filter.Integers && texture.component == Component.U8 && texture.channels == 4;
  return isRgba8 && texture.has(TextureFlags.NormalizedRead) ? Routine.Rgba8In2D : Routine.Listed2D;
}

/** 1.5 · 2^35, whose last place is 2^−POSITION_SHIFT. */
const POSITION_MAGIC: f64 = 51539607552;

/**
 * Whether a coordinate's last bits must be dropped. A linear filter's texel coordinates need not be: one that is inside
 * the texture is above 0.25, so POSITION_SHIFT holds all its bits. That shortens a chain in which every step waits for the last.
 */
function floorsCoordinates(texture: Texture): bool {
  return texture.has(TextureFlags.NormalizedCoords) || !texture.has(TextureFlags.Linear);
}

/** Fills one lane of an `AxisPair`. `lane` is the pair's address, plus 8 for the second lane. */
function planAxis(texture: Texture, axis: i32, lane: usize): void {
  const level = texture.level(0);
  const size = <f64>level.size(axis);
  const mode = texture.addressing(axis);
  const isLinear = texture.has(TextureFlags.Linear);
  const extent = texture.has(TextureFlags.NormalizedCoords) ? 1 : size;
  const bits = axis == 2 ? depthBits(level.depth) : 23 - ctz(level.coordinateMask);
  const units = floorsCoordinates(texture) ? power2(bits) : 1;
  const period = mode == Addressing.Wrap ? 1.0 : mode == Addressing.Mirror ? 2.0 : 0.0;
  // Where taps outside must be reported, the general function handles them.
  const clamps = mode == Addressing.Clamp && !texture.reportsOutside;
  const hasBorder = mode == Addressing.Border && !texture.reportsOutside;
  const last = 256 * (size - 1) + (isLinear ? 0 : 255);
  store<f64>(lane, units, offsetof<AxisPair>('unitsPerCoordinate'));
  store<f64>(lane, 256 * size * period, offsetof<AxisPair>('period'));
  store<f64>(lane, period > 0 ? 1 / period : 0, offsetof<AxisPair>('frequency'));
  store<f64>(lane, (256 * size) / extent / units, offsetof<AxisPair>('positionsPerUnit'));
  store<f64>(lane, POSITION_MAGIC, offsetof<AxisPair>('magic'));
  store<f64>(lane, POSITION_MAGIC + (isLinear ? 0.5 - 128 : 0), offsetof<AxisPair>('offset'));
  store<f64>(lane, clamps ? POSITION_MAGIC : -Infinity, offsetof<AxisPair>('lowest'));
  store<f64>(lane, clamps ? POSITION_MAGIC + last : Infinity, offsetof<AxisPair>('highest'));
  store<f64>(lane, extent / 2, offsetof<AxisPair>('middle'));
  // Half a texel past the edge, no tap is inside. The rest of the margin covers the bits that a coordinate loses.
  store<f64>(lane, hasBorder ? extent / 2 + (0.625 * extent) / size : Infinity, offsetof<AxisPair>('radius'));
  const reflected = 256 * size + last;
  const reflection = mode == Addressing.Mirror ? ((<u64>reflected + 1) << POSITION_SHIFT) - 1 : 0x4000000000000000;
  store<u64>(lane, reflection, offsetof<AxisPair>('reflection'));
  store<u64>(lane, ((<u64>last + 1) << POSITION_SHIFT) - 1, offsetof<AxisPair>('lastFirst'));
}

function planAxes(texture: Texture): void {
  const plan = texture.plan();
  const level = texture.level(0);
  for (let lane = 0; lane < 4; lane++)
    planAxis(texture, min(lane, 2), changetype<usize>(lane < 2 ? plan.xy() : plan.z()) + 8 * (lane & 1));
  plan.z().radius = f64x2.replace_lane(plan.z().radius, 1, Infinity);
  plan.xy().floors = plan.z().floors = floorsCoordinates(texture);
  plan.xy().repeats = v128.any_true(plan.xy().period);
  plan.xy().mirrors = texture.addressingX == Addressing.Mirror || texture.addressingY == Addressing.Mirror;
  plan.z().repeats = v128.any_true(plan.z().period);
  for (let axis = 0; axis < 4; axis++) {
    const mask = axis < 3 ? periodMaskOf(texture.addressing(axis)) : -1;
    store<i32>(changetype<usize>(plan) + 4 * axis, mask, offsetof<FetchPlan>('periodMasks'));
  }
  const isNormalized = texture.has(TextureFlags.NormalizedCoords) && texture.shape != Shape.Cube;
  plan.sizes = i32x4(level.width, level.height, level.depth, 0);
  plan.large = f32x4.splat(isNormalized ? 2 : NaN);
  const half = f32x4.pmax(f32x4.mul(toFloats(plan.sizes), f32x4.splat(0.5)), f32x4.splat(8));
  plan.suspicious = v128.and(half, i32x4.gt_s(plan.periodMasks, zero()));
}

/** A normalised coordinate has 23 fraction bits here. Wrap repeats after 1, and mirror after 2. */
function periodMaskOf(mode: Addressing): i32 {
  return mode == Addressing.Wrap ? 0x7fffff : mode == Addressing.Mirror ? 0xffffff : -1;
}

/** Works out the constants of a texture's single fetches, and chooses their functions. */
export function planFetches(texture: Texture): void {
  const plan = texture.plan();
  planAxes(texture);
  // Equal taps are filtered to the result of one tap at full weight, which is what a gather returns.
  for (let channel = 0; channel < texture.channels; channel++) {
    const border = texture.border();
    const bits = isFiltered(texture)
      ? gatheredBits(texture, border, channel)
      : unfilteredBits(texture, border, channel);
    store<i32>(changetype<usize>(plan) + 4 * channel, bits, offsetof<FetchPlan>('borderResult'));
  }
  plan.texelBytes = 1 << texture.texelShift;
  plan.channels = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(texture.channels));
  plan.divisors = normalDivisors(texture);
  plan.levelBias = fixedBias(texture);
  plan.levelSlope = trilinearSlope(texture);
  plan.lowestLevel = clampLevel(texture, i32.MIN_VALUE);
  plan.highestLevel = clampLevel(texture, i32.MAX_VALUE);
  plan.filter = chooseFilter(texture);
  plan.routine = chooseRoutine(texture);
}
