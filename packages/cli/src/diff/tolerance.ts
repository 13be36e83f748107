import { number, type FlagValues } from '../shell/flags.js';
import { ulpsBetween } from './comparison.js';
import { gap, type Grid } from './grid.js';

const limit = (value: string, help: string) => number(value, help, ['a number from 0', (n) => n >= 0]);

/** The flags that let small errors pass. */
export const TOLERANCE_FLAGS = {
  tolerance: limit('E', 'let errors up to this pass (default: the bits must be equal)'),
  relative: limit('R', 'let errors up to this share of the larger value pass, on top of --tolerance'),
  ulps: limit('N', 'let values pass that are at most so many floats apart'),
};

/** How many values fail the tolerances; nothing if none is given. */
export function countBeyond(
  a: Grid,
  b: Grid,
  { tolerance, relative, ulps }: FlagValues<typeof TOLERANCE_FLAGS>,
): number | undefined {
  if ((tolerance ?? relative ?? ulps) === undefined) return undefined;
  const [first, second] = [a.values, b.values];
  let count = 0;
  for (let i = 0; i < first.length; i++) {
    if (first[i] === second[i]) continue;
    const error = gap(first[i], second[i]);
    const allowed = (tolerance ?? 0) + (relative ? relative * Math.max(Math.abs(first[i]), Math.abs(second[i])) : 0);
    const passes =
      error === 0 || (error < Infinity && (error <= allowed || (ulps !== undefined && ulpsBetween(a, b, i) <= ulps)));
    if (!passes) count++;
  }
  return count;
}
