import { cudaArrayLayered } from '@subtexel/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LINEAR, NORMALIZED, bitsOf, errorOf, modes, random, start, texture } from './support.js';

test.each([
  ['noise', (next) => next()],
  ['many exponents and signs', (next) => (next() - 0.5) * 2 ** Math.floor(next() * 60 - 30)],
  ['the whole range', (next) => (next() - 0.5) * 2 ** Math.floor(next() * 270 - 142)],
  ['zeros and special values', (next) => [-0, -0, -0, 0, 1, -1, NaN, Infinity, 1e-40][Math.floor(next() ** 3 * 9)]],
])('the quick single fetches give the bits of the scalar path on %s', async (_, makeTexel) => {
  const next = random(5);
  const texels = Float32Array.from({ length: 16 * 16 * 4 }, () => makeTexel(next));
  const coordinate = (size) => (next() < 0.3 ? Math.round(next() * size * 4) / 4 : next() * (size + 1) - 0.5);
  const points = Array.from({ length: 5000 }, () => [coordinate(16), coordinate(16), coordinate(4)]);
  for (const normalizedCoords of [false, true]) {
    const results = [];
    for (const backend of ['simd', 'scalar']) {
      const { cuda } = await start({ backend });
      const texDesc = { filterMode: LINEAR, addressMode: modes('Border'), normalizedCoords };
      const image = texture(cuda, 'float', [16, 16], texels.subarray(0, 256), texDesc);
      const volume = texture(cuda, 'float', [16, 16, 4], texels, texDesc);
      const scaled = points.map(([x, y, z]) => (normalizedCoords ? [x / 16, y / 16, z / 4] : [x, y, z]));
      results.push(scaled.flatMap(([x, y, z]) => [cuda.tex2D(image, x, y), cuda.tex3D(volume, x, y, z)]));
    }
    expect(results[0]).toEqual(results[1]);
  }
});

test.each([
  ['shared', true],
  ['unshared', false],
])('single point fetches of one float equal a batch, before and after %s memory grows', async (_, isolated) => {
  vi.stubGlobal('crossOriginIsolated', isolated);
  onTestFinished(() => vi.unstubAllGlobals());
  const { cuda } = await start();
  const texels = Float32Array.from({ length: 15 }, (_, i) => [-0, 1e-40, NaN][i] ?? i);
  const textures = ['Clamp', 'Border', 'Wrap'].flatMap((mode) =>
    [[5, 3], [15]].map((extent) => texture(cuda, 'float', extent, texels, { addressMode: modes(mode) })),
  );
  const places = [-1, -1e-40, -1e-60, -0, 0.5, 1 - 1e-9, 1, 2.999, 3 - 1e-9, 3, 4.5, 5 - 1e-9, 14, 2 ** 32, NaN];
  const [x, y] = [places.flatMap(() => places), places.flatMap((place) => places.map(() => place))];
  for (let round = 0; round < 2; round++) {
    for (const tex of textures)
      expect(x.map((_, i) => cuda.tex2D(tex, x[i], y[i]))).toEqual([...cuda.sample(tex, 'tex2D', { x, y })]);
    cuda.cudaMalloc(2 ** 27);
  }
});

test('a fetch returns a number or a vector of the texture’s own type', async () => {
  const { cuda } = await start();
  expect(cuda.tex1D(texture(cuda, 'uint', [1], Uint32Array.of(4e9)), 0)).toBe(4e9);
  expect(cuda.tex1D(texture(cuda, 'char2', [1], Int8Array.of(-3, 4)), 0)).toEqual({ x: -3, y: 4 });
  const square = texture(cuda, 'float', [2, 2], Float32Array.of(1, 2, 3, 4));
  expect(cuda.tex2Dgather(square, 1, 1)).toEqual({ x: 3, y: 4, z: 2, w: 1 });
});

