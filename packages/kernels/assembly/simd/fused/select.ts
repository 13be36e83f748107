// The fused path goes from coordinates to row addresses in one loop. It suits a tile on one mip level of moderate size
// that either clamps or turns out to stay inside the texture. This file picks the specialised copy of the loop.
import { TextureFlags } from '../../../src/codes';
import { BatchState, AddressPath } from '../../layout/batch-state';
import { axisCount, coordinatesOn, isVolume } from '../coords/axes';
import { Slices, addressFused } from './loop';
import { hasSlices } from '../lod/geometry';
import { CoordMode } from './coord-mode';
import { weighSlices } from '../address/weights-3d';

/**
 * After a failed attempt, this many tiles skip the fused loop, because their coordinates probably leave the texture
 * too.
 */
const TILES_BEFORE_RETRY = 7;

/** A cheap test before the fused loop: it would fail if the tile's first or last fetch is outside the texture. */
function isWorthTrying(batch: BatchState): bool {
  if (batch.tilesBeforeRetry > 0) {
    batch.tilesBeforeRetry--;
    return false;
  }
  for (let axis = 0; axis < axisCount(batch); axis++) {
    const column = coordinatesOn(batch, axis);
    const extent = batch.axisParams(axis).extent;
    const first = load<f32>(column);
    const last = load<f32>(column + batch.bytes - 4);
    if (!(first >= 0 && first < extent && last >= 0 && last < extent)) return false;
  }
  return true;
}

/** @inline */
function tryOn(batch: BatchState, coordMode: CoordMode, slices: Slices, packed: bool): bool {
  if (batch.addressPath == AddressPath.Clamped) return addressFused(batch, coordMode, slices, true, packed);
  if (batch.addressPath == AddressPath.Staged || !isWorthTrying(batch)) return false;
  if (addressFused(batch, coordMode, slices, false, packed)) return true;
  batch.tilesBeforeRetry = TILES_BEFORE_RETRY;
  return false;
}

/** @inline */
function tryFlat(batch: BatchState, coordMode: CoordMode, packed: bool): bool {
  return hasSlices(batch)
    ? tryOn(batch, coordMode, Slices.Located, packed)
    : tryOn(batch, coordMode, Slices.One, packed);
}

/** @inline */
function tryAny(batch: BatchState, coordMode: CoordMode): bool {
  return isVolume(batch) ? tryOn(batch, coordMode, Slices.Volume, false) : tryFlat(batch, coordMode, false);
}

// Each function below addresses the first level's quads, or returns false if the tile needs the separate stages
// instead.

/** Fills TOP for a point filter. */
export function addressTexelsFused(batch: BatchState): bool {
  return batch.isScaledExactly ? tryAny(batch, CoordMode.Point) : tryAny(batch, CoordMode.RoundedPoint);
}

/** Fills the rows and FRACTION for float32 precision. */
export function addressFractionsFused(batch: BatchState): bool {
  if (!batch.isScaledExactly) return tryAny(batch, CoordMode.RoundedF32);
  // The most common case gets its own loop without scaling. The fetch is so cheap that two multiplications are
  // measurable.
  const isUnscaled =
    batch.addressPath == AddressPath.Clamped &&
    !isVolume(batch) &&
    !hasSlices(batch) &&
    !batch.texture.has(TextureFlags.NormalizedCoords);
  return isUnscaled
    ? addressFused(batch, CoordMode.UnscaledF32, Slices.One, true, false)
    : tryAny(batch, CoordMode.F32);
}

/**
 * A 3D fetch's eight weights would make the fused loop too long for the registers, so they get a loop of their own.
 * @inline
 */
function tryWeighing(batch: BatchState, coordMode: CoordMode, packed: bool): bool {
  if (!isVolume(batch)) return packed ? tryFlat(batch, coordMode, true) : tryFlat(batch, coordMode, false);
  if (!tryOn(batch, coordMode, Slices.Volume, false)) return false;
  weighSlices(batch, packed, false);
  return true;
}

/** Fills the rows and the hardware's weights. */
export function addressPairsFused(batch: BatchState, packed: bool): bool {
  return batch.isScaledExactly
    ? tryWeighing(batch, CoordMode.Fixed, packed)
    : tryWeighing(batch, CoordMode.RoundedFixed, packed);
}
