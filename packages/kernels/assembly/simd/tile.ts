// The SIMD path: one block of fetches through the stages that its texture and fetch function call for.
import { Component, FetchFlags, BatchFlags, TextureFlags, Shape } from '../../src/codes';
import { Job, resultChannels } from '../layout/batch-state';
import { RESULT } from '../layout/workspace';
import { isFiltered } from '../scalar/hardware';
import { stretchLimit } from '../scalar/lod/gradient';
import { fillRowCoordinate } from './coords/axes';
import { narrowToBytes } from './texels/convert';
import { projectDirections } from './lod/cube';
import { filterBlock, filterBlockToBytes } from './filtered';
import { findSlices, useLaneLevels, useLevel } from './lod/geometry';
import { BLENDED_LEVELS, chooseLevels } from './lod/levels';
import { copyBlock, gatherBlock, readBlock } from './unfiltered';

/** Float64 and anisotropic footprints, whose lanes differ in their number of taps, stay on the scalar path. */
export function hasSimdStages(job: Job): bool {
  if (job.uses(BatchFlags.Scalar | BatchFlags.Float64)) return false;
  return !job.is(FetchFlags.Gradients) || stretchLimit(job.texture, job.form) == 0;
}

/** Finds each lane's slice and level, and puts the finer level in use. Returns how many levels the block blends. */
function locateBlock(job: Job): i32 {
  if (job.is(FetchFlags.Index)) return 1;
  if (job.texture.shape == Shape.Cube) projectDirections(job);
  if (job.is(FetchFlags.Layered)) findSlices(job);
  fillRowCoordinate(job);
  const level = chooseLevels(job);
  if (level >= 0) useLevel(job, job.texture.level(level));
  else useLaneLevels(job, false);
  return level == BLENDED_LEVELS ? 2 : 1;
}

/** @inline */
function blends(job: Job, levels: i32): bool {
  if (job.is(FetchFlags.Index | FetchFlags.Gather)) return false;
  return job.uses(BatchFlags.Float32) ? job.uses(BatchFlags.Linear) || levels > 1 : isFiltered(job.texture);
}

/** Whether the bytes of a point fetch are the stored ones. @inline */
function storesBytes(job: Job): bool {
  const texture = job.texture;
  if (job.is(FetchFlags.Gather) || texture.curvedChannels > 0) return false;
  return (
    texture.component == Component.U8 || (texture.component == Component.S8 && !texture.has(TextureFlags.NormalizedRead))
  );
}

/** Writes the results of the block whose columns are loaded. */
export function sampleBlock(job: Job, output: usize): void {
  const levels = locateBlock(job);
  const filters = blends(job, levels);
  const asBytes = job.uses(BatchFlags.Bytes);
  if (asBytes && filters && filterBlockToBytes(job, levels, output)) return;
  if (asBytes && !filters && storesBytes(job)) {
    copyBlock(job, output);
    return;
  }
  const results = asBytes ? job.at(RESULT) : output;
  if (filters) filterBlock(job, levels, results);
  else if (job.is(FetchFlags.Gather)) gatherBlock(job, results);
  else readBlock(job, results);
  if (asBytes) narrowToBytes(job, results, output, job.bytes * resultChannels(job));
}
