// The hardware's float filter for a single fetch. Here the four lanes hold the taps of one quad: (i, j), (i + 1, j),
// (i, j + 1), (i + 1, j + 1).
import { power2 } from '../scalar/math';
import { TIE_NUDGE, TINY_EXPONENT, sumUnit, truncationScale } from '../simd/filter/float';
import { EXPONENT_BITS, highDoubles, highHalves, lowDoubles, lowHalves, zero, zipHigh, zipLow } from '../simd/vector';

/** weight · fraction / 256 in each lane, with ties rounded upward where `half` is 128 and downward where it is 127. @inline */
function scale(weight: v128, fraction: v128, half: v128): v128 {
  return i32x4.shr_u(i32x4.add(i32x4.dot_i16x8_s(weight, fraction), half), 8);
}

/** The fractions of two positions, in lanes 0 and 1. @inline */
export function fractionsOf(x: i64, y: i64): v128 {
  return i64x2.splat((x & 255) | ((y & 255) << 32));
}

/** What each tap's weight adds before it is floored. The hardware rounds ties toward (i, j) and (i + 1, j + 1). @inline */
export function usualTies(): v128 {
  return i32x4(128, 127, 127, 128);
}

/**
 * The ties of a quad at full weight whose `flipped` axes were reflected. Flipping one axis swaps the diagonals, and so
 * exchanges 127 and 128. @inline
 */
export function mirroredTies(flipped: v128): v128 {
  const swapped = v128.xor(flipped, v128.shuffle<i64>(flipped, flipped, 1, 0));
  return v128.xor(usualTies(), i32x4.shr_u(swapped, 24));
}

/**
 * Splits a quad's weight among its taps, by the fractions along x and y in lanes 0 and 1. All are in 256ths. The two
 * parts of each split round their ties in opposite directions, so they add up exactly. @inline
 */
export function weightsOf(weight: i32, fractions: v128, ties: v128): v128 {
  const both = zipLow(i32x4.sub(i32x4.splat(256), fractions), fractions);
  const across = lowHalves(both, both);
  const columns = weight == 256 ? across : scale(i32x4.splat(weight), across, i32x4(127, 128, 127, 128));
  return scale(columns, zipHigh(both, both), ties);
}

/** The largest exponent field among the taps with weight, in every lane. @inline */
function exponentOf(taps: v128, weights: v128): v128 {
  const own = v128.and(v128.and(taps, i32x4.splat(EXPONENT_BITS)), i32x4.gt_s(weights, zero()));
  const pairs = i32x4.max_s(own, v128.shuffle<i32>(own, own, 2, 3, 0, 1));
  return i32x4.max_s(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2));
}

/** The quad's exact weighted sum in its `unitOf`, after its taps are truncated as in simd/filter/float.ts. @inline */
function sumOf(taps: v128, weights: v128, exponent: v128): f64 {
  const integers = f32x4.trunc(f32x4.mul(taps, truncationScale(exponent)));
  const top = f64x2.mul(lowDoubles(integers), f64x2.convert_low_i32x4_s(weights));
  const both = f64x2.add(
    top,
    f64x2.mul(highDoubles(integers), f64x2.convert_low_i32x4_s(highHalves(weights, weights))),
  );
  return f64x2.extract_lane(both, 0) + f64x2.extract_lane(both, 1);
}

/** The value of one unit of a quad's sum. It is 0 for exponent 0. @inline */
function unitOf(exponent: v128): f64 {
  return f32x4.extract_lane(sumUnit(exponent), 0);
}

/**
 * Whether the taps can be filtered here. Infinite and tiny taps need the scalar path, and so do zeros that may be
 * negative. A NaN or an infinity without weight makes the sum NaN. @inline
 */
function isOrdinary(exponent: v128, taps: v128): bool {
  const field = i32x4.extract_lane(exponent, 0);
  if (<u32>(field - TINY_EXPONENT) < <u32>(EXPONENT_BITS - TINY_EXPONENT)) return true;
  return (field | i32x4.bitmask(taps)) == 0;
}

/** Rounds sum · unit to float32 with ties away from zero. Adding 0 turns −0 into +0. @inline */
function round(sum: f64, unit: f64): f32 {
  return <f32>(sum * (unit * TIE_NUDGE) + 0);
}

/** Filters one quad of floats. Returns NaN if the fetch needs the scalar path. @inline */
export function filterOneQuad(taps: v128, weights: v128): f32 {
  const exponent = exponentOf(taps, weights);
  return isOrdinary(exponent, taps) ? round(sumOf(taps, weights, exponent), unitOf(exponent)) : NaN;
}

/**
 * Filters the two quads of a 3D fetch, flooring both sums to the adder's common unit. Returns NaN if the fetch needs
 * the scalar path. @inline
 */
export function filterTwoQuads(lowerTaps: v128, lowerWeights: v128, upperTaps: v128, upperWeights: v128): f32 {
  const lower = exponentOf(lowerTaps, lowerWeights);
  const upper = exponentOf(upperTaps, upperWeights);
  if (!isOrdinary(lower, lowerTaps) || !isOrdinary(upper, upperTaps)) return NaN;
  const unit = ((i32x4.extract_lane(i32x4.max_s(lower, upper), 0) >> 23) | 3) - 126 - 39;
  const lowerSum = floor(sumOf(lowerTaps, lowerWeights, lower) * (unitOf(lower) * power2(-unit)));
  const upperSum = floor(sumOf(upperTaps, upperWeights, upper) * (unitOf(upper) * power2(-unit)));
  return round(lowerSum + upperSum, power2(unit));
}
