import { readFileSync } from 'node:fs';
import { createRuntime } from '@subtexel/core';
import { readTexture } from '@subtexel/io';
import { beforeAll, describe, expect, test } from 'vitest';
import { CAUSE_HELP } from '../dist/diff/cause.js';
import { demoPicture } from '../dist/warp/demo-picture.js';
import {
  describeWithSamples,
  npy,
  readPicture,
  run,
  runJson,
  SAMPLES,
  scratch,
  seededRandom,
  succeed,
} from './support/run.js';

const file = scratch();
const [WIDTH, HEIGHT] = [80, 80];

/** A float picture with the value `at(x, y)` in each cell. */
function picture(at, width = WIDTH, height = HEIGHT) {
  const values = Float32Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));
  return { values, shape: [height, width], at: (x, y) => values[y * width + x] };
}

const save = (name, { values, shape }) => file(name, npy(values, shape));
const diff = (a, b, ...flags) => runJson('diff', save('a.npy', a), save('b.npy', b), flags);

/** Each cause is planted by making that very mistake with the sampler, or with its results. */
function plantCauses(loadPicture) {
  let fetched;
  let rounded;
  let base;
  beforeAll(async () => {
    const cuda = await createRuntime();
    const source = picture(loadPicture());
    const host = {
      desc: cuda.cudaCreateChannelDesc('float'),
      extent: { width: WIDTH, height: HEIGHT, depth: 0 },
      levels: [source.values],
    };
    fetched = (matrix, { address = 'Clamp', precision } = {}) => {
      const addressMode = Array(2).fill(`cudaAddressMode${address}`);
      const texture = cuda.createTexture(host, { filterMode: 'cudaFilterModeLinear', addressMode });
      const values = cuda.sampleGrid(texture, 'tex2D', { width: WIDTH, height: HEIGHT, matrix }, { precision });
      return picture((x, y) => values[y * WIDTH + x]);
    };
    rounded = (matrix, steps) => {
      const [x, y] = [0, 3].map(
        (row) =>
          picture(
            (i, j) =>
              Math.round(steps * (matrix[row] * (i + 0.5) + matrix[row + 1] * (j + 0.5) + matrix[row + 2])) / steps,
          ).values,
      );
      const texture = cuda.createTexture(host, {
        filterMode: 'cudaFilterModeLinear',
        addressMode: Array(2).fill('cudaAddressModeClamp'),
      });
      return { ...source, values: cuda.sample(texture, 'tex2D', { x, y }, { precision: 'float32' }) };
    };
    base = source;
  });

  const [cos, sin] = [Math.cos(0.5), Math.sin(0.5)];
  const turned = (nudge = 0) => [cos, -sin, 40 - 40 * (cos - sin) + nudge, sin, cos, 40 - 40 * (sin + cos) + nudge];
  const moved = (dx, dy) => [1, 0, dx, 0, 1, dy];
  const stretched = (sx, sy) => [sx, 0, -sx / 2 + (sx === 1 ? 0.5 : 0), 0, sy, -sy / 2 + (sy === 1 ? 0.5 : 0)];
  const changed = (change) => picture((x, y) => change(base.at(x, y), x, y));
  const clamped = (x, y) => base.at(Math.max(0, Math.min(WIDTH - 1, x)), Math.max(0, Math.min(HEIGHT - 1, y)));
  const noise = (size, random = seededRandom(5)) => changed((value) => value + size * (random() - 0.5));
  const blurred = () =>
    picture(
      (x, y) => [-1, 0, 1].flatMap((j) => [-1, 0, 1].map((i) => clamped(x + i, y + j))).reduce((a, b) => a + b) / 9,
    );
  const padded = (pitch) => picture((x, y) => (x < WIDTH ? base.at(x, y) : 0), pitch);
  const restrided = ({ values }, stride) => picture((x, y) => values[y * stride + x] ?? 0);

  const PLANTED = [
    ['half-texel-shift', 'on both axes', () => [base, fetched(moved(-0.5, -0.5))], { offset: [-0.5, -0.5] }],
    ['half-texel-shift', 'on A, along y', () => [fetched(moved(0, 0.5)), base], { offset: [0, -0.5] }],
    [
      'half-texel-shift',
      'between two blends',
      () => [fetched(moved(0.2, 0.3)), fetched(moved(0.7, 0.8))],
      { offset: [0.5, 0.5] },
    ],
    ['whole-texel-shift', 'along x', () => [base, fetched(moved(1, 0))], { offset: [1, 0] }],
    [
      'whole-texel-shift',
      'with a border',
      () => [base, fetched(moved(-2, 1), { address: 'Border' })],
      { offset: [-2, 1] },
    ],
    ['shift', 'as half a texel in a turned picture', () => [fetched(turned()), fetched(turned(0.5))]],
    ['swapped-axes', 'of a square', () => [base, picture((x, y) => base.at(y, x))], { axes: ['x', 'y'], reversed: [] }],
    ['swapped-axes', 'of an oblong', () => [picture(base.at, WIDTH, 50), picture((x, y) => base.at(y, x), 50, WIDTH)]],
    ['flipped-axis', 'y', () => [base, picture((x, y) => base.at(x, HEIGHT - 1 - y))], { axes: ['y'] }],
    [
      'flipped-axis',
      'x, beside rounding',
      () => [noise(0.002), picture((x, y) => base.at(WIDTH - 1 - x, y))],
      { axes: ['x'] },
    ],
    ['constant-scale', '255', () => [base, changed((value) => 255 * value)], { factor: 255 }],
    ['constant-scale', '1/255', () => [base, changed((value) => value / 255)], { factor: 1 / 255 }],
    ['constant-scale', '256/255', () => [base, changed((value) => (value * 256) / 255)], { factor: 256 / 255 }],
    [
      'constant-scale',
      '255, cut to bytes',
      () => [base, { ...base, values: Uint8Array.from(base.values, (value) => 255 * value) }],
      { factor: 255 },
    ],
    [
      'row-stride',
      'as padded rows read tightly',
      () => [base, restrided(padded(128), WIDTH)],
      { stride: 128, expected: WIDTH },
    ],
    ['row-stride', 'one too short', () => [base, restrided(base, WIDTH - 1)], { stride: WIDTH - 1, expected: WIDTH }],
    ['row-stride', 'as padding left in', () => [padded(96), base], { stride: 96, expected: WIDTH }],
    [
      'edge-only',
      'as border for clamp',
      () => [fetched(moved(0.3, 0.3)), fetched(moved(0.3, 0.3), { address: 'Border' })],
      { thickness: 1 },
    ],
    [
      'edge-only',
      'beside weight rounding',
      () => [fetched(moved(0.3, 0.3), { precision: 'float64' }), fetched(moved(0.3, 0.3), { address: 'Border' })],
    ],
    ['edge-only', 'in a turned picture', () => [fetched(turned()), fetched(turned(), { address: 'Border' })]],
    ['weight-rounding', 'in a turned picture', () => [fetched(turned()), fetched(turned(), { precision: 'float64' })]],
    [
      'weight-rounding',
      'at one fraction',
      () => [fetched(moved(0.3, 0.1), { precision: 'float32' }), fetched(moved(0.3, 0.1))],
    ],
    [
      'weight-rounding',
      'in bytes',
      () =>
        [undefined, 'float64'].map((precision) => ({
          ...base,
          values: Uint8Array.from(fetched(turned(), { precision }).values, (value) => Math.round(255 * value)),
        })),
    ],
    [
      'float-rounding',
      'of exact weights',
      () => [base, changed((value) => Math.fround(Math.fround(value / 3) * 3.0000002))],
    ],
    ['constant-offset', 'of 0.001', () => [base, changed((value) => value + 0.001)], { offsets: [0.001] }],
    ['corner-aligned', 'as i / (N - 1)', () => [base, fetched(stretched(80 / 79, 80 / 79))], { reach: 0.5 }],
    ['corner-aligned', 'on A, along x', () => [fetched(stretched(80 / 79, 1)), base], { axes: ['x'], reach: -0.5 }],
    [
      'coarse-weights',
      'as 5 bits',
      () => [fetched(turned(), { precision: 'float32' }), rounded(turned(), 32)],
      { step: 1 / 32 },
    ],
    ['coarse-weights', 'beside a GPU', () => [rounded(turned(), 32), fetched(turned())]],
    ['all-zero', 'in B', () => [base, changed(() => 0)]],
    ['too-large', 'as noise', () => [base, noise(0.3)]],
    ['too-large', 'as one NaN', () => [base, changed((value, x, y) => (x === 30 && y === 40 ? NaN : value))]],
    ['unexplained', 'as a small offset', () => [base, changed((value, x) => value + 0.002 + 0.001 * (x % 2))]],
  ];

  test.each(PLANTED)('names %s, planted %s', async (id, _how, plant, details) => {
    expect(await diff(...plant())).toMatchObject({ exit: 1, cause: { id, ...(details && { details }) } });
  });

  // Each of these resembles its cause, and is not it.
  const LOOKALIKES = [
    ['half-texel-shift', 'a blur', () => [base, blurred()]],
    ['half-texel-shift', 'a whole texel', () => [base, fetched(moved(1, 1))]],
    ['whole-texel-shift', 'half a texel', () => [base, fetched(moved(0.5, 0.5))]],
    ['shift', 'a slight turn', () => [base, fetched([1, -0.03, 1.2, 0.03, 1, -1.2])]],
    ['swapped-axes', 'a swap of one half', () => [base, changed((value, x, y) => (x > y ? base.at(y, x) : value))]],
    [
      'flipped-axis',
      'noise on a symmetric picture',
      () => [noise(0.1), base].map(({ at }) => picture((x, y) => at(Math.min(x, WIDTH - 1 - x), y))),
    ],
    ['constant-scale', 'a gamma curve', () => [base, changed((value) => value ** 2.2)]],
    [
      'constant-scale',
      'another picture in 0…255',
      () => [changed((value) => 0.5 + value / 20), changed((_, x, y) => 128 + 12 * base.at((3 * y) % WIDTH, x))],
    ],
    ['row-stride', 'a move by one row', () => [base, fetched(moved(0, 1))]],
    [
      'edge-only',
      'a bad edge and one bad cell inside',
      () => [base, changed((value, x, y) => (x === 0 || (x === 30 && y === 40) ? 2 : value))],
    ],
    ['weight-rounding', 'a small offset', () => [base, changed((value) => value + 0.001)]],
    ['weight-rounding', 'faint noise', () => [base, noise(0.0005)]],
    ['weight-rounding', 'small noise', () => [base, noise(0.012)]],
    ['float-rounding', 'rounded weights', () => [fetched(turned()), fetched(turned(), { precision: 'float32' })]],
    ['constant-offset', 'a ramp added', () => [base, changed((value, x) => value + x / 100)]],
    ['corner-aligned', 'a blur', () => [base, blurred()]],
    ['coarse-weights', 'noise', () => [base, noise(0.002)]],
    [
      'coarse-weights',
      '8 bits in a picture enlarged 7 times',
      () => [undefined, 'float64'].map((precision) => fetched([0.137, 0, 30, 0, 0.137, 30], { precision })),
    ],
    ['all-zero', 'zeros in one half', () => [base, changed((value, _x, y) => (y < 40 ? value : 0))]],
    [
      'too-large',
      'rounded weights in a shrunken picture',
      () => [undefined, 'float64'].map((precision) => fetched([1.7, 0.1, -9, 0.1, 1.7, -9], { precision })),
    ],
    [
      'unexplained',
      'rounded weights in a zoomed picture',
      () => [undefined, 'float64'].map((precision) => fetched([0.41, 0, 20, 0, 0.41, 20], { precision })),
    ],
  ];

  test.each(LOOKALIKES)('does not name %s for %s', async (id, _what, make) => {
    const { cause } = await diff(...make());
    expect(cause.id).not.toBe(id);
  });

  test('every cause has both kinds of test', () => {
    const grey = Object.keys(CAUSE_HELP).filter((id) => id !== 'swapped-channels');
    for (const cases of [PLANTED, LOOKALIKES]) expect(new Set(cases.map(([id]) => id))).toEqual(new Set(grey));
  });
}

