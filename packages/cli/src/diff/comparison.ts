import { gap, type Grid } from './grid.js';

/** How two grids of one shape differ, value by value. */
export interface Comparison {
  readonly count: number;
  /** Values with the same bits. Any two NaNs count as the same; 0 and −0 do not. */
  readonly equal: number;
  readonly largestError: number;
  /** The index of the first value with that error. */
  readonly largestAt: number;
  /** Over the values that are finite on both sides. */
  readonly meanError: number;
  /** The span of the finite values, on the side where it is smaller; a wild value on one side must not widen it. */
  readonly range: number;
  /** The largest size of a finite value, likewise. */
  readonly magnitude: number;
}

function extremes({ values }: Grid): { range: number; magnitude: number } {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    low = Math.min(low, values[i]);
    high = Math.max(high, values[i]);
  }
  return low > high ? { range: 0, magnitude: 0 } : { range: high - low, magnitude: Math.max(-low, high) };
}

/** Counts equal values and finds the largest error. */
export function compare(a: Grid, b: Grid): Comparison {
  const count = a.values.length;
  let [equal, largestError, largestAt, sum, finite] = [0, -1, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    const error = gap(a.values[i], b.values[i]);
    if (Object.is(a.values[i], b.values[i])) equal++;
    else if (error > largestError) [largestError, largestAt] = [error, i];
    if (error < Infinity) {
      sum += error;
      finite++;
    }
  }
  const [first, second] = [extremes(a), extremes(b)];
  return {
    count,
    equal,
    largestError: Math.max(0, largestError),
    largestAt,
    meanError: sum / Math.max(1, finite),
    range: Math.min(first.range, second.range),
    magnitude: Math.min(first.magnitude, second.magnitude),
  };
}

/** How many float32 values lie between two, counting one end. */
export function ulpsBetween(a: number, b: number): number {
  const [first, second] = Array.from(new Int32Array(Float32Array.of(a, b).buffer), (bits) =>
    bits < 0 ? -(bits & 0x7fffffff) : bits,
  );
  return Math.abs(first - second);
}
