// How the one-loop address stage takes a coordinate to a texel. It goes by way of a place: a vector from which the
// index and the fraction both follow. Each function is inlined with a constant `Way`, and V8 computes once what they repeat.
import { Ruler } from '../../layout/batch-state';
import { clampFloats, smallToIntegers, zero } from '../vector';
import { splitFractions, splitIndices } from '../coords/f32';

/** A filter's arithmetic. The ways that are `Rounded` serve rulers that are not exact. */
export enum Way {
  Point,
  RoundedPoint,
  /** A linear filter with float32 precision. */
  Plain,
  /** Likewise, where coordinates count texels and need no scaling. */
  UnscaledPlain,
  RoundedPlain,
  /** The hardware's linear filter. */
  Fixed,
  RoundedFixed,
}

/** Adding this to a whole float leaves it in the low bits. */
const INDEX_MAGIC: f32 = 8388608;

/** 1.5 · 2^15 − ½. Adding it to a coordinate in texels leaves the position in a float's low bits. */
export const POSITION_MAGIC: f32 = 49151.5;

/**
 * A float whose low bits are floor(256 u + ½) − 128. `magic` is POSITION_MAGIC texels.
 * The sum is rounded to even. Setting the lowest bit first turns that into ties upward, and cannot carry another value
 * over a tie.
 * @inline */
export function withPositionBits(coordinates: v128, magic: v128): v128 {
  return f32x4.add(v128.or(coordinates, i32x4.splat(1)), magic);
}

/** Whether a fetch has one texel. @inline */
export function isPoint(way: Way): bool {
  return way <= Way.RoundedPoint;
}

/** Whether a fetch takes the hardware's weights. @inline */
export function isFixed(way: Way): bool {
  return way >= Way.Fixed;
}

/** @inline */
function multipliesUnits(way: Way): bool {
  return way == Way.RoundedPoint || way == Way.RoundedFixed;
}

/** @inline */
function isExactPlain(way: Way): bool {
  return way == Way.Plain || way == Way.UnscaledPlain;
}

/** The constant of an axis that `placeOf` takes. @inline */
export function keyOf(ruler: Ruler, way: Way): v128 {
  if (multipliesUnits(way)) return i32x4.splat(<i32>ruler.scale);
  if (way == Way.RoundedPlain) return f64x2.splat(ruler.scale);
  return f32x4.splat(way == Way.Fixed ? POSITION_MAGIC * ruler.texel : ruler.scale);
}

/** The place of coordinates that lie inside the texture. @inline */
export function placeOf(coordinates: v128, key: v128, way: Way): v128 {
  if (way == Way.Fixed) return withPositionBits(coordinates, key);
  if (way == Way.RoundedPlain) return coordinates;
  if (multipliesUnits(way)) {
    // The hardware keeps 21 bits of a normalised coordinate, so the product counts 2^−21 of a texel.
    const product = i32x4.mul(smallToIntegers(f32x4.floor(f32x4.mul(coordinates, f32x4.splat(2097152)))), key);
    return isPoint(way) ? i32x4.shr_u(product, 21) : i32x4.shr_u(i32x4.add(product, i32x4.splat(4096 - (1 << 20))), 13);
  }
  const texels = way == Way.UnscaledPlain ? coordinates : f32x4.mul(coordinates, key);
  if (way == Way.Point) return f32x4.add(f32x4.floor(texels), f32x4.splat(INDEX_MAGIC));
  return f32x4.sub(texels, f32x4.splat(0.5));
}

/**
 * The place of any coordinates, clamped to the outer centres `first` and `last`. Plain ones are clamped after scaling,
 * where the lower limit is the same on every axis, and takes no register of its own.
 * @inline */
export function clampedPlaceOf(coordinates: v128, key: v128, first: v128, last: v128, way: Way): v128 {
  if (way == Way.RoundedPlain) return coordinates;
  if (isExactPlain(way)) return clampFloats(placeOf(coordinates, key, way), zero(), placeOf(last, key, way));
  return placeOf(clampFloats(coordinates, first, last), key, way);
}

/** A place's index, plus a constant that comes of a float's exponent. @inline */
export function indexOf(place: v128, key: v128, way: Way, clamps: bool): v128 {
  if (way == Way.RoundedPlain) return splitIndices(place, key, clamps);
  if (isExactPlain(way)) return f32x4.add(f32x4.floor(place), f32x4.splat(INDEX_MAGIC));
  return isFixed(way) ? i32x4.shr_u(place, 8) : place;
}

/** The share of the second tap: 256ths for the hardware, and otherwise a float. @inline */
export function fractionOf(place: v128, key: v128, way: Way, clamps: bool): v128 {
  if (way == Way.RoundedPlain) return splitFractions(place, key, clamps);
  return isFixed(way) ? v128.and(place, i32x4.splat(255)) : f32x4.sub(place, f32x4.floor(place));
}
