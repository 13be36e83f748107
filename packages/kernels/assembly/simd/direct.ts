// The short way from coordinates to the rows of a block that lies on one level of modest size, and either clamps or
// turns out to stay inside the texture. It is one loop, so the arithmetic fills the wait for the coordinates.
import { Setting } from '../../src/codes';
import { Job, Route } from '../job';
import { FRACTION, GROUPS, GROUP_BYTES, ORIGIN, PLANE, TOP } from '../planes';
import { axisCount, coordinatesOn, isVolume } from './axes';
import { hasSlices } from './geometry';
import { stepIfBlended, storeRows } from './interior';
import { clampFloats, zero } from './lanes';
import { POSITION_MAGIC, withPositionBits } from './position-quick';
import { weighSlices, weighWhole } from './weights';

/** What a filter wants beside its addresses. */
enum Needs {
  /** A point filter, which has one texel. */
  Nothing,
  /** Float32 precision. */
  Fractions,
  /** Likewise, where coordinates count texels and need no scaling. */
  TexelFractions,
  Weights,
  PackedWeights,
}

/** What picks a lane's slice. */
enum Slices {
  One,
  /** A layer or a face, which ORIGIN holds. */
  Located,
  /** A third coordinate. */
  Volume,
}

/** Adding this to a whole float leaves it in the low bits. */
const INDEX_MAGIC: f32 = 8388608;

/** The blocks that take the staged way after a try has failed, as the next would most likely fail too. */
const BLOCKS_BEFORE_RETRY = 7;

/** @inline */
function isPlain(needs: Needs): bool {
  return needs == Needs.Fractions || needs == Needs.TexelFractions;
}

/** The constant that `placeOf` takes. @inline */
function keyOf(job: Job, axis: i32, needs: Needs): v128 {
  const ruler = job.ruler(axis);
  return f32x4.splat(needs < Needs.Weights ? ruler.scale : POSITION_MAGIC * ruler.texel);
}

/** A float whose bits grow with the coordinate, and from which the index and the fraction follow. @inline */
function placeOf(coordinate: v128, key: v128, needs: Needs): v128 {
  if (needs >= Needs.Weights) return withPositionBits(coordinate, key);
  const texels = needs == Needs.TexelFractions ? coordinate : f32x4.mul(coordinate, key);
  if (isPlain(needs)) return f32x4.sub(texels, f32x4.splat(0.5));
  return f32x4.add(f32x4.floor(texels), f32x4.splat(INDEX_MAGIC));
}

/** The bytes from index 0 to a place's index, plus a constant that comes of the float's exponent. @inline */
function offsetOf(place: v128, step: v128, needs: Needs): v128 {
  if (isPlain(needs)) return i32x4.mul(f32x4.add(f32x4.floor(place), f32x4.splat(INDEX_MAGIC)), step);
  return i32x4.mul(needs == Needs.Nothing ? place : i32x4.shr_u(place, 8), step);
}

/** @inline */
function fractionOf(place: v128, needs: Needs): v128 {
  return isPlain(needs) ? f32x4.sub(place, f32x4.floor(place)) : v128.and(place, i32x4.splat(255));
}

/**
 * The places of a vector of coordinates, clamped if so asked. Fractions are clamped last, where the lower limit is 0 on
 * every axis and takes no register of its own.
 * @inline */
function placesAt(column: usize, key: v128, first: v128, last: v128, needs: Needs, clamps: bool): v128 {
  const coordinates = v128.load(column);
  if (!clamps) return placeOf(coordinates, key, needs);
  if (isPlain(needs)) return clampFloats(placeOf(coordinates, key, needs), zero(), placeOf(last, key, needs));
  return placeOf(clampFloats(coordinates, first, last), key, needs);
}

/** Whether the farthest of some places from the first texel's lies beyond the last texel's. @inline */
function overshoots(farthest: v128, first: v128, last: v128): bool {
  return v128.any_true(i32x4.gt_u(farthest, i32x4.sub(last, first)));
}

