// The SIMD version of scalar/lod/gradient.ts: from each lane's gradients to its LOD, LOG2_ANISOTROPY and MAJOR_AXIS.
import { Column, FetchFlags, Shape, TextureFlags } from '../../../src/codes';
import { BatchState, loadLane } from '../../layout/batch-state';
import { BUFFER, GRADIENTS, LENGTHS, LOD, LOG2_ANISOTROPY, MAJOR_AXIS } from '../../layout/workspace';
import { maxLog2Anisotropy, measureGradients } from '../../scalar/lod/gradient';
import { exponentOf, power2 } from '../../scalar/math';
import { axisCount, isVolume } from '../coords/axes';
import { SIGN_BIT, fillBuffer, largestLane, toFloats, zero } from '../vector';
import {
  add,
  difference,
  largerExponents,
  length,
  length3D,
  logarithms,
  multiply,
  toDiagonal,
  toLodFloats,
} from './lod-floats';

// The vectors of GRADIENTS, with a buffer for each of three axes: the gradients X and Y in texels, their sum and their
// difference.
const VECTOR = 3 * BUFFER;
const X0 = GRADIENTS;
const X1 = X0 + BUFFER;
const Y0 = GRADIENTS + VECTOR;
const Y1 = Y0 + BUFFER;
const SUM = GRADIENTS + 2 * VECTOR;
const GAP = GRADIENTS + 3 * VECTOR;

/** A component below 2^−110 is too small to affect any result, even when multiplied by the largest that is allowed. */
const NEGLIGIBLE: f32 = 7.703719777548943e-34;
/** The exponent field of 2^20. A tile with a component this large is left to the scalar code. */
const TOO_LARGE = 147 << 23;

/** @inline */
function withoutNegligible(values: v128): v128 {
  return v128.and(values, f32x4.ge(f32x4.abs(values), f32x4.splat(NEGLIGIBLE)));
}

/**
 * Adds a 3D gradient to the coordinate and subtracts that again, as the GPU does, into the buffer at `to`. A coordinate
 * that is too large gives a component that is.
 */
function roundThroughCoordinate(batch: BatchState, gradients: usize, coordinates: usize, to: usize): void {
  for (let k: usize = 0; k < batch.bytes; k += 16) {
    const start = v128.load(coordinates + k);
    const moved = withoutNegligible(f32x4.add(start, v128.load(gradients + k)));
    const largest = largerExponents(withoutNegligible(start), moved);
    const tooLarge = i32x4.ge_s(largest, i32x4.splat(TOO_LARGE));
    v128.store(to + k, v128.bitselect(largest, difference(moved, withoutNegligible(start)), tooLarge));
  }
}

/** Scales one component of a gradient to texels, into the buffer `to`. Returns whether none is too large. */
function scaleToTexels(batch: BatchState, column: Column, axis: i32, to: usize): bool {
  const texture = batch.texture;
  if (axis == 1 && batch.is(FetchFlags.OneAxis)) {
    fillBuffer(batch.at(to), batch.bytes, zero());
    return true;
  }
  const size = texture.has(TextureFlags.NormalizedCoords) ? texture.arraySize(axis) : 1;
  const factor = toLodFloats(f32x4.splat(<f32>size));
  // The hardware's multiplier is exact for a power of two.
  const isExact = (size & (size - 1)) == 0;
  let largest = zero();
  if (isVolume(batch)) roundThroughCoordinate(batch, batch.column(column), batch.column(axis), batch.at(to));
  let from = isVolume(batch) ? batch.at(to) : batch.column(column);
  for (let p = batch.at(to), end = p + batch.bytes; p < end; p += 16, from += 16) {
    const component = toLodFloats(withoutNegligible(v128.load(from)));
    largest = i32x4.max_s(largest, f32x4.abs(component));
    v128.store(p, isExact ? f32x4.mul(component, factor) : multiply(component, factor));
  }
  return largestLane(largest) < TOO_LARGE;
}

/** Fills SUM and GAP, and the four buffers of LENGTHS in the order of GRADIENTS. */
function measureCandidates(batch: BatchState): void {
  const end = batch.at(batch.bytes);
  for (let axis: usize = 0; axis < <usize>axisCount(batch); axis++) {
    for (let p = batch.at(axis * BUFFER), last = p + batch.bytes; p < last; p += 16) {
      v128.store(p, add(v128.load(p, X0), v128.load(p, Y0), 10), SUM);
      v128.store(p, add(v128.load(p, X0), f32x4.neg(v128.load(p, Y0)), 10), GAP);
    }
  }
  if (isVolume(batch)) {
    for (let vector: usize = 0; vector < 4; vector++) {
      for (let p = batch.at(0), from = p + GRADIENTS + vector * VECTOR; p < end; p += 16, from += 16) {
        const size = length3D(v128.load(from), v128.load(from, BUFFER), v128.load(from, 2 * BUFFER), vector >= 2);
        v128.store(p + vector * BUFFER, size, LENGTHS);
      }
    }
    return;
  }
  for (let p = batch.at(0); p < end; p += 16) {
    v128.store(p, length(v128.load(p, X0), v128.load(p, X1), false), LENGTHS);
    v128.store(p, length(v128.load(p, Y0), v128.load(p, Y1), false), LENGTHS + BUFFER);
  }
  for (let p = batch.at(0); p < end; p += 16) {
    v128.store(p, length(v128.load(p, SUM), v128.load(p, SUM + BUFFER), true), LENGTHS + 2 * BUFFER);
    v128.store(p, length(v128.load(p, GAP), v128.load(p, GAP + BUFFER), true), LENGTHS + 3 * BUFFER);
  }
}

