// Cubemap projection: turns directions into faces, and into normalised coordinates on those faces.
import { Column, BatchFlags } from '../../../src/codes';
import { BatchState, loadLane } from '../../layout/batch-state';
import { FACE, ON_FACE, BUFFER, SEAM, SLICE } from '../../layout/workspace';
import { locate } from '../../scalar/locate';
import { RECIPROCAL_BIAS, RECIPROCAL_SEGMENTS, SEGMENT_BYTES } from '../../scalar/reciprocal';
import {
  EXPONENT_BITS,
  MAGNITUDE_BITS,
  SIGN_BIT,
  clampFloats,
  highHalves,
  lowHalves,
  toFloats,
  zero,
  zipHigh,
  zipLow,
} from '../vector';
import { prefetch, toNextTile } from '../prefetch';

// Scratch space, borrowed from three buffers that nothing else uses until the projection is done.
const SCALE = SLICE;
const SEGMENT = SEAM;
const SQUARE = FACE;

/** The bits of 2^−60 and 2^60. For magnitudes between them, no step of the projection overflows or becomes denormal. */
const SMALLEST_SIZE = 67 << 23;
const LARGEST_SIZE = 187 << 23;

/**
 * The mask of lanes that need the scalar path: the direction is zero, or has a component that is tiny, huge or NaN.
 * @inline
 */
function isExtreme(x: v128, y: v128, z: v128, largest: v128): v128 {
  const one = i32x4.splat(1);
  const belowSmallest = i32x4.min_u(i32x4.min_u(i32x4.sub(x, one), i32x4.sub(y, one)), i32x4.sub(z, one));
  // Subtracting 1 wrapped zeros around to the unsigned maximum, so the minimum ignores them unless all three are zero.
  return v128.or(i32x4.lt_s(belowSmallest, i32x4.splat(SMALLEST_SIZE)), i32x4.gt_s(largest, i32x4.splat(LARGEST_SIZE)));
}

/** @inline */
function sizes(column: usize): v128 {
  return v128.and(v128.load(column), i32x4.splat(MAGNITUDE_BITS));
}

/**
 * Stores each direction's largest magnitude in SCALE, and its row of the reciprocal table in SEGMENT. Returns whether
 * any lane `isExtreme`.
 */
function measure(batch: BatchState): bool {
  let extreme = zero();
  const xs = batch.column(Column.X);
  const ys = batch.column(Column.Y);
  const zs = batch.column(Column.Z);
  for (let k: usize = 0, bytes = batch.bytes; k < bytes; k += 16) {
    const x = sizes(xs + k);
    const y = sizes(ys + k);
    const z = sizes(zs + k);
    const largest = i32x4.max_s(i32x4.max_s(x, y), z);
    const segment = i32x4.dot_i16x8_s(v128.and(largest, i32x4.splat(127 << 16)), i32x4.splat(SEGMENT_BYTES << 16));
    extreme = v128.or(extreme, isExtreme(x, y, z, largest));
    v128.store(batch.at(k), largest, SCALE);
    v128.store(batch.at(k), segment, SEGMENT);
  }
  return v128.any_true(extreme);
}

/** One partial product of the square: one bit of the high byte times the low byte, truncated below 2^8. @inline */
function crossTerm(high: v128, low: v128, bit: i16): v128 {
  return i16x8.shr_u(i16x8.mul(v128.and(high, i16x8.splat(bit)), low), 8);
}

/** The SIMD version of `truncatedSquare`, for eight 16-bit offsets. @inline */
function truncatedSquares(offsets: v128): v128 {
  const high = i16x8.shr_u(offsets, 8);
  const low = v128.and(offsets, i16x8.splat(255));
  const first = i16x8.add(i16x8.shr_u(i16x8.mul(high, high), 1), crossTerm(high, low, 2));
  const second = i16x8.add(crossTerm(high, low, 4), crossTerm(high, low, 8));
  const third = i16x8.add(crossTerm(high, low, 16), crossTerm(high, low, 32));
  const fourth = i16x8.add(crossTerm(high, low, 64), crossTerm(high, low, 128));
  return i16x8.add(i16x8.add(first, second), i16x8.add(third, fourth));
}

/** Fills SQUARE, two vectors at a time. With an odd count, the last store lands in the buffer's spare vector. */
function squareOffsets(batch: BatchState): void {
  const mask = i32x4.splat(0xffff);
  const toNextX = toNextTile(batch, Column.X);
  const toNextY = toNextTile(batch, Column.Y);
  const toNextZ = toNextTile(batch, Column.Z);
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 32) {
    prefetch(p + toNextX);
    prefetch(p + toNextY);
    prefetch(p + toNextZ);
    const offsets = i16x8.narrow_i32x4_u(v128.and(v128.load(p, SCALE), mask), v128.and(v128.load(p, SCALE + 16), mask));
    const squares = truncatedSquares(offsets);
    v128.store(p, i32x4.extend_low_i16x8_u(squares), SQUARE);
    v128.store(p, i32x4.extend_high_i16x8_u(squares), SQUARE + 16);
  }
}

/**
 * Replaces SCALE by the GPU's approximate reciprocal of it (scalar/reciprocal.ts). The quadratic needs 39 bits, so it
 * is truncated in two steps to fit 32-bit lanes.
 */
