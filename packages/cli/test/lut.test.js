import { expect, test } from 'vitest';
import { fail, npy, readNpy, readPicture, scratch, succeed } from './support/run.js';

const file = scratch();

function cube(size, colorAt, header = '') {
  const index = (i, axis) => (Math.floor(i / size ** axis) % size) / (size - 1);
  const rows = Array.from({ length: size ** 3 }, (_, i) => colorAt(index(i, 0), index(i, 1), index(i, 2)).join(' '));
  return `LUT_3D_SIZE ${size}\n${header}${rows.join('\n')}\n`;
}

async function grade(values, shape, table, ...flags) {
  await succeed('lut', file('in.npy', npy(values, shape)), file('table.cube', table), '-o', file('out.npy'), flags);
  return readNpy(file('out.npy'));
}

const ROTATE_CHANNELS = cube(17, (r, g, b) => [b, r, g]);

test('a 3D table grades bytes and leaves alpha alone', async () => {
  const input = file('in.npy', npy(Uint8Array.of(10, 128, 255, 7, 0, 1, 254, 200), [1, 2, 4]));
  await succeed('lut', input, file('table.cube', ROTATE_CHANNELS), '-o', file('out.png'));
  expect(readPicture(file('out.png'))).toMatchObject({ channels: 4, values: [255, 10, 128, 7, 254, 0, 1, 200] });
});

test('a 1D table grades each channel by its own column and domain, and clamps beyond it', async () => {
  const table = 'LUT_1D_SIZE 3\nDOMAIN_MIN 0 0 -1\nDOMAIN_MAX 1 2 1\n0 10 100\n1 20 200\n4 40 400\n';
  expect(await grade(Float32Array.of(0.75, 0.5, 0, 9, -9, 9), [1, 2, 3], table)).toMatchObject({
    shape: [1, 2, 3],
    values: [2.5, 15, 200, 4, 10, 400],
  });
});

test('a shaper comes before the 3D table', async () => {
  const table = `LUT_1D_SIZE 2\n${cube(2, (r, g, b) => [g, b, r], '0 0 0\n0.5 1 0.25\n')}`;
  expect((await grade(Float32Array.of(1, 1, 1), [1, 1, 3], table)).values).toEqual([1, 0.25, 0.5]);
});

test('grey becomes colour, and a volume stays a volume', async () => {
  const { shape, values } = await grade(
    new Float32Array(20).fill(0.5),
    [2, 2, 5],
    cube(2, (r) => [r, 0, 1]),
  );
  expect(shape).toEqual([2, 2, 5, 3]);
  expect(values.slice(-3)).toEqual([0.5, 0, 1]);
});

test('the weights are those of the GPU unless --precision or --filter say otherwise', async () => {
  const red = async (...flags) =>
    (
      await grade(
        Float32Array.of(0.3, 0, 0),
        [1, 1, 3],
        cube(2, (...rgb) => rgb),
        ...flags,
      )
    ).values[0];
  expect(await red()).toBe(77 / 256);
  expect(await red('--precision', 'float64')).toBeCloseTo(0.3, 7);
  expect(await red('--filter', 'point')).toBe(0);
});

test('every pixel of a large picture is graded, on two threads', async () => {
  const pixels = Float32Array.from({ length: 600 * 500 * 3 }, (_, i) => (i % 17) / 16);
  const { values } = await grade(pixels, [500, 600, 3], ROTATE_CHANNELS, '--threads', 2);
  expect(values.length).toBe(pixels.length);
  expect(values.findIndex((value, i) => value !== pixels[i % 3 === 0 ? i + 2 : i - 1])).toBe(-1);
});

test('a table that is cut short is refused by name', async () => {
  const table = file('cut.cube', ROTATE_CHANNELS.slice(0, 200));
  expect(
    await fail(1, 'lut', file('in.npy', npy(new Float32Array(3), [1, 1, 3])), table, '-o', file('out.png')),
  ).toContain('cut.cube');
});
