// The hardware's positions for normalised coordinates on a modest axis, whose size may differ from lane to lane.
import { Addressing, TextureFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { FLIPPED, PLANE, POSITION, SIZE } from '../../layout/workspace';
import { Texture } from '../../layout/texture';
import { Reach, addressingOn, coordinatesOn, edgeMargin, isLinear, lessPeriods } from './axes';
import { clampFloats, clampIntegers, smallToIntegers, withoutMinusDenormals, zero } from '../vector';
import { LARGEST_FACTOR, clampsQuietly } from '../lod/axis-params';

/** A normalised coordinate of 1, with the 21 fraction bits that all but large textures keep. */
const ONE = 1 << 21;

/** Whether one product takes a normalised coordinate to its position, on every level. */
export function multipliesOnce(texture: Texture, axis: i32): bool {
  const level = texture.level(0);
  return texture.has(TextureFlags.NormalizedCoords) && level.size(axis) <= LARGEST_FACTOR && level.coordinateMask == -4;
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
    else if (!blends) x = withoutMinusDenormals(x);
    x = lessPeriods(x, mode);
    let fixed = smallToIntegers(f32x4.floor(f32x4.mul(x, f32x4.splat(2097152))));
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
