// How to test a CUDA kernel without a GPU. Fetches have the hardware's bits, so no comparison needs a tolerance.

import { createRuntime } from 'subtexel';
import { afterEach, expect, test } from 'vitest';
import { loadRotate } from '../dist/ported-kernel/rotate.js';

// Anything legal but suspicious, such as wrapping unnormalised coordinates, fails the test.
const cuda = await createRuntime({ onWarning: ({ message }) => expect.fail(message) });
const rotate = await loadRotate(cuda);

afterEach(() => expect(cuda.listAllocations(), 'device memory leaked').toEqual([]));

/** A 4×4 image that is black but for one texel. */
const dotAt = (x, y) => Float32Array.from({ length: 16 }, (_, i) => (i === 4 * y + x ? 4 : 0));
const rowsOf = (image) => [0, 4, 8, 12].map((start) => image.slice(start, start + 4).join(' '));

test('with no turn, a texel spreads over four pixels: the kernel samples at corners, not centres', () => {
  expect(rowsOf(rotate(dotAt(1, 0), 4, 0))).toEqual(['0 1 1 0', '0 1 1 0', '0 0 0 0', '0 0 0 0']);
});

test('the last texel wraps round to the first row and column', () => {
  expect(rowsOf(rotate(dotAt(3, 3), 4, 0))).toEqual(['1 0 0 1', '0 0 0 0', '0 0 0 0', '1 0 0 1']);
});

test('a quarter turn takes the top edge to the left edge', () => {
  expect(rowsOf(rotate(dotAt(1, 0), 4, Math.PI / 2))).toEqual(['0 0 0 0', '0 0 0 0', '1 1 0 0', '1 1 0 0']);
});

test('every pixel is written when the side is no multiple of the block', () => {
  const grey = new Float32Array(13 * 13).fill(0.75);
  expect(rotate(grey, 13, 0.3)).toEqual(grey);
});

test('the filter has 8-bit weights: black and white blend only in 256ths', () => {
  const stripes = Float32Array.from({ length: 32 * 32 }, (_, i) => i % 2);
  const levels = new Set(rotate(stripes, 32, 0.3).map((value) => 256 * value));
  expect(levels.size).toBeGreaterThan(100);
  expect([...levels].filter((level) => !Number.isInteger(level))).toEqual([]);
});

test('too few texels are an error, where a GPU would copy whatever came next', () => {
  expect(() => rotate(new Float32Array(15), 4, 0)).toThrow(
    expect.objectContaining({ status: 'cudaErrorInvalidValue' }),
  );
});
