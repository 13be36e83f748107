import { fmaf } from '@subtexel/core';
import { expect, test } from 'vitest';
import { errorOf, seeded, setUp } from './support.js';

/** Runs `action` as a kernel's only thread, and returns its result. */
function inKernel(cuda, action) {
  let result;
  cuda.launch((t) => (result = action(t)), { gridDim: 1, blockDim: 1, sharedMem: 4 });
  return result;
}

test.each([
  ['atomicAdd', Uint32Array, 2 ** 32 - 1, [2], 1],
  ['atomicAdd', Float32Array, 2 ** 24, [1], 2 ** 24],
  ['atomicAdd', Float64Array, 2 ** 24, [1], 2 ** 24 + 1],
  ['atomicAdd', BigUint64Array, 2n ** 40n, [1n], 2n ** 40n + 1n],
  ['atomicSub', Int32Array, 1, [3], -2],
  ['atomicExch', Int32Array, 1, [3], 3],
  ['atomicExch', Float32Array, 1.5, [-0], -0],
  ['atomicMin', Int32Array, 1, [-1], -1],
  ['atomicMin', Uint32Array, 1, [-1], 1],
  ['atomicMax', Uint32Array, 1, [-1], 2 ** 32 - 1],
  ['atomicMax', BigInt64Array, -5n, [-2n], -2n],
  ['atomicAnd', Int32Array, 6, [3], 2],
  ['atomicOr', Int32Array, 6, [3], 7],
  ['atomicXor', Int32Array, 6, [3], 5],
  ['atomicInc', Uint32Array, 2, [3], 3],
  ['atomicInc', Uint32Array, 3, [3], 0],
  ['atomicDec', Uint32Array, 2, [3], 1],
  ['atomicDec', Uint32Array, 0, [3], 3],
  ['atomicDec', Uint32Array, 9, [3], 3],
  ['atomicCAS', Int32Array, 4, [4, 9], 9],
  ['atomicCAS', Int32Array, 4, [5, 9], 4],
])('%s, case %#, returns the old value and stores the new', async (name, type, old, operands, stored) => {
  const { cuda } = await setUp({ memoryBytes: 512 });
  const array = cuda.cudaMalloc(32).add(8).view(type, 2);
  array[1] = old;
  expect([inKernel(cuda, (t) => t[name](array, 1, ...operands)), array[1], Number(array[0])]).toEqual([old, stored, 0]);
});

test('a float sum drops denormals in global memory, and keeps them in shared memory', async () => {
  const { cuda } = await setUp();
  const sumIn = (t, array) => [t.atomicAdd(array, 0, 2 ** -140), t.atomicAdd(array, 0, 2 ** -140), array[0]][2];
  const global = cuda.cudaMalloc(4).view(Float32Array);
  expect(inKernel(cuda, (t) => [sumIn(t, global), sumIn(t, new Float32Array(t.shared))])).toEqual([0, 2 ** -139]);
});

test('an atomic refuses the wrong array, index or value', async () => {
  const { cuda } = await setUp();
  const idOf = (...args) => errorOf(() => inKernel(cuda, (t) => t.atomicMin(...args))).id;
  const ints = new Int32Array(2);
  expect([idOf(new Float32Array(2), 0, 1), idOf(null, 0, 1), idOf(ints, '0', 1), idOf(ints, 0, 1n)]).toEqual(
    Array(4).fill('invalid-argument'),
  );
  expect([idOf(ints, -1, 1), idOf(ints, 0.5, 1), idOf(ints, NaN, 1)]).toEqual(Array(3).fill('atomic-out-of-bounds'));
});

/** Computes `a * b + c` exactly, in integer multiples of 2⁻²⁹⁸, and rounds it to float32 with ties to even. */
function exactFmaf(a, b, c) {
  const [x, y, z] = [a, b, c].map((value) => BigInt(value * 2 ** 149));
  const sum = x * y + (z << 149n);
  const size = sum < 0n ? -sum : sum;
  const shift = BigInt(Math.max(size.toString(2).length - 24, 149));
  const [whole, rest, half] = [size >> shift, size % (1n << shift), 1n << (shift - 1n)];
  const rounded = whole + BigInt(rest > half || (rest === half && whole % 2n === 1n));
  return Math.fround((sum < 0n ? -1 : 1) * Number(rounded) * 2 ** (Number(shift) - 298));
}

test('fmaf rounds once, also where rounding through float64 goes wrong', () => {
  const random = seeded(2);
  const float = (bits, exponent) =>
    Math.fround((random(2) ? -1 : 1) * (2 ** (bits - 1) + random(2 ** (bits - 1))) * 2 ** exponent);
  let doubleRoundings = 0;
  for (let round = 0; round < 20_000; round++) {
    // Short factors put the product on a tie between two floats, which a tiny addend must then break.
    const [bits, scale] = [round % 2 ? 13 : 24, random(120) - 85];
    const [a, b, c] = [float(bits, scale), float(bits, scale), float(24, 2 * scale + 10 - random(90))];
    if (Number.isFinite(c)) expect(fmaf(a, b, c)).toBe(exactFmaf(a, b, c));
    if (fmaf(a, b, c) !== Math.fround(a * b + c)) doubleRoundings++;
  }
  expect(doubleRoundings).toBeGreaterThan(100);
  expect([fmaf(0, -1, -0), fmaf(1, 1, -1), fmaf(Infinity, 0, 1), fmaf(3e38, 2, -3e38), fmaf(3e38, 2, 0)]).toEqual([
    -0,
    0,
    NaN,
    Math.fround(3e38),
    Infinity,
  ]);
});
