// Accumulates the sums of two or four quads as the hardware's adder does: two at a time, each floored to a common unit.
// The exponent that sets this unit is called the grid. Float64 holds every intermediate value exactly.
import { Component } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import {
  EXPONENT,
  QUADS,
  QUAD_BYTES,
  SUM_HIGH,
  SUM_LOW,
  TOTAL,
  TOTAL_EXPONENT,
  TOTAL_HIGH,
} from '../../layout/workspace';
import { TIE_NUDGE } from './float';
import { fillBuffer, fromDoubles, highDoubles, lowDoubles, notFinite, zero } from '../vector';

/** The accumulator keeps this many more bits than a tap does. */
export const ACCUMULATOR_BITS = 11;

/**
 * 2^(exponent − grid + 3), the factor that converts a quad's sum to the grid's unit. It is kept at 2^−64 or more, since
 * any smaller factor floors to the same result. @inline
 */
function toGrid(exponent: v128, grid: v128): v128 {
  return i32x4.max_s(i32x4.add(i32x4.sub(exponent, grid), i32x4.splat(130 << 23)), i32x4.splat(63 << 23));
}

/** Floors the total so far to the coarser of its own grid and this one, and returns that grid. @inline */
function raiseTotal(p: usize, wanted: v128): v128 {
  const grid = i32x4.max_s(wanted, v128.load(p, TOTAL_EXPONENT));
  const scale = toGrid(i32x4.sub(v128.load(p, TOTAL_EXPONENT), i32x4.splat(3 << 23)), grid);
  v128.store(p, f64x2.floor(f64x2.mul(v128.load(p, TOTAL), lowDoubles(scale))), TOTAL);
  v128.store(p, f64x2.floor(f64x2.mul(v128.load(p, TOTAL_HIGH), highDoubles(scale))), TOTAL_HIGH);
  return grid;
}

/**
 * Finds the grid of a pair of quads, stores it in TOTAL_EXPONENT, and scales their sums to it. If `carried`, the total
 * so far is floored to it too.
 */
function alignPair(batch: BatchState, pair: usize, bytes: usize, carried: bool): void {
  for (let p = batch.at(0), end = p + bytes; p < end; p += 16, pair += 16) {
    const first = v128.load(pair, EXPONENT);
    const second = v128.load(pair, EXPONENT + QUAD_BYTES);
    // The adder's exponent moves in steps of four. With the float32 bias, rounding up to a step is setting the two low
    // bits.
    let grid = v128.or(i32x4.max_s(first, second), i32x4.splat(3 << 23));
    if (carried) grid = raiseTotal(p, grid);
    v128.store(p, grid, TOTAL_EXPONENT);
    scaleSum(pair, toGrid(first, grid));
    scaleSum(pair + QUAD_BYTES, toGrid(second, grid));
  }
}

/** @inline */
function scaleSum(quad: usize, scale: v128): void {
  v128.store(quad, f32x4.mul(v128.load(quad, SUM_HIGH), scale), SUM_HIGH);
  v128.store(quad, f32x4.mul(v128.load(quad, SUM_LOW), scale), SUM_LOW);
}

/** Two lanes of a quad's sum, floored. @inline */
function flooredSum(quad: usize): v128 {
  return f64x2.floor(
    f64x2.add(lowDoubles(v128.load64_zero(quad, SUM_HIGH)), lowDoubles(v128.load64_zero(quad, SUM_LOW))),
  );
}

/** The form in which the total is left after a pair of quads is added. */
enum TotalFormat {
  /** Kept exactly, in float64, for the next pair. */
  Carry,
  /** Rounded to a float32 result. */
  Float,
  /**
   * Truncated to a float32. That cannot change the later rounding to half precision, which sends ties away from zero.
   */
  Half,
}

