// Computes the per-axis constants of a mip level for the fast address paths, once for all the tiles on that level.
import { Addressing, BatchFlags, TextureFlags } from '../../../src/codes';
import { BatchState, AddressPath, AxisParams } from '../../layout/batch-state';
import { Level, Texture } from '../../layout/texture';
import { addressingOn, axisCount, crossesFaces, isLinear } from '../coords/axes';

/**
 * Below 2^14, a float32 coordinate has a spare bit under the position's rounding bit, which `withPositionBits` needs.
 */
const LARGEST_SIZE = 16383;
/**
 * Up to this size, the bits that the hardware drops from a normalised coordinate are too low to affect the position.
 */
const LARGEST_POWER_OF_TWO = 4096;

/** Up to this size, the product with a normalised coordinate of 21 fraction bits fits 32 bits. */
export const LARGEST_FACTOR = 2047;

/** A safety margin in texels. It exceeds the rounding errors of a position and of `AxisParams` together. */
const ROUNDING_ROOM: f32 = 1.0 / 64;

/**
 * Whether scaling a coordinate to texels in float32 is exact, and gives the same position as the hardware's fixed
 * point.
 */
function scalesExactly(texture: Texture, size: i32): bool {
  if (!texture.has(TextureFlags.NormalizedCoords)) return size <= LARGEST_SIZE;
  return size <= LARGEST_POWER_OF_TWO && (size & (size - 1)) == 0;
}

/** Whether the fused loop has a `Rounded` mode for a size that does not scale exactly. */
function hasRoundedMode(batch: BatchState, size: i32): bool {
  if (!batch.texture.has(TextureFlags.NormalizedCoords)) return false;
  return batch.uses(BatchFlags.Float32) ? isLinear(batch) : size <= LARGEST_FACTOR;
}

/** Whether an axis clamps and need not report taps outside the texture. @inline */
export function clampsWithoutReport(batch: BatchState, axis: i32): bool {
  return addressingOn(batch, axis) == Addressing.Clamp && !batch.texture.reportsOutside;
}

function measureAxis(batch: BatchState, level: Level, axis: i32): AxisParams {
  const texture = batch.texture;
  const params = batch.axisParams(axis);
  const size = <f32>level.size(axis);
  params.isExact = scalesExactly(texture, level.size(axis));
  params.scale = texture.has(TextureFlags.NormalizedCoords) ? size : 1;
  params.extent = texture.has(TextureFlags.NormalizedCoords) ? 1 : size;
  params.texel = 1 / params.scale;
  const inward: f32 = params.isExact ? 0 : 2 * f32.EPSILON;
  params.firstCentre = params.texel * 0.5 * (inward + 1);
  params.lastCentre = params.extent - params.firstCentre - inward;
  params.radius = params.extent / 2 + params.texel * (isLinear(batch) ? ROUNDING_ROOM + 0.5 : ROUNDING_ROOM);
  params.step = axis == 0 ? 1 << texture.texelShift : axis == 1 ? level.pitch : level.slicePitch;
  return params;
}

/** Fills the batch's `AxisParams` for a level, and chooses its `AddressPath`. */
export function measureLevel(batch: BatchState, level: Level): void {
  let isScaledExactly = true;
  let rounds = true;
  let clamps = true;
  for (let axis = 0; axis < axisCount(batch); axis++) {
    if (!measureAxis(batch, level, axis).isExact) isScaledExactly = false;
    if (!hasRoundedMode(batch, level.size(axis))) rounds = false;
    if (!clampsWithoutReport(batch, axis)) clamps = false;
  }
  const isFused = !crossesFaces(batch) && (isScaledExactly || rounds);
  batch.addressPath = !isFused ? AddressPath.Staged : clamps ? AddressPath.Clamped : AddressPath.Checked;
  batch.isScaledExactly = isScaledExactly;
  batch.tilesBeforeRetry = 0;
}
