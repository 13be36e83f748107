import { channelDescOf, createRuntime } from '@subtexel/core';
import { applyLut, ImageError, remap, resize, rotate, warp } from '@subtexel/image';
import { createPool } from '@subtexel/workers';
import { expect, test } from 'vitest';
import { deviceOf } from '../src/engine/kernels.js';
import { noise } from './reference.js';

const LUT = {
  desc: channelDescOf('float4'),
  extent: { width: 2, height: 2, depth: 2 },
  levels: [noise(8, 1, 4, Float32Array).data],
};
const PLAIN = { antialias: false, premultiply: false };
const shuffle = ({ width, height }) => {
  const [x, y] = [4, 5].map((seed) =>
    noise(width, height, 1, Float32Array, seed).data.map((v, i) => 3 * v + (i % width)),
  );
  return { x, y, width, height };
};

/** One call of each path, all with a result of the image's size. */
const callsOn = (image, map = shuffle(image), { width, height } = image) => [
  (options) => resize(image, { width, height, filter: 'cubic', ...options }),
  (options) => rotate(image, 20, { width, height, ...options }),
  (options) => warp(image, [1, 0.1, 0, 0, 1, 0, 0, -0.001, 1], options),
  (options) => warp(image, [1, 0.1, 0, 0, 1, 0, 0, -0.001, 1], { ...PLAIN, ...options }),
  (options) => remap(image, map, options),
  (options) => remap(image, map, { ...PLAIN, ...options }),
  (options) => applyLut(image, LUT, options),
];

test('a thousand frames through one out do not grow memory', async () => {
  const image = noise(48, 32, 4, Uint8ClampedArray);
  const [out, calls] = [new Uint8ClampedArray(image.data.length), callsOn(image)];
  const { context } = await deviceOf();
  for (const call of calls) await call({ out });
  const before = context.heap.buffer.byteLength;
  for (let frame = 0; frame < 1000; frame++) expect((await calls[frame % calls.length]({ out })).data).toBe(out);
  expect([context.heap.buffer.byteLength, context.heap.used, context.handles.size]).toEqual([before, 0, 0]);
});

test("out may be the image's own data", async () => {
  for (const index of callsOn(noise(9, 7, 3)).keys()) {
    const image = noise(300, 200, 3);
    const call = callsOn(image)[index];
    const expected = await call();
    expect(Buffer.compare((await call({ out: image.data })).data, expected.data)).toBe(0);
  }
});

test("a pool gives the same bytes, and leaves its runtime's memory clean", async () => {
  const warnings = [];
  const cuda = await createRuntime({ onWarning: (warning) => warnings.push(warning) });
  const pool = await createPool(cuda, { threads: 2 });
  const image = noise(401, 300, 3);
  const tiles = (options) => warp(image, [90, 0, 0, 0, 90, 0], { width: 300, height: 120, edge: 'wrap', ...options });
  for (const call of [...callsOn(image), tiles]) {
    const reports = [];
    const result = await call({ pool, onProgress: (...report) => reports.push(report) });
    expect(Buffer.compare(result.data, (await call()).data)).toBe(0);
    expect(reports.at(-1)).toEqual([result.height, result.height]);
  }
  expect(
    cuda
      .cudaMalloc(2 ** 21)
      .view(Int32Array)
      .some(Boolean),
  ).toBe(false);
  expect(warnings).toEqual([]);
  await pool.close();
  await expect(rotate(image, 1, { pool })).rejects.toThrow('the pool is closed');
});

test('an aborted job rejects with the reason, and leaves out alone', async () => {
  const image = noise(400, 300, 1);
  const out = new Uint8Array(image.data.length);
  for (const call of callsOn(image)) {
    const controller = new AbortController();
    await expect(call({ out, signal: controller.signal, onProgress: () => controller.abort('stop') })).rejects.toBe(
      'stop',
    );
  }
  await expect(resize(image, { width: 9000, filter: 'cubic', signal: AbortSignal.timeout(1) })).rejects.toThrow(
    /timeout/,
  );
  expect(out.some(Boolean)).toBe(false);
  expect((await deviceOf()).context.heap.used).toBe(0);
});

