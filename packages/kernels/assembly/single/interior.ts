// The shortest way from coordinates to positions, for a fetch on level 0 whose taps are inside the texture once the
// address modes are applied. The two float64 lanes of a vector are two axes. Every step is exact, and all that depends on
// the address modes and sizes is in the `AxisPair`.
import { AxisPair, POSITION_SHIFT } from '../layout/fetch-plan';

/** The largest float32 denormal. Adding it lifts a negative denormal to 0, as the hardware reads it, and nothing else. */
const DENORMAL: f64 = 1.1754942106924411e-38;

/** @inline */
function flooredPositions(axes: AxisPair, coordinates: v128): v128 {
  return f64x2.mul(f64x2.floor(f64x2.mul(coordinates, axes.unitsPerCoordinate)), axes.positionsPerUnit);
}

/**
 * Returns the positions of two coordinates, as 64-bit integers with POSITION_SHIFT more fraction bits. A position left of
 * the texture, or one from a NaN or an infinity that was not clamped, is huge when read as unsigned. @inline
 */
export function positionsOf(axes: AxisPair, coordinates: v128): v128 {
  let positions: v128;
  if (axes.repeats) {
    // The periods are counted from the coordinates and not from the positions, so that both are computed side by side.
    const flushed = f64x2.add(coordinates, f64x2.splat(DENORMAL));
    const periods = f64x2.floor(f64x2.mul(flushed, axes.frequency));
    positions = f64x2.sub(flooredPositions(axes, flushed), f64x2.mul(periods, axes.period));
  } else {
    positions = axes.floors ? flooredPositions(axes, coordinates) : f64x2.mul(coordinates, axes.positionsPerUnit);
  }
  const shifted = f64x2.add(positions, axes.offset);
  return i64x2.sub(f64x2.pmin(f64x2.pmax(shifted, axes.lowest), axes.highest), axes.magic);
}

/** The mask of the positions that lie in the second half of a mirror's period. @inline */
export function flippedAxes(axes: AxisPair, positions: v128): v128 {
  return i64x2.lt_s(i64x2.sub(axes.reflection, positions), positions);
}

/** Turns the `flipped` positions into those of the same texels in the first half of the period. @inline */
export function reflect(axes: AxisPair, positions: v128, flipped: v128): v128 {
  return v128.bitselect(i64x2.sub(axes.reflection, positions), positions, flipped);
}

/** Whether a tap that is read at one of two positions lies outside the texture. @inline */
export function leavesTexture(axes: AxisPair, first: u64, second: u64): bool {
  return <i64>(first | second | (axes.lastFirst - first) | (axes.lastSecond - second)) < 0;
}

/** Whether every tap on one of two axes is the border, so that no other axis matters. @inline */
export function isPastBorder(axes: AxisPair, coordinates: v128): bool {
  return v128.any_true(f64x2.gt(f64x2.abs(f64x2.sub(coordinates, axes.middle)), axes.radius));
}

/** The first tap's index at a position. @inline */
export function indexOf(position: u64): u32 {
  return <u32>(position >> (POSITION_SHIFT + 8));
}

/** The second tap's weight at a position, in 256ths. @inline */
export function fractionOf(position: u64): i32 {
  return ((<u32>position) >> POSITION_SHIFT) & 255;
}

/** `fractionOf` two positions, in the 32-bit lanes 0 and 1. @inline */
export function fractionsIn(positions: v128): v128 {
  return i32x4.shr_u(i32x4.shl(v128.shuffle<i32>(positions, positions, 0, 2, 0, 2), 24 - POSITION_SHIFT), 24);
}