const ribbons = demoPicture();
const ribbonAt = (x, y, channel) => ribbons.levels[0][4 * ((y + 21) * ribbons.extent.width + x + 45) + channel] / 255;

describe('in the demo picture', () => plantCauses(() => (x, y) => ribbonAt(x, y, 0)));

describeWithSamples("in NVIDIA's teapot", () =>
  plantCauses(() => {
    const [texels] = readTexture(readFileSync(`${SAMPLES}cuda-samples/teapot512.pgm`)).levels;
    return (x, y) => texels[(4 * y + 100) * 512 + 4 * x + 100] / 255;
  }),
);

describe('in colour', () => {
  const colour = (order, dx = 0) => ({
    ...picture((i, y) => ribbonAt(Math.floor(i / 3) + dx, y, order[i % 3]), 3 * WIDTH),
    shape: [HEIGHT, WIDTH, 3],
  });

  test('names swapped-channels for BGR, and not for one channel twice', async () => {
    expect((await diff(colour([0, 1, 2]), colour([2, 1, 0]))).cause.id).toBe('swapped-channels');
    expect((await diff(colour([0, 1, 2]), colour([2, 1, 2]))).cause.id).toBe('too-large');
  });

  test('finds a shift, and counts only the channels that the files have', async () => {
    expect(await diff(colour([0, 1, 2]), colour([0, 1, 2], 1))).toMatchObject({
      count: 3 * WIDTH * HEIGHT,
      cause: { id: 'whole-texel-shift' },
    });
  });
});