function invertLikeHardware(batch: BatchState): void {
  squareOffsets(batch);
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    const a = v128.load(load<u32>(p, SEGMENT), RECIPROCAL_SEGMENTS);
    const b = v128.load(load<u32>(p, SEGMENT + 4), RECIPROCAL_SEGMENTS);
    const c = v128.load(load<u32>(p, SEGMENT + 8), RECIPROCAL_SEGMENTS);
    const d = v128.load(load<u32>(p, SEGMENT + 12), RECIPROCAL_SEGMENTS);
    const constant = lowHalves(zipLow(a, b), zipLow(c, d));
    const slope = highHalves(zipLow(a, b), zipLow(c, d));
    const curvature = lowHalves(zipHigh(a, b), zipHigh(c, d));

    const size = v128.load(p, SCALE);
    const offset = v128.and(size, i32x4.splat(0xffff));
    const bend = i32x4.mul(curvature, v128.load(p, SQUARE));
    const fall = i32x4.sub(i32x4.add(i32x4.mul(slope, offset), i32x4.splat(8191 - RECIPROCAL_BIAS)), bend);
    const significand = i32x4.shr_u(i32x4.sub(constant, i32x4.shr_u(fall, 13)), 2);
    const exponent = i32x4.sub(i32x4.splat(103 << 23), v128.and(size, i32x4.splat(EXPONENT_BITS)));
    v128.store(p, i32x4.add(toFloats(significand), exponent), SCALE);
  }
}

/**
 * Maps s to s / 2 + ½. The approximate reciprocal can push s just past ±1, so it is clamped, and flooring keeps the sum
 * exact as in the hardware. @inline
 */
function toFaceCoordinates(s: v128, likeHardware: bool): v128 {
  if (!likeHardware) return f32x4.add(f32x4.mul(s, f32x4.splat(0.5)), f32x4.splat(0.5));
  const steps = f32x4.floor(f32x4.mul(clampFloats(s, f32x4.splat(-1), f32x4.splat(1)), f32x4.splat(4194304)));
  return f32x4.add(f32x4.mul(steps, f32x4.splat(1.0 / 8388608)), f32x4.splat(0.5));
}

/**
 * Picks each lane's face without branches. The hardware compares the components after scaling them, and float32
 * precision compares them before. @inline
 */
function pickFaces(batch: BatchState, likeHardware: bool): void {
  const xs = batch.column(Column.X);
  const ys = batch.column(Column.Y);
  const zs = batch.column(Column.Z);
  for (let k: usize = 0, bytes = batch.bytes; k < bytes; k += 16) {
    const scale = v128.load(batch.at(k), SCALE);
    const x = likeHardware ? f32x4.mul(v128.load(xs + k), scale) : v128.load(xs + k);
    const y = likeHardware ? f32x4.mul(v128.load(ys + k), scale) : v128.load(ys + k);
    const z = likeHardware ? f32x4.mul(v128.load(zs + k), scale) : v128.load(zs + k);
    const sign = i32x4.splat(SIGN_BIT);
    const magnitude = i32x4.splat(MAGNITUDE_BITS);
    const sizeX = v128.and(x, magnitude);
    const sizeY = v128.and(y, magnitude);
    const notZ = i32x4.gt_s(i32x4.max_s(sizeX, sizeY), v128.and(z, magnitude));
    const isX = v128.and(notZ, i32x4.gt_s(sizeX, sizeY));
    const isY = v128.xor(notZ, isX);
    const xOrZ = v128.and(v128.xor(x, z), isX);
    const yOrZ = v128.and(v128.xor(y, z), isY);
    const negative = v128.and(v128.xor(v128.xor(z, xOrZ), yOrZ), sign);

    const s = v128.xor(v128.xor(x, xOrZ), v128.xor(v128.andnot(negative, isY), v128.and(isX, sign)));
    const t = v128.xor(v128.xor(y, yOrZ), v128.xor(v128.and(v128.xor(negative, sign), isY), sign));
    // A set mask is −1, so this gives 4 for z, 2 for y and 0 for x.
    const axis = i32x4.add(i32x4.shl(i32x4.add(notZ, isX), 1), i32x4.splat(4));
    v128.store(batch.at(k), i32x4.add(axis, i32x4.shr_u(negative, 31)), FACE);
    v128.store(batch.at(k), likeHardware ? s : f32x4.div(s, scale), ON_FACE);
    v128.store(batch.at(k), likeHardware ? t : f32x4.div(t, scale), ON_FACE + BUFFER);
  }
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    v128.store(p, toFaceCoordinates(v128.load(p, ON_FACE), likeHardware), ON_FACE);
    v128.store(p, toFaceCoordinates(v128.load(p, ON_FACE + BUFFER), likeHardware), ON_FACE + BUFFER);
  }
}

function projectExtremeLanes(batch: BatchState): void {
  for (let k: usize = 0; k < batch.bytes; k += 16) {
    const x = sizes(batch.column(Column.X) + k);
    const y = sizes(batch.column(Column.Y) + k);
    const z = sizes(batch.column(Column.Z) + k);
    const largest = i32x4.max_s(i32x4.max_s(x, y), z);
    for (let lanes = i32x4.bitmask(isExtreme(x, y, z, largest)); lanes != 0; lanes &= lanes - 1) {
      const lane = k + 4 * ctz(lanes);
      const fetch = loadLane(batch, lane);
      fetch.inFloat64 = batch.uses(BatchFlags.Float32);
      locate(fetch, batch.texture);
      store<i32>(batch.at(lane), fetch.face, FACE);
      store<f32>(batch.at(lane), <f32>fetch.u, ON_FACE);
      store<f32>(batch.at(lane), <f32>fetch.v, ON_FACE + BUFFER);
    }
  }
}

/** Fills FACE and ON_FACE. */
export function projectDirections(batch: BatchState): void {
  const anyExtreme = measure(batch);
  if (batch.uses(BatchFlags.Float32)) {
    pickFaces(batch, false);
  } else {
    invertLikeHardware(batch);
    pickFaces(batch, true);
  }
  if (anyExtreme) projectExtremeLanes(batch);
}
