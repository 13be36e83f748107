// Shorter ways to the positions of a block, for the sizes and coordinates that most textures have.
import { Addressing, Setting } from '../../src/codes';
import { Job } from '../job';
import { FLIPPED, PLANE, POSITION, SIZE } from '../planes';
import { Level, Texture } from '../texture';
import { Reach, addressingOn, axisCount, coordinatesOn, edgeMargin, isLinear } from './axes';
import { clampFloats, clampIntegers, isMinusZeroOrDenormal, zero } from './lanes';

/** Below 2^14 a float32 has a bit to spare beneath the ties of a position. */
const LARGEST_SIZE = 16383;
/** Up to here, the bits that a normalised coordinate loses lie below those that a position keeps. */
const LARGEST_POWER_OF_TWO = 4096;

/** Whether a coordinate times the size of its axis is exact, and as good as the hardware's fixed-point product. */
export function scalesExactly(texture: Texture, size: i32): bool {
  if (!texture.has(Setting.NormalizedCoords)) return size <= LARGEST_SIZE;
  return size <= LARGEST_POWER_OF_TWO && (size & (size - 1)) == 0;
}

/** Texels to one unit of a coordinate. @inline */
export function scaleOf(texture: Texture, size: i32): f32 {
  return texture.has(Setting.NormalizedCoords) ? <f32>size : 1;
}

/** Whether an axis may simply be clamped, with nobody waiting to hear that it was. @inline */
function clampsQuietly(job: Job, axis: i32): bool {
  return addressingOn(job, axis) == Addressing.Clamp && !job.texture.watchesEdges;
}

/** Whether a level's sizes allow the one-loop address stages. */
export function suitsDirect(texture: Texture, level: Level): bool {
  return (
    scalesExactly(texture, level.width) && scalesExactly(texture, level.height) && scalesExactly(texture, level.depth)
  );
}

/** Whether every axis may simply be clamped. */
export function allClampQuietly(job: Job): bool {
  for (let axis = 0; axis < axisCount(job); axis++) if (!clampsQuietly(job, axis)) return false;
  return true;
}

/**
 * floor(256 u + ½) − 128 for coordinates in texels inside the texture; any other gives a position outside it.
 * Adding 2^15 − ½ leaves the position in a float's low bits, rounded to even. Setting the lowest bit first turns that
 * into ties upward, and cannot carry another value over a tie.
 * @inline */
export function texelsToPositions(texels: v128): v128 {
  return i32x4.sub(f32x4.add(v128.or(texels, i32x4.splat(1)), f32x4.splat(32767.5)), f32x4.splat(32768));
}

/** A linear filter's positions on an axis that scales exactly. Gives up if a tap lies outside. */
export function findAxisByAdding(job: Job, axis: i32, size: i32): Reach {
  const scale = scaleOf(job.texture, size);
  let from = coordinatesOn(job, axis);
  // A block that starts outside is not worth trying.
  if (!(abs(load<f32>(from) * scale - <f32>size / 2) < <f32>size / 2)) return Reach.Unknown;
  let highest = zero();
  for (let p = job.at(<usize>axis * PLANE), end = p + job.bytes; p < end; p += 16, from += 16) {
    const position = texelsToPositions(f32x4.mul(v128.load(from), f32x4.splat(scale)));
    highest = i32x4.max_u(highest, position);
    v128.store(p, position, POSITION);
  }
  return staysInside(job, highest, size) ? Reach.Inside : Reach.Unknown;
}

/** Whether the highest of some positions, read as unsigned, needs no edge stage. @inline */
export function staysInside(job: Job, highest: v128, size: i32): bool {
  return !v128.any_true(i32x4.ge_u(highest, i32x4.splat(256 * size + 1 - edgeMargin(job))));
}

/** A normalised coordinate of 1, with the 21 fraction bits that all but large textures keep. */
const ONE = 1 << 21;
/** Up to here, ONE times a size fits 32 bits. */
const LARGEST_FACTOR = 2047;

/** Whether one product takes a normalised coordinate to its position, on every level. */
export function multipliesOnce(texture: Texture, axis: i32): bool {
  const level = texture.level(0);
  return texture.has(Setting.NormalizedCoords) && level.size(axis) <= LARGEST_FACTOR && level.coordinateMask == -4;
}

/** @inline */
function multiplyAxis(job: Job, axis: i32, mode: Addressing): Reach {
  const margin = i32x4.splat(edgeMargin(job));
  const blends = isLinear(job);
  let from = coordinatesOn(job, axis);
  let highest = zero();
  let outside = zero();
  for (let p = job.at(<usize>axis * PLANE), end = p + job.bytes; p < end; p += 16, from += 16) {
    let x = v128.load(from);
    if (mode == Addressing.Clamp) x = clampFloats(x, zero(), f32x4.splat(1));
    // Under a linear filter, the least step left of 0 rounds back to it.
    else if (!blends) x = v128.andnot(x, isMinusZeroOrDenormal(x));
    if (mode == Addressing.Wrap) x = f32x4.sub(x, f32x4.nearest(x));
    if (mode == Addressing.Mirror)
      x = f32x4.sub(x, f32x4.mul(f32x4.nearest(f32x4.mul(x, f32x4.splat(0.5))), f32x4.splat(2)));
    const magic = f32x4.splat(12582912);
    let fixed = i32x4.sub(f32x4.add(f32x4.floor(f32x4.mul(x, f32x4.splat(2097152))), magic), magic);
    let half = i32x4.splat(blends ? 4096 : 0);
    if (mode == Addressing.Wrap) {
      fixed = i32x4.min_u(fixed, i32x4.add(fixed, i32x4.splat(ONE)));
    } else if (mode == Addressing.Mirror) {
      // The reflection of a position that was rounded with ties upward has its ties downward.
      const flipped = i32x4.shr_s(fixed, 31);
      v128.store(p, flipped, FLIPPED);
      half = i32x4.add(half, flipped);
      fixed = i32x4.abs(fixed);
    }
    const size = v128.load(p, SIZE);
    const last = i32x4.sub(i32x4.shl(size, 8), margin);
    const rounded = i32x4.shr_u(i32x4.add(i32x4.mul(fixed, size), half), 13);
    const position = blends ? i32x4.sub(rounded, i32x4.splat(128)) : v128.and(rounded, i32x4.splat(-256));
    if (mode == Addressing.Clamp) {
      v128.store(p, clampIntegers(position, zero(), last), POSITION);
    } else {
      highest = i32x4.max_u(highest, fixed);
      outside = v128.or(outside, v128.or(position, i32x4.sub(last, position)));
      v128.store(p, position, POSITION);
    }
  }
  if (v128.any_true(i32x4.gt_u(highest, i32x4.splat(ONE)))) return Reach.Unknown;
  return i32x4.bitmask(outside) == 0 ? Reach.Inside : job.texture.watchesEdges ? Reach.Unknown : Reach.Edges;
}

/** The positions on an axis that `multipliesOnce`. Gives up on what is not finite, or is outside and does not repeat. */
export function findAxisByMultiplying(job: Job, axis: i32): Reach {
  const mode = addressingOn(job, axis);
  if (clampsQuietly(job, axis)) return multiplyAxis(job, axis, Addressing.Clamp);
  if (mode == Addressing.Wrap) return multiplyAxis(job, axis, Addressing.Wrap);
  if (mode == Addressing.Mirror) return multiplyAxis(job, axis, Addressing.Mirror);
  return multiplyAxis(job, axis, Addressing.Border);
}
