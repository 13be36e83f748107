import { shortText } from '../numbers.js';
import { GOOD_FIT, type Fit } from './cause.js';
import { mean, residueOf, type Direction } from './probes.js';

/** Factors that conversions between integers and floats bring in, with the spelling that people know. */
const KNOWN_FACTORS: readonly (readonly [number, string])[] = [
  ...[127, 128, 255, 256, 257, 1023, 4095, 32767, 32768, 65535, 65536].map((n) => [n, String(n)] as const),
  [256 / 255, '256/255'],
];

/** A factor nearer to 1 than this cannot be told from the rounding of weights. */
const LEAST_CHANGE = 1 / 512;

/** Tries a constant factor of at least 1 in size; the other direction covers the rest. */
export function fitScale({ source, target, probes, sourceName, targetName }: Direction): Fit | undefined {
  const power = mean(probes.map(({ index }) => source.values[index] ** 2));
  const fitted = mean(probes.map(({ index, value }) => source.values[index] * value)) / power;
  if (!(Math.abs(fitted) > 1 - LEAST_CHANGE) || Math.abs(fitted - 1) < LEAST_CHANGE) return undefined;

  const residue = residueOf(probes, ({ index }) => fitted * source.values[index]);
  if (residue >= GOOD_FIT) return undefined;

  // A cast to an integer cuts the fraction off, which pulls the fitted factor down: 255 then looks like 254.2.
  const worstWith = (factor: number) =>
    probes.reduce((worst, { index, value }) => Math.max(worst, Math.abs(factor * source.values[index] - value)), 0);
  const [nearest] = KNOWN_FACTORS.toSorted(([p], [q]) => Math.abs(p - fitted) - Math.abs(q - fitted));
  const isKnown = Math.abs(nearest[0] / fitted - 1) < 1e-3 || (target.integer && worstWith(nearest[0]) <= 1);
  const [factor, spelling] = isKnown ? nearest : [Number(fitted.toPrecision(5)), shortText(fitted, 5)];
  const message = `a constant scale: ${targetName} is ${sourceName} times ${spelling}`;
  return {
    cause: { id: 'constant-scale', message, details: { factor: targetName === 'B' ? factor : 1 / factor } },
    residue,
  };
}
