// The direct path takes bilinear 2D tiles whose taps are all inside, and has a shortcut for whole numbers. These tests
// give it data and coordinates that meet its conditions, and others that just miss them.
import { expect, test } from 'vitest';
import { LINEAR, NORMALIZED, expectSameBits, modes, random, start, texture } from './support.js';

const ROUNDS = Number(process.env.SUBTEXEL_ROUNDS ?? 1500);

const wholeNumbers = (lowest, highest) => (next) =>
  next() < 0.2 ? (next() < 0.5 ? lowest : highest) : lowest + Math.floor(next() * (highest - lowest + 1));

const TEXELS = [
  wholeNumbers(-32768, 32767),
  wholeNumbers(0, 65535),
  wholeNumbers(-2, 2),
  wholeNumbers(-32769, 32768),
  wholeNumbers(-1, 65536),
  wholeNumbers(0, 2 ** 24),
  (next) => next(),
  (next) => 1 + next() / 64,
  (next) => -1 - 7 * next(),
  (next) => 2 ** (3.2 * next()),
  (next) => 2 ** (7 * next()),
  (next) => (next() < 0.5 ? 0 : next() - 0.5),
  (next) => (next() - 0.5) * 2 ** Math.floor(40 * next() - 20),
  (next) => (1 + next()) * 2 ** Math.floor(4 * next() - 89),
  (next) => (1 + next()) * 2 ** Math.floor(4 * next() + 118),
  (next) => (next() - 0.5) * 2 ** Math.floor(150 * next() - 21),
];
const ODD_TEXELS = [0, -0, 0.5, 2 ** -20, 1e-40, -1e-40, 65536, -32769, 65535.5, 2 ** 23, -12582912, 3e38];
const NOT_FINITE = [NaN, Infinity, -Infinity];

/** A texture and a batch, as columns or as a grid. */
function makeCase(seed) {
  const next = random(seed);
  const pick = (choices) => choices[Math.floor(next() * choices.length)];
  const size =
    next() < 0.02
      ? pick([
          [4096, 2],
          [2, 4096],
          [16383, 3],
        ])
      : [0, 1].map(() => pick([2, 3, 8, 16, 21, 32]));
  const normalizedCoords = next() < 0.3;
  const isRgba = next() < 0.2;
  const make = pick(TEXELS);
  const texels = isRgba
    ? Uint8Array.from({ length: 4 * size[0] * size[1] }, () => pick([0, 255, 256 * next()]))
    : Float32Array.from({ length: size[0] * size[1] }, () => make(next));
  for (let odd = isRgba ? 0 : pick([0, 0, 1, 3]); odd > 0; odd--) {
    texels[Math.floor(next() * texels.length)] = pick(next() < 0.8 ? ODD_TEXELS : NOT_FINITE);
  }
  const texDesc = {
    addressMode: modes(pick(['Clamp', 'Wrap', 'Mirror', 'Border'])),
    filterMode: LINEAR,
    readMode: isRgba ? NORMALIZED : 'cudaReadModeElementType',
    normalizedCoords,
    borderColor: [0.25, 0.5, 0.75, 1],
  };

  // Coarse steps give taps without weight, and ties in the positions, the weights and the sums.
  const step = pick([1, 2, 16, 512, 2 ** 20]);
  const inside = (n) => 0.5 + Math.floor(next() * (n - 1.01) * step) / step;
  const nearEdge = (n) => pick([0.5, n - 0.5]) + pick([-1, 1]) * pick([0, 1 / 513, 1 / 512, 1 / 511, 1 / 256, 1]);
  const units = size.map((n) => (normalizedCoords ? n : 1));
  const count = pick([4, 12, 256, 600]);
  const [x, y] = size.map((n, axis) => {
    const column = Float32Array.from({ length: count }, () => inside(n) / units[axis]);
    const odd = pick([nearEdge(n), nearEdge(n), pick([...NOT_FINITE, -0, 65536.5, 2 ** 24 + 2, -49152, -98304])]);
    if (next() < 0.2) column[Math.floor(next() * count)] = odd / units[axis];
    return column;
  });
  const width = pick([256, 300, 512]);
  const matrix = size.flatMap((n, axis) => {
    const [first, last] = [0, 1].map(() => (next() < 0.2 ? nearEdge(n) : inside(n)));
    const slope = (last - first) / (width - 1);
    return [slope, pick([0, 1 / 1024]), first - slope / 2].map((value) => value / units[axis]);
  });
  const create = (cuda) => texture(cuda, isRgba ? 'uchar4' : 'float1', size, texels, texDesc);
  return { create, isRgba, x, y, grid: { width, height: 2, matrix } };
}

test('columns and grids give the bits and the warnings of the scalar path', async () => {
  const runtimes = [await start(), await start({ backend: 'scalar' })];
  for (let seed = 0; seed < ROUNDS; seed++) {
    const { create, isRgba, x, y, grid } = makeCase(seed);
    const options = isRgba && seed % 2 ? { output: 'bytes' } : {};
    const [simd, scalar] = runtimes.map(({ cuda, warnings }) => {
      // A failed attempt pauses the direct path on its texture, so each batch gets a texture of its own.
      const textures = [create(cuda), create(cuda)];
      const columns = cuda.sample(textures[0], 'tex2D', { x, y }, options);
      const cells = cuda.sampleGrid(textures[1], 'tex2D', grid, options);
      for (const tex of textures) cuda.cudaDestroyTextureObject(tex);
      return { columns, cells, ids: warnings.splice(0).map(({ id }) => id) };
    });
    expectSameBits(simd.columns, scalar.columns, `seed ${seed}, columns`);
    expectSameBits(simd.cells, scalar.cells, `seed ${seed}, grid`);
    expect(simd.ids, `seed ${seed}`).toEqual(scalar.ids);
  }
});

test('float32 precision gives the same bits whether or not a tile takes the direct path', async () => {
  const { cuda } = await start();
  for (let seed = 0; seed < ROUNDS; seed++) {
    const { create, isRgba, x, y } = makeCase(seed);
    if (isRgba) continue;
    const tex = create(cuda);
    const first = (count) =>
      cuda.sample(tex, 'tex2D', { x: x.subarray(0, count), y: y.subarray(0, count) }, { precision: 'float32' });
    // A tile whose length is not a multiple of 4 always goes through the stages, padded with its last fetch.
    const count = Math.min(x.length, 256);
    for (const column of [x, y]) column[count - 1] = column[count - 2];
    expectSameBits(first(count).subarray(0, -1), first(count - 1), `seed ${seed}`);
    cuda.cudaDestroyTextureObject(tex);
  }
});
