import { gap, type Grid } from './grid.js';

/** How two grids of one shape differ, value by value. */
export interface Comparison {
  readonly count: number;
  /** Values with the same bits. Any two NaNs count as the same; 0 and −0 do not. */
  readonly equal: number;
  /** Values with a gap between them. */
  readonly differing: number;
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

/** Values are compared in runs, because V8 optimises a function that is called often better than one long loop. */
const RUN = 1 << 14;

function compareRun(a: ArrayLike<number>, b: ArrayLike<number>, start: number, end: number) {
  let [sum, largestError, largestAt, differing, infinite, otherZero] = [0, 0, -1, 0, 0, 0];
  let [lowA, highA, lowB, highB] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let i = start; i < end; i++) {
    const first = a[i];
    const second = b[i];
    const error = gap(first, second);
    differing += Number(error > 0);
    if (error < Infinity) sum += error;
    else infinite++;
    if (error > largestError) {
      largestError = error;
      largestAt = i;
    }
    if (first === 0 && second === 0 && !Object.is(first, second)) {
      otherZero++;
      if (largestAt < 0) largestAt = i;
    }
    if (first < lowA && first > -Infinity) lowA = first;
    if (first > highA && first < Infinity) highA = first;
    if (second < lowB && second > -Infinity) lowB = second;
    if (second > highB && second < Infinity) highB = second;
  }
  return { sum, largestError, largestAt, differing, infinite, otherZero, lowA, highA, lowB, highB };
}

/** Counts equal values and finds the largest error. */
export function compare(a: Grid, b: Grid): Comparison {
  const count = a.values.length;
  const runs = Array.from({ length: Math.ceil(count / RUN) }, (_, i) =>
    compareRun(a.values, b.values, i * RUN, Math.min(count, (i + 1) * RUN)),
  );
  type Field = keyof (typeof runs)[number];
  const total = (field: Field) => runs.reduce((sum, run) => sum + run[field], 0);
  const largestError = runs.reduce((most, run) => Math.max(most, run.largestError), 0);
  const [first, second] = (['A', 'B'] as const).map((side) => {
    const low = runs.reduce((least, run) => Math.min(least, run[`low${side}`]), Infinity);
    const high = runs.reduce((most, run) => Math.max(most, run[`high${side}`]), -Infinity);
    return low > high ? { range: 0, magnitude: 0 } : { range: high - low, magnitude: Math.max(-low, high) };
  });
  return {
    count,
    equal: count - total('differing') - total('otherZero'),
    differing: total('differing'),
    largestError,
    largestAt: runs.find((run) => run.largestError === largestError && run.largestAt >= 0)?.largestAt ?? 0,
    meanError: total('sum') / Math.max(1, count - total('infinite')),
    range: Math.min(first.range, second.range),
    magnitude: Math.min(first.magnitude, second.magnitude),
  };
}

/** Whether two grids both hold float64. */
export function areDoubles(a: Grid, b: Grid): boolean {
  return a.values instanceof Float64Array && b.values instanceof Float64Array;
}

const scratch = new DataView(new ArrayBuffer(8));

/** A float's place in the order of all floats, counted from 0. */
function float32Rank(value: number): number {
  scratch.setFloat32(0, Math.abs(value));
  return Math.sign(value) * scratch.getInt32(0);
}

function float64Rank(value: number): bigint {
  scratch.setFloat64(0, Math.abs(value));
  return value < 0 ? -scratch.getBigInt64(0) : scratch.getBigInt64(0);
}

/** How many floats lie between the values at `index`, counting one end: of the narrower type, or integers. */
export function ulpsBetween(a: Grid, b: Grid, index: number): number {
  const [first, second] = [a.values[index], b.values[index]];
  if (a.integer && b.integer) return Math.abs(first - second);
  if (areDoubles(a, b)) return Math.abs(Number(float64Rank(first) - float64Rank(second)));
  return Math.abs(float32Rank(first) - float32Rank(second));
}
