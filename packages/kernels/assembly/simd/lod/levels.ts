import { Column, FetchFlags, BatchFlags, TextureFlags } from '../../../src/codes';
import { Job, loadLane } from '../../layout/batch-state';
import { COARSE_SHARE, FINE_LEVEL } from '../../layout/workspace';
import { measureGradients } from '../../scalar/lod/gradient';
import { chooseIdealLevel } from '../../scalar/lod/float64-level';
import { clampLevel, fixedBias, levelEvents, snapLevel, trilinearSlope } from '../../scalar/lod/level';
import { locate } from '../../scalar/locate';
import { clampIntegers, clampNumbers, largestLane, zero } from '../vector';

/** What `chooseLevels` returns when the lanes lie on different levels. */
export const MIXED_LEVELS = -1;
/** What it returns when some lanes blend two levels. */
export const BLENDED_LEVELS = -2;

/** The gradients' short floats have no vector form, so each lane's level comes from the scalar path. */
function levelsFromGradients(job: Job): usize {
  for (let lane: usize = 0; lane < job.bytes; lane += 4) {
    const fetch = loadLane(job, lane);
    measureGradients(fetch, job.texture);
    store<f32>(job.at(FINE_LEVEL + lane), <f32>fetch.lod / 256);
  }
  return job.at(FINE_LEVEL);
}

function chooseFixedLevels(job: Job): void {
  const texture = job.texture;
  let levels = job.is(FetchFlags.Gradients) ? levelsFromGradients(job) : job.column(Column.Level);
  const bias = i32x4.splat(fixedBias(texture));
  const slope = trilinearSlope(texture);
  const lowest = i32x4.splat(clampLevel(texture, i32.MIN_VALUE));
  const highest = i32x4.splat(clampLevel(texture, i32.MAX_VALUE));
  const blends = texture.has(TextureFlags.LinearMips);
  let mostWanted = zero();
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, levels += 16) {
    const limited = clampNumbers(v128.load(levels), f32x4.splat(-256), f32x4.splat(256));
    let level = i32x4.add(i32x4.trunc_sat_f32x4_s(f32x4.mul(limited, f32x4.splat(256))), bias);
    if (slope != 4) {
      const steep = i32x4.shr_u(i32x4.mul(v128.and(level, i32x4.splat(255)), i32x4.splat(slope)), 2);
      level = i32x4.add(v128.and(level, i32x4.splat(-256)), i32x4.min_s(steep, i32x4.splat(256)));
    }
    mostWanted = i32x4.max_s(mostWanted, level);
    level = clampIntegers(level, lowest, highest);
    v128.store(p, i32x4.shr_u(blends ? level : i32x4.add(level, i32x4.splat(128)), 8), FINE_LEVEL);
    v128.store(p, blends ? v128.and(level, i32x4.splat(255)) : zero(), COARSE_SHARE);
  }
  job.events |= levelEvents(texture, largestLane(mostWanted));
}

/** With float32 precision the level is the scalar path's, whose float64 keeps a point mip filter on the right side. */
function chooseFloatLevels(job: Job): void {
  for (let lane: usize = 0; lane < job.bytes; lane += 4) {
    const fetch = job.is(FetchFlags.Gradients) ? loadLane(job, lane) : job.fetch();
    fetch.form = job.form;
    fetch.level = load<f32>(job.column(Column.Level) + lane);
    fetch.ideal = true;
    if (job.is(FetchFlags.Gradients)) locate(fetch, job.texture);
    const level = chooseIdealLevel(fetch, job.texture);
    store<i32>(job.at(FINE_LEVEL + lane), <i32>level);
    store<f32>(job.at(COARSE_SHARE + lane), <f32>(level - floor(level)));
  }
}

/** A fetch without a level asks for level 0, which the lower clamp may still move. */
function fillClampedLevel(job: Job): void {
  const level = snapLevel(job.texture, clampLevel(job.texture, 0));
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16) {
    v128.store(p, i32x4.splat(level >> 8), FINE_LEVEL);
    v128.store(p, i32x4.splat(level & 255), COARSE_SHARE);
  }
}

/** Fills FINE_LEVEL and COARSE_SHARE where needed. Returns the level that all lanes share, if there is one. */
export function chooseLevels(job: Job): i32 {
  const texture = job.texture;
  if (texture.levelCount == 1 || job.is(FetchFlags.Gather)) return 0;
  if (!job.is(FetchFlags.Level | FetchFlags.Gradients) && !(texture.minLevel > 0)) return 0;
  if (job.uses(BatchFlags.Float32)) chooseFloatLevels(job);
  else if (job.is(FetchFlags.Level | FetchFlags.Gradients)) chooseFixedLevels(job);
  else fillClampedLevel(job);

  const first = v128.load32_splat(job.at(FINE_LEVEL));
  let different = zero();
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16) {
    if (v128.any_true(v128.load(p, COARSE_SHARE))) return BLENDED_LEVELS;
    different = v128.or(different, v128.xor(v128.load(p, FINE_LEVEL), first));
  }
  return v128.any_true(different) ? MIXED_LEVELS : i32x4.extract_lane(first, 0);
}
