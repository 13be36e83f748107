import { shortText } from '../numbers.js';
import { fitAxes, fitChannels } from './axes.js';
import { bestOf, type Cause } from './cause.js';
import type { Comparison } from './comparison.js';
import { edgeOnly } from './edge.js';
import type { Grid } from './grid.js';
import { directionsOf } from './probes.js';
import { looksLikeWeightRounding, roundingBound, withinFloatRounding } from './rounding.js';
import { fitScale } from './scale.js';
import { fitShift } from './shift.js';
import { fitStride } from './stride.js';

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
    return { id: 'float-rounding', message: 'float32 arithmetic: the values agree but for their last bits' };
  }
  if (isAllZero(a) || isAllZero(b)) return { id: 'all-zero', message: `${isAllZero(a) ? 'A' : 'B'} holds only zeros` };

  const exactInside = edgeOnly(a, b, 0);
  if (exactInside) return exactInside;

  // On plain data, such as a ramp, several guesses fit exactly; the likelier mistakes come first.
  const directions = directionsOf(a, b);
  const [forward] = directions;
  const fits = [
    ...directions.map(fitShift),
    fitAxes(forward),
    fitChannels(forward),
    ...directions.map(fitScale),
    ...directions.map(fitStride),
  ];
  const best = bestOf(fits.map((fit, rank) => fit && { ...fit, residue: fit.residue + 1e-5 * rank }));
  if (best) return best.cause;

  const bound = roundingBound(a, b, comparison);
  if (comparison.largestError > bound) {
    const edge = edgeOnly(a, b, bound);
    if (edge) return edge;
    const message = `too large to be the sampler, whose arithmetic moves such data by at most ${shortText(bound, 2)}`;
    return { id: 'too-large', message, details: { bound } };
  }
  return looksLikeWeightRounding(forward, comparison)
    ? { id: 'weight-rounding', message: '8-bit weight rounding: the GPU blends texels in steps of 1/256' }
    : {
        id: 'unexplained',
        message: 'unknown: the errors are small, but do not follow the contrast as those of the sampler do',
      };
}
