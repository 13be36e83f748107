import { gap, positionOf, sameShape, type Grid, type Position } from './grid.js';

/** One value of a grid, on which guesses are tested. */
export interface Probe {
  readonly index: number;
  readonly position: Position;
  readonly channel: number;
  readonly value: number;
  /** What a guess must beat: the error as things stand, or between grids of two shapes that of guessing the mean. */
  readonly error: number;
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
function differingIndices(a: Grid, b: Grid): number[] {
  const { length } = a.values;
  let count = 0;
  for (let i = 0; i < length; i++) if (gap(a.values[i], b.values[i]) > 0) count++;
  const ranks = scattered(count);
  const ascending = ranks.toSorted((first, second) => first - second);
  const indexOfRank = new Map<number, number>();
  for (let i = 0, rank = 0; indexOfRank.size < ranks.length; i++) {
    if (gap(a.values[i], b.values[i]) > 0 && rank++ === ascending[indexOfRank.size]) indexOfRank.set(rank - 1, i);
  }
  return ranks.map((rank) => indexOfRank.get(rank)!);
}

/** The mean of some numbers; 0 of none. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** Both ways to explain one result by the other. */
export function directionsOf(a: Grid, b: Grid): [Direction, Direction] {
  const aligned = sameShape(a, b);
  const differing = aligned ? differingIndices(a, b) : [];
  const direction = (source: Grid, target: Grid, sourceName: string, targetName: string): Direction => {
    const mixed = scattered(target.values.length).flatMap((index, i) => [index, differing[i] ?? index]);
    const indices = [...new Set(mixed)].filter((index) => Number.isFinite(target.values[index]));
    const average = mean(indices.map((index) => target.values[index]));
    const probes = indices.map((index) => ({
      index,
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
