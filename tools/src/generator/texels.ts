import { COMPONENT_ARRAYS, type FormatInfo } from '@subtexel/core';
import type { Random } from './random.js';

const FLOAT_LAYOUTS = {
  f16: { fractionBits: 10, topExponent: 31 },
  f32: { fractionBits: 23, topExponent: 255 },
};

/** Draws floats as bits. Each texture gets its own range of exponents and its own rate of special values. */
function floatDrawer(random: Random, component: 'f16' | 'f32', special: boolean): () => number {
  const { fractionBits, topExponent } = FLOAT_LAYOUTS[component];
  const unit = 2 ** fractionBits;
  const one = topExponent >> 1;
  const centre = special ? random.pick([1, one, topExponent - 1]) : one + random.integer(-8, 8);
  const spread = random.pick([0, 1, 4, 12, special ? topExponent : 6]);
  const negatives = random.pick([0, 0.5, 0.5, 0.9]);
  const zeros = special ? random.pick([0.1, 0.5, 0.9]) : random.pick([0, 0.05]);
  const oddities = special ? random.pick([0, 0.05, 0.3]) : 0;
  const keptFraction = random.pick([unit - 1, unit - 1, unit - unit / 128]);

  const size = () => {
    const fraction = random.word() & keptFraction;
    const infinity = topExponent * unit;
    if (random.chance(zeros)) return 0;
    if (random.chance(oddities)) return random.pick([1, fraction, unit, infinity - 1, infinity, infinity + fraction]);
    return Math.min(Math.max(centre + random.integer(-spread, spread), 0), topExponent - 1) * unit + fraction;
  };
  return () => size() + (random.chance(negatives) ? (topExponent + 1) * unit : 0);
}

function integerDrawer(random: Random, bits: number): () => number {
  const half = 2 ** (bits - 1);
  const limits = [0, 1, half - 1, half, half + 1, 2 * half - 1];
  const share = random.pick([0, 0.1, 0.6]);
  return () => (random.chance(share) ? random.pick(limits) : random.word());
}

/** Floats as measurements give them: whole numbers of up to 18 bits, fractions of 255, or a smooth field with noise. */
export function drawMeasuredFloats(random: Random, byteLength: number): Uint8Array {
  const top = 2 ** random.integer(8, 18);
  const [offset, step] = [random.pick([0, 0, -1024]), random.magnitude(-12, -2)];
  const draw = random.pick([
    () => offset + random.integer(0, top - 1),
    () => random.integer(0, 255) / 255,
    (_: number, index: number) => top * (2 + Math.sin(index * step) + random.between(0, 0.01)),
  ]);
  return new Uint8Array(new Float32Array(byteLength / 4).map(draw).buffer);
}

/** `byteLength` bytes of texels. `special` floats include NaN, infinities, denormals and many zeros. */
export function drawTexels(random: Random, format: FormatInfo, byteLength: number, special: boolean): Uint8Array {
  const component = format.codec ? 'u8' : format.component;
  const size = COMPONENT_ARRAYS[component].BYTES_PER_ELEMENT;
  const values = new (size === 4 ? Uint32Array : size === 2 ? Uint16Array : Uint8Array)(byteLength / size);
  const isFloat = component === 'f16' || component === 'f32';
  const draw = isFloat ? floatDrawer(random, component, special) : integerDrawer(random, 8 * size);
  for (let i = 0; i < values.length; i++) values[i] = draw();

  // A BC7 mode is the number of trailing zeros, so uniform random bytes would seldom reach the later ones.
  if (format.codec === 'bc7') {
    for (let i = 0; i < values.length; i += 16) values[i] = (random.word() | 1) << random.integer(0, 8);
  }
  return new Uint8Array(values.buffer);
}