test('finds causes along the depth of a volume', async () => {
  const volume = (at) => ({
    ...picture((x, row) => at(x, row % 12, Math.floor(row / 12)), 12, 144),
    shape: [12, 12, 12],
  });
  const at = (x, y, z) => ribbonAt(7 * x + 90 * z, 11 * y + 13 * z, 1);
  expect(
    (
      await diff(
        volume(at),
        volume((x, y, z) => at(z, y, x)),
      )
    ).cause.details.axes,
  ).toEqual(['x', 'z']);
  expect(
    (
      await diff(
        volume(at),
        volume((x, y, z) => at(x, y, z + 1)),
      )
    ).cause.details.offset,
  ).toEqual([0, 0, 1]);
});

describe('the report', () => {
  const ramp = picture((x, y) => x + 10 * y, 10, 6);
  const spoiled = (value) => picture((x, y) => (x === 4 && y === 3 ? value : ramp.at(x, y)), 10, 6);

  test('counts equal bits and says where the largest error is', async () => {
    expect(await diff(ramp, spoiled(50))).toMatchObject({
      count: 60,
      equal: 59,
      largest: { error: 16, x: 4, y: 3, a: 34, b: 50 },
    });
    const { stdout } = await run('diff', file('a.npy'), file('b.npy'));
    expect(stdout).toMatch(/59 of 60 values.*\n.*16 .*at x 4, y 3: A 34, B 50/);
  });

  test('exits with 0 for equal bits or within the tolerance', async () => {
    expect(await diff(spoiled(NaN), spoiled(NaN))).toMatchObject({ exit: 0, identical: true, cause: null });
    expect(await diff(spoiled(0), spoiled(-0))).toMatchObject({ exit: 1, equal: 59 });
    expect((await diff(ramp, spoiled(35), '--tolerance', 1)).exit).toBe(0);
    expect((await diff(ramp, spoiled(NaN), '--tolerance', 1)).exit).toBe(1);
  });

  test('draws a heat map that is black where the values agree', async () => {
    await diff(ramp, spoiled(50), '--heatmap', file('heat.png'));
    const { size, values } = readPicture(file('heat.png'));
    expect(size).toEqual([10, 6]);
    expect(values.flatMap((value, i) => (i % 4 === 0 && value > 0 ? [i / 4] : []))).toEqual([34]);
  });

  test('says so when the shapes differ', async () => {
    expect(await diff(ramp, picture(Math.hypot, 7, 7))).toMatchObject({ exit: 1, sameShape: false, cause: null });
  });

  test('pairs raw dumps, flat arrays and CSV with pictures', async () => {
    const a = save('a.npy', ramp);
    await succeed('diff', a, file('dump.raw', ramp.values), '--shape', '10x6', '--type', 'float');
    await succeed('diff', file('flat.npy', npy(ramp.values)), a);
    const pairs = Float32Array.from({ length: 40 }, (_, i) => i / 10);
    const csv = Array.from({ length: 20 }, (_, row) => `${(2 * row) / 10},${(2 * row + 1) / 10}\n`).join('');
    await succeed('diff', file('pairs.npy', npy(pairs, [20, 2])), file('pairs.csv', `r,g\n${csv}`));
  });
});