/** @inline */
function addressAll(job: Job, needs: Needs, slices: Slices, clamps: bool): bool {
  const volume = slices == Slices.Volume;
  const start = job.at(0);
  const toX = coordinatesOn(job, 0) - start;
  const toY = coordinatesOn(job, 1) - start;
  const toZ = coordinatesOn(job, 2) - start;
  const firstX = f32x4.splat(job.ruler(0).firstCentre);
  const firstY = f32x4.splat(job.ruler(1).firstCentre);
  const firstZ = f32x4.splat(job.ruler(2).firstCentre);
  const lastX = f32x4.splat(job.ruler(0).lastCentre);
  const lastY = f32x4.splat(job.ruler(1).lastCentre);
  const lastZ = f32x4.splat(job.ruler(2).lastCentre);
  const stepX = i32x4.splat(job.ruler(0).step);
  const stepY = i32x4.splat(job.ruler(1).step);
  const stepZ = i32x4.splat(job.ruler(2).step);
  const keyX = keyOf(job, 0, needs);
  const keyY = keyOf(job, 1, needs);
  const keyZ = keyOf(job, 2, needs);
  const zeroX = isPlain(needs) ? zero() : placeOf(firstX, keyX, needs);
  const zeroY = isPlain(needs) ? zero() : placeOf(firstY, keyY, needs);
  const zeroZ = isPlain(needs) ? zero() : placeOf(firstZ, keyZ, needs);
  let excess = i32x4.add(offsetOf(zeroX, stepX, needs), offsetOf(zeroY, stepY, needs));
  if (volume) excess = i32x4.add(excess, offsetOf(zeroZ, stepZ, needs));
  const sharedOrigin = i32x4.sub(v128.load(start, ORIGIN), excess);
  let farthestX = zero();
  let farthestY = zero();
  let farthestZ = zero();

  for (let p = start, end = p + job.bytes; p < end; p += 16) {
    const x = placesAt(p + toX, keyX, firstX, lastX, needs, clamps);
    const y = placesAt(p + toY, keyY, firstY, lastY, needs, clamps);
    const z = volume ? placesAt(p + toZ, keyZ, firstZ, lastZ, needs, clamps) : zero();
    if (!clamps) {
      farthestX = i32x4.max_u(farthestX, i32x4.sub(x, zeroX));
      farthestY = i32x4.max_u(farthestY, i32x4.sub(y, zeroY));
      if (volume) farthestZ = i32x4.max_u(farthestZ, i32x4.sub(z, zeroZ));
    }
    const origin = slices == Slices.Located ? i32x4.sub(v128.load(p, ORIGIN), excess) : sharedOrigin;
    let top = i32x4.add(i32x4.add(origin, offsetOf(x, stepX, needs)), offsetOf(y, stepY, needs));
    if (volume) top = i32x4.add(top, offsetOf(z, stepZ, needs));
    const group = p + GROUPS;
    if (needs == Needs.Nothing) {
      v128.store(group, top, TOP);
    } else {
      const a = fractionOf(x, needs);
      const b = fractionOf(y, needs);
      const down = stepIfBlended(b, stepY);
      storeRows(group, top, down);
      if (volume) {
        const upper = fractionOf(z, needs);
        storeRows(group + GROUP_BYTES, i32x4.add(top, stepIfBlended(upper, stepZ)), down);
        v128.store(p, upper, FRACTION + 2 * PLANE);
      }
      if (volume || isPlain(needs)) {
        v128.store(p, a, FRACTION);
        v128.store(p, b, FRACTION + PLANE);
      } else {
        weighWhole(group, a, b, zero(), needs == Needs.PackedWeights);
      }
    }
  }
  if (clamps) return true;
  if (overshoots(farthestX, zeroX, placeOf(lastX, keyX, needs))) return false;
  if (overshoots(farthestY, zeroY, placeOf(lastY, keyY, needs))) return false;
  return !volume || !overshoots(farthestZ, zeroZ, placeOf(lastZ, keyZ, needs));
}

/** A block whose first or last fetch lies outside is not worth trying. */
function isWorthTrying(job: Job): bool {
  if (job.blocksBeforeRetry > 0) {
    job.blocksBeforeRetry--;
    return false;
  }
  for (let axis = 0; axis < axisCount(job); axis++) {
    const column = coordinatesOn(job, axis);
    const extent = job.ruler(axis).firstCentre + job.ruler(axis).lastCentre;
    const first = load<f32>(column);
    const last = load<f32>(column + job.bytes - 4);
    if (!(first >= 0 && first < extent && last >= 0 && last < extent)) return false;
  }
  return true;
}

/** @inline */
function tryAddressing(job: Job, needs: Needs, slices: Slices): bool {
  if (job.route == Route.Clamped) return addressAll(job, needs, slices, true);
  if (job.route == Route.Staged || !isWorthTrying(job)) return false;
  if (addressAll(job, needs, slices, false)) return true;
  job.blocksBeforeRetry = BLOCKS_BEFORE_RETRY;
  return false;
}

/** @inline */
function tryFlat(job: Job, needs: Needs): bool {
  return hasSlices(job) ? tryAddressing(job, needs, Slices.Located) : tryAddressing(job, needs, Slices.One);
}

// Each of these fills the first groups, and returns false if the block must take the staged way instead.

/** Fills TOP for a point filter. */
export function addressTexelsDirectly(job: Job): bool {
  return isVolume(job) ? tryAddressing(job, Needs.Nothing, Slices.Volume) : tryFlat(job, Needs.Nothing);
}

/** Fills the rows and FRACTION for float32 precision. */
export function addressFractionsDirectly(job: Job): bool {
  if (isVolume(job)) return tryAddressing(job, Needs.Fractions, Slices.Volume);
  // The rest of this fetch is so short that two products show, in the case that is the commonest too.
  const isBare = job.route == Route.Clamped && !hasSlices(job) && !job.texture.has(Setting.NormalizedCoords);
  return isBare ? addressAll(job, Needs.TexelFractions, Slices.One, true) : tryFlat(job, Needs.Fractions);
}

/** Fills the rows and the hardware's weights. A volume's eight would make the loop too long, so they get their own. */
export function addressPairsDirectly(job: Job, packed: bool): bool {
  if (!isVolume(job)) return packed ? tryFlat(job, Needs.PackedWeights) : tryFlat(job, Needs.Weights);
  if (!tryAddressing(job, Needs.Weights, Slices.Volume)) return false;
  weighSlices(job, packed, false);
  return true;
}
