// The fast path for float32 precision with a linear filter. It finds the positions and unrounded fractions on one axis,
// for a tile that lies on one mip level.
import { Addressing } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { FRACTION, BUFFER, POSITION } from '../../layout/workspace';
import { TapBounds, addressingOn, coordinatesOn, removePeriods, tapBoundsOf } from './axes';
import { markBorderLanes, noteBorderLanes } from '../address/border-lanes';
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

/**
 * 1.5 · 2^20. Adding this magic number to a float64 leaves the integer part in the high word and the fraction in the
 * low word.
 */
const SPLIT_MAGIC: f64 = 1572864;

/** Converts two normalised coordinates to texel positions, to the nearest 2^−24, and adds SPLIT_MAGIC. @inline */
function toSplitPositions(x: v128, size: v128, clamps: bool): v128 {
  const half = f64x2.splat(0.5);
  let texels = f64x2.mul(x, size);
  if (clamps) texels = f64x2.pmin(f64x2.sub(size, half), f64x2.pmax(half, texels));
  return f64x2.add(texels, f64x2.splat(SPLIT_MAGIC - 0.5 + 1.0 / 33554432));
}

/**
 * The first taps' indices, still offset by the high word of SPLIT_MAGIC. `x` is normalised, and `size` is float64.
 * @inline
 */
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
function fillAxis(batch: BatchState, axis: i32, size: i32, mode: Addressing, isExact: bool): TapBounds {
  const params = batch.axisParams(axis);
  const clamps = mode == Addressing.Clamp || mode == Addressing.Mirror;
  const scale = f32x4.splat(params.scale);
  const lowest = f32x4.splat(params.firstCentre);
  const highest = f32x4.splat(params.lastCentre);
  const middle = f32x4.splat(params.extent / 2);
  const radius = f32x4.splat(params.radius);
  let from = coordinatesOn(batch, axis);
  let farthest = zero();
  let anyBorderLanes = zero();

  for (let p = batch.at(<usize>axis * BUFFER), end = p + batch.bytes; p < end; p += 16, from += 16) {
    let x = removePeriods(v128.load(from), mode);
    if (mode == Addressing.Mirror) x = v128.and(x, i32x4.splat(MAGNITUDE_BITS));
    if (!clamps) x = withoutNaN(x);

    let index: v128;
    let fraction: v128;
    if (isExact) {
      // Subtracting 0.5 is only sure to be exact when it moves toward 0. A negative coordinate therefore gains 0.5, and
      // its index loses 1.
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
      const borderLanes = markBorderLanes(p, x, middle, radius);
      anyBorderLanes = v128.or(anyBorderLanes, borderLanes);
      position = v128.andnot(position, borderLanes);
      fraction = v128.andnot(fraction, borderLanes);
    }
    if (!clamps) farthest = i32x4.max_u(farthest, position);
    v128.store(p, fraction, FRACTION);
    v128.store(p, position, POSITION);
  }
  if (mode == Addressing.Border) noteBorderLanes(batch, axis, anyBorderLanes);
  return tapBoundsOf(farthest, 256 * (size - 1));
}

/** @inline */
function fillAxisIn(batch: BatchState, axis: i32, size: i32, mode: Addressing): TapBounds {
  return batch.axisParams(axis).isExact
    ? fillAxis(batch, axis, size, mode, true)
    : fillAxis(batch, axis, size, mode, false);
}

/** Fills POSITION and FRACTION on an axis for which `suitsFixed` holds. */
export function findF32Axis(batch: BatchState, axis: i32, size: i32): TapBounds {
  const mode = addressingOn(batch, axis);
  if (mode == Addressing.Clamp) return fillAxisIn(batch, axis, size, Addressing.Clamp);
  if (mode == Addressing.Wrap) return fillAxisIn(batch, axis, size, Addressing.Wrap);
  if (mode == Addressing.Mirror) return fillAxisIn(batch, axis, size, Addressing.Mirror);
  return fillAxisIn(batch, axis, size, Addressing.Border);
}
