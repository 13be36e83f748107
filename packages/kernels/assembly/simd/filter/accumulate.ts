// Adds the sums of two or four groups as the hardware's adder does: two at a time, each floored to a common grid.
// Float64 holds all of it exactly.
import { Job } from '../../layout/batch-state';
import { EXPONENT, GROUP_BYTES, SUM_HIGH, SUM_LOW, TOTAL, TOTAL_EXPONENT, TOTAL_HIGH } from '../../layout/workspace';
import { TIE_NUDGE } from './float';
import { fromDoubles, highDoubles, lowDoubles, notFinite, zero } from '../vector';

/** A total's unit lies this many bits below its grid's exponent, beyond the bits that a tap keeps. */
export const JOIN_BITS = 11;

/** 2^(exponent − grid + 3), which takes a group's sum to the grid's unit. Far below 1 its size no longer matters. @inline */
function toGrid(exponent: v128, grid: v128): v128 {
  return i32x4.max_s(i32x4.add(i32x4.sub(exponent, grid), i32x4.splat(130 << 23)), i32x4.splat(63 << 23));
}

/** Scales a pair's sums to the unit of its grid, which goes in TOTAL_EXPONENT. A carried total is floored to it too. */
function alignPair(job: Job, pair: usize, bytes: usize, carried: bool): void {
  for (let p = job.at(0), end = p + bytes; p < end; p += 16, pair += 16) {
    const first = v128.load(pair, EXPONENT);
    const second = v128.load(pair, EXPONENT + GROUP_BYTES);
    // In biased form, rounding an exponent up to the adder's steps of four is setting its two low bits.
    let grid = v128.or(i32x4.max_s(first, second), i32x4.splat(3 << 23));
    if (carried) {
      grid = i32x4.max_s(grid, v128.load(p, TOTAL_EXPONENT));
      const scale = toGrid(i32x4.sub(v128.load(p, TOTAL_EXPONENT), i32x4.splat(3 << 23)), grid);
      v128.store(p, f64x2.floor(f64x2.mul(v128.load(p, TOTAL), lowDoubles(scale))), TOTAL);
      v128.store(p, f64x2.floor(f64x2.mul(v128.load(p, TOTAL_HIGH), highDoubles(scale))), TOTAL_HIGH);
    }
    v128.store(p, grid, TOTAL_EXPONENT);
    scaleSum(pair, toGrid(first, grid));
    scaleSum(pair + GROUP_BYTES, toGrid(second, grid));
  }
}

/** @inline */
function scaleSum(group: usize, scale: v128): void {
  v128.store(group, f32x4.mul(v128.load(group, SUM_HIGH), scale), SUM_HIGH);
  v128.store(group, f32x4.mul(v128.load(group, SUM_LOW), scale), SUM_LOW);
}

/** Two lanes of a group's sum, floored. @inline */
function flooredSum(group: usize): v128 {
  return f64x2.floor(
    f64x2.add(lowDoubles(v128.load64_zero(group, SUM_HIGH)), lowDoubles(v128.load64_zero(group, SUM_LOW))),
  );
}

/** What becomes of the total of a pair of groups. */
enum Ending {
  /** Kept for the next pair. */
  Carry,
  /** Rounded to a float32 result. */
  Float,
  /** Truncated to a float32, which leaves a later rounding to fewer bits, ties away from zero, unchanged. */
  Short,
}

/** @inline */
function joinPair(job: Job, pair: usize, bytes: usize, output: usize, carried: bool, ending: Ending): bool {
  alignPair(job, pair, bytes, carried);
  let all = zero();
  for (let p = job.at(0), end = p + bytes; p < end; p += 16, pair += 16, output += 16) {
    let low = f64x2.add(flooredSum(pair), flooredSum(pair + GROUP_BYTES));
    let high = f64x2.add(flooredSum(pair + 8), flooredSum(pair + GROUP_BYTES + 8));
    if (carried) {
      low = f64x2.add(low, v128.load(p, TOTAL));
      high = f64x2.add(high, v128.load(p, TOTAL_HIGH));
    }
    if (ending == Ending.Float) {
      const nudge = f64x2.splat(TIE_NUDGE);
      const rounded = fromDoubles(f64x2.mul(low, nudge), f64x2.mul(high, nudge));
      all = f32x4.add(all, rounded);
      v128.store(output, f32x4.mul(rounded, i16x8.sub_sat_u(v128.load(p, TOTAL_EXPONENT), i32x4.splat(38 << 23))));
    } else if (ending == Ending.Short) {
      const top24Bits = i64x2.splat(-1 << 29);
      v128.store(p, fromDoubles(v128.and(low, top24Bits), v128.and(high, top24Bits)), TOTAL);
    } else {
      v128.store(p, low, TOTAL);
      v128.store(p, high, TOTAL_HIGH);
    }
  }
  return v128.any_true(notFinite(all));
}

function joinAnyPair(job: Job, pair: usize, bytes: usize, output: usize, carried: bool, ending: Ending): bool {
  return joinPair(job, pair, bytes, output, carried, ending);
}

/** Writes float32 results. Returns whether some are not finite. */
export function joinFloats(job: Job, groups: usize, count: i32, bytes: usize, output: usize): bool {
  if (count == 2) return joinPair(job, groups, bytes, output, false, Ending.Float);
  joinAnyPair(job, groups, bytes, 0, false, Ending.Carry);
  return joinAnyPair(job, groups + 2 * GROUP_BYTES, bytes, output, true, Ending.Float);
}

/** Leaves the totals of halves or sRGB codes in TOTAL, and their grids in TOTAL_EXPONENT. */
export function joinShorts(job: Job, groups: usize, count: i32, bytes: usize): void {
  if (count == 4) joinAnyPair(job, groups, bytes, 0, false, Ending.Carry);
  joinAnyPair(job, groups + <usize>(count - 2) * GROUP_BYTES, bytes, 0, count == 4, Ending.Short);
}
