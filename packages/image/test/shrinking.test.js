import { remap, resize, rotate, warp } from '@subtexel/image';
import { describe, expect, test } from 'vitest';
import { areaTaps, filterTaps, levelsApart, noise, paint, pixelAt, project, render } from './reference.js';

const averaged = (image, size, place, options) => render(image, size, (u, v) => areaTaps(place, u, v), options);
const mapOf = (place, { width, height }) => {
  const [x, y] = [0, 1].map(
    (axis) => paint(width, height, 1, (u, v) => place(u + 0.5, v + 0.5)[axis], Float32Array).data,
  );
  return { x, y, width, height };
};

test('stripes shrunk from 1024 to 100 pixels are grey', async () => {
  const { data } = await resize(
    paint(1024, 8, 1, (x) => 255 * (x & 1)),
    { width: 100 },
  );
  // A pixel covers 10.24 stripes, of which 5 to 5.24 are white.
  expect([Math.min(...data), Math.max(...data)]).toEqual([125, 130]);
});

describe.each([
  [60, 40, 59, 39],
  [61, 43, 40, 17],
  [300, 7, 3, 7],
  [5, 700, 5, 2],
  [97, 89, 1, 1],
])('%i×%i to %i×%i', (sourceWidth, sourceHeight, width, height) => {
  const image = noise(sourceWidth, sourceHeight, 4);
  const matrix = [sourceWidth / width, 0, 0, 0, sourceHeight / height, 0];
  const expected = averaged(image, { width, height }, (u, v) => project(matrix, u, v), { edge: 'clamp' });

  test.each(['nearest', 'linear', 'cubic'])(
    'resize and warp give the area average with the %s filter',
    async (filter) => {
      expect(levelsApart(await resize(image, { width, height, filter }), expected)).toBeLessThan(0.01);
      expect(levelsApart(await warp(image, matrix, { width, height, filter }), expected)).toBeLessThan(0.05);
    },
  );
});

const turned = (degrees, sx, sy) => {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [sx * cos, -sy * sin, 40 - 6 * sx * cos + 5 * sy * sin, sx * sin, sy * cos, 35 - 6 * sx * sin - 5 * sy * cos];
};

describe.each([
  ['a slight turn', turned(3, 1.1, 1.2), 0.05],
  ['a mild shrink at 40°', turned(40, 1.3, 1.05), 0.05],
  ['a mild shrink, upside down', turned(170, -1.7, 1.4), 0.05],
  ['a mild shrink with no turn', [1.9, 0, 20.3, 0, 1, 30.5], 0.05],
  ['a mild shrink across an edge', [1.2, 0.3, -9, 0.2, -1.3, 4], 0.05],
  ['30°', turned(30, 2.5, 2.5), 0.05],
  ['45°, on one axis', turned(45, 14, 1), 0.05],
  ['a quarter turn', turned(90, 3, 7.3), 0.05],
  ['a mirror image', turned(200, -9, 8), 0.05],
  ['a shear', [1.5, 6, -9, 0, 5, 3], 0.05],
  ['a perspective', [3, 0.4, 2, -0.3, 3.5, 6, -0.012, -0.02, 1], 2],
])('%s', (_, matrix, tolerance) => {
  const size = { width: 13, height: 10 };
  const place = (u, v) => project(matrix, u, v);

  test.each([
    ['background', Uint8Array, 4],
    ['background', Float32Array, 1],
    ['clamp', Uint8Array, 3],
    ['wrap', Uint16Array, 2],
    ['mirror', Uint8Array, 1],
  ])('warp and remap give the area average with a %s edge', async (edge, Type, channels) => {
    const image = noise(80, 70, channels, Type);
    const expected = averaged(image, size, place, { edge });
    expect(levelsApart(await warp(image, matrix, { ...size, edge }), expected)).toBeLessThan(tolerance);
    // At its borders a map has a neighbour on one side only, so its gradients there are less exact.
    expect(levelsApart(await remap(image, mapOf(place, size), { edge }), expected)).toBeLessThan(2 * tolerance);
  });
});

test('a chequered floor is averaged up to its horizon, and has only background beyond', async () => {
  const floor = paint(16, 16, 1, (x, y) => 255 * (((x >> 2) + (y >> 2)) & 1));
  const matrix = [70, 0, -400, 0, 0, 3000, 0, 1, -4];
  const result = await warp(floor, matrix, { width: 12, height: 44, edge: 'wrap', background: 9 });
  expect(new Set(result.data.subarray(0, 4 * 12))).toEqual(new Set([9]));
  for (const value of result.data.subarray(4 * 12, 9 * 12)) expect(Math.abs(value - 127.5)).toBeLessThan(4);
  const lower = (u, v) => project(matrix, u, v + 30);
  const expected = averaged(floor, { width: 12, height: 14 }, lower, { edge: 'wrap' });
  expect(levelsApart({ data: result.data.subarray(30 * 12) }, expected)).toBeLessThan(4);
});

