// The short way from coordinates to a linear filter's rows and weights, for a block that `suitsDirect`. In one loop,
// the arithmetic fills the wait for the coordinates to arrive from memory.
import { Job } from '../job';
import { FRACTION, GROUP_BYTES, ORIGIN, PLANE } from '../planes';
import { Level } from '../texture';
import { axisCount, coordinatesOn, isVolume } from './axes';
import { stepIfBlended, storeRows } from './interior';
import { clampFloats, zero } from './lanes';
import { allClampQuietly, scaleOf, staysInside, texelsToPositions } from './position-quick';
import { weighShare, weighWhole } from './weights';

/** `limit` is the last texel's centre. @inline */
function positionsAt(column: usize, scale: f32, limit: f32, clamps: bool): v128 {
  const texels = f32x4.mul(v128.load(column), f32x4.splat(scale));
  return texelsToPositions(clamps ? clampFloats(texels, f32x4.splat(0.5), f32x4.splat(limit)) : texels);
}

/** A volume's eight weights would make that loop too long, so they get their own. @inline */
function weighSlices(job: Job, group: usize, packed: bool): void {
  for (let p = job.at(0), end = p + job.bytes; p < end; p += 16, group += 16) {
    const a = v128.load(p, FRACTION);
    const b = v128.load(p, FRACTION + PLANE);
    const upper = v128.load(p, FRACTION + 2 * PLANE);
    weighShare(group, i32x4.sub(i32x4.splat(256), upper), a, b, zero(), zero(), packed);
    weighShare(group + GROUP_BYTES, upper, a, b, zero(), zero(), packed);
  }
}

/** @inline */
function addressAll(job: Job, level: Level, group: usize, volume: bool, clamps: bool, packed: bool): bool {
  const xs = coordinatesOn(job, 0);
  const ys = coordinatesOn(job, 1);
  const zs = coordinatesOn(job, 2);
  const scaleX = scaleOf(job.texture, level.width);
  const scaleY = scaleOf(job.texture, level.height);
  const scaleZ = scaleOf(job.texture, level.depth);
  const limitX = <f32>level.width - 0.5;
  const limitY = <f32>level.height - 0.5;
  const limitZ = <f32>level.depth - 0.5;
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const pitch = i32x4.splat(level.pitch);
  const slicePitch = i32x4.splat(level.slicePitch);
  let highestX = zero();
  let highestY = zero();
  let highestZ = zero();

  for (let k: usize = 0, bytes = job.bytes; k < bytes; k += 16, group += 16) {
    const x = positionsAt(xs + k, scaleX, limitX, clamps);
    const y = positionsAt(ys + k, scaleY, limitY, clamps);
    if (!clamps) highestX = i32x4.max_u(highestX, x);
    if (!clamps) highestY = i32x4.max_u(highestY, y);
    const a = v128.and(x, i32x4.splat(255));
    const b = v128.and(y, i32x4.splat(255));
    const column = i32x4.add(i32x4.mul(i32x4.shr_u(x, 8), texelBytes), v128.load(job.at(k), ORIGIN));
    let top = i32x4.add(column, i32x4.mul(i32x4.shr_u(y, 8), pitch));
    const down = stepIfBlended(b, pitch);
    if (volume) {
      const z = positionsAt(zs + k, scaleZ, limitZ, clamps);
      if (!clamps) highestZ = i32x4.max_u(highestZ, z);
      const upper = v128.and(z, i32x4.splat(255));
      top = i32x4.add(top, i32x4.mul(i32x4.shr_u(z, 8), slicePitch));
      storeRows(group + GROUP_BYTES, i32x4.add(top, stepIfBlended(upper, slicePitch)), down);
      v128.store(job.at(k), a, FRACTION);
      v128.store(job.at(k), b, FRACTION + PLANE);
      v128.store(job.at(k), upper, FRACTION + 2 * PLANE);
    } else {
      weighWhole(group, a, b, packed);
    }
    storeRows(group, top, down);
  }
  if (volume) weighSlices(job, group - job.bytes, packed);
  if (clamps) return true;
  const isInSlice = staysInside(job, highestX, level.width) && staysInside(job, highestY, level.height);
  return isInSlice && (!volume || staysInside(job, highestZ, level.depth));
}

/** A block whose first or last fetch lies outside is not worth trying. */
function endsInside(job: Job, level: Level): bool {
  for (let axis = 0; axis < axisCount(job); axis++) {
    const column = coordinatesOn(job, axis);
    const extent = <f32>level.size(axis) / scaleOf(job.texture, level.size(axis));
    const first = load<f32>(column);
    const last = load<f32>(column + job.bytes - 4);
    if (!(first > 0 && first < extent && last > 0 && last < extent)) return false;
  }
  return true;
}

/** @inline */
function addressAllAs(job: Job, level: Level, group: usize, clamps: bool, packed: bool): bool {
  return isVolume(job)
    ? addressAll(job, level, group, true, clamps, packed)
    : addressAll(job, level, group, false, clamps, packed);
}

/** Fills the rows and weights of a level's groups. Returns false if a tap lay outside, and the block must be redone. */
export function addressPairsDirectly(job: Job, level: Level, group: usize, packed: bool): bool {
  if (allClampQuietly(job)) {
    return packed ? addressAllAs(job, level, group, true, true) : addressAllAs(job, level, group, true, false);
  }
  if (!endsInside(job, level)) return false;
  return packed ? addressAllAs(job, level, group, false, true) : addressAllAs(job, level, group, false, false);
}
