import { createRuntime, CudaError } from '@subtexel/core';
import { expect } from 'vitest';

/** A runtime, and the list that its warnings go to. */
export async function setUp(options) {
  const warnings = [];
  const cuda = await createRuntime({ ...options, onWarning: (warning) => warnings.push(warning) });
  return { cuda, warnings, float: cuda.cudaCreateChannelDesc('float') };
}

/** A runtime with unshared memory, as on a page without cross-origin isolation, and its list of warnings. */
export async function setUpUnshared(options) {
  globalThis.crossOriginIsolated = false;
  try {
    return await setUp(options);
  } finally {
    delete globalThis.crossOriginIsolated;
  }
}

/** The `CudaError` that an action throws. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof CudaError) return error;
    throw error;
  }
  return expect.unreachable('no error was thrown');
}

/** `count` floats from `first` on. */
export const ramp = (count, first = 0) => Float32Array.from({ length: count }, (_, index) => first + index);

/** A new device buffer with the bytes of a typed array. */
export function upload(cuda, values) {
  const devPtr = cuda.cudaMalloc(values.byteLength);
  cuda.cudaMemcpy(devPtr, values, values.byteLength, 'cudaMemcpyHostToDevice');
  return devPtr;
}

/** The `cudaResourceDesc` of an array. */
export const overArray = (array) => ({ resType: 'cudaResourceTypeArray', array });

/** A seeded source of whole numbers below a bound (Park and Miller's generator). */
export function seeded(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}
