// The hardware's filter for half floats and sRGB codes, after they are widened to floats. It keeps so few bits of each
// tap that a quad's sum is exact in one float32.
import { BatchState } from '../../layout/batch-state';
import { EXPONENT, SUM_HIGH, SUM_LOW, TAP, WIDE_BUFFER } from '../../layout/workspace';
import { HALF_KEPT_BITS, LOWEST_HALF_EXPONENT, SRGB_KEPT_BITS } from '../../scalar/filter-float';
import { LOWEST_SRGB_EXPONENT } from '../../scalar/srgb';
import { Texture } from '../../layout/texture';
import { hasSpecialValues, largestExponent, specialValueKey, weightedSum } from './float';
import { finishUnsigned8 } from './integer';
import { EXPONENT_BITS, notFinite, smallToIntegers, zero } from '../vector';
import { NON_SRGB_EXPONENT, srgbLanes, srgbValues } from '../texels/widen';

/** The lowest exponent of each format, as a float32 exponent field. */
const LOWEST_HALF = (LOWEST_HALF_EXPONENT + 126) << 23;
const LOWEST_SRGB = (LOWEST_SRGB_EXPONENT + 126) << 23;
/**
 * Subtracting an exponent field from one of these gives the factor that moves a tap's kept bits above the binary point.
 */
const HALF_SCALE = (253 + HALF_KEPT_BITS) << 23;
const SRGB_SCALE = (253 + SRGB_KEPT_BITS) << 23;
const NON_SRGB_TO_SUM = <f32>(256 << -NON_SRGB_EXPONENT);

/** The bits of each tap that the adder keeps. @inline */
export function halfOrSrgbKeptBits(texture: Texture): i32 {
  return texture.srgbChannels > 0 ? SRGB_KEPT_BITS : HALF_KEPT_BITS;
}

/** @inline */
function truncated(tap: v128, scale: v128, isSrgb: bool): v128 {
  return f32x4.trunc(f32x4.mul(isSrgb ? srgbValues(tap) : tap, scale));
}

/** @inline */
function sumTaps(quad: usize, bytes: usize, isSrgb: bool): bool {
  let lowest = i32x4.splat(-1);
  for (let p = quad, end = quad + bytes; p < end; p += 16) {
    const found = isSrgb
      ? i32x4.shl(largestExponent(p, i32x4.splat(255)), 23)
      : largestExponent(p, i32x4.splat(EXPONENT_BITS));
    if (!isSrgb) lowest = i32x4.min_u(lowest, specialValueKey(found, v128.load(p, TAP)));
    const exponent = i32x4.max_s(found, isSrgb ? i32x4.splat(LOWEST_SRGB) : i32x4.splat(LOWEST_HALF));
    const top = isSrgb ? i32x4.splat(SRGB_SCALE) : i32x4.splat(HALF_SCALE);
    const scale = i32x4.sub(top, exponent);
    const a = truncated(v128.load(p, TAP), scale, isSrgb);
    const b = truncated(v128.load(p, TAP + WIDE_BUFFER), scale, isSrgb);
    const c = truncated(v128.load(p, TAP + 2 * WIDE_BUFFER), scale, isSrgb);
    const d = truncated(v128.load(p, TAP + 3 * WIDE_BUFFER), scale, isSrgb);
    v128.store(p, weightedSum(p, a, b, c, d), SUM_HIGH);
    v128.store(p, zero(), SUM_LOW);
    v128.store(p, exponent, EXPONENT);
  }
  return hasSpecialValues(lowest);
}

/** Fills a quad's SUM_HIGH, SUM_LOW and EXPONENT. Returns whether any lane may have a special value. */
export function sumHalfOrSrgbQuad(batch: BatchState, quad: usize, bytes: usize): bool {
  return batch.texture.srgbChannels > 0 ? sumTaps(quad, bytes, true) : sumTaps(quad, bytes, false);
}

/** Rounds to half precision with ties away from zero. Setting the lowest bit first moves every tie outward. @inline */
function roundToHalf(values: v128): v128 {
  const exponent = i32x4.max_s(v128.and(values, i32x4.splat(EXPONENT_BITS)), i32x4.splat(LOWEST_HALF));
  const scaled = f32x4.mul(values, i32x4.sub(i32x4.splat(264 << 23), exponent));
  return f32x4.mul(f32x4.nearest(v128.or(scaled, i32x4.splat(1))), i32x4.sub(exponent, i32x4.splat(10 << 23)));
}

/**
 * Rounds the sums in the buffer `sums` and writes the results. A sum is in units of 2^(exponent − shift), with its
 * exponent in the buffer `exponents`. Returns whether any result is not finite.
 */
export function finishHalves(
  batch: BatchState,
  sums: usize,
  exponents: usize,
  shift: i32,
  bytes: usize,
  output: usize,
): bool {
  const texture = batch.texture;
  const toUnit = i32x4.splat((shift - 1) << 23);
  const srgbMask = srgbLanes(texture);
  const mixes = texture.srgbChannels > 0 && texture.channels > 1;
  let all = zero();
  for (let k: usize = 0; k < bytes; k += 16) {
    // Adding +0 turns −0 into +0. special-values.ts decides later which zeros are negative.
    const sum = f32x4.add(v128.load(sums + k), zero());
    const total = f32x4.mul(sum, i32x4.sub(v128.load(exponents + k), toUnit));
    let result = roundToHalf(total);
    if (mixes) {
      const integer = smallToIntegers(f32x4.mul(total, f32x4.splat(NON_SRGB_TO_SUM)));
      result = v128.bitselect(result, finishUnsigned8(integer), srgbMask);
    }
    all = f32x4.add(all, sum);
    v128.store(output + k, result);
  }
  return v128.any_true(notFinite(all));
}
