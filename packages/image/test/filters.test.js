import { channelDescOf, createRuntime, toHalf } from '@subtexel/core';
import { remap, resize, rotate, warp } from '@subtexel/image';
import { describe, expect, test } from 'vitest';
import { filterTaps, FULL_SCALES, levelsApart, noise, paint, pixelAt, project, render } from './reference.js';

const EDGES = ['clamp', 'wrap', 'mirror', 'background'];
const FORMATS = [...FULL_SCALES.keys()].flatMap((Type) => [1, 2, 3, 4].map((channels) => [Type.name, channels, Type]));
const MATRIX = [0.61, -0.23, -1.3713, 0.19, 0.71, -3.1137, 0.002, 0.001, 1];

describe.each(FORMATS)('%s with %i channels', (_, channels, Type) => {
  const image = noise(11, 9, channels, Type);
  const full = FULL_SCALES.get(Type);
  const background = [0.2, 0.4, 0.6, 0.8].slice(0, channels).map((v) => (full === 1 ? v : Math.round(v * full)));

  test.each(['nearest', 'linear', 'cubic'])('the %s filter follows its formula', async (filter) => {
    for (const [index, edge] of EDGES.entries()) {
      const options = { edge, background, premultiply: index !== channels % 4, linearLight: index === channels - 1 };
      const size = { width: 26, height: 20 };
      const formula = (matrix) =>
        render(image, size, (u, v) => filterTaps(filter, (x, y) => project(matrix, x, y), u, v), options);
      const warped = await warp(image, MATRIX, { ...size, ...options, filter });
      expect(warped.data.constructor).toBe(Type);
      expect(levelsApart(warped, formula(MATRIX))).toBeLessThan(0.1);
      const enlarged = await resize(image, { ...size, ...options, filter });
      expect(levelsApart(enlarged, formula([11 / 26, 0, 0, 0, 9 / 20, 0]))).toBeLessThan(0.1);
    }
  });

  test('a quarter turn moves pixels exactly, anticlockwise', async () => {
    const source = { ...image, data: image.data.map(Math.fround) };
    const expected = paint(9, 11, channels, (x, y, c) => pixelAt(source, 10 - y, x)[c], Type);
    for (const options of [{ filter: 'cubic' }, {}, { antialias: false }, { antialias: false, filter: 'nearest' }])
      expect(await rotate(source, 90, { ...options, premultiply: false })).toEqual(expected);
  });
});

describe('with antialias and premultiply off', async () => {
  const cuda = await createRuntime({ onWarning() {} });
  const cases = [
    ['uchar', Uint8Array, 4],
    ['uchar', Uint8Array, 3],
    ['ushort', Uint16Array, 1],
    ['short', Int16Array, 2],
    ['float', Float32Array, 1],
    ['float', Float32Array, 3],
  ];

  test.each(cases)("%s pixels have the GPU's bits", async (name, Type, channels) => {
    const image = noise(11, 9, channels, Type);
    const stored = channels === 3 ? 4 : channels;
    const padded = paint(11, 9, stored, (x, y, c) => pixelAt(image, x, y)[c] ?? 0, Type);
    const host = { desc: channelDescOf(`${name}${stored}`), extent: { width: 11, height: 9 }, levels: [padded.data] };
    const toImage = (floats) =>
      Type.from(
        floats.filter((_, i) => i % stored < channels),
        (v) => (name === 'float' ? v : Math.round(v * FULL_SCALES.get(Type))),
      );
    const size = { width: 26, height: 20 };
    for (const [edge, mode] of Object.entries({
      clamp: 'Clamp',
      wrap: 'Wrap',
      mirror: 'Mirror',
      background: 'Border',
    })) {
      for (const [filter, filterMode] of Object.entries({
        nearest: 'cudaFilterModePoint',
        linear: 'cudaFilterModeLinear',
      })) {
        const normalizedCoords = edge === 'wrap' || edge === 'mirror';
        const readMode = name === 'float' ? 'cudaReadModeElementType' : 'cudaReadModeNormalizedFloat';
        const addressMode = [`cudaAddressMode${mode}`, `cudaAddressMode${mode}`];
        const texture = cuda.createTexture(host, { addressMode, filterMode, readMode, normalizedCoords });
        const units = normalizedCoords ? [11, 9, 1] : [1, 1, 1];
        const options = { edge, filter, antialias: false, premultiply: false };

        const matrix = MATRIX.map((entry, i) => entry / units[Math.floor(i / 3)]);
        const warped = await warp(image, MATRIX, { ...size, ...options });
        expect(warped.data).toEqual(toImage(cuda.sampleGrid(texture, 'tex2D', { ...size, matrix })));

        const [x, y] = [2, 3].map((seed) => noise(26, 20, 1, Float32Array, seed).data.map((v) => 20 * v - 4));
        const fetched = cuda.sample(texture, 'tex2D', { x: x.map((v) => v / units[0]), y: y.map((v) => v / units[1]) });
        expect((await remap(image, { ...size, x, y }, options)).data).toEqual(toImage(fetched));
      }
    }
  });

  test('nearest keeps the lowest 16-bit value, which marks missing data', async () => {
    const image = { data: Int16Array.of(-32768, 5), width: 2, height: 1 };
    const { data } = await resize(image, {
      width: 4,
      height: 1,
      filter: 'nearest',
      antialias: false,
      premultiply: false,
    });
    expect([...data]).toEqual([-32768, -32768, 5, 5]);
  });
});

