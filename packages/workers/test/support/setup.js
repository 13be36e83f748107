import { createRuntime } from '@subtexel/core';
import { createPool } from '@subtexel/workers';
import { expect, onTestFinished } from 'vitest';
import { MODES, watchWorkers, withMemory } from './host.js';

export { MODES };

/** Enough fetches to reach the workers, and no multiple of a vector or a chunk. */
export const COUNT = 150_001;

/** A runtime and a pool that last as long as the test, with the runtime's warnings and the pool's threads so far. */
export async function open(mode, { threads = 2, prepare, ...options } = {}) {
  const [warnings, workers] = [[], []];
  const cuda = await withMemory(mode, () =>
    createRuntime({ onWarning: (warning) => warnings.push(warning), ...options }),
  );
  const prepared = prepare?.(cuda);
  onTestFinished(watchWorkers((worker) => workers.push(worker)));
  const pool = await createPool(cuda, { threads });
  onTestFinished(() => pool.close());
  expect(pool.shared).toBe(mode === 'shared');
  return { cuda, pool, warnings, workers, prepared };
}

/** Repeatable numbers from `low` to `high`. */
export function noise(length, low, high, seed = 1, type = Float32Array) {
  const values = new type(length);
  for (let index = 0, state = seed; index < length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    values[index] = low + (state / 2 ** 32) * (high - low);
  }
  return values;
}

export const LINEAR = { filterMode: 'cudaFilterModeLinear', addressMode: Array(3).fill('cudaAddressModeClamp') };

/** A 64×64 float texture of noise, or a volume that is `depth` deep. */
export function noiseTexture(cuda, { depth = 0, texDesc = LINEAR } = {}) {
  const levels = [noise(64 * 64 * (depth || 1), -5, 5)];
  const extent = { width: 64, height: 64, depth };
  return cuda.createTexture({ desc: cuda.cudaCreateChannelDesc('float'), extent, levels }, texDesc);
}

/** A copy of a typed array in device memory. */
export function upload(cuda, values) {
  const devPtr = cuda.cudaMalloc(values.byteLength);
  cuda.cudaMemcpy(devPtr, values, values.byteLength, 'cudaMemcpyHostToDevice');
  return devPtr;
}

/** A texture over linear memory of floats. */
export function linearTexture(cuda, devPtr, sizeInBytes) {
  const desc = cuda.cudaCreateChannelDesc('float');
  return cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes }, {});
}

/** A grid that turns and covers a 64×64 texture. */
export const gridOf = (width, height) => ({ width, height, matrix: [60 / width, 0.01, -1, -0.01, 70 / height, 2] });

const bytesOf = ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength);

export function expectSameBits(actual, expected) {
  expect([actual.constructor, actual.length]).toEqual([expected.constructor, expected.length]);
  expect(
    expected.some((value) => value !== 0),
    'the expected values are not all zeros',
  ).toBe(true);
  const [actualBytes, expectedBytes] = [bytesOf(actual), bytesOf(expected)];
  for (let at = 0; at < expectedBytes.length; at++) {
    if (actualBytes[at] === expectedBytes[at]) continue;
    const index = Math.floor(at / expected.BYTES_PER_ELEMENT);
    expect.fail(`at ${index}: ${actual[index]} is not ${expected[index]}`);
  }
}

/** A copy of a typed array in a shared buffer, where the host has those. */
export function inSharedBuffer(values) {
  const copy = new values.constructor(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(values.byteLength));
  copy.set(values);
  return copy;
}

/** What a function throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.fail('it did not throw');
}

/** Records the calls that the pool makes of its workers from now on, as `[method, args]`. */
export function spyOnRequests(workers, onRequest) {
  const requests = [];
  for (const worker of workers) {
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (message, transfer) => {
      // Comlink also posts a release when a worker is collected.
      if (!message.argumentList) return;
      const request = message.argumentList.map(({ value }) => value);
      requests.push(request);
      post(message, transfer);
      onRequest?.(worker);
    };
  }
  return requests;
}
