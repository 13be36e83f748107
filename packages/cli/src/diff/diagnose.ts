import { shortText } from '../numbers.js';
import { fitAxes, fitChannels } from './axes.js';
import { bestOf, type Cause } from './cause.js';
import { areDoubles, type Comparison } from './comparison.js';
import { fitCornerAligned } from './corner-aligned.js';
import { edgeOnly } from './edge.js';
import type { Grid } from './grid.js';
import { fitOffset } from './offset.js';
import { directionsOf } from './probes.js';
import {
  BLEND_ERROR,
  looksLikeTableRounding,
  looksLikeWeightRounding,
  roundingBound,
  withinFloatRounding,
} from './rounding.js';
import { fitScale } from './scale.js';
import { fitShift } from './shift.js';
import { fitStride } from './stride.js';
import { coarseWeights } from './weight-step.js';

function isAllZero({ values }: Grid): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] !== 0) return false;
  return true;
}

/** Why two grids of different shapes might hold the same data. */
export function diagnoseShapes(a: Grid, b: Grid): Cause | undefined {
  const directions = directionsOf(a, b);
  return bestOf([fitAxes(directions[0]), ...directions.map(fitStride)])?.cause;
}

/** The likely cause of the differences between two grids of one shape. */
export function diagnose(a: Grid, b: Grid, comparison: Comparison): Cause {
  if (withinFloatRounding(comparison) && !(a.integer && b.integer)) {
    const type = areDoubles(a, b) && comparison.largestError <= 2 ** -46 * comparison.magnitude ? 'float64' : 'float32';
    return { id: 'float-rounding', message: `${type} arithmetic: the values agree but for their last bits` };
  }
  if (isAllZero(a) || isAllZero(b)) return { id: 'all-zero', message: `${isAllZero(a) ? 'A' : 'B'} holds only zeros` };

  const exactInside = edgeOnly(a, b, 0);
  if (exactInside) return exactInside;

  // On plain data, such as a ramp, several guesses fit exactly; the likelier mistakes come first.
  const directions = directionsOf(a, b, comparison.differing);
  const [forward] = directions;
  const fits = [
    ...directions.map(fitShift),
    fitAxes(forward),
    fitChannels(forward),
    ...directions.map(fitScale),
    fitOffset(forward),
    ...directions.map(fitStride),
    ...directions.map(fitCornerAligned),
  ];
  const best = bestOf(fits.map((fit, rank) => fit && { ...fit, residue: fit.residue + 1e-5 * rank }));
  if (best) return best.cause;

  const coarse = coarseWeights(forward, (BLEND_ERROR / 2) * comparison.magnitude);
  if (coarse) return coarse;

  const bound = roundingBound(a, b, comparison);
  if (comparison.largestError > bound) {
    const edge = edgeOnly(a, b, bound);
    if (edge) return edge;
    const message = `too large to be the sampler, whose arithmetic moves such data by at most ${shortText(bound, 2)}`;
    return { id: 'too-large', message, details: { bound } };
  }
  if (looksLikeWeightRounding(forward, comparison)) {
    return { id: 'weight-rounding', message: '8-bit weight rounding: the GPU blends texels in steps of 1/256' };
  }
  if (looksLikeTableRounding(directions, comparison)) {
    const message =
      '8-bit weight rounding, if these came through a lookup table: the GPU blends its entries in steps of 1/256';
    return { id: 'weight-rounding', message };
  }
  const message = 'unknown: the errors are small, but do not follow the contrast as those of the sampler do';
  return { id: 'unexplained', message };
}
