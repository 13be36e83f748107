import { createRuntime } from '@subtexel/core';
import { expect } from 'vitest';

export const BACKENDS = ['simd', 'scalar'];
export const LINEAR = 'cudaFilterModeLinear';
export const NORMALIZED = 'cudaReadModeNormalizedFloat';

/** All three axes in one mode: 'Wrap', 'Clamp', 'Mirror' or 'Border'. */
export const modes = (name) => Array(3).fill(`cudaAddressMode${name}`);

/** A runtime, and the warnings that it gives. */
export async function start(options = {}) {
  const warnings = [];
  const cuda = await createRuntime({ onWarning: (warning) => warnings.push(warning), ...options });
  return { cuda, warnings, ids: () => warnings.map(({ id }) => id) };
}

/** A clamped texture of one or more levels. */
export function texture(cuda, type, [width, height = 0, depth = 0], levels, texDesc = {}, flags = 0) {
  const desc = typeof type === 'string' ? cuda.cudaCreateChannelDesc(type) : type;
  const host = { desc, extent: { width, height, depth }, flags, levels: Array.isArray(levels) ? levels : [levels] };
  return cuda.createTexture(host, { addressMode: modes('Clamp'), ...texDesc });
}

/** A copy of a typed array in device memory. */
export function upload(cuda, values) {
  const pointer = cuda.cudaMalloc(values.byteLength);
  cuda.cudaMemcpy(pointer, values, values.byteLength, 'cudaMemcpyHostToDevice');
  return pointer;
}

/** A seeded source of numbers in [0, 1). */
export function random(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const bitsOf = (values) => [...new Uint32Array(values.buffer, values.byteOffset, values.length)];

export function expectSameBits(actual, expected, label = '') {
  expect(actual.constructor, label).toBe(expected.constructor);
  expect(actual.length, label).toBe(expected.length);
  const [left, right] = [actual, expected].map((each) => new Uint8Array(each.buffer, each.byteOffset, each.byteLength));
  const at = Math.floor(left.findIndex((byte, index) => byte !== right[index]) / actual.BYTES_PER_ELEMENT);
  expect(at, `${label}: value ${at} is ${actual[at]}, not ${expected[at]}`).toBe(-1);
}

/** The id of the CudaError that a function throws. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error.id ?? error;
  }
  return 'no error';
}
