// Estimates how finely weights were rounded. A weight that is off by e moves a result by e times the picture's slope.
import type { Cause } from './cause.js';
import { valueAt, type Grid } from './grid.js';
import { mean, type Direction, type Probe } from './probes.js';

/** Rounding to steps of s is off by s / 4 on average. Two axes together give a little less, relative to the slope. */
const MEAN_ERROR_IN_STEPS = 0.235;
/** Between these an estimate is too coarse for 8 bits, yet fine enough to be a rounding. */
const [FINEST_STEP, COARSEST_STEP] = [1 / 48, 1 / 11];
const MIN_PROBES = 200;

/** The value `by` cells further along an axis; NaN outside the grid. */
function along(grid: Grid, { position, channel }: Probe, axis: number, by: number): number {
  const [x, y, z] = position.map((place, each) => (each === axis ? place + by : place));
  const place = position[axis] + by;
  return place < 0 || place >= grid.size[axis] ? NaN : valueAt(grid, x, y, z, channel);
}

function slopeAt(grid: Grid, probe: Probe): number {
  const squareAlong = (axis: number) =>
    grid.size[axis] === 1
      ? 0
      : mean([-1, 1].map((by) => (along(grid, probe, axis, by) - along(grid, probe, axis, 0)) ** 2));
  return Math.sqrt(squareAlong(0) + squareAlong(1) + squareAlong(2));
}

/**
 * Whether a picture was enlarged several times, which lessens its slope and so makes any rounding look coarser. Between
 * four texels a blend is a parabola along any line, so the third difference of neighbouring cells is often 0.
 */
function isEnlarged(grid: Grid, probes: readonly Probe[]): boolean {
  const smooth = probes.flatMap((probe) => {
    const [a, b, c, d] = [-1, 0, 1, 2].map((by) => along(grid, probe, 0, by));
    return Math.abs(d - a) > 0 ? [Number(Math.abs(d - a - 3 * (c - b)) < 2e-4 * Math.abs(d - a))] : [];
  });
  return !grid.integer && mean(smooth) > 0.15;
}

/** Names weights of fewer bits than a GPU's, if the errors are those. `floor` is the error that other rounding explains. */
export function coarseWeights({ source, target, probes }: Direction, floor: number): Cause | undefined {
  const samples = probes
    .filter(({ isEven }) => isEven)
    .map((probe) => ({
      error: probe.error,
      slope: slopeAt(source, probe),
      signed: probe.value - source.values[probe.index],
    }))
    .filter(({ slope }) => Number.isFinite(slope))
    .toSorted((first, second) => first.slope - second.slope);
  const errorOf = (some: typeof samples) => mean(some.map(({ error }) => error));
  const error = errorOf(samples);
  const step = error / mean(samples.map(({ slope }) => slope)) / MEAN_ERROR_IN_STEPS;
  if (samples.length < MIN_PROBES || error <= floor || !(step > FINEST_STEP && step < COARSEST_STEP)) return undefined;

  const quarter = Math.floor(samples.length / 4);
  const followsSlope = errorOf(samples.slice(-quarter)) > 1.4 * errorOf(samples.slice(0, quarter));
  const hasBothSigns = Math.abs(mean(samples.map(({ signed }) => signed))) < error / 2;
  const lastDigit = source.integer || target.integer ? 1 : floor;
  const outliers = samples.filter((sample) => sample.error > 3 * step * sample.slope + lastDigit).length;
  if (!followsSlope || !hasBothSigns || outliers > 0.05 * samples.length) return undefined;
  if (isEnlarged(source, probes) || isEnlarged(target, probes)) return undefined;
  const steps = step > 1 / 20 ? 16 : 32;
  const message = `weights rounded more coarsely than a GPU's: the errors suit steps of about 1/${steps}, not 1/256`;
  return { id: 'coarse-weights', message, details: { step: 1 / steps } };
}