test.each([{}, { antialias: false, premultiply: false }])(
  'a pixel with no source is background, with %o',
  async (options) => {
    const grey = paint(4, 4, 1, () => 50);
    const settings = { ...options, edge: 'clamp', background: 7 };
    const mapped = await remap(grey, { x: [1, NaN, 2], y: [1, 1, Infinity], width: 3, height: 1 }, settings);
    expect([...mapped.data]).toEqual([50, 7, 7]);
    const floor = await warp(grey, [1, 0, 0, 0, 0, 1, 0, 1, -2], { ...settings, width: 1, height: 4 });
    expect([...floor.data]).toEqual([7, 7, 50, 50]);
  },
);

test.each(['linear', 'cubic'])(
  'opaque white beside transparent black stays white with the %s filter',
  async (filter) => {
    const image = paint(40, 30, 4, (x) => (x < 19 ? 255 : 0));
    const white = paint(40, 30, 4, () => 255);
    const results = await Promise.all([
      resize(image, { width: 7, filter }),
      resize(image, { width: 93, filter, linearLight: true }),
      rotate(image, 30, { filter }),
      rotate(white, 30, { filter }),
      warp(white, [2.2, 0.4, -9, 0.1, 2.7, -8, 0.004, 0, 1], { filter }),
    ]);
    for (const { data } of results) {
      expect(data.some((alpha, i) => i % 4 === 3 && alpha > 0 && alpha < 255)).toBe(true);
      expect(new Set(data.filter((_, i) => i % 4 < 3 && data[i | 3] > 0))).toEqual(new Set([255]));
    }
  },
);

test('every byte survives linear light and premultiplying, and black and white average to 188', async () => {
  const image = paint(256, 255, 4, (x, y, c) => (c === 3 ? y + 1 : x));
  expect(levelsApart(await resize(image, { width: 256, linearLight: true }), [...image.data])).toBe(0);
  const pair = { data: Uint8Array.of(0, 255), width: 2, height: 1 };
  expect([...(await resize(pair, { width: 1, linearLight: true })).data]).toEqual([188]);
  expect([...(await resize(pair, { width: 1 })).data]).toEqual([128]);
});

test('sizes follow from the aspect ratio, the angle or the matrix', async () => {
  const image = paint(40, 30, 1, () => 200);
  expect(await resize(image, { height: 10 })).toMatchObject({ width: 13, height: 10 });
  expect(await rotate(image, 30)).toMatchObject({ width: 50, height: 46 });
  const fitted = await warp(
    image,
    [
      [0.5, 0.25, 100],
      [0, 1, -7],
    ],
    { fit: true },
  );
  expect(fitted).toMatchObject({ width: 95, height: 30 });
  expect(fitted.data.reduce((sum, value) => sum + value) / 200 / (2 * 40 * 30)).toBeCloseTo(1, 2);
});

test('a matrix and its negative give the same picture', async () => {
  const image = noise(11, 9, 3);
  expect(
    await warp(
      image,
      MATRIX.map((entry) => -entry),
    ),
  ).toEqual(await warp(image, MATRIX));
});

test('a 2D texture is an image, and its halves become floats', async () => {
  const levels = [Uint16Array.from([1, 2, 3, 6], toHalf)];
  const result = await resize(
    { desc: channelDescOf('half1'), extent: { width: 2, height: 2, depth: 0 }, levels },
    { width: 1 },
  );
  expect(result).toEqual({ data: Float32Array.of(3), width: 1, height: 1 });
});
