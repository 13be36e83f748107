// For float32 precision: a linear filter's positions and unrounded fractions on one axis of a block that lies on one level.
import { Addressing } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { FRACTION, PLANE, POSITION } from '../../layout/workspace';
import { Reach, addressingOn, coordinatesOn, lessPeriods, reachOf } from './axes';
import { markBeyond, noteBeyond } from '../address/border-lanes';
import {
  MAGNITUDE_BITS,
  SIGN_BIT,
  clampFloats,
  evenLanes,
  highDoubles,
  lowDoubles,
  oddLanes,
  toFloats,
  smallToIntegers,
  withoutNaN,
  zero,
} from '../vector';

/** 1.5 · 2^20. Adding it to a float64 leaves the whole part in the high word, and the fraction in the low. */
const SPLIT_MAGIC: f64 = 1572864;

/** Two normalised coordinates as SPLIT_MAGIC plus their unrounded positions, to the nearest 2^−24. @inline */
function toSplitPositions(x: v128, size: v128, clamps: bool): v128 {
  const half = f64x2.splat(0.5);
  let texels = f64x2.mul(x, size);
  if (clamps) texels = f64x2.pmin(f64x2.sub(size, half), f64x2.pmax(half, texels));
  return f64x2.add(texels, f64x2.splat(SPLIT_MAGIC - 0.5 + 1.0 / 33554432));
}

/** The first taps' indices plus SPLIT_MAGIC's high word, for normalised coordinates and a size given as float64. @inline */
export function splitIndices(x: v128, size: v128, clamps: bool): v128 {
  return oddLanes(toSplitPositions(lowDoubles(x), size, clamps), toSplitPositions(highDoubles(x), size, clamps));
}

/** The fractions that go with `splitIndices`. @inline */
export function splitFractions(x: v128, size: v128, clamps: bool): v128 {
  const words = evenLanes(
    toSplitPositions(lowDoubles(x), size, clamps),
    toSplitPositions(highDoubles(x), size, clamps),
  );
  return f32x4.mul(toFloats(i32x4.shr_u(words, 8)), f32x4.splat(1.0 / 16777216));
}

/** @inline */
function fillAxis(job: Job, axis: i32, size: i32, mode: Addressing, isExact: bool): Reach {
  const ruler = job.ruler(axis);
  const clamps = mode == Addressing.Clamp || mode == Addressing.Mirror;
  const scale = f32x4.splat(ruler.scale);
  const lowest = f32x4.splat(ruler.firstCentre);
  const highest = f32x4.splat(ruler.lastCentre);
  const middle = f32x4.splat(ruler.extent / 2);
  const radius = f32x4.splat(ruler.radius);
  let from = coordinatesOn(job, axis);
  let farthest = zero();
  let anyBeyond = zero();

  for (let p = job.at(<usize>axis * PLANE), end = p + job.bytes; p < end; p += 16, from += 16) {
    let x = lessPeriods(v128.load(from), mode);
    if (mode == Addressing.Mirror) x = v128.and(x, i32x4.splat(MAGNITUDE_BITS));
    if (!clamps) x = withoutNaN(x);

    let index: v128;
    let fraction: v128;
    if (isExact) {
      // Half a texel is only sure to come off exactly toward 0, so a negative coordinate gains it and loses a whole one.
      const sign = mode == Addressing.Wrap ? v128.and(x, i32x4.splat(SIGN_BIT)) : zero();
      const half = mode == Addressing.Wrap ? v128.or(sign, f32x4.splat(0.5)) : f32x4.splat(0.5);
      const texels = f32x4.sub(f32x4.mul(clamps ? clampFloats(x, lowest, highest) : x, scale), half);
      index = smallToIntegers(f32x4.floor(texels));
      if (mode == Addressing.Wrap) index = i32x4.add(index, i32x4.shr_s(x, 31));
      fraction = f32x4.sub(texels, f32x4.floor(texels));
    } else {
      const excess = i32x4.splat(<i32>(reinterpret<i64>(SPLIT_MAGIC) >> 32));
      index = i32x4.sub(splitIndices(x, f64x2.splat(size), clamps), excess);
      fraction = splitFractions(x, f64x2.splat(size), clamps);
    }
    if (mode == Addressing.Wrap) index = i32x4.min_u(index, i32x4.add(index, i32x4.splat(size)));

    let position = i32x4.sub(i32x4.shl(index, 8), i32x4.gt_s(fraction, zero()));
    if (mode == Addressing.Border) {
      const beyond = markBeyond(p, x, middle, radius);
      anyBeyond = v128.or(anyBeyond, beyond);
      position = v128.andnot(position, beyond);
      fraction = v128.andnot(fraction, beyond);
    }
    if (!clamps) farthest = i32x4.max_u(farthest, position);
    v128.store(p, fraction, FRACTION);
    v128.store(p, position, POSITION);
  }
  if (mode == Addressing.Border) noteBeyond(job, axis, anyBeyond);
  return reachOf(farthest, 256 * (size - 1));
}

/** @inline */
function fillAxisIn(job: Job, axis: i32, size: i32, mode: Addressing): Reach {
  return job.ruler(axis).isExact ? fillAxis(job, axis, size, mode, true) : fillAxis(job, axis, size, mode, false);
}

/** Fills POSITION and FRACTION on an axis that `suitsFixed`. */
export function findPlainAxis(job: Job, axis: i32, size: i32): Reach {
  const mode = addressingOn(job, axis);
  if (mode == Addressing.Clamp) return fillAxisIn(job, axis, size, Addressing.Clamp);
  if (mode == Addressing.Wrap) return fillAxisIn(job, axis, size, Addressing.Wrap);
  if (mode == Addressing.Mirror) return fillAxisIn(job, axis, size, Addressing.Mirror);
  return fillAxisIn(job, axis, size, Addressing.Border);
}