/** @inline */
function accumulatePair(
  batch: BatchState,
  pair: usize,
  bytes: usize,
  output: usize,
  carried: bool,
  format: TotalFormat,
): bool {
  alignPair(batch, pair, bytes, carried);
  let all = zero();
  for (let p = batch.at(0), end = p + bytes; p < end; p += 16, pair += 16, output += 16) {
    let low = f64x2.add(flooredSum(pair), flooredSum(pair + QUAD_BYTES));
    let high = f64x2.add(flooredSum(pair + 8), flooredSum(pair + QUAD_BYTES + 8));
    if (carried) {
      low = f64x2.add(low, v128.load(p, TOTAL));
      high = f64x2.add(high, v128.load(p, TOTAL_HIGH));
    }
    if (format == TotalFormat.Float) {
      const nudge = f64x2.splat(TIE_NUDGE);
      const rounded = fromDoubles(f64x2.mul(low, nudge), f64x2.mul(high, nudge));
      all = f32x4.add(all, rounded);
      v128.store(output, f32x4.mul(rounded, i16x8.sub_sat_u(v128.load(p, TOTAL_EXPONENT), i32x4.splat(38 << 23))));
    } else if (format == TotalFormat.Half) {
      const top24Bits = i64x2.splat(-1 << 29);
      v128.store(p, fromDoubles(v128.and(low, top24Bits), v128.and(high, top24Bits)), TOTAL);
    } else {
      v128.store(p, low, TOTAL);
      v128.store(p, high, TOTAL_HIGH);
    }
  }
  return v128.any_true(notFinite(all));
}

function accumulateAnyPair(
  batch: BatchState,
  pair: usize,
  bytes: usize,
  output: usize,
  carried: bool,
  format: TotalFormat,
): bool {
  return accumulatePair(batch, pair, bytes, output, carried, format);
}

/** Adds `count` quads and writes float32 results. Returns whether any result is not finite. */
export function accumulateFloats(batch: BatchState, quads: usize, count: i32, bytes: usize, output: usize): bool {
  if (count == 2) return accumulatePair(batch, quads, bytes, output, false, TotalFormat.Float);
  accumulateAnyPair(batch, quads, bytes, 0, false, TotalFormat.Carry);
  return accumulateAnyPair(batch, quads + 2 * QUAD_BYTES, bytes, output, true, TotalFormat.Float);
}

/** Adds `count` quads of half floats or sRGB codes. Leaves the totals in TOTAL, and their grids in TOTAL_EXPONENT. */
export function accumulateHalves(batch: BatchState, quads: usize, count: i32, bytes: usize): void {
  if (count == 4) accumulateAnyPair(batch, quads, bytes, 0, false, TotalFormat.Carry);
  accumulateAnyPair(batch, quads + <usize>(count - 2) * QUAD_BYTES, bytes, 0, count == 4, TotalFormat.Half);
}

/** Sets the totals to 0, before the first `accumulateRound`. */
export function clearTotals(batch: BatchState, bytes: usize): void {
  fillBuffer(batch.at(TOTAL), bytes, zero());
  fillBuffer(batch.at(TOTAL_HIGH), bytes, zero());
  fillBuffer(batch.at(TOTAL_EXPONENT), bytes, i32x4.splat(3 << 23));
}

/**
 * Adds the first two or four quads to the totals, all on one grid. After the last round, floats are written to `output`,
 * and half floats are left as `accumulateHalves` leaves them.
 */
export function accumulateRound(batch: BatchState, count: i32, bytes: usize, output: usize, isLast: bool): void {
  const lastPair = batch.at(QUADS + <usize>(count - 2) * QUAD_BYTES);
  if (count == 4) {
    for (let p = batch.at(0), end = p + bytes, pair = lastPair; p < end; p += 16, pair += 16) {
      const largest = i32x4.max_s(v128.load(pair, EXPONENT), v128.load(pair, EXPONENT + QUAD_BYTES));
      v128.store(p, raiseTotal(p, v128.or(largest, i32x4.splat(3 << 23))), TOTAL_EXPONENT);
    }
    accumulateAnyPair(batch, batch.at(QUADS), bytes, 0, true, TotalFormat.Carry);
  }
  const format = batch.texture.component == Component.F32 ? TotalFormat.Float : TotalFormat.Half;
  accumulateAnyPair(batch, lastPair, bytes, output, true, isLast ? format : TotalFormat.Carry);
}
