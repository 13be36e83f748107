// Each lane's level and slice become the sizes, pitches and origin that the later stages load.
import { Column, FetchFlags, BatchFlags, Shape } from '../../../src/codes';
import { Job, Route } from '../../layout/batch-state';
import {
  COARSE_SHARE,
  COORDINATE_MASK,
  FACE,
  FINE_LEVEL,
  ORIGIN,
  PITCH,
  PLANE,
  SHARE,
  SIZE,
  SLICE,
  SLICE_PITCH,
} from '../../layout/workspace';
import { Level } from '../../layout/texture';
import { highHalves, lowHalves, zero, zipHigh, zipLow } from '../vector';
import { measureLevel } from './axis-params';

/** Whether lanes may lie on different layers or faces. @inline */
export function hasSlices(job: Job): bool {
  return job.is(FetchFlags.Layered) || job.texture.shape == Shape.Cube;
}

/** Fills SLICE for a layered fetch. Layer indices are read as unsigned, so −1 is the last layer. */
export function findSlices(job: Job): void {
  const lastLayer = i32x4.splat(job.texture.layers - 1);
  const isCube = job.texture.shape == Shape.Cube;
  for (let p = job.at(0), end = p + job.bytes, layers = job.column(Column.Layer); p < end; p += 16, layers += 16) {
    const layer = i32x4.min_u(v128.load(layers), lastLayer);
    v128.store(p, isCube ? i32x4.add(i32x4.mul(layer, i32x4.splat(6)), v128.load(p, FACE)) : layer, SLICE);
  }
}

/** The plane of a block that `hasSlices`. @inline */
function slicePlane(job: Job): usize {
  return job.is(FetchFlags.Layered) ? SLICE : FACE;
}

/** @inline */
function wholeShare(job: Job): v128 {
  return job.uses(BatchFlags.Float32) ? f32x4.splat(1) : i32x4.splat(256);
}

/** Puts every lane on one level. No later block of a batch is longer, so the planes serve until the level changes. */
export function useLevel(job: Job, level: Level): void {
  const address = i32x4.splat(level.address);
  const slicePitch = i32x4.splat(level.slicePitch);
  const end = job.at(job.bytes);
  if (job.level != level) {
    job.level = level;
    measureLevel(job, level);
    for (let p = job.at(0); p < end; p += 16) {
      v128.store(p, address, ORIGIN);
      v128.store(p, i32x4.splat(level.width), SIZE);
      v128.store(p, i32x4.splat(level.height), SIZE + PLANE);
      v128.store(p, i32x4.splat(level.depth), SIZE + 2 * PLANE);
      v128.store(p, i32x4.splat(level.pitch), PITCH);
      v128.store(p, slicePitch, SLICE_PITCH);
      v128.store(p, i32x4.splat(level.coordinateMask), COORDINATE_MASK);
      v128.store(p, wholeShare(job), SHARE);
    }
  }
  if (!hasSlices(job)) return;
  for (let p = job.at(0), slices = slicePlane(job); p < end; p += 16) {
    v128.store(p, i32x4.add(address, i32x4.mul(v128.load(p + slices), slicePitch)), ORIGIN);
  }
}

/** Transposes the first four fields of each lane's `Level`. ORIGIN holds the levels' addresses on entry. @inline */
function loadSizes(p: usize): void {
  const a = v128.load(load<u32>(p, ORIGIN));
  const b = v128.load(load<u32>(p, ORIGIN + 4));
  const c = v128.load(load<u32>(p, ORIGIN + 8));
  const d = v128.load(load<u32>(p, ORIGIN + 12));
  v128.store(p, lowHalves(zipLow(a, b), zipLow(c, d)), ORIGIN);
  v128.store(p, highHalves(zipLow(a, b), zipLow(c, d)), SIZE);
  v128.store(p, lowHalves(zipHigh(a, b), zipHigh(c, d)), SIZE + PLANE);
  v128.store(p, highHalves(zipHigh(a, b), zipHigh(c, d)), PITCH);
}

/** Likewise the next three. @inline */
function loadDepths(p: usize): void {
  const a = v128.load(load<u32>(p, ORIGIN), 16);
  const b = v128.load(load<u32>(p, ORIGIN + 4), 16);
  const c = v128.load(load<u32>(p, ORIGIN + 8), 16);
  const d = v128.load(load<u32>(p, ORIGIN + 12), 16);
  v128.store(p, lowHalves(zipLow(a, b), zipLow(c, d)), SIZE + 2 * PLANE);
  v128.store(p, highHalves(zipLow(a, b), zipLow(c, d)), SLICE_PITCH);
  v128.store(p, lowHalves(zipHigh(a, b), zipHigh(c, d)), COORDINATE_MASK);
}

/** Puts each lane on its finer level or its coarser one. A lane with no coarse share stays put, at weight 0. */
export function useLaneLevels(job: Job, coarse: bool): void {
  const texture = job.texture;
  const levels = i32x4.splat(changetype<i32>(texture.level(0)));
  const whole = wholeShare(job);
  const inFloats = job.uses(BatchFlags.Float32);
  const end = job.at(job.bytes);
  job.level = null;
  job.route = Route.Staged;
  for (let p = job.at(0); p < end; p += 16) {
    const share = v128.load(p, COARSE_SHARE);
    const level = coarse ? i32x4.sub(v128.load(p, FINE_LEVEL), i32x4.gt_s(share, zero())) : v128.load(p, FINE_LEVEL);
    v128.store(p, coarse ? share : inFloats ? f32x4.sub(whole, share) : i32x4.sub(whole, share), SHARE);
    v128.store(p, i32x4.add(levels, i32x4.mul(level, i32x4.splat(LEVEL_BYTES))), ORIGIN);
  }

  const mask = texture.level(0).coordinateMask;
  if (hasSlices(job) || texture.shape == Shape.Volume || mask != texture.level(texture.levelCount - 1).coordinateMask) {
    for (let p = job.at(0); p < end; p += 16) loadDepths(p);
  } else if (!coarse) {
    for (let p = job.at(0); p < end; p += 16) v128.store(p, i32x4.splat(mask), COORDINATE_MASK);
  }
  for (let p = job.at(0); p < end; p += 16) loadSizes(p);
  if (!hasSlices(job)) return;
  for (let p = job.at(0), slices = slicePlane(job); p < end; p += 16) {
    v128.store(p, i32x4.add(v128.load(p, ORIGIN), i32x4.mul(v128.load(p + slices), v128.load(p, SLICE_PITCH))), ORIGIN);
  }
}

const LEVEL_BYTES = <i32>offsetof<Level>();
