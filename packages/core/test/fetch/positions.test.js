// A coordinate reaches its texels by one of several paths, picked by the size of its axis, its mode and the rest of its
// tile. These tests put the hardest coordinates on sizes at each limit of that choice.
import { describe, expect, test } from 'vitest';
import { LINEAR, expectSameBits, random, start, texture } from './support.js';

const SIZES = [1, 2, 3, 100, 1024, 2046, 2047, 2048, 2301, 4096, 4097, 8191, 8192, 8193, 16383, 16384];
const MODES = ['Wrap', 'Clamp', 'Mirror', 'Border'];
const POINT = 'cudaFilterModePoint';
const SPECIAL = [
  0,
  NaN,
  Infinity,
  1e-45,
  2 ** -126,
  1.1754942e-38,
  1e-30,
  4096,
  2 ** 22 + 1,
  2 ** 23 + 1,
  2 ** 24 + 2,
  3e38,
];
/** The length of the axes that are not under test. */
const OTHER_SIZE = 2;

/** A float32 and its two neighbours. */
function withNeighbours(value) {
  const floats = new Float32Array([value, value, value]);
  const words = new Int32Array(floats.buffer);
  words[0]--;
  words[2]++;
  return value === 0 ? [value] : [...floats];
}

/** In texels: the edges, centres and rounding ties near both ends of an axis, and some in between. */
function hardTexels(size, next) {
  const steps = [0, 1, 127, 255, 256, 257, 263, 265, 511, 512, 513, 767, 768].map((step) => step / 512);
  const ends = [0, size].flatMap((end) => steps.flatMap((step) => [end - step, end + step]));
  return [...ends, ...Array.from({ length: 60 }, () => Math.round(next() * size * 512) / 512)];
}

/** Batches of coordinates for one axis: between the outer centres, at their limits, near the texture, far from it, and special. */
function hardBatches(size, isNormalized, next) {
  const unit = isNormalized ? size : 1;
  const extent = size / unit;
  const texels = hardTexels(size, next);
  const toCoordinates = (values) => values.flatMap((value) => withNeighbours(value / unit));
  const near = toCoordinates(texels);
  const inside = near.filter((x) => x * unit >= 0.5 && x * unit <= size - 0.5);
  // A tile first takes the interior path, which must notice even one coordinate that is at its limit.
  const limits = toCoordinates([0, 0.5, size - 0.5, size]).map((x) => [extent / 2, x, extent / 2, extent / 2]);
  const far = toCoordinates([-3, -2, -1, 1, 2, 5].flatMap((periods) => texels.map((value) => value + periods * size)));
  // Each coordinate also runs alone, because one value can send its whole tile down another path.
  const special = SPECIAL.map((value) => [extent / 2, value, -value, extent / 2]);
  return [inside, ...limits, [...inside, ...near, ...inside], far, ...special];
}

/** Every filter, kind of coordinate and size for one mode on one axis. The other axes take turns at the modes. */
function* casesFor(mode, axes, axis) {
  const next = random(axis + 4 * MODES.indexOf(mode));
  for (const [turn, size] of SIZES.entries()) {
    const sizes = axes.map((_, index) => (index === axis ? size : OTHER_SIZE));
    const texels = Float32Array.from({ length: size * OTHER_SIZE ** (axes.length - 1) }, () => next() - 0.25);
    const addressMode = axes.map((_, index) => `cudaAddressMode${index === axis || turn % 3 ? mode : MODES[turn % 4]}`);
    for (const filterMode of [LINEAR, POINT]) {
      for (const normalizedCoords of [true, false]) {
        const texDesc = { addressMode, filterMode, normalizedCoords, borderColor: [0.7, 0, 0, 0] };
        const other = () => (0.5 + Math.round(next() * 16) / 16) / (normalizedCoords ? OTHER_SIZE : 1);
        const batches = hardBatches(size, normalizedCoords, next).map((values) =>
          Object.fromEntries(
            axes.map((name, index) => [name, Float32Array.from(values, index === axis ? Number : other)]),
          ),
        );
        yield { label: `${sizes} ${addressMode} ${filterMode} ${normalizedCoords}`, sizes, texels, texDesc, batches };
      }
    }
  }
}

function run(cuda, fetch, { sizes, texels, texDesc, batches }, options) {
  const tex = texture(cuda, 'float', sizes, texels, texDesc);
  const results = batches.map((args) => cuda.sample(tex, fetch, args, options));
  cuda.cudaDestroyTextureObject(tex);
  return results;
}

function runSingly(cuda, fetch, { sizes, texels, texDesc, batches }) {
  const tex = texture(cuda, 'float', sizes, texels, texDesc);
  const results = batches.map(({ x, y, z }) => x.map((_, index) => cuda[fetch](tex, x[index], y[index], z?.[index])));
  cuda.cudaDestroyTextureObject(tex);
  return results;
}

describe.each([
  ['tex2D', 'x', ['x', 'y']],
  ['tex2D', 'y', ['x', 'y']],
  ['tex3D', 'x', ['x', 'y', 'z']],
  ['tex3D', 'y', ['x', 'y', 'z']],
  ['tex3D', 'z', ['x', 'y', 'z']],
])('%s along %s', (fetch, name, axes) => {
  test.each(MODES)('%s gives the bits of the scalar path, in batches and singly', async (mode) => {
    const [simd, scalar] = [await start({ strict: false }), await start({ strict: false, backend: 'scalar' })];
    for (const each of casesFor(mode, axes, axes.indexOf(name))) {
      const expected = run(scalar.cuda, fetch, each);
      run(simd.cuda, fetch, each).forEach((actual, batch) => expectSameBits(actual, expected[batch], each.label));
      runSingly(simd.cuda, fetch, each).forEach((actual, batch) => expectSameBits(actual, expected[batch], each.label));
    }
  });

  test.each(MODES)('%s with float32 precision stays near the float64 value', async (mode) => {
    const { cuda } = await start({ strict: false });
    for (const each of casesFor(mode, axes, axes.indexOf(name))) {
      const ideal = run(cuda, fetch, each, { precision: 'float64' });
      run(cuda, fetch, each, { precision: 'float32' }).forEach((actual, batch) => {
        const at = actual.findIndex((value, index) => !(Math.abs(value - ideal[batch][index]) <= 2 ** -21));
        expect(at, `${each.label} at ${each.batches[batch][name][at]}`).toBe(-1);
      });
    }
  });
});
