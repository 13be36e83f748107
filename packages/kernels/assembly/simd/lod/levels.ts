import { Column, FetchFlags, BatchFlags, Shape, TextureFlags } from '../../../src/codes';
import { BatchState, UNKNOWN_LEVELS, loadLane } from '../../layout/batch-state';
import { COARSE_WEIGHT, FINE_LEVEL, FLOAT64_LEVEL, LOD } from '../../layout/workspace';
import { maxLog2Anisotropy } from '../../scalar/lod/gradient';
import { chooseFloat64Level } from '../../scalar/lod/float64-level';
import { clampLevel, fixedBias, levelStatus, snapLevel, trilinearSlope } from '../../scalar/lod/level';
import { locate } from '../../scalar/locate';
import { clampIntegers, clampNumbers, largestLane, zero } from '../vector';
import { measureTileGradients } from './gradients';

/** What `chooseLevels` returns when the lanes lie on different levels. */
export const MIXED_LEVELS = -1;
/** What `chooseLevels` returns when some lanes blend two levels. */
export const BLENDED_LEVELS = -2;

/**
 * Whether all fetches of a batch have the same levels and footprint, given the bit mask of the columns that vary. In 3D
 * and on a cube, the footprint also depends on the coordinates.
 */
export function hasConstantLevel(batch: BatchState, varying: i32): bool {
  return varying >> Column.Level == 0 && (!batch.is(FetchFlags.Gradients) || batch.texture.shape == Shape.Flat);
}

function chooseFixedLevels(batch: BatchState): void {
  const texture = batch.texture;
  let levels = batch.is(FetchFlags.Gradients) ? batch.at(LOD) : batch.column(Column.Level);
  const bias = i32x4.splat(fixedBias(texture));
  const slope = trilinearSlope(texture);
  const lowest = i32x4.splat(clampLevel(texture, i32.MIN_VALUE));
  const highest = i32x4.splat(clampLevel(texture, i32.MAX_VALUE));
  const blends = texture.has(TextureFlags.LinearMips);
  let mostWanted = zero();
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16, levels += 16) {
    const clampedValue = clampNumbers(v128.load(levels), f32x4.splat(-256), f32x4.splat(256));
    let level = i32x4.add(i32x4.trunc_sat_f32x4_s(f32x4.mul(clampedValue, f32x4.splat(256))), bias);
    if (slope != 4) {
      const steep = i32x4.shr_u(i32x4.mul(v128.and(level, i32x4.splat(255)), i32x4.splat(slope)), 2);
      level = i32x4.add(v128.and(level, i32x4.splat(-256)), i32x4.min_s(steep, i32x4.splat(256)));
    }
    mostWanted = i32x4.max_s(mostWanted, level);
    level = clampIntegers(level, lowest, highest);
    v128.store(p, i32x4.shr_u(blends ? level : i32x4.add(level, i32x4.splat(128)), 8), FINE_LEVEL);
    v128.store(p, blends ? v128.and(level, i32x4.splat(255)) : zero(), COARSE_WEIGHT);
  }
  batch.status |= levelStatus(texture, largestLane(mostWanted));
}

/**
 * With float32 and float64 precision, the scalar code computes the level in float64, so that a point mipmap filter rounds to the
 * right level.
 */
function chooseFloatLevels(batch: BatchState): void {
  for (let lane: usize = 0; lane < batch.bytes; lane += 4) {
    const fetch = batch.is(FetchFlags.Gradients) ? loadLane(batch, lane) : batch.fetch();
    fetch.fetchFlags = batch.fetchFlags;
    fetch.level = load<f32>(batch.column(Column.Level) + lane);
    fetch.inFloat64 = true;
    if (batch.is(FetchFlags.Gradients)) locate(fetch, batch.texture);
    const level = chooseFloat64Level(fetch, batch.texture);
    store<i32>(batch.at(FINE_LEVEL + lane), <i32>level);
    store<f32>(batch.at(COARSE_WEIGHT + lane), <f32>(level - floor(level)));
    store<f64>(batch.at(FLOAT64_LEVEL + 2 * lane), level - floor(level));
  }
}

/** A fetch without a level asks for level 0, which the lower clamp may still move. */
function fillClampedLevel(batch: BatchState): void {
  const level = snapLevel(batch.texture, clampLevel(batch.texture, 0));
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    v128.store(p, i32x4.splat(level >> 8), FINE_LEVEL);
    v128.store(p, i32x4.splat(level & 255), COARSE_WEIGHT);
  }
}

/** Whether fetches may take several probes. @inline */
export function mayBeAnisotropic(batch: BatchState): bool {
  return batch.is(FetchFlags.Gradients) && maxLog2Anisotropy(batch.texture, batch.fetchFlags) > 0;
}

function chooseTileLevels(batch: BatchState): i32 {
  const texture = batch.texture;
  if ((texture.levelCount == 1 && !mayBeAnisotropic(batch)) || batch.is(FetchFlags.Gather)) return 0;
  if (!batch.is(FetchFlags.Level | FetchFlags.Gradients) && !(texture.minLevel > 0)) return 0;
  if (batch.uses(BatchFlags.Float32 | BatchFlags.Float64)) {
    chooseFloatLevels(batch);
  } else if (batch.is(FetchFlags.Level | FetchFlags.Gradients)) {
    if (batch.is(FetchFlags.Gradients)) measureTileGradients(batch);
    chooseFixedLevels(batch);
  } else {
    fillClampedLevel(batch);
  }

  const first = v128.load32_splat(batch.at(FINE_LEVEL));
  let different = zero();
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    if (v128.any_true(v128.load(p, COARSE_WEIGHT))) return BLENDED_LEVELS;
    different = v128.or(different, v128.xor(v128.load(p, FINE_LEVEL), first));
  }
  return v128.any_true(different) ? MIXED_LEVELS : i32x4.extract_lane(first, 0);
}

/**
 * Fills FINE_LEVEL and COARSE_WEIGHT if needed. Returns the level that all lanes are on, or else MIXED_LEVELS or
 * BLENDED_LEVELS. @inline
 */
export function chooseLevels(batch: BatchState): i32 {
  if (batch.constantLevel != UNKNOWN_LEVELS) return batch.constantLevel;
  const level = chooseTileLevels(batch);
  if (batch.isLevelConstant) batch.constantLevel = level;
  return level;
}