test('a lens map is averaged by its own gradients', async () => {
  const place = (u, v) => [u - 15, v - 12].map((d) => 60 + d * (2 + ((u - 15) ** 2 + (v - 12) ** 2) / 400));
  const [image, size] = [noise(120, 120, 1), { width: 30, height: 24 }];
  expect(levelsApart(await remap(image, mapOf(place, size)), averaged(image, size, place))).toBeLessThan(3);
});

test.each([
  ['opaque RGBA', 4],
  ['RGB', 3],
])('a wide keystone of %s bytes is averaged in every tile', async (_, channels) => {
  const colors = noise(900, 24, channels);
  const image = paint(900, 24, channels, (x, y, c) => (c === 3 ? 255 : pixelAt(colors, x, y)[c]));
  const [matrix, size] = [[1.3, 0.3, 2, 0.02, 1.45, 1, 0.0001, 0.0003, 1], { width: 650, height: 5 }];
  const place = (u, v) => project(matrix, u, v);
  const expected = averaged(image, size, place);
  expect(levelsApart(await warp(image, matrix, size), expected)).toBeLessThan(0.15);
  expect(levelsApart(await remap(image, mapOf(place, size)), expected)).toBeLessThan(0.15);
});

test("a map's seam is not mistaken for shrinking", async () => {
  const image = noise(400, 9, 3);
  const rolled = await remap(
    image,
    mapOf((u, v) => [(u + 210) % 400, v], image),
  );
  expect(rolled).toEqual(paint(400, 9, 3, (x, y, c) => pixelAt(image, (x + 210) % 400, y)[c]));
});

test('a map that collapses to a line still averages along it', async () => {
  const image = paint(9, 40, 1, (x, y) => 20 * x + 40 * (y & 1));
  const { data } = await remap(
    image,
    mapOf((_, v) => [4, 4 * v], { width: 5, height: 10 }),
  );
  expect(new Set(data)).toEqual(new Set([90]));
});

test.each(['clamp', 'wrap', 'mirror'])('any ratio keeps a flat colour with a %s edge', async (edge) => {
  for (const [width, height] of [
    [33, 21],
    [1, 50],
    [1, 1],
  ]) {
    const flat = paint(width, height, 1, () => 0.75, Float32Array);
    for (const matrix of [turned(20, 1e3, 1e3), turned(45, 1e9, 1), turned(1, 1e-9, 1e30)]) {
      const { data } = await warp(flat, matrix, { width: 5, height: 3, edge });
      for (const value of data) expect(value).toBeCloseTo(0.75, 4);
    }
  }
});

test('one axis can shrink while the other grows', async () => {
  const image = noise(90, 3, 4);
  const size = { width: 7, height: 20 };
  const tapsAt = (u, v) =>
    areaTaps((x, y) => [(x * 90) / 7, y], u, 0).flatMap(([x, , share]) =>
      filterTaps('linear', (_, y) => [0.5, (y * 3) / 20], u, v).map(([, y, weight]) => [x, y, share * weight]),
    );
  const options = { edge: 'background', background: [9, 99, 199, 128], linearLight: true };
  const expected = render(image, size, tapsAt, options);
  expect(levelsApart(await resize(image, { ...size, ...options }), expected)).toBeLessThan(0.05);
  expect(levelsApart(await warp(image, [90 / 7, 0, 0, 0, 3 / 20, 0], { ...size, ...options }), expected)).toBeLessThan(
    0.3,
  );
});

test('footprints too large to sum exactly are still averaged', async () => {
  const image = paint(900, 700, 1, (x, y) => (x % 310 < 170 !== y % 3 < 1 ? 255 : 0));
  const exact = await resize(image, { width: 3, height: 2 });
  expect(levelsApart(await warp(image, [300, 0, 0, 0, 350, 0], { width: 3, height: 2 }), [...exact.data])).toBeLessThan(
    1,
  );
});

test('a NaN spoils only the pixels that cover it', async () => {
  const image = paint(24, 24, 1, (x, y) => (x === 9 && y === 14 ? NaN : 1), Float32Array);
  const nans = ({ data }) => [...data.keys()].filter((i) => Number.isNaN(data[i]));
  expect(nans(await resize(image, { width: 8 }))).toEqual([4 * 8 + 3]);
  expect(nans(await warp(image, [3, 0, 0, 0, 3, 0], { width: 8, height: 8 }))).toEqual([4 * 8 + 3]);
  expect(nans(await warp(image, [2, 0, 0, 0, 2, 0], { width: 12, height: 12 }))).toEqual([7 * 12 + 4]);
  for (const filter of ['linear', 'cubic']) expect(nans(await rotate(image, 0, { filter }))).toEqual([14 * 24 + 9]);
});
