// The coordinate arithmetic of the fused loop. A coordinate first becomes a texel coordinate, in a form that depends on
// the `CoordMode`, and the index and the fraction are both read from that. Each function is inlined with a constant
// mode, so its branches disappear and V8 merges the expressions that repeat.
import { AxisParams } from '../../layout/batch-state';
import { clampFloats, smallToIntegers, zero } from '../vector';
import { splitFractions, splitIndices } from '../coords/f32';

/** Which arithmetic a fetch needs. The `Rounded` modes are for axes where `AxisParams.isExact` is false. */
export enum CoordMode {
  Point,
  RoundedPoint,
  /** A linear filter with float32 precision. */
  F32,
  /** A linear filter with float32 precision, on coordinates that are already in texels. */
  UnscaledF32,
  RoundedF32,
  /** The hardware's linear filter, with fixed-point weights. */
  Fixed,
  RoundedFixed,
}

/** 2^23. Adding this magic number to a float that holds an integer leaves the integer in the low bits. */
export const INDEX_MAGIC: f32 = 8388608;

/**
 * 1.5 · 2^15 − ½. Adding this magic number to a coordinate in texels leaves its position, in 256ths, in the low bits.
 */
export const POSITION_MAGIC: f32 = 49151.5;

/**
 * Returns a float whose low bits are the position floor(256 u + ½) − 128. `magic` is POSITION_MAGIC times the length of
 * a texel. A float addition rounds ties to even. Setting the coordinate's lowest bit first makes ties round upward, and
 * is too small to change any other result. @inline
 */
export function withPositionBits(coordinates: v128, magic: v128): v128 {
  return f32x4.add(v128.or(coordinates, i32x4.splat(1)), magic);
}

/** Whether the mode is a point filter. @inline */
export function isPoint(coordMode: CoordMode): bool {
  return coordMode <= CoordMode.RoundedPoint;
}

/** Whether the mode uses the hardware's fixed-point weights. @inline */
export function isFixed(coordMode: CoordMode): bool {
  return coordMode >= CoordMode.Fixed;
}

/** @inline */
function multipliesUnits(coordMode: CoordMode): bool {
  return coordMode == CoordMode.RoundedPoint || coordMode == CoordMode.RoundedFixed;
}

/** @inline */
function isExactF32(coordMode: CoordMode): bool {
  return coordMode == CoordMode.F32 || coordMode == CoordMode.UnscaledF32;
}

/** The per-axis constant that `texelCoordOf` needs in this mode: a scale or a magic number. @inline */
export function axisConstantOf(params: AxisParams, coordMode: CoordMode): v128 {
  if (multipliesUnits(coordMode)) return i32x4.splat(<i32>params.scale);
  if (coordMode == CoordMode.RoundedF32) return f64x2.splat(params.scale);
  return f32x4.splat(coordMode == CoordMode.Fixed ? POSITION_MAGIC * params.texel : params.scale);
}

/** The texel coordinate for coordinates that are known to be inside the texture. @inline */
export function texelCoordOf(coordinates: v128, axisConstant: v128, coordMode: CoordMode): v128 {
  if (coordMode == CoordMode.Fixed) return withPositionBits(coordinates, axisConstant);
  if (coordMode == CoordMode.RoundedF32) return coordinates;
  if (multipliesUnits(coordMode)) {
    // The hardware keeps 21 fraction bits of a normalised coordinate, so the product is in units of 2^−21 texel.
    const product = i32x4.mul(smallToIntegers(f32x4.floor(f32x4.mul(coordinates, f32x4.splat(2097152)))), axisConstant);
    return isPoint(coordMode)
      ? i32x4.shr_u(product, 21)
      : i32x4.shr_u(i32x4.add(product, i32x4.splat(4096 - (1 << 20))), 13);
  }
  const texels = coordMode == CoordMode.UnscaledF32 ? coordinates : f32x4.mul(coordinates, axisConstant);
  if (coordMode == CoordMode.Point) return f32x4.add(f32x4.floor(texels), f32x4.splat(INDEX_MAGIC));
  return f32x4.sub(texels, f32x4.splat(0.5));
}

/**
 * The texel coordinate after clamping to the outermost texel centres, `first` and `last`. The float32 modes clamp after
 * scaling, where the lower limit is 0 on every axis and so needs no register of its own. @inline
 */
export function clampedTexelCoordOf(
  coordinates: v128,
  axisConstant: v128,
  first: v128,
  last: v128,
  coordMode: CoordMode,
): v128 {
  if (coordMode == CoordMode.RoundedF32) return coordinates;
  if (isExactF32(coordMode))
    return clampFloats(
      texelCoordOf(coordinates, axisConstant, coordMode),
      zero(),
      texelCoordOf(last, axisConstant, coordMode),
    );
  return texelCoordOf(clampFloats(coordinates, first, last), axisConstant, coordMode);
}

/**
 * The first tap's index. It may still include a magic number's exponent bits, which `excessOn` accounts for. @inline
 */
export function indexOf(texelCoord: v128, axisConstant: v128, coordMode: CoordMode, clamps: bool): v128 {
  if (coordMode == CoordMode.RoundedF32) return splitIndices(texelCoord, axisConstant, clamps);
  if (isExactF32(coordMode)) return f32x4.add(f32x4.floor(texelCoord), f32x4.splat(INDEX_MAGIC));
  return isFixed(coordMode) ? i32x4.shr_u(texelCoord, 8) : texelCoord;
}

/** The weight of the second tap: in 256ths for the hardware's filter, and otherwise a float. @inline */
export function fractionOf(texelCoord: v128, axisConstant: v128, coordMode: CoordMode, clamps: bool): v128 {
  if (coordMode == CoordMode.RoundedF32) return splitFractions(texelCoord, axisConstant, clamps);
  return isFixed(coordMode) ? v128.and(texelCoord, i32x4.splat(255)) : f32x4.sub(texelCoord, f32x4.floor(texelCoord));
}
