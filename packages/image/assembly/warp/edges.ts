// The geometry that the two area filters share. A footprint is the parallelogram that a pixel's gradients a and b span.
// With both made to point down, its area to the right of a vertical line is a signed sum over its four edges:
//
//            top            edge 0: top → top + a         added
//           /   \           edge 1: top + a → bottom      added
//      top + b   top + a    edge 2: top → top + b         subtracted
//           \   /           edge 3: top + b → bottom      subtracted
//           bottom
import { clampFloats, zero } from '../../../kernels/assembly/simd/vector';

/** An edge is tilted by at least this much from both axes, so that its slope and the inverse are finite. */
export const LEAST_TILT: f32 = 1.0 / 1048576;
/** With floats, a smaller weight counts as rounding error, and must not bring in a NaN from beside the footprint. */
export const LEAST_WEIGHT: f32 = 1.0 / 16384;

/** @inline */
export function squaredLength(x: v128, y: v128): v128 {
  return f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y));
}

/** The factor that makes a gradient at least one pixel long. A box of that length interpolates linearly. @inline */
export function stretch(x: v128, y: v128): v128 {
  return f32x4.div(f32x4.splat(1), f32x4.sqrt(clampFloats(squaredLength(x, y), f32x4.splat(1e-24), f32x4.splat(1))));
}

/** The signed area of the parallelogram. @inline */
export function cross(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.sub(f32x4.mul(ax, by), f32x4.mul(ay, bx));
}

/** `value`, negated where `other` is negative. @inline */
export function timesSign(value: v128, other: v128): v128 {
  return v128.xor(value, v128.and(other, f32x4.splat(-0.0)));
}

/** The size of a gradient's component, kept away from 0. @inline */
export function extent(component: v128): v128 {
  return f32x4.pmax(f32x4.abs(component), f32x4.splat(LEAST_TILT));
}

/** The slope dx / dy of an edge that points down, kept away from 0. @inline */
export function slopeOf(dx: v128, dy: v128): v128 {
  return timesSign(extent(f32x4.div(dx, dy)), dx);
}

/**
 * The area to the right of the line x = `line` and left of a part of an edge, times the size of the edge's slope. The
 * part spans `width` in x and ends at `right`. @inline
 */
export function beyond(right: v128, width: v128, line: v128): v128 {
  const reach = f32x4.pmax(f32x4.sub(right, line), zero());
  const part = f32x4.pmin(reach, width);
  return f32x4.mul(part, f32x4.sub(reach, f32x4.mul(part, f32x4.splat(0.5))));
}
