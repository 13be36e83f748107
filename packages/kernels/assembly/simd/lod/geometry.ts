// Looks up each lane's mip level and slice, and fills the geometry buffers (origin, sizes and pitches) for the later
// stages.
import { Column, FetchFlags, BatchFlags, Shape } from '../../../src/codes';
import { BatchState, AddressPath } from '../../layout/batch-state';
import {
  COARSE_WEIGHT,
  COORDINATE_MASK,
  FACE,
  FINE_LEVEL,
  ORIGIN,
  PITCH,
  BUFFER,
  LEVEL_WEIGHT,
  SIZE,
  SLICE,
  SLICE_PITCH,
} from '../../layout/workspace';
import { Level } from '../../layout/texture';
import { highHalves, lowHalves, zero, zipHigh, zipLow } from '../vector';
import { measureLevel } from './axis-params';

/** Whether lanes may lie on different layers or faces. @inline */
export function hasSlices(batch: BatchState): bool {
  return batch.is(FetchFlags.Layered) || batch.texture.shape == Shape.Cube;
}

/**
 * Fills SLICE for a layered fetch. The hardware clamps the layer as an unsigned number, so −1 selects the last layer.
 */
export function findSlices(batch: BatchState): void {
  const lastLayer = i32x4.splat(batch.texture.layers - 1);
  const isCube = batch.texture.shape == Shape.Cube;
  for (
    let p = batch.at(0), end = p + batch.bytes, layers = batch.column(Column.Layer);
    p < end;
    p += 16, layers += 16
  ) {
    const layer = i32x4.min_u(v128.load(layers), lastLayer);
    v128.store(p, isCube ? i32x4.add(i32x4.mul(layer, i32x4.splat(6)), v128.load(p, FACE)) : layer, SLICE);
  }
}

/** The offset of the buffer that holds each lane's slice, when `hasSlices` is true. @inline */
function sliceBuffer(batch: BatchState): usize {
  return batch.is(FetchFlags.Layered) ? SLICE : FACE;
}

/** @inline */
function fullWeight(batch: BatchState): v128 {
  return batch.uses(BatchFlags.Float32) ? f32x4.splat(1) : i32x4.splat(256);
}

/**
 * Puts every lane on one level. No later tile of a batch is longer, so the buffers need refilling only when the level
 * changes.
 */
export function useLevel(batch: BatchState, level: Level): void {
  const address = i32x4.splat(level.address);
  const slicePitch = i32x4.splat(level.slicePitch);
  const end = batch.at(batch.bytes);
  if (batch.level != level) {
    batch.level = level;
    measureLevel(batch, level);
    for (let p = batch.at(0); p < end; p += 16) {
      v128.store(p, address, ORIGIN);
      v128.store(p, i32x4.splat(level.width), SIZE);
      v128.store(p, i32x4.splat(level.height), SIZE + BUFFER);
      v128.store(p, i32x4.splat(level.depth), SIZE + 2 * BUFFER);
      v128.store(p, i32x4.splat(level.pitch), PITCH);
      v128.store(p, slicePitch, SLICE_PITCH);
      v128.store(p, i32x4.splat(level.coordinateMask), COORDINATE_MASK);
      v128.store(p, fullWeight(batch), LEVEL_WEIGHT);
    }
  }
  if (!hasSlices(batch)) return;
  for (let p = batch.at(0), slices = sliceBuffer(batch); p < end; p += 16) {
    v128.store(p, i32x4.add(address, i32x4.mul(v128.load(p + slices), slicePitch)), ORIGIN);
  }
}

/**
 * Loads the first four fields of each lane's `Level` with a 4×4 transpose. On entry, ORIGIN holds the addresses of the
 * `Level` records. @inline
 */
function loadSizes(p: usize): void {
  const a = v128.load(load<u32>(p, ORIGIN));
  const b = v128.load(load<u32>(p, ORIGIN + 4));
  const c = v128.load(load<u32>(p, ORIGIN + 8));
  const d = v128.load(load<u32>(p, ORIGIN + 12));
  v128.store(p, lowHalves(zipLow(a, b), zipLow(c, d)), ORIGIN);
  v128.store(p, highHalves(zipLow(a, b), zipLow(c, d)), SIZE);
  v128.store(p, lowHalves(zipHigh(a, b), zipHigh(c, d)), SIZE + BUFFER);
  v128.store(p, highHalves(zipHigh(a, b), zipHigh(c, d)), PITCH);
}

/**
 * Loads the depth, slice pitch and coordinate mask of each lane's `Level`. It must run before `loadSizes` overwrites
 * ORIGIN. @inline
 */
function loadDepths(p: usize): void {
  const a = v128.load(load<u32>(p, ORIGIN), 16);
  const b = v128.load(load<u32>(p, ORIGIN + 4), 16);
  const c = v128.load(load<u32>(p, ORIGIN + 8), 16);
  const d = v128.load(load<u32>(p, ORIGIN + 12), 16);
  v128.store(p, lowHalves(zipLow(a, b), zipLow(c, d)), SIZE + 2 * BUFFER);
  v128.store(p, highHalves(zipLow(a, b), zipLow(c, d)), SLICE_PITCH);
  v128.store(p, lowHalves(zipHigh(a, b), zipHigh(c, d)), COORDINATE_MASK);
}

/**
 * Puts each lane on its finer level, or on its coarser one. A lane whose coarser level has weight 0 stays on the finer
 * level, since the other may not exist.
 */
export function useLaneLevels(batch: BatchState, coarse: bool): void {
  const texture = batch.texture;
  const levels = i32x4.splat(changetype<i32>(texture.level(0)));
  const whole = fullWeight(batch);
  const inFloats = batch.uses(BatchFlags.Float32);
  const end = batch.at(batch.bytes);
  batch.level = null;
  batch.addressPath = AddressPath.Staged;
  for (let p = batch.at(0); p < end; p += 16) {
    const weight = v128.load(p, COARSE_WEIGHT);
    const level = coarse ? i32x4.sub(v128.load(p, FINE_LEVEL), i32x4.gt_s(weight, zero())) : v128.load(p, FINE_LEVEL);
    v128.store(p, coarse ? weight : inFloats ? f32x4.sub(whole, weight) : i32x4.sub(whole, weight), LEVEL_WEIGHT);
    v128.store(p, i32x4.add(levels, i32x4.mul(level, i32x4.splat(LEVEL_BYTES))), ORIGIN);
  }

  const mask = texture.level(0).coordinateMask;
  if (
    hasSlices(batch) ||
    texture.shape == Shape.Volume ||
    mask != texture.level(texture.levelCount - 1).coordinateMask
  ) {
    for (let p = batch.at(0); p < end; p += 16) loadDepths(p);
  } else if (!coarse) {
    for (let p = batch.at(0); p < end; p += 16) v128.store(p, i32x4.splat(mask), COORDINATE_MASK);
  }
  for (let p = batch.at(0); p < end; p += 16) loadSizes(p);
  if (!hasSlices(batch)) return;
  for (let p = batch.at(0), slices = sliceBuffer(batch); p < end; p += 16) {
    v128.store(p, i32x4.add(v128.load(p, ORIGIN), i32x4.mul(v128.load(p + slices), v128.load(p, SLICE_PITCH))), ORIGIN);
  }
}

const LEVEL_BYTES = <i32>offsetof<Level>();
