// The short way from coordinates to addresses and weights, in one loop. It serves a block that lies on one level of
// modest size, and either clamps or turns out to stay inside the texture.
import { Addressing, Setting } from '../../src/codes';
import { Job } from '../job';
import { GROUP_BYTES, ORIGIN, TOP } from '../planes';
import { Level, Texture } from '../texture';
import { addressingOn, axisCount, coordinatesOn, crossesFaces, isVolume } from './axes';
import { stepIfBlended, storeRows } from './interior';
import { clampFloats, constI32, smallToIntegers, zero } from './lanes';
import { weighShare, weighWhole } from './weights';

/** Below 2^14 a float32 has a bit to spare beneath the ties of a position. */
const LARGEST_SIZE = 16383;
/** Up to here, the bits that a normalised coordinate loses lie below those that a position keeps. */
const LARGEST_NORMALIZED_SIZE = 4096;

/** Scaling by a power of two is exact; other sizes need the hardware's fixed-point product. @inline */
function suitsAxis(texture: Texture, size: i32): bool {
  if (!texture.has(Setting.NormalizedCoords)) return size <= LARGEST_SIZE;
  return size <= LARGEST_NORMALIZED_SIZE && (size & (size - 1)) == 0;
}

/** Whether a level's sizes allow the short way. */
export function suitsDirect(texture: Texture, level: Level): bool {
  return suitsAxis(texture, level.width) && suitsAxis(texture, level.height) && suitsAxis(texture, level.depth);
}

/** Whether coordinates may simply be clamped, with nobody waiting to hear that they were. */
export function clampsQuietly(job: Job): bool {
  for (let axis = 0; axis < axisCount(job); axis++) if (addressingOn(job, axis) != Addressing.Clamp) return false;
  return !job.texture.watchesEdges;
}

/** Texels to one unit of a coordinate. @inline */
export function scaleOf(texture: Texture, size: i32): f32 {
  return texture.has(Setting.NormalizedCoords) ? <f32>size : 1;
}

/** The constants of one axis, in its coordinates' units: the first and last centres, 2^15 − ½ texels and 2^15. @inline */
export function axisConstants(texture: Texture, size: i32): v128 {
  return f32x4.div(f32x4(0.5, <f32>size - 0.5, 32767.5, 32768), f32x4.splat(scaleOf(texture, size)));
}

/**
 * floor(256 u + ½) − 128 for a coordinate inside the texture; anything else gives a value outside 0…256 (size − 1).
 * Adding 2^15 − ½ leaves the position in the low bits, rounded to even. Setting the lowest bit first turns that into
 * ties upward, and cannot carry another value over a tie.
 * @inline */
export function toPositions(coordinates: v128, offset: v128, base: v128): v128 {
  return i32x4.sub(f32x4.add(v128.or(coordinates, constI32(1)), offset), base);
}

/** @inline */
function positionsAt(column: usize, constants: usize, clamps: bool): v128 {
  const x = v128.load(column);
  const limited = clamps ? clampFloats(x, v128.load32_splat(constants), v128.load32_splat(constants, 4)) : x;
  return toPositions(limited, v128.load32_splat(constants, 8), v128.load32_splat(constants, 12));
}

/** @inline */
function exceeds(job: Job, highest: v128, size: i32): bool {
  return v128.any_true(i32x4.ge_u(highest, i32x4.splat(256 * (size - 1) + i32(!crossesFaces(job)))));
}

/** @inline */
function addressPairs(job: Job, level: Level, group: usize, volume: bool, clamps: bool, packed: bool): bool {
  const texture = job.texture;
  const constants = job.axisConstants();
  v128.store(constants, axisConstants(texture, level.width));
  v128.store(constants, axisConstants(texture, level.height), 16);
  v128.store(constants, axisConstants(texture, level.depth), 32);
  const xs = coordinatesOn(job, 0);
  const ys = coordinatesOn(job, 1);
  const zs = coordinatesOn(job, 2);
  const texelBytes = i32x4.splat(1 << texture.texelShift);
  const pitch = i32x4.splat(level.pitch);
  const slicePitch = i32x4.splat(level.slicePitch);
  let highestX = zero();
  let highestY = zero();
  let highestZ = zero();

  for (let k: usize = 0, bytes = job.bytes; k < bytes; k += 16, group += 16) {
    const x = positionsAt(xs + k, constants, clamps);
    const y = positionsAt(ys + k, constants + 16, clamps);
    if (!clamps) {
      highestX = i32x4.max_u(highestX, x);
      highestY = i32x4.max_u(highestY, y);
    }
    const a = v128.and(x, constI32(255));
    const b = v128.and(y, constI32(255));
    const inSlice = i32x4.add(i32x4.mul(i32x4.shr_u(x, 8), texelBytes), i32x4.mul(i32x4.shr_u(y, 8), pitch));
    const top = i32x4.add(inSlice, v128.load(job.at(k), ORIGIN));
    const down = stepIfBlended(b, pitch);
    if (volume) {
      const z = positionsAt(zs + k, constants + 32, clamps);
      if (!clamps) highestZ = i32x4.max_u(highestZ, z);
      const upper = v128.and(z, constI32(255));
      const lowerTop = i32x4.add(top, i32x4.mul(i32x4.shr_u(z, 8), slicePitch));
      storeRows(group, lowerTop, down);
      storeRows(group + GROUP_BYTES, i32x4.add(lowerTop, stepIfBlended(upper, slicePitch)), down);
      weighShare(group, i32x4.sub(constI32(256), upper), a, b, packed);
      weighShare(group + GROUP_BYTES, upper, a, b, packed);
    } else {
      storeRows(group, top, down);
      weighWhole(group, a, b, packed);
    }
  }
  if (clamps) return true;
  if (exceeds(job, highestX, level.width) || exceeds(job, highestY, level.height)) return false;
  return !volume || !exceeds(job, highestZ, level.depth);
}

/** @inline */
function addressPairsAs(job: Job, level: Level, group: usize, volume: bool, packed: bool): bool {
  if (clampsQuietly(job)) return addressPairs(job, level, group, volume, true, packed);
  return addressPairs(job, level, group, volume, false, packed);
}

/** Fills a linear filter's rows and weights. Returns false if a tap left the texture, and the block must be redone. */
export function addressPairsDirectly(job: Job, level: Level, group: usize, packed: bool): bool {
  if (isVolume(job)) {
    return packed ? addressPairsAs(job, level, group, true, true) : addressPairsAs(job, level, group, true, false);
  }
  return packed ? addressPairsAs(job, level, group, false, true) : addressPairsAs(job, level, group, false, false);
}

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
  if (isVolume(job)) return addressTexels(job, level, group, true, clampsQuietly(job));
  if (clampsQuietly(job)) return addressTexels(job, level, group, false, true);
  return addressTexels(job, level, group, false, false);
}
