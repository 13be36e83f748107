// Halves and sRGB codes, widened to floats. They keep so few bits that a group's sum is exact in one float.
import { Job } from '../../layout/batch-state';
import { EXPONENT, SUM_HIGH, SUM_LOW, TAP, WIDE_PLANE } from '../../layout/workspace';
import { HALF_KEPT_BITS, LOWEST_HALF_EXPONENT, SRGB_KEPT_BITS } from '../../scalar/filter-float';
import { LOWEST_SRGB_EXPONENT } from '../../scalar/srgb';
import { Texture } from '../../layout/texture';
import { isSuspicious, largestExponent, suspicion, weightedSum } from './float';
import { finishUnsigned8 } from './integer';
import { EXPONENT_BITS, notFinite, smallToIntegers, zero } from '../vector';
import { UNCURVED_EXPONENT, curvedLanes, srgbValues } from '../texels/widen';

/** The exponent fields of the lowest exponents. */
const LOWEST_HALF = (LOWEST_HALF_EXPONENT + 126) << 23;
const LOWEST_SRGB = (LOWEST_SRGB_EXPONENT + 126) << 23;
/** Less an exponent field, these are the factors that leave a tap's kept bits above the point. */
const HALF_SCALE = (253 + HALF_KEPT_BITS) << 23;
const SRGB_SCALE = (253 + SRGB_KEPT_BITS) << 23;
const UNCURVED_TO_SUM = <f32>(256 << -UNCURVED_EXPONENT);

/** The bits of each tap that the adder keeps. @inline */
export function shortKeptBits(texture: Texture): i32 {
  return texture.curvedChannels > 0 ? SRGB_KEPT_BITS : HALF_KEPT_BITS;
}

/** @inline */
function truncated(tap: v128, scale: v128, isSrgb: bool): v128 {
  return f32x4.trunc(f32x4.mul(isSrgb ? srgbValues(tap) : tap, scale));
}

/** @inline */
function sumTaps(group: usize, bytes: usize, isSrgb: bool): bool {
  let lowest = i32x4.splat(-1);
  for (let p = group, end = group + bytes; p < end; p += 16) {
    const found = isSrgb
      ? i32x4.shl(largestExponent(p, i32x4.splat(255)), 23)
      : largestExponent(p, i32x4.splat(EXPONENT_BITS));
    if (!isSrgb) lowest = i32x4.min_u(lowest, suspicion(found, v128.load(p, TAP)));
    const exponent = i32x4.max_s(found, isSrgb ? i32x4.splat(LOWEST_SRGB) : i32x4.splat(LOWEST_HALF));
    const top = isSrgb ? i32x4.splat(SRGB_SCALE) : i32x4.splat(HALF_SCALE);
    const scale = i32x4.sub(top, exponent);
    const a = truncated(v128.load(p, TAP), scale, isSrgb);
    const b = truncated(v128.load(p, TAP + WIDE_PLANE), scale, isSrgb);
    const c = truncated(v128.load(p, TAP + 2 * WIDE_PLANE), scale, isSrgb);
    const d = truncated(v128.load(p, TAP + 3 * WIDE_PLANE), scale, isSrgb);
    v128.store(p, weightedSum(p, a, b, c, d), SUM_HIGH);
    v128.store(p, zero(), SUM_LOW);
    v128.store(p, exponent, EXPONENT);
  }
  return isSuspicious(lowest);
}

/** Fills a group's SUM_HIGH, SUM_LOW and EXPONENT. Returns whether some lane is a suspect. */
export function sumShortGroup(job: Job, group: usize, bytes: usize): bool {
  return job.texture.curvedChannels > 0 ? sumTaps(group, bytes, true) : sumTaps(group, bytes, false);
}

/** Rounds to half precision, ties away from zero: with its lowest bit set, no value is a tie. @inline */
function roundToHalf(values: v128): v128 {
  const exponent = i32x4.max_s(v128.and(values, i32x4.splat(EXPONENT_BITS)), i32x4.splat(LOWEST_HALF));
  const scaled = f32x4.mul(values, i32x4.sub(i32x4.splat(264 << 23), exponent));
  return f32x4.mul(f32x4.nearest(v128.or(scaled, i32x4.splat(1))), i32x4.sub(exponent, i32x4.splat(10 << 23)));
}

/**
 * Writes the results for the sums at `sums`, which are in units of 2^(exponent − shift), the exponents being at
 * `exponents`. Returns whether some result is not finite.
 */
export function finishShorts(job: Job, sums: usize, exponents: usize, shift: i32, bytes: usize, output: usize): bool {
  const texture = job.texture;
  const toUnit = i32x4.splat((shift - 1) << 23);
  const curved = curvedLanes(texture);
  const mixes = texture.curvedChannels > 0 && texture.channels > 1;
  let all = zero();
  for (let k: usize = 0; k < bytes; k += 16) {
    // Adding +0 leaves the sign of a zero for suspects.ts to decide.
    const sum = f32x4.add(v128.load(sums + k), zero());
    const total = f32x4.mul(sum, i32x4.sub(v128.load(exponents + k), toUnit));
    let result = roundToHalf(total);
    if (mixes) {
      const integer = smallToIntegers(f32x4.mul(total, f32x4.splat(UNCURVED_TO_SUM)));
      result = v128.bitselect(result, finishUnsigned8(integer), curved);
    }
    all = f32x4.add(all, sum);
    v128.store(output + k, result);
  }
  return v128.any_true(notFinite(all));
}
