// A single Grad fetch borrows the batches' stages, as a tile of one vector. That is several times as fast as the scalar
// code, although three of the four lanes only repeat the first.
import { Column, Shape } from '../../src/codes';
import { BatchState, UNKNOWN_LEVELS } from '../layout/batch-state';
import { Texture } from '../layout/texture';
import { ARGUMENTS, BUFFER, LAST_OUTPUT, LOD, LOG2_ANISOTROPY } from '../layout/workspace';
import { measureGradients } from '../scalar/lod/gradient';
import { clearFlips } from '../simd/coords/axes';
import { measureTileGradients } from '../simd/lod/gradients';
import { mayBeAnisotropic } from '../simd/lod/levels';
import { hasSimdStages, sampleTile } from '../simd/tile';

/** Makes the workspace's `Fetch` the current tile. @inline */
function loadAsTile(batch: BatchState, texture: Texture): void {
  const fetch = batch.fetch();
  batch.texture = texture;
  batch.fetchFlags = fetch.fetchFlags;
  batch.batchFlags = 0;
  batch.bytes = 16;
  for (let column = 0; column < Column.Count; column++) {
    const buffer = batch.at(ARGUMENTS + <usize>column * BUFFER);
    v128.store(buffer, v128.load32_splat(fetch.argument(column)));
    batch.source(column).tile = buffer;
  }
}

/** Sets the `lod` and `anisotropy` of the workspace's `Fetch`. */
export function measureFootprint(batch: BatchState, texture: Texture): void {
  const fetch = batch.fetch();
  loadAsTile(batch, texture);
  if (texture.shape == Shape.Cube) {
    measureGradients(fetch, texture);
    return;
  }
  measureTileGradients(batch);
  fetch.lod = <i32>(load<f32>(batch.at(LOD)) * 256);
  fetch.anisotropy = mayBeAnisotropic(batch) ? load<i32>(batch.at(LOG2_ANISOTROPY)) : 0;
}

/** Runs an anisotropic fetch after `measureFootprint`. Returns false if it needs the scalar path. */
export function sampleProbes(batch: BatchState): bool {
  if (!hasSimdStages(batch)) return false;
  batch.status = 0;
  batch.level = null;
  batch.lookahead = 0;
  batch.constantLevel = UNKNOWN_LEVELS;
  clearFlips(batch, batch.bytes);
  sampleTile(batch, batch.at(LAST_OUTPUT));
  batch.fetch().result = v128.load(batch.at(LAST_OUTPUT));
  batch.fetch().status |= batch.status;
  return true;
}
