import { compile } from '@subtexel/compiler';
import { createRuntime } from '@subtexel/core';
import { createPool } from '@subtexel/workers';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';

const SOURCE = `texture<float, 2> image;
__constant__ float gain;
__global__ void rowSums(float *sums, int count) {
  __shared__ float parts[32];
  parts[threadIdx.x] = gain * tex2D(image, threadIdx.x, blockIdx.x % 32);
  __syncthreads();
  if (threadIdx.x == 0) for (float part : parts) sums[blockIdx.x] += part;
  if (threadIdx.x == 0 && blockIdx.x % 100 == 0) printf("%d ", blockIdx.x);
}
__global__ void busy(float *value, int rounds) { for (int i = 0; i != rounds; i += 2) *value = sqrtf(*value + i); }`;

describe.each([true, false])('with memory shared: %s', (shared) => {
  let cuda, module, pool, sums, array;
  const printed = [];
  const ROWS = { gridDim: 320, blockDim: 32 };
  beforeAll(async () => {
    vi.stubGlobal('crossOriginIsolated', shared);
    cuda = await createRuntime();
    vi.unstubAllGlobals();
    [module, pool] = await Promise.all([
      compile(cuda, SOURCE, { onPrint: (text) => printed.push(text) }),
      createPool(cuda, { threads: 2 }),
    ]);
    array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 32, 32);
    const pixels = Float32Array.from({ length: 1024 }, (_, i) => i >> 5);
    cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 128, 128, 32, 'cudaMemcpyHostToDevice');
    cuda.cudaBindTextureToArray(module.reference('image'), array);
    cuda.cudaMemcpyToSymbol(module.symbol('gain'), Float32Array.of(0.5), 4);
    sums = cuda.cudaMalloc(320 * 4);
  });
  afterAll(() => pool.close());

  test('launches run in order, with their memory pinned', async () => {
    const progress = [];
    const onProgress = (done, total) => progress.push([done, total]);
    const launches = [{}, { onProgress }].map((options) =>
      pool.launch(module.kernel('rowSums'), { ...ROWS, ...options }, sums, 0),
    );
    const inUse = expect.objectContaining({ id: 'resource-in-use' });
    expect(() => cuda.cudaFree(sums)).toThrow(inUse);
    expect(() => cuda.cudaUnbindTexture(module.reference('image'))).toThrow(inUse);
    expect(() => cuda.cudaFreeArray(array)).toThrow(inUse);
    await Promise.all(launches);
    expect(pool.shared).toBe(shared);
    expect(sums.view(Float32Array).slice()).toEqual(Float32Array.from({ length: 320 }, (_, row) => 32 * (row % 32)));
    expect(printed).toEqual(Array(2).fill('0 100 200 300 '));
    expect(progress.length).toBeGreaterThan(1);
    expect(progress.at(-1)).toEqual([320, 320]);
  });

  test('a wrong argument or a fault rejects, as on one thread', async () => {
    const kernel = module.kernel('rowSums');
    await expect(pool.launch(kernel, ROWS, sums, 0.5)).rejects.toThrow('count (int) is 0.5');
    await expect(pool.launch(kernel, ROWS, sums.add(400), 0)).rejects.toThrow(
      /past the end.*kernel\.cu:7 in kernel rowSums at blockIdx \(220, 0, 0\)/,
    );
  });

  test('a launch can be aborted, and the pool goes on', async () => {
    // Only a worker can be stopped in the middle of a block.
    const config = { gridDim: 2 ** 29, blockDim: 1, signal: AbortSignal.timeout(50) };
    await expect(pool.launch(module.kernel('busy'), config, sums, shared ? 1 : 1000)).rejects.toThrow(/timeout/);
    sums.view(Float32Array)[0] = 9;
    await pool.launch(module.kernel('busy'), { gridDim: 1, blockDim: 1 }, sums, 2);
    expect(sums.view(Float32Array)[0]).toBe(3);
    cuda.cudaFree(sums);
  });
});
