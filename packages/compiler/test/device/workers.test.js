import { createRuntime } from '@subtexel/core';
import { contextOf, launchCompiled } from '@subtexel/core/internal';
import { expect, test } from 'vitest';
import { buildKernels } from '../../src/build/index.js';
import { findAmong } from '../../src/build/sources.js';
import { Device } from '../../src/device/index.js';

const BLOCKS = 400;
const SOURCE = `__device__ volatile int finished;
extern "C" __global__ void work(float *out, void **executors, cudaTextureObject_t *tex, int faultAt) {
  __shared__ float parts[64];
  const int block = blockIdx.x + gridDim.x * blockIdx.y, t = threadIdx.x;
  float sum = 0;
  for (int i = 0; i < 50; i++) sum += tex2D<float>(tex[block >= 300], block >= 350 ? -i : i % 4, t % 4);
  parts[t] = sum;
  __syncthreads();
  if (t == 0) executors[block] = parts, printf("%d %300g\\n", block, parts[63]);
  out[block >= 200 && t == 5 ? ${BLOCKS} : block] = parts[1];
  assert(block < faultAt || t < 9);
  // Each block waits for the one before, as a single-pass scan does.
  if (t == 0) { while (finished != block) {} finished = (block + 1) % ${BLOCKS}; }
}`;

/** Runs the kernel until `threads` executors have taken part in one launch, and returns what that launch gave. */
async function runOn(threads, faultAt) {
  const cuda = await createRuntime({ strict: false });
  let [output, findings] = ['', []];
  const device = new Device(contextOf('test', cuda), {
    threads,
    onFinding: (finding) => findings.push(finding),
    onOutput: (bytes) => (output += Buffer.from(bytes)),
  });
  const module = await device.load(await buildKernels('main.cu', findAmong({ 'main.cu': SOURCE })));
  await device.startWorkers();
  const desc = cuda.cudaCreateChannelDesc('float');
  for (let attempt = 0; attempt < 50; attempt++) {
    cuda.cudaDeviceReset();
    [output, findings] = ['', []];
    const [out, executors, handles] = [4 * BLOCKS, 4 * BLOCKS, 16].map((bytes) => cuda.cudaMalloc(bytes));
    for (const index of [0, 1]) {
      const levels = [Float32Array.from({ length: 16 }, (_, i) => i + 100 * index)];
      handles.view(Uint32Array)[2 * index] = Number(
        cuda.createTexture({ desc, extent: { width: 4, height: 4 }, levels }),
      );
    }
    const [values, places] = [out.view(Float32Array), executors.view(Uint32Array)];
    const args = new Uint8Array(Uint32Array.of(out, executors, handles, faultAt).buffer);
    launchCompiled(module.kernel('work'), { gridDim: [20, 20], blockDim: 64 }, [args]);
    if (new Set(places.filter(Boolean)).size < threads) continue;
    await device.close();
    return { output, findings, values: values.slice(0, faultAt) };
  }
  throw new Error('The workers took no part.');
}

test.each([
  [BLOCKS, ['kernel-out-of-bounds', 'wrap-without-normalized-coords']],
  [250, ['kernel-out-of-bounds', 'kernel-assertion-failed']],
])('with a fault at block %i, workers give the results, output and findings of one thread', async (faultAt, ids) => {
  const alone = await runOn(1, faultAt);
  expect(alone.findings.map(({ id }) => id)).toEqual(ids);
  expect(alone.findings[0]).toMatchObject({ line: 10, blockIdx: { x: 0, y: 10 }, threadIdx: { x: 5 } });
  expect(alone.output.split('\n').length - 1).toBe(Math.min(faultAt + 1, BLOCKS));
  expect(await runOn(2, faultAt)).toEqual(alone);
});
