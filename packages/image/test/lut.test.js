import { applyLut } from '@subtexel/image';
import { readLut } from '@subtexel/io';
import { describe, expect, test } from 'vitest';
import { FULL_SCALES, levelsApart, noise, paint, random } from './reference.js';

const next = random(7);
const rowsOf = (count) => Array.from({ length: count }, () => [next(), next(), next()].map((v) => +v.toFixed(5)));
const lutOf = (header, rows) =>
  readLut(new TextEncoder().encode(`${header}\n${rows.map((row) => row.join(' ')).join('\n')}\n`));
const SIZE = 5;
const [CUBE, LINE] = [rowsOf(SIZE ** 3), rowsOf(SIZE)];

function locate(value, min = 0, max = 1) {
  const position = Math.min(Math.max((value - min) / (max - min), 0), 1) * (SIZE - 1);
  const cell = Math.min(Math.floor(position), SIZE - 2);
  return [cell, position - cell];
}

/** Each formula lists corners of the cell, as bits for red, green and blue, with their weights. */
const FORMULAS = {
  nearest: (r, g, b) => [[Math.round(r) + 2 * Math.round(g) + 4 * Math.round(b), 1]],
  trilinear: (r, g, b) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((k) => [k, (k & 1 ? r : 1 - r) * (k & 2 ? g : 1 - g) * (k & 4 ? b : 1 - b)]),
  tetrahedral(r, g, b) {
    const [[high, first], [middle, second], [low]] = [
      [r, 1],
      [g, 2],
      [b, 4],
    ].sort(([x], [y]) => y - x);
    return [
      [0, 1 - high],
      [first, high - middle],
      [first + second, middle - low],
      [7, low],
    ];
  },
};

function throughCube(color, interpolation, min, max) {
  const [[r, fr], [g, fg], [b, fb]] = color.map((value) => locate(value, min, max));
  const entry = (k) => CUBE[r + (k & 1) + SIZE * (g + ((k >> 1) & 1) + SIZE * (b + (k >> 2)))];
  return [0, 1, 2].map((c) =>
    FORMULAS[interpolation](fr, fg, fb).reduce((sum, [k, weight]) => sum + weight * entry(k)[c], 0),
  );
}

const throughLine = (color) =>
  color.map((value) => locate(value)).map(([i, t], c) => (1 - t) * LINE[i][c] + t * LINE[i + 1][c]);

function graded({ data }, channels, grade) {
  const full = FULL_SCALES.get(data.constructor);
  return Array.from({ length: data.length / channels }, (_, pixel) => {
    const values = [...data.subarray(pixel * channels, (pixel + 1) * channels)];
    const [r, g, b] = grade([0, 1, 2].map((c) => values[channels > 2 ? c : 0] / full)).map((value) => value * full);
    return channels > 2 ? [r, g, b, ...values.slice(3)] : [0.2126 * r + 0.7152 * g + 0.0722 * b, ...values.slice(1)];
  }).flat();
}

describe.each([Uint8ClampedArray, Uint16Array, Int16Array, Float32Array])('%o', (Type) => {
  test.each(Object.keys(FORMULAS))('%s follows its formula on 1 to 4 channels', async (interpolation) => {
    for (const channels of [1, 2, 3, 4]) {
      const image = noise(132 + channels, 3, channels, Type);
      const result = await applyLut(image, lutOf(`LUT_3D_SIZE ${SIZE}`, CUBE), { interpolation });
      expect(
        levelsApart(
          result,
          graded(image, channels, (color) => throughCube(color, interpolation)),
        ),
      ).toBeLessThan(0.01);
    }
  });
});

test('tetrahedral is right where fractions are equal, and at the ends', async () => {
  const image = paint(125, 1, 3, (x, _, c) => [0, 0.1, 0.2, 1, 7][Math.floor(x / 5 ** c) % 5], Float32Array);
  const result = await applyLut(image, lutOf(`LUT_3D_SIZE ${SIZE}`, CUBE), { interpolation: 'tetrahedral' });
  expect(
    levelsApart(
      result,
      graded(image, 3, (color) => throughCube(color, 'tetrahedral')),
    ),
  ).toBeLessThan(0.01);
});

test('a shaper comes before its cube, whose domain counts', async () => {
  const lut = lutOf(`LUT_1D_SIZE ${SIZE}\nLUT_3D_SIZE ${SIZE}\nLUT_3D_INPUT_RANGE 0.1 0.8`, [...LINE, ...CUBE]);
  const image = noise(20, 20, 4);
  const expected = graded(image, 4, (color) => throughCube(throughLine(color), 'trilinear', 0.1, 0.8));
  expect(levelsApart(await applyLut(image, lut), expected)).toBeLessThan(0.01);
  expect(levelsApart(await applyLut(image, lut[0]), graded(image, 4, throughLine))).toBeLessThan(0.01);
});
