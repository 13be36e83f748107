import { expect, test } from 'vitest';
import { fail, npy, runJson, scratch, succeed } from './support/run.js';

const file = scratch();
const image = file('image.npy', npy(Float32Array.of(0, 256, 512, 1024), [2, 2]));

test('shows texels, weights, bits, the ideal value and the gap', async () => {
  // The fractions 0.3 and 0.25 become 77 and 64 in 256ths.
  const lines = (await succeed('explain', image, 0.8, 0.75)).split('\n').map((line) => line.trim().split(/ {2,}/));
  expect(lines[0]).toEqual(['tex2D(0.8, 0.75)']);
  expect(lines.slice(-11, -1)).toEqual([
    ['texel (x, y)', 'weight', 'value'],
    ['(0, 0)', '134/256', '0'],
    ['(1, 0)', '58/256', '256'],
    ['(0, 1)', '45/256', '512'],
    ['(1, 1)', '19/256', '1024'],
    [''],
    ['result', '224'],
    ['bits', '0x43600000'],
    ['ideal', '224.000004'],
    ['gap', '-0.00000381'],
  ]);
});

test('gives the same as data', async () => {
  const { taps, result, bits } = await runJson('explain', image, 0.8, 0.75);
  expect({ weights: taps.map(({ weight }) => weight), result, bits }).toEqual({
    weights: [134, 58, 45, 19],
    result: 224,
    bits: [0x43600000],
  });
});

test('takes negative coordinates, and marks border taps', async () => {
  expect(await succeed('explain', image, -0.25, '-1e-3', '--border', 5)).toMatch(/\(-1, -1\) border +\d+\/256 +5\n/);
});

test('takes the other arguments of a fetch from flags', async () => {
  const stack = [
    file(
      'stack.npy',
      npy(
        Float32Array.from({ length: 30 }, (_, i) => i),
        [3, 2, 5],
      ),
    ),
    '--layout',
    'layered',
  ];
  expect(await runJson('explain', stack, 0.5, 0.5, '--layer', 2)).toMatchObject({ fetch: 'tex2DLayered', result: 20 });
  expect(await runJson('explain', image, 1, 1, '--comp', 0)).toMatchObject({
    fetch: 'tex2Dgather',
    result: { x: 512, y: 1024, z: 256, w: 0 },
  });
  expect(await runJson('explain', image, 1.5, 0.5, '--dpdx', '1,0', '--dpdy', '0,1')).toMatchObject({
    fetch: 'tex2DGrad',
    result: 256,
  });
  expect(await fail(2, 'explain', stack, 0.5, 0.5)).toContain('--layer');
});

test('adds the result of another precision', async () => {
  expect((await runJson('explain', image, 0.501, 0.5, '--precision', 'float64')).other.values[0]).toBeCloseTo(0.256, 4);
});

test('refuses what is no coordinate', async () => {
  expect(await fail(2, 'explain', image, 1)).toContain('tex2D takes x, y');
  expect(await fail(2, 'explain', image, 1, 'two')).toContain('Y takes a number');
});
