import type { Comparison } from './comparison.js';
import { rankOf, valueAt, type Grid } from './grid.js';
import { mean, type Direction, type Probe } from './probes.js';

/**
 * A fraction is rounded by up to 1/512 on each axis, and the weights made from it by as much again. Results seldom
 * span the whole range of their texels, hence the margin.
 */
const WORST_WEIGHT_ERROR = 4 / 256;
/** A few float32 operations, relative to the largest value. */
const FLOAT_ERROR = 2 ** -21;
/** A blend of 8- or 16-bit texels is rounded to a multiple of 1/65535. */
export const BLEND_ERROR = 2 ** -15;
const NEIGHBOURHOOD = 2;
/** So many probes must share their colour with another before their errors say anything. */
const MIN_REPEATS = 8;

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

/** Whether the errors stay the same size although the contrast varies widely. */
function ignoresContrast(errors: readonly { error: number; contrast: number }[]): boolean {
  const sorted = errors.toSorted((first, second) => first.contrast - second.contrast);
  const part = Math.floor(sorted.length / 8);
  const growthOf = (field: 'error' | 'contrast') =>
    mean(sorted.slice(-part).map((entry) => entry[field])) / mean(sorted.slice(0, part).map((entry) => entry[field]));
  return part >= 100 && growthOf('contrast') > 2.5 && growthOf('error') < 1.2;
}

function isOneSided(source: Grid, differing: readonly Probe[]): boolean {
  const bias = Math.abs(mean(differing.map(({ index, value }) => value - source.values[index])));
  return differing.length >= 16 && bias > 0.95 * mean(differing.map(({ error }) => error));
}

/** Whether pixels of one colour in the source have one colour in the target too; unknown if too few colours repeat. */
function followsColour({ source, target, probes }: Direction): boolean | undefined {
  const colourAt = ({ values }: Grid, at: number) => `${values[at]} ${values[at + 1]} ${values[at + 2]}`;
  const results = new Map<string, string>();
  let [repeats, agreeing] = [0, 0];
  for (const pixel of new Set(probes.map(({ index, channel }) => index - channel))) {
    const [colour, result] = [colourAt(source, pixel), colourAt(target, pixel)];
    if (results.get(colour) === result) agreeing++;
    if (results.has(colour)) repeats++;
    else results.set(colour, result);
  }
  return repeats < MIN_REPEATS ? undefined : agreeing >= repeats / 2;
}

/**
 * Whether small errors bear the marks of rounded weights in a lookup table. Those depend on a pixel's colour and not on
 * its neighbours, and are smaller than in a picture, because a table's entries lie close together.
 */
export function looksLikeTableRounding(directions: readonly Direction[], { largestError, range }: Comparison): boolean {
  const [{ source, target, probes }] = directions;
  const lastDigit = source.integer || target.integer ? 1 : 0;
  if (
    source.channels < 3 ||
    isOneSided(
      source,
      probes.filter(({ error }) => error > 0),
    )
  )
    return false;
  const verdicts = directions.map(followsColour);
  if (verdicts.includes(true)) return largestError <= range / 128 + lastDigit;
  return !verdicts.includes(false) && largestError <= range / 1024 + lastDigit;
}

/**
 * Whether small errors bear the marks of rounded weights. Those always sum to 1, so they do no harm where the picture
 * is flat and most where it is steep, and they err to both sides. Noise and an offset do neither.
 */
export function looksLikeWeightRounding({ source, target, probes }: Direction, { magnitude }: Comparison): boolean {
  const integer = source.integer || target.integer;
  const differing = probes
    .filter(({ error }) => error > 0)
    .map((probe) => ({ ...probe, contrast: contrastAt(source, probe) }));
  const outliers = differing.filter(({ error, contrast }) => {
    const lastDigit = integer && contrast > 0 ? 1 : BLEND_ERROR * magnitude;
    return error > 2 * WORST_WEIGHT_ERROR * contrast + lastDigit;
  });
  // Integers differ by 1 or not at all, and neighbours in a list need not be neighbours in the texture.
  const isNoise = !integer && rankOf(source) > 1 && ignoresContrast(differing);
  return !isOneSided(source, differing) && !isNoise && outliers.length <= 0.05 * differing.length;
}
