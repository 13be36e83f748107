// The short way from coordinates to the texels of a point filter, in one loop. It serves a block that lies on one level
// of modest size, and either clamps or turns out to stay inside the texture.
import { Job } from '../job';
import { ORIGIN, TOP } from '../planes';
import { Level } from '../texture';
import { coordinatesOn, isVolume } from './axes';
import { clampFloats, smallToIntegers, zero } from './lanes';
import { allClampQuietly, scaleOf } from './position-quick';

/** @inline */
function addressTexels(job: Job, level: Level, group: usize, volume: bool, clamps: bool): bool {
  const texture = job.texture;
  const xs = coordinatesOn(job, 0);
  const ys = coordinatesOn(job, 1);
  const zs = coordinatesOn(job, 2);
  const scaleX = f32x4.splat(scaleOf(texture, level.width));
  const scaleY = f32x4.splat(scaleOf(texture, level.height));
  const scaleZ = f32x4.splat(scaleOf(texture, level.depth));
  const lastX = f32x4.splat(<f32>(level.width - 1));
  const lastY = f32x4.splat(<f32>(level.height - 1));
  const lastZ = f32x4.splat(<f32>(level.depth - 1));
  const texelBytes = i32x4.splat(1 << texture.texelShift);
  const pitch = i32x4.splat(level.pitch);
  const slicePitch = i32x4.splat(level.slicePitch);
  let moved = zero();

  for (let k: usize = 0, bytes = job.bytes; k < bytes; k += 16) {
    const x = f32x4.floor(f32x4.mul(v128.load(xs + k), scaleX));
    const y = f32x4.floor(f32x4.mul(v128.load(ys + k), scaleY));
    const i = clampFloats(x, zero(), lastX);
    const j = clampFloats(y, zero(), lastY);
    if (!clamps) moved = v128.or(moved, v128.or(v128.xor(x, i), v128.xor(y, j)));
    let offset = i32x4.add(i32x4.mul(smallToIntegers(i), texelBytes), i32x4.mul(smallToIntegers(j), pitch));
    if (volume) {
      const z = f32x4.floor(f32x4.mul(v128.load(zs + k), scaleZ));
      const slice = clampFloats(z, zero(), lastZ);
      if (!clamps) moved = v128.or(moved, v128.xor(z, slice));
      offset = i32x4.add(offset, i32x4.mul(smallToIntegers(slice), slicePitch));
    }
    v128.store(group + k, i32x4.add(offset, v128.load(job.at(k), ORIGIN)), TOP);
  }
  return !v128.any_true(moved);
}

/** Fills a point filter's addresses. Returns false if a texel lay outside, and the block must be redone. */
export function addressTexelsDirectly(job: Job, level: Level, group: usize): bool {
  if (isVolume(job)) return addressTexels(job, level, group, true, allClampQuietly(job));
  if (allClampQuietly(job)) return addressTexels(job, level, group, false, true);
  return addressTexels(job, level, group, false, false);
}
