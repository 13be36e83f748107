import { gap, positionOf, sameShape, type Grid, type Position } from './grid.js';

/** One value of a grid, on which guesses are tested. */
export interface Probe {
  readonly index: number;
  readonly position: Position;
  readonly channel: number;
  readonly value: number;
  /** What a guess must beat: the error as things stand, or between grids of two shapes that of guessing the mean. */
  readonly error: number;
  /** It was picked from all values alike, and not from those that differ. */
  readonly isEven: boolean;
}

/** Two results in one of their two roles: a guess makes `target` out of `source`. */
export interface Direction {
  readonly source: Grid;
  readonly target: Grid;
  readonly sourceName: string;
  readonly targetName: string;
  /** Values of `target`, in an order in which every prefix is spread over the whole grid. */
  readonly probes: readonly Probe[];
}

const PROBES = 4096;
/** Fewer values than this can fit a guess by chance. */
const MIN_PROBES = 3;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Distinct numbers below `count`. Golden-ratio steps, unlike even ones, cannot fall in step with rows or channels. */
function scattered(count: number): number[] {
  const picks = new Set<number>();
  for (let i = 0; i < 4 * PROBES && picks.size < Math.min(count, PROBES); i++) {
    picks.add(Math.floor(((i * GOLDEN_RATIO) % 1) * count));
  }
  return [...picks];
}

/** Indices spread over the values that differ, so that a small object on a plain background is not missed. */
function differingIndices({ values: a }: Grid, { values: b }: Grid, count: number): number[] {
  const ranks = scattered(count);
  const indexOfRank = new Map<number, number>();
  let [index, passed] = [0, 0];
  for (const rank of ranks.toSorted((first, second) => first - second)) {
    index = pastDifferences(a, b, index, rank + 1 - passed);
    passed = rank + 1;
    indexOfRank.set(rank, index - 1);
  }
  return ranks.map((rank) => indexOfRank.get(rank)!);
}

/** The index after the next `count` values that differ. */
function pastDifferences(a: ArrayLike<number>, b: ArrayLike<number>, start: number, count: number): number {
  let i = start;
  for (let left = count; left > 0; i++) left -= Number(gap(a[i], b[i]) > 0);
  return i;
}

/** The mean of some numbers; 0 of none. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** Both ways to explain one result by the other. `differingCount` is that of their `Comparison`, if they have one. */
export function directionsOf(a: Grid, b: Grid, differingCount = 0): [Direction, Direction] {
  const aligned = sameShape(a, b);
  const differing = aligned ? differingIndices(a, b, differingCount) : [];
  const direction = (source: Grid, target: Grid, sourceName: string, targetName: string): Direction => {
    const even = new Set(scattered(target.values.length));
    const mixed = [...even].flatMap((index, i) => [index, differing[i] ?? index]);
    const indices = [...new Set(mixed)].filter((index) => Number.isFinite(target.values[index]));
    const average = mean(indices.map((index) => target.values[index]));
    const probes = indices.map((index) => ({
      index,
      isEven: even.has(index),
      position: positionOf(target, index),
      channel: index % target.channels,
      value: target.values[index],
      error: gap(target.values[index], aligned ? source.values[index] : average),
    }));
    return { source, target, sourceName, targetName, probes: probes.filter(({ error }) => error < Infinity) };
  };
  return [direction(a, b, 'A', 'B'), direction(b, a, 'B', 'A')];
}

/**
 * The share of the probes' error that a guess leaves, as a ratio of root mean squares: 0 if it explains all.
 * `predict` gives NaN where the guess says nothing, and must speak of at least `coverage` of the probes.
 */
export function residueOf(probes: readonly Probe[], predict: (probe: Probe) => number, coverage = 0.4): number {
  let [left, error, sum, squares, count] = [0, 0, 0, 0, 0];
  for (const probe of probes) {
    const predicted = predict(probe);
    if (!Number.isFinite(predicted)) continue;
    const offset = probe.value - probes[0].value; // keeps the two sums small, so that their difference is accurate
    left += (predicted - probe.value) ** 2;
    error += probe.error ** 2;
    sum += offset;
    squares += offset ** 2;
    count++;
  }
  if (error === 0 || count < Math.max(MIN_PROBES, coverage * probes.length)) return Infinity;
  // Beside a large error any two dull pictures look alike, so a guess must explain the detail too.
  const detail = squares - sum ** 2 / count;
  return Math.sqrt(left / (detail > 0 ? Math.min(error, detail) : error));
}
