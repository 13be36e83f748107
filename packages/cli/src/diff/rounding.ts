import type { Comparison } from './comparison.js';
import { valueAt, type Grid } from './grid.js';
import { mean, type Direction, type Probe } from './probes.js';

/**
 * A fraction is rounded by up to 1/512 on each axis, and the weights made from it by as much again. Results seldom
 * span the whole range of their texels, hence the margin.
 */
const WORST_WEIGHT_ERROR = 4 / 256;
/** A few float32 operations, relative to the largest value. */
const FLOAT_ERROR = 2 ** -20;
/** A blend of 8- or 16-bit texels is rounded to a multiple of 1/65535. */
const BLEND_ERROR = 2 ** -15;
const NEIGHBOURHOOD = 2;

/** Whether float32 arithmetic alone explains the largest error. */
export function withinFloatRounding({ largestError, magnitude }: Comparison): boolean {
  return largestError <= FLOAT_ERROR * magnitude;
}

/** The largest error that 8-bit weights can cause in such data. */
export function roundingBound(a: Grid, b: Grid, { range, magnitude }: Comparison): number {
  return WORST_WEIGHT_ERROR * range + BLEND_ERROR * magnitude + (a.integer || b.integer ? 1 : 0);
}

/** The span of the values around a probe, which stands in for that of the texels that it blended. */
function contrastAt(grid: Grid, { position, channel }: Probe): number {
  const [from, to] = [-NEIGHBOURHOOD, NEIGHBOURHOOD].map((move) =>
    position.map((place, axis) => Math.max(0, Math.min(grid.size[axis] - 1, place + move))),
  );
  const values: number[] = [];
  for (let z = from[2]; z <= to[2]; z++) {
    for (let y = from[1]; y <= to[1]; y++) {
      for (let x = from[0]; x <= to[0]; x++) values.push(valueAt(grid, x, y, z, channel));
    }
  }
  const finite = values.filter(Number.isFinite);
  return Math.max(...finite) - Math.min(...finite);
}

/**
 * Whether small errors bear the marks of rounded weights. Those always sum to 1, so they do no harm where the picture
 * is flat and most where it is steep, and they err to both sides. Noise and an offset do neither.
 */
export function looksLikeWeightRounding({ source, target, probes }: Direction, { magnitude }: Comparison): boolean {
  const integer = source.integer || target.integer;
  const differing = probes.filter(({ error }) => error > 0);
  const outliers = differing.filter((probe) => {
    const contrast = contrastAt(source, probe);
    const lastDigit = integer && contrast > 0 ? 1 : BLEND_ERROR * magnitude;
    return probe.error > 2 * WORST_WEIGHT_ERROR * contrast + lastDigit;
  });
  const bias = Math.abs(mean(differing.map(({ index, value }) => value - source.values[index])));
  const oneSided = differing.length >= 16 && bias > 0.95 * mean(differing.map(({ error }) => error));
  return !oneSided && outliers.length <= 0.05 * differing.length;
}