const image = noise(4, 3, 4);
const volume = { ...LUT, extent: { width: 2, height: 2, depth: 2 } };

test.each([
  [() => resize(undefined, { width: 2 }), 'bad-image', 'the image is missing, but must be { data, width, height }'],
  [() => resize({ ...image, data: [1] }, { width: 2 }), 'bad-image', 'must be a typed array of bytes'],
  [() => resize({ ...image, width: 5 }, { width: 2 }), 'bad-image', 'has 48 values, but 5×3 pixels need 15 for each'],
  [() => resize({ ...image, channels: 3 }, { width: 2 }), 'bad-image', 'need 36 with 3 channels'],
  [() => resize(volume, { width: 2 }), 'bad-image', 'has 2 slices or layers'],
  [() => resize(image), 'bad-size', 'resize needs a width, a height or both'],
  [() => resize(image, 320), 'bad-option', 'options is 320, but must be an object such as { width }'],
  [() => resize(image, { width: 0 }), 'bad-size', 'width is 0, but must be a whole number of pixels'],
  [() => resize(image, { height: 2.5 }), 'bad-size', 'height is 2.5'],
  [() => resize(image, { width: '3' }), 'bad-size', "width is '3'"],
  [() => resize(image, { width: 1e5 }), 'too-large', '100000×75000 pixels is too large'],
  [() => resize(noise(1, 1, 4, Float32Array), { width: 16384 }), 'too-large', 'not enough memory'],
  [() => resize(image, { widht: 2 }), 'bad-option', "there is no option 'widht'"],
  [() => rotate(image, NaN), 'bad-option', 'the angle is NaN'],
  [() => rotate(image, 1, { filter: 'bicubic' }), 'bad-option', "one of 'nearest', 'linear', 'cubic'"],
  [() => rotate(image, 1, { antialias: 'false' }), 'bad-option', 'must be true or false'],
  [() => rotate(image, 1, { background: '#fff' }), 'bad-option', 'an array of 4'],
  [() => rotate(image, 1, { background: [255, 0, 0, 0.5] }), 'bad-option', 'a whole number from 0 to 255'],
  [() => rotate(image, 0, { out: new Float32Array(48) }), 'bad-option', "like the image's Uint8Array"],
  [() => rotate(image, 0, { out: new Uint8Array(47) }), 'bad-option', 'out has 47 values'],
  [() => rotate(image, 0, { pool: 4 }), 'bad-option', 'what createPool resolved to'],
  [() => warp(image, [1, 0, 0, 1]), 'bad-matrix', '6 numbers (affine) or 9 (perspective)'],
  [() => warp(image, [1, 0, NaN, 0, 1, 0]), 'bad-matrix', 'matrix[2] is NaN'],
  [() => warp(image, [0.1, 0.2, 0, 0.3, 0.6, 0]), 'bad-matrix', 'the matrix is singular'],
  [() => warp(image, [1, 2, 3, 4, 5, 6, 7, 8, 9]), 'bad-matrix', 'the matrix is singular'],
  [() => warp(image, [1, 0, 0, 0, 1, 0, 0, 0.5, 1], { fit: true }), 'bad-matrix', 'goes to infinity'],
  [() => remap(image, { x: [1, 2], y: [1], width: 2, height: 1 }), 'bad-map', "the map's y has 1 values"],
  [() => remap(image, { x: [null], y: [1], width: 1, height: 1 }), 'bad-map', 'x[0] is null'],
  [() => remap(image, { x: [1], y: [1], width: 1, height: 1, edge: 'wrap' }), 'bad-map', "has the option 'edge'"],
  [() => applyLut(image, new Uint8Array(9)), 'bad-table', 'what readLut returns'],
  [() => applyLut(image, { ...LUT, levels: [new Float32Array(4)] }), 'bad-table', 'four floats for each'],
])('bad input is refused in plain words: %s', async (call, id, words) => {
  const error = await call().catch((reason) => reason);
  expect(error).toBeInstanceOf(ImageError);
  expect(error).toMatchObject({ id, message: expect.stringContaining(words) });
  expect(`${error.message} ${error.help}`).not.toMatch(/cuda|\btexel|tex2D/i);
});
