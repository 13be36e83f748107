// The SIMD path: runs one tile of fetches through the stages that its texture and fetch function need.
import { Component, FetchFlags, BatchFlags, TextureFlags, Shape } from '../../src/codes';
import { BatchState, resultChannels } from '../layout/batch-state';
import { RESULT } from '../layout/workspace';
import { isFiltered } from '../scalar/hardware';
import { filterAnisotropicTile, hasAnisotropicStages, isAnisotropic } from './anisotropic';
import { fillRowCoordinate } from './coords/axes';
import { narrowToBytes } from './texels/convert';
import { projectDirections } from './lod/cube';
import { filterTile, filterTileToBytes } from './filtered';
import { filterFloat64Tile, hasFloat64Stages } from './float64';
import { findSlices, useLaneLevels, useLevel } from './lod/geometry';
import { BLENDED_LEVELS, chooseLevels, mayBeAnisotropic } from './lod/levels';
import { copyTile, gatherTile, readTile } from './unfiltered';

/** Whether the batch can use the SIMD path. */
export function hasSimdStages(batch: BatchState): bool {
  if (batch.uses(BatchFlags.Scalar)) return false;
  if (mayBeAnisotropic(batch)) return hasAnisotropicStages(batch);
  return !batch.uses(BatchFlags.Float64) || hasFloat64Stages(batch);
}

/**
 * Finds each lane's slice and mip level, and loads the finer level's geometry. Returns how many levels the tile blends.
 */
function locateTile(batch: BatchState): i32 {
  if (batch.is(FetchFlags.Index)) return 1;
  if (batch.texture.shape == Shape.Cube) projectDirections(batch);
  if (batch.is(FetchFlags.Layered)) findSlices(batch);
  fillRowCoordinate(batch);
  const level = chooseLevels(batch);
  if (level >= 0) useLevel(batch, batch.texture.level(level));
  else useLaneLevels(batch, false);
  return level == BLENDED_LEVELS ? 2 : 1;
}

/** @inline */
function blends(batch: BatchState, levels: i32): bool {
  if (batch.is(FetchFlags.Index | FetchFlags.Gather)) return false;
  return batch.uses(BatchFlags.Float32) ? batch.uses(BatchFlags.Linear) || levels > 1 : isFiltered(batch.texture);
}

/** Whether the byte output of a point fetch equals the stored bytes, so that texels can simply be copied. @inline */
function storesBytes(batch: BatchState): bool {
  const texture = batch.texture;
  if (batch.is(FetchFlags.Gather) || texture.srgbChannels > 0) return false;
  return (
    texture.component == Component.U8 ||
    (texture.component == Component.S8 && !texture.has(TextureFlags.NormalizedRead))
  );
}

/** Samples the tile that `loadTile` has set up, and writes its results. */
export function sampleTile(batch: BatchState, output: usize): void {
  const levels = locateTile(batch);
  if (batch.uses(BatchFlags.Float64)) {
    filterFloat64Tile(batch, levels, output);
    return;
  }
  const hasProbes = mayBeAnisotropic(batch) && isAnisotropic(batch);
  const filters = blends(batch, levels);
  const asBytes = batch.uses(BatchFlags.Bytes);
  if (asBytes && filters && !hasProbes && filterTileToBytes(batch, levels, output)) return;
  if (asBytes && !filters && storesBytes(batch)) {
    copyTile(batch, output);
    return;
  }
  const results = asBytes ? batch.at(RESULT) : output;
  if (hasProbes) filterAnisotropicTile(batch, levels, results);
  else if (filters) filterTile(batch, levels, results);
  else if (batch.is(FetchFlags.Gather)) gatherTile(batch, results);
  else readTile(batch, results);
  if (asBytes) narrowToBytes(batch, results, output, batch.bytes * resultChannels(batch));
}
