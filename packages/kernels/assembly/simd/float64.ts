// The SIMD version of scalar/float64.ts, two lanes at a time. It makes the same operations in the same order, so it has
// the same results. The address and load stages are those of the other precisions.
import { Addressing, BatchFlags, Component, FetchFlags, Shape, TextureFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import {
  BUFFER,
  FLOAT64_FRACTION,
  FLOAT64_LEVEL,
  POSITION,
  QUADS,
  QUAD_BYTES,
  SIZE,
  TAP,
  WEIGHT,
  WIDE_BUFFER,
} from '../layout/workspace';
import { COORDINATE_LIMIT } from '../scalar/address';
import { SMALLEST_NORMAL } from '../scalar/math';
import { addressEdges } from './address/edges';
import { addressRows } from './address/interior';
import { addressingOn, axisCount, coordinatesOn, isLinear, isVolume } from './coords/axes';
import { reportOvershoot } from './coords/general';
import { widenedDivisors, widenedMask } from './filter/f32';
import { loadWidenedTaps } from './filtered';
import { useLaneLevels } from './lod/geometry';
import { clampIntegers, clampNumbers, evenLanes, highDoubles, highHalves, lowDoubles, zero } from './vector';

/** Whether the stages here suit the batch. A float32 tap cannot hold a 32-bit integer. */
export function hasFloat64Stages(batch: BatchState): bool {
  const texture = batch.texture;
  if (batch.is(FetchFlags.Index | FetchFlags.Gather) || batch.uses(BatchFlags.Bytes)) return false;
  return texture.shape != Shape.Cube && texture.component != Component.U32 && texture.component != Component.S32;
}

/**
 * Stores the fractions of two coordinates at `to`, and returns their first taps' indices in lanes 0 and 2. An index is
 * reduced to one period, or limited to a range that an integer holds. @inline
 */
function splitPair(to: usize, x: v128, sizes: v128, isNormalized: bool, blends: bool, mode: Addressing): v128 {
  const size = f64x2.convert_low_i32x4_s(sizes);
  const texels = isNormalized ? f64x2.mul(x, size) : x;
  const position = blends ? f64x2.sub(texels, f64x2.splat(0.5)) : f64x2.floor(texels);
  let index = f64x2.floor(position);
  v128.store(to, f64x2.sub(position, index));
  if (mode == Addressing.Wrap || mode == Addressing.Mirror) {
    const period = mode == Addressing.Wrap ? size : f64x2.add(size, size);
    index = f64x2.sub(index, f64x2.mul(f64x2.floor(f64x2.div(index, period)), period));
  } else {
    index = f64x2.pmin(f64x2.pmax(index, f64x2.splat(-4)), f64x2.splat(262144));
  }
  return f64x2.add(index, f64x2.splat(6755399441055744));
}

/** @inline */
function splitAxis(batch: BatchState, axis: i32, mode: Addressing, isNormalized: bool, blends: bool): bool {
  const limit = f32x4.splat(<f32>COORDINATE_LIMIT);
  let from = coordinatesOn(batch, axis);
  let to = batch.at(FLOAT64_FRACTION + <usize>(2 * axis) * BUFFER);
  let lowest = zero();
  let excess = zero();
  for (let p = batch.at(<usize>axis * BUFFER), end = p + batch.bytes; p < end; p += 16, from += 16, to += 32) {
    const given = v128.load(from);
    const sanitized = v128.and(given, f32x4.ge(f32x4.abs(given), f32x4.splat(SMALLEST_NORMAL)));
    const x = clampNumbers(sanitized, f32x4.neg(limit), limit);
    const size = v128.load(p, SIZE);
    const low = splitPair(to, lowDoubles(x), size, isNormalized, blends, mode);
    const high = splitPair(to + 16, highDoubles(x), highHalves(size, size), isNormalized, blends, mode);
    const hasFraction = evenLanes(f64x2.gt(v128.load(to), zero()), f64x2.gt(v128.load(to, 16), zero()));
    const position = i32x4.sub(i32x4.shl(evenLanes(low, high), 8), hasFraction);
    const last = i32x4.sub(i32x4.shl(size, 8), i32x4.splat(256));
    lowest = i32x4.min_s(lowest, position);
    excess = i32x4.max_s(excess, i32x4.sub(position, last));
    const clamped = mode == Addressing.Clamp ? clampIntegers(position, zero(), last) : position;
    v128.store(p, clamped, POSITION);
    const stays = i32x4.eq(clamped, position);
    if (i32x4.bitmask(stays) != 15) {
      v128.store(to, v128.and(v128.load(to), i64x2.extend_low_i32x4_s(stays)));
      v128.store(to, v128.and(v128.load(to, 16), i64x2.extend_high_i32x4_s(stays)), 16);
    }
  }
  return reportOvershoot(batch, axis, lowest, excess) == 0 || mode == Addressing.Clamp;
}

/** Fills POSITION and FLOAT64_FRACTION on an axis. Returns whether every tap that is read is inside the texture. */
function findFloat64Axis(batch: BatchState, axis: i32): bool {
  const mode = addressingOn(batch, axis);
  const isNormalized = batch.texture.has(TextureFlags.NormalizedCoords);
  if (mode == Addressing.Clamp && !isNormalized && isLinear(batch))
    return splitAxis(batch, axis, Addressing.Clamp, false, true);
  return splitAxis(batch, axis, mode, isNormalized, isLinear(batch));
}

/** Fills a quad's WEIGHT buffers with float64 weights, negated for `weighTap`. `level` is −1 if the tile has only one. */
function weighQuad(batch: BatchState, quad: usize, level: i32, slice: i32): void {
  const one = f64x2.splat(1);
  const volume = isVolume(batch);
  for (let p = batch.at(0), end = p + 2 * batch.bytes; p < end; p += 16, quad += 16) {
    let weight = f64x2.splat(-1);
    if (level == 0) weight = f64x2.sub(v128.load(p, FLOAT64_LEVEL), one);
    if (level == 1) weight = f64x2.neg(v128.load(p, FLOAT64_LEVEL));
    if (volume) {
      const upper = v128.load(p, FLOAT64_FRACTION + 4 * BUFFER);
      weight = f64x2.mul(weight, slice ? upper : f64x2.sub(one, upper));
    }
    const a = v128.load(p, FLOAT64_FRACTION);
    const b = v128.load(p, FLOAT64_FRACTION + 2 * BUFFER);
    const left = f64x2.mul(weight, f64x2.sub(one, a));
    const right = f64x2.mul(weight, a);
    v128.store(quad, f64x2.mul(left, f64x2.sub(one, b)), WEIGHT);
    v128.store(quad, f64x2.mul(right, f64x2.sub(one, b)), WEIGHT + WIDE_BUFFER);
    v128.store(quad, f64x2.mul(left, b), WEIGHT + 2 * WIDE_BUFFER);
    v128.store(quad, f64x2.mul(right, b), WEIGHT + 3 * WIDE_BUFFER);
  }
}

/**
 * Returns −weight · value for two lanes, or +0 for a tap without weight. Subtracting that changes no sum, not even −0.
 * `high + low` is the reciprocal of the divisor, split so that the sum of the two products is the rounded quotient.
 * @inline
 */
function weighTap(tap: usize, weights: v128, mask: v128, high: v128, low: v128, normalizes: bool): v128 {
  let values = lowDoubles(normalizes ? v128.and(v128.load64_zero(tap), mask) : v128.load64_zero(tap));
  if (normalizes) values = f64x2.add(f64x2.mul(values, high), f64x2.mul(values, low));
  return v128.and(f64x2.mul(weights, values), f64x2.lt(weights, zero()));
}

/** The weights of one tap: those of two fetches, or that of one fetch for two of its channels. @inline */
function weightsAt(p: usize, tap: usize, perFetch: bool): v128 {
  return perFetch ? v128.load(p + tap * WIDE_BUFFER, WEIGHT) : v128.load64_splat(p + tap * WIDE_BUFFER, WEIGHT);
}

/** Adds a quad to the output: all of it, or with four channels the pair of them that `half` names. @inline */
function addPairs(
  batch: BatchState,
  quad: usize,
  output: usize,
  isFirst: bool,
  half: usize,
  perFetch: bool,
  normalizes: bool,
): void {
  const mask = widenedMask(batch.texture);
  const divisors = half ? highDoubles(widenedDivisors(batch.texture)) : lowDoubles(widenedDivisors(batch.texture));
  const high = v128.and(f64x2.div(f64x2.splat(1), divisors), i64x2.splat(-1 << 20));
  const low = f64x2.div(f64x2.sub(f64x2.splat(1), f64x2.mul(high, divisors)), divisors);
  const step: usize = batch.texture.channels == 4 ? 16 : 8;
  let taps = quad + TAP + 8 * half;
  output += 16 * half;
  for (let p = quad, end = p + 2 * batch.bytes; p < end; p += perFetch ? 16 : 8, taps += step, output += 2 * step) {
    let sum = isFirst ? f64x2.splat(-0.0) : v128.load(output);
    sum = f64x2.sub(sum, weighTap(taps, weightsAt(p, 0, perFetch), mask, high, low, normalizes));
    sum = f64x2.sub(sum, weighTap(taps + WIDE_BUFFER, weightsAt(p, 1, perFetch), mask, high, low, normalizes));
    sum = f64x2.sub(sum, weighTap(taps + 2 * WIDE_BUFFER, weightsAt(p, 2, perFetch), mask, high, low, normalizes));
    sum = f64x2.sub(sum, weighTap(taps + 3 * WIDE_BUFFER, weightsAt(p, 3, perFetch), mask, high, low, normalizes));
    v128.store(output, sum);
  }
}

function addQuad(batch: BatchState, quad: usize, output: usize, isFirst: bool): void {
  const channels = batch.texture.channels;
  const normalizes = batch.texture.has(TextureFlags.NormalizedRead);
  for (let half: usize = 0; half <= usize(channels == 4); half++) {
    if (channels == 1 && normalizes) addPairs(batch, quad, output, isFirst, half, true, true);
    else if (channels == 1) addPairs(batch, quad, output, isFirst, half, true, false);
    else if (normalizes) addPairs(batch, quad, output, isFirst, half, false, true);
    else addPairs(batch, quad, output, isFirst, half, false, false);
  }
}

/**
 * Filters a tile on one or two mip levels, and writes a float64 per channel. On entry, the geometry buffers describe the
 * finer level.
 */
export function filterFloat64Tile(batch: BatchState, levels: i32, output: usize): void {
  const first = batch.at(QUADS);
  for (let level = 0; level < levels; level++) {
    if (level == 1) useLaneLevels(batch, true);
    let outside = 0;
    for (let axis = 0; axis < axisCount(batch); axis++) outside |= i32(!findFloat64Axis(batch, axis)) << axis;
    addressRows(batch, first);
    if (outside != 0 || batch.texture.component == Component.Packed) addressEdges(batch, first, false, outside);
    for (let slice = 0; slice < axisCount(batch) - 1; slice++) {
      const quad = first + <usize>slice * QUAD_BYTES;
      loadWidenedTaps(batch, quad);
      weighQuad(batch, quad, levels == 1 ? -1 : level, slice);
      addQuad(batch, quad, output, level + slice == 0);
    }
  }
}
