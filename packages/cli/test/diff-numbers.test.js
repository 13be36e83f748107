import { describe, expect, test } from 'vitest';
import { npy, runJson, scratch, seededRandom, succeed } from './support/run.js';

const file = scratch();
const diff = (a, b, ...flags) => runJson('diff', file('a.npy', npy(a)), file('b.npy', npy(b)), flags);
const doubles = (...values) => Float64Array.from(values);
const floats = (...values) => Float32Array.from(values);

describe('float64 keeps its bits', () => {
  test('in .npy', async () => {
    expect(await diff(doubles(1e300), doubles(2e300))).toMatchObject({
      exit: 1,
      largest: { error: 1e300 },
      warnings: [],
    });
    expect(await diff(doubles(1), doubles(1 + 2 ** -52))).toMatchObject({ exit: 1, largest: { ulps: 1 } });
    expect((await diff(doubles(0.1, NaN), doubles(0.1, NaN))).exit).toBe(0);
  });

  test('in raw files of three channels', async () => {
    const [a, b] = [1, 1 + 1e-12].map((last, i) => file(`${i}.raw`, doubles(1, 2, 3, 4, 5, last)));
    expect(await runJson('diff', a, b, '--shape', '2x1', '--type', 'double3')).toMatchObject({ count: 6, equal: 5 });
  });

  test('in text, unless that holds float32', async () => {
    const texts = (a, b) => runJson('diff', file('a.csv', a), file('b.csv', b));
    expect((await texts('1e300', '2e300')).exit).toBe(1);
    expect((await texts('1.00000001', '1.00000002')).exit).toBe(1);
    expect((await texts('0.1', '0.10000000149011612')).exit).toBe(0);
    await succeed('diff', file('a.csv', '0.1'), file('b.npy', npy(doubles(0.1))));
  });
});

test.each([
  [floats(1, 1000), floats(1.001, 1001), ['--relative', 0.002], 0],
  [floats(1, 1000), floats(1.01, 1001), ['--relative', 0.002], 1],
  [floats(0, 1000), floats(1e-7, 1001), ['--relative', 0.002, '--tolerance', 1e-6], 0],
  [floats(1), floats(Infinity), ['--relative', 1, '--ulps', 1e10], 1],
  [floats(1, -(2 ** -149)), floats(1 + 2 ** -22, 2 ** -149), ['--ulps', 2], 0],
  [floats(1, 1), floats(1 + 2 ** -22, 1), ['--ulps', 1], 1],
  [floats(0.1), doubles(0.1), ['--ulps', 0], 0],
  [doubles(1), doubles(1 + 2 ** -50), ['--ulps', 3], 1],
])('%o against %o with %j has %i beyond the tolerance', async (a, b, flags, count) => {
  expect(await diff(a, b, ...flags)).toMatchObject({ exit: count, beyondTolerance: count });
});

test('explains by 255 only a factor of 255', async () => {
  const values = Float32Array.from({ length: 50 }, seededRandom(1));
  const helpFor = async (factor) =>
    (
      await diff(
        values,
        values.map((value) => value * factor),
      )
    ).cause;
  expect(await helpFor(37.2)).toMatchObject({ id: 'constant-scale', help: expect.not.stringContaining('255') });
  expect((await helpFor(255)).help).toContain('255');
});

describe('after lut', () => {
  const shape = [64, 64, 3];
  const waves = Float32Array.from(
    { length: 64 * 64 * 3 },
    (_, i) => 0.5 + 0.4 * Math.sin(0.1 * (Math.floor(i / 3) % 64) + 0.13 * Math.floor(i / 192) + (i % 3)),
  );
  const cube = (blue) =>
    `LUT_3D_SIZE 8\n${Array.from({ length: 512 }, (_, i) => [(i & 7) / 7, ((i >> 3) & 7) / 7, ((i >> 6) + blue) / 7].join(' ')).join('\n')}`;
  async function graded(name, blue, ...flags) {
    await succeed('lut', file('in.npy', npy(waves, shape)), file('table.cube', cube(blue)), flags, '-o', file(name));
    return file(name);
  }

  test('names rounded weights, but not for noise of their size', async () => {
    const exact = await graded('exact.npy', 0, '--precision', 'float32');
    expect((await runJson('diff', await graded('gpu.npy', 0), exact)).cause.id).toBe('weight-rounding');
    const random = seededRandom(2);
    const noisy = file(
      'noisy.npy',
      npy(
        waves.map((value) => value + 5e-4 * (random() - 0.5)),
        shape,
      ),
    );
    expect((await runJson('diff', noisy, exact)).cause.id).toBe('unexplained');
  });

  test('names an offset in one channel', async () => {
    const { cause } = await runJson('diff', await graded('gpu.npy', 0), await graded('shifted.npy', 0.5));
    expect(cause.message).toBe('a constant offset: B is A plus 0.0714 in blue');
  });
});