/** The length of the major axis. Lengths are not negative, so they compare as integers. @inline */
function longestAt(p: usize): v128 {
  const gradients = i32x4.max_s(v128.load(p, LENGTHS), v128.load(p, LENGTHS + BUFFER));
  return i32x4.max_s(gradients, i32x4.max_s(v128.load(p, LENGTHS + 2 * BUFFER), v128.load(p, LENGTHS + 3 * BUFFER)));
}

/** Fills MAJOR_AXIS. Of equal lengths, X comes first, then the sum, then Y. */
function findMajorAxes(batch: BatchState): void {
  for (let axis: usize = 0; axis < 2; axis++) {
    for (let p = batch.at(0), end = p + batch.bytes, own = p + axis * BUFFER; p < end; p += 16, own += 16) {
      const longest = longestAt(p);
      const lengthX = v128.load(p, LENGTHS);
      const lengthY = v128.load(p, LENGTHS + BUFFER);
      const isSum = i32x4.eq(v128.load(p, LENGTHS + 2 * BUFFER), longest);
      // The difference runs from the shorter gradient to the longer.
      const gap = v128.xor(v128.load(own, GAP), v128.andnot(i32x4.splat(SIGN_BIT), i32x4.gt_s(lengthX, lengthY)));
      const diagonal = toDiagonal(v128.bitselect(v128.load(own, SUM), gap, isSum));
      const notX = v128.bitselect(v128.load(own, Y0), diagonal, v128.andnot(i32x4.eq(lengthY, longest), isSum));
      v128.store(own, v128.bitselect(v128.load(own, X0), notX, i32x4.eq(lengthX, longest)), MAJOR_AXIS);
    }
  }
}

/** Fills LOD and LOG2_ANISOTROPY. Without anisotropy the major axis alone sets the level, so the area is not needed. */
function measureFootprints(batch: BatchState, mostAnisotropy: i32): void {
  const hidden = i32x4.splat(256 * batch.texture.firstLevel);
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    const major = logarithms(longestAt(p));
    let lod = major;
    if (mostAnisotropy > 0) {
      const first = multiply(v128.load(p, X0), v128.load(p, Y1));
      const area = logarithms(add(first, f32x4.neg(multiply(v128.load(p, X1), v128.load(p, Y0))), 10));
      lod = i32x4.max_s(i32x4.min_s(major, i32x4.sub(area, major)), i32x4.sub(major, i32x4.splat(mostAnisotropy)));
      v128.store(p, i32x4.max_s(i32x4.sub(major, i32x4.max_s(lod, zero())), zero()), LOG2_ANISOTROPY);
    }
    v128.store(p, f32x4.mul(toFloats(i32x4.sub(lod, hidden)), f32x4.splat(1.0 / 256)), LOD);
  }
}

/** Runs the scalar code on each lane. It serves cubemaps and huge gradients. */
function measureEachLane(batch: BatchState): void {
  for (let lane: usize = 0; lane < batch.bytes; lane += 4) {
    const fetch = loadLane(batch, lane);
    measureGradients(fetch, batch.texture);
    const p = batch.at(lane);
    store<f32>(p, <f32>fetch.lod / 256, LOD);
    store<i32>(p, fetch.anisotropy, LOG2_ANISOTROPY);
    // Only the axis's direction matters, so it is scaled by a power of two into float32's range.
    const scale = power2(-max(exponentOf(fetch.majorX), exponentOf(fetch.majorY)));
    store<f32>(p, <f32>(fetch.majorX * scale), MAJOR_AXIS);
    store<f32>(p, <f32>(fetch.majorY * scale), MAJOR_AXIS + BUFFER);
  }
}

/** Fills LOD and, if the fetch may be anisotropic, LOG2_ANISOTROPY and MAJOR_AXIS. */
export function measureTileGradients(batch: BatchState): void {
  let isScaled = batch.texture.shape != Shape.Cube;
  for (let axis = 0; isScaled && axis < axisCount(batch); axis++) {
    const toAxis = <usize>axis * BUFFER;
    isScaled =
      scaleToTexels(batch, Column.DxX + axis, axis, X0 + toAxis) &&
      scaleToTexels(batch, Column.DyX + axis, axis, Y0 + toAxis);
  }
  if (!isScaled) {
    measureEachLane(batch);
    return;
  }
  const mostAnisotropy = maxLog2Anisotropy(batch.texture, batch.fetchFlags);
  measureCandidates(batch);
  measureFootprints(batch, mostAnisotropy);
  if (mostAnisotropy > 0) findMajorAxes(batch);
}
