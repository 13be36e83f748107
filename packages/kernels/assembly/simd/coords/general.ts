// The general path from coordinates to positions, for any address mode, size and fetch. It reduces wrap and mirror to
// one period.
import { Addressing, StatusFlags, FetchFlags, BatchFlags, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { COORDINATE_MASK, FLIPPED, FRACTION, BUFFER, POSITION, SIZE } from '../../layout/workspace';
import { addressingOn, coordinatesOn, edgeMargin, isLinear, removePeriods } from './axes';
import { stepIfBlended } from '../address/interior';
import {
  MAGNITUDE_BITS,
  clampIntegers,
  clampNumbers,
  evenLanes,
  fromDoubles,
  highDoubles,
  highHalves,
  withoutMinusDenormals,
  largestLane,
  lowDoubles,
  zero,
} from '../vector';

/** The kind of range reduction that an axis needs. */
export enum Range {
  Texels,
  Normalized,
  Wrapped,
  Mirrored,
}

/**
 * Brings coordinates close to the texture, so that later integer arithmetic cannot overflow. Past these limits every
 * tap is outside anyway, even that of an anisotropic probe on a level of one texel. @inline
 */
function reduce(x: v128, range: Range): v128 {
  if (range == Range.Texels) return clampNumbers(x, f32x4.splat(-16), f32x4.splat(262144));
  if (range == Range.Normalized) return clampNumbers(x, f32x4.splat(-16), f32x4.splat(17));
  return removePeriods(x, range == Range.Wrapped ? Addressing.Wrap : Addressing.Mirror);
}

/**
 * Returns floor(512 u), where u is the coordinate in texels. NaN becomes 0. So does an infinity under wrap and mirror,
 * which matches the hardware because its limit of 2^30 is a whole number of periods. @inline
 */
export function to512ths(coordinates: v128, size: v128, mask: v128, range: Range): v128 {
  const x = reduce(withoutMinusDenormals(coordinates), range);
  if (range == Range.Texels) return i32x4.trunc_sat_f32x4_s(f32x4.floor(f32x4.mul(x, f32x4.splat(512))));

  let fixed = v128.and(i32x4.trunc_sat_f32x4_s(f32x4.floor(f32x4.mul(x, f32x4.splat(8388608)))), mask);
  if (range == Range.Wrapped) fixed = v128.and(fixed, i32x4.splat(0x7fffff));
  if (range == Range.Mirrored) fixed = v128.and(fixed, i32x4.splat(0xffffff));
  // (fixed · size) >> 14 in two parts, as the product needs 42 bits.
  const low = i32x4.shr_u(i32x4.mul(v128.and(fixed, i32x4.splat(0x3fff)), size), 14);
  return i32x4.add(i32x4.mul(i32x4.shr_s(fixed, 14), size), low);
}

/**
 * The coordinate mask for z. The hardware keeps 21 fraction bits, 22 above depth 2300, and 23 above depth 16384.
 * @inline
 */
function depthMask(depth: v128): v128 {
  const deep = v128.and(i32x4.gt_s(depth, i32x4.splat(2300)), i32x4.splat(2));
  return i32x4.sub(i32x4.add(i32x4.splat(-4), deep), i32x4.gt_s(depth, i32x4.splat(16384)));
}

/** Converts two range-reduced coordinates to unrounded positions in texels. @inline */
function toFloat64Positions(x: v128, size: v128, range: Range, blends: bool): v128 {
  if (range == Range.Wrapped) x = f64x2.add(x, v128.and(f64x2.lt(x, zero()), f64x2.splat(1)));
  if (range == Range.Mirrored) x = f64x2.add(x, v128.and(f64x2.lt(x, zero()), f64x2.splat(2)));
  if (range != Range.Texels) x = f64x2.mul(x, f64x2.convert_low_i32x4_s(size));
  return blends ? f64x2.sub(x, f64x2.splat(0.5)) : f64x2.floor(x);
}

/** For float32 precision: stores the fractions, and returns the positions. @inline */
function splitFloat64Positions(p: usize, coordinates: v128, size: v128, range: Range, blends: bool): v128 {
  const reduced = reduce(coordinates, range);
  const isNormal = f32x4.ge(v128.and(reduced, i32x4.splat(MAGNITUDE_BITS)), i32x4.splat(0x800000));
  // Adding a period to a tiny negative coordinate would round it up to the period's end, so it is lowered to −2^−40
  // first.
  const tinyNegative = v128.and(f32x4.lt(reduced, zero()), f32x4.splat(-1.0 / 1099511627776));
  const x = v128.and(f32x4.pmin(reduced, v128.or(tinyNegative, f32x4.pmax(zero(), reduced))), isNormal);
  const low = toFloat64Positions(lowDoubles(x), size, range, blends);
  const high = toFloat64Positions(highDoubles(x), highHalves(size, size), range, blends);
  const fractions = fromDoubles(f64x2.sub(low, f64x2.floor(low)), f64x2.sub(high, f64x2.floor(high)));
  const magic = f64x2.splat(6755399441055744);
  const indices = evenLanes(f64x2.add(f64x2.floor(low), magic), f64x2.add(f64x2.floor(high), magic));
  v128.store(p, fractions, FRACTION);
  return i32x4.sub(i32x4.shl(indices, 8), i32x4.gt_s(fractions, zero()));
}

/** Turns the positions in the second half of a mirror's period into those of the same texels in the first. @inline */
export function reflect(p: usize, position: v128, size: v128, inFloat64: bool): v128 {
  const flipped = i32x4.ge_s(position, i32x4.shl(size, 8));
  v128.store(p, flipped, FLIPPED);
  if (inFloat64) {
    const fraction = v128.load(p, FRACTION);
    v128.store(p, v128.bitselect(f32x4.sub(f32x4.splat(1), fraction), fraction, flipped), FRACTION);
  }
  return v128.bitselect(i32x4.sub(i32x4.sub(i32x4.shl(size, 9), i32x4.splat(256)), position), position, flipped);
}

/** @inline */
function findAxis(batch: BatchState, axis: i32, range: Range, inFloat64: bool): bool {
  const blends = isLinear(batch) || batch.is(FetchFlags.Gather);
  const clamps =
    range <= Range.Normalized && addressingOn(batch, axis) == Addressing.Clamp && !batch.is(FetchFlags.Gather);
  const toMask = COORDINATE_MASK - <usize>axis * BUFFER;
  let coordinates = coordinatesOn(batch, axis);
  const margin = i32x4.splat(edgeMargin(batch));
  let lowest = zero();
  let excess = zero();
  for (let p = batch.at(<usize>axis * BUFFER), end = p + batch.bytes; p < end; p += 16, coordinates += 16) {
    const size = v128.load(p, SIZE);
    let position: v128;
    if (inFloat64) {
      position = splitFloat64Positions(p, v128.load(coordinates), size, range, blends);
    } else {
      const fine = to512ths(v128.load(coordinates), size, axis == 2 ? depthMask(size) : v128.load(p + toMask), range);
      // floor(256 u + ½) − 128, or 256 floor(u).
      position = blends ? i32x4.shr_s(i32x4.sub(fine, i32x4.splat(255)), 1) : i32x4.shl(i32x4.shr_s(fine, 9), 8);
    }
    const last = i32x4.sub(i32x4.shl(size, 8), margin);
    if (range == Range.Mirrored && !batch.is(FetchFlags.Gather)) position = reflect(p, position, size, inFloat64);
    lowest = i32x4.min_s(lowest, position);
    excess = i32x4.max_s(excess, i32x4.sub(position, last));
    if (clamps) position = clampIntegers(position, zero(), last);
    v128.store(p, position, POSITION);
    // Clamping a position, or reflecting it from a texel's centre, can leave it without a fraction. FRACTION must then
    // be 0 too.
    if (inFloat64) v128.store(p, stepIfBlended(v128.and(position, i32x4.splat(255)), v128.load(p, FRACTION)), FRACTION);
  }
  return reportOvershoot(batch, axis, lowest, excess) == 0 || clamps;
}

/**
 * Sets an axis's status flags, given the lowest positions and the most by which positions exceed the last one inside.
 * Returns how far the farthest is outside.
 */
export function reportOvershoot(batch: BatchState, axis: i32, lowest: v128, excess: v128): i32 {
  const overshoot = largestLane(i32x4.max_s(excess, i32x4.neg(lowest)));
  if (overshoot > 0)
    batch.status |= (overshoot > 256 ? StatusFlags.Outside | StatusFlags.FarOutside : StatusFlags.Outside) << axis;
  return overshoot;
}

/** The range reduction that an axis needs. */
export function rangeOn(batch: BatchState, axis: i32): Range {
  const mode = addressingOn(batch, axis);
  if (mode == Addressing.Wrap) return Range.Wrapped;
  if (mode == Addressing.Mirror) return Range.Mirrored;
  return batch.texture.has(TextureFlags.NormalizedCoords) ? Range.Normalized : Range.Texels;
}

/**
 * Fills an axis's POSITION and sets the status flags. Returns whether every tap that is read lies inside the texture.
 */
export function findGeneralAxis(batch: BatchState, axis: i32): bool {
  const range = rangeOn(batch, axis);
  if (batch.uses(BatchFlags.Float32)) return findAxis(batch, axis, range, true);
  if (range == Range.Texels) return findAxis(batch, axis, Range.Texels, false);
  if (range == Range.Normalized) return findAxis(batch, axis, Range.Normalized, false);
  return range == Range.Wrapped
    ? findAxis(batch, axis, Range.Wrapped, false)
    : findAxis(batch, axis, Range.Mirrored, false);
}
