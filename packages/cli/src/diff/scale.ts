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

function conversionHelp(factor: number): string {
  if (factor === 257) return 'widening 8-bit samples to 16 bits multiplies them by 257';
  if (factor === 1023 || factor === 4095)
    return `one side divides ${Math.log2(factor + 1)}-bit samples by ${factor}, and the other does not`;
  return 'cudaReadModeNormalizedFloat divides 8-bit texels by 255 and 16-bit ones by 65535, or signed ones by 127 and 32767';
}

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
  const isKnown =
    Math.abs(nearest[0] / fitted - 1) < 1e-3 ||
    (target.integer && Math.abs(nearest[0] / fitted - 1) < 0.05 && worstWith(nearest[0]) <= 1);
  const [factor, spelling] = isKnown ? nearest : [Number(fitted.toPrecision(5)), shortText(fitted, 5)];
  const message = `a constant scale: ${targetName} is ${sourceName} times ${spelling}`;
  return {
    cause: {
      id: 'constant-scale',
      message,
      help: isKnown ? conversionHelp(factor) : undefined,
      details: { factor: targetName === 'B' ? factor : 1 / factor },
    },
    residue,
  };
}