test('explain lists the taps x fastest, with the hardware’s weights, the result and the ideal', async () => {
  const { cuda } = await start();
  const tex = texture(cuda, 'float', [4, 2], Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8), { filterMode: LINEAR });
  const { taps, axes, steps, result, bits, ideal } = cuda.explain(tex, 'tex2D', 1.8, 0.8);
  expect(taps).toMatchObject([
    { x: 1, y: 0, z: 0, level: 0, weight: 125, value: 2 },
    { x: 2, y: 0, z: 0, level: 0, weight: 54, value: 3 },
    { x: 1, y: 1, z: 0, level: 0, weight: 54, value: 6 },
    { x: 2, y: 1, z: 0, level: 0, weight: 23, value: 7 },
  ]);
  expect(axes).toMatchObject([
    { axis: 'x', index: 1, fraction: 77 },
    { axis: 'y', index: 0, fraction: 77 },
  ]);
  expect(steps[0].text).toBe('x = 1.8 → 179/256 of texel 1, 77/256 of texel 2');
  expect(result).toBe(897 / 256);
  expect(bits).toEqual(bitsOf(Float32Array.of(result)));
  expect(ideal).toBeCloseTo(2 + (Math.fround(1.8) - 1.5) + 4 * (Math.fround(0.8) - 0.5), 14);
});

test('explain shows the settings in effect, both levels, and border taps', async () => {
  const { cuda } = await start();
  const levels = [new Uint8Array(16).fill(255), new Uint8Array(4)];
  const addressMode = ['cudaAddressModeBorder', 'cudaAddressModeWrap'];
  const texDesc = {
    addressMode,
    filterMode: LINEAR,
    readMode: NORMALIZED,
    mipmapFilterMode: LINEAR,
    maxMipmapLevelClamp: 1,
  };
  const { settings, taps, result } = cuda.explain(
    texture(cuda, 'uchar', [4, 4], levels, texDesc),
    'tex2DLod',
    0,
    0.5,
    0.25,
  );
  expect(settings).toMatchObject({ normalizedCoords: true, addressing: ['border', 'clamp', 'clamp'], levels: 2 });
  expect(taps.map(({ level, weight, border }) => [level, weight, border]).join(' ')).toBe(
    '0,48,true 0,48,false 0,48,true 0,48,false 1,16,true 1,16,false 1,16,true 1,16,false',
  );
  expect(result).toBe(Math.fround(24576 / 65535));
});

test('a single fetch warns of texel coordinates exactly when a batch of that one fetch does', async () => {
  const [single, batch] = [await start(), await start()];
  const coordinates = [-9, 0.3, 1.99, 2, 2.3, 2.5, 8, 8.1, 15.9, 16.1, 31.7, 32, 32.5, 50];
  for (const mode of ['Wrap', 'Clamp', 'Mirror', 'Border']) {
    for (const [x, y] of coordinates.flatMap((first) => coordinates.map((second) => [first, second]))) {
      const texDesc = { addressMode: modes(mode), filterMode: LINEAR, normalizedCoords: true };
      const [first, second] = [single, batch].map(({ cuda }) =>
        texture(cuda, 'float', [32, 12], new Float32Array(32 * 12), texDesc),
      );
      // The first fetch describes the texture, so that the second takes the specialised function.
      single.cuda.tex2D(first, 0.5, 0.5);
      single.cuda.tex2D(first, x, y);
      batch.cuda.sample(second, 'tex2D', { x: Float32Array.of(x), y: Float32Array.of(y) });
      expect(single.ids(), `${mode} ${x} ${y}`).toEqual(batch.ids());
    }
  }
  expect(single.ids()).toContain('texel-coords-on-normalized');
});

test('a vector of four is a plain object', async () => {
  const { cuda } = await start();
  const tex = texture(cuda, 'float4', [1], Float32Array.of(1, 2.5, 3, 4));
  expect(cuda.tex1D(tex, 0)).toStrictEqual({ x: 1, y: 2.5, z: 3, w: 4 });
});

test('textures keep their own results when there are more of them than the cache of descriptions holds', async () => {
  const { cuda } = await start();
  const textures = Array.from({ length: 300 }, (_, value) =>
    texture(cuda, 'float', [2, 2], new Float32Array(4).fill(value), value % 3 ? { filterMode: LINEAR } : {}),
  );
  for (let round = 0; round < 2; round++) {
    expect(textures.map((tex) => cuda.tex2D(tex, 1, 1) + cuda.tex2D(tex, 0.75, 1))).toEqual(
      textures.map((_, value) => 2 * value),
    );
  }
});

test('tex2D refuses a layered 1D texture of floats, even after the right function has read it', async () => {
  const { cuda } = await start();
  const rows = texture(cuda, 'float', [2, 0, 2], Float32Array.of(1, 2, 3, 4), { filterMode: LINEAR }, cudaArrayLayered);
  expect(cuda.tex1DLayered(rows, 1, 1)).toBe(3.5);
  expect(errorOf(() => cuda.tex2D(rows, 1, 0.5))).toBe('wrong-fetch-family');
});
