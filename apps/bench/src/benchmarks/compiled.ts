// Kernels compiled from CUDA C++, beside a batch of the same fetches.

import type { Case } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import { jobOf, loadTexture, type Job, type Variation } from '../job.js';
import { onDevice } from '../runners.js';

const STEPS = 16;
const [GRID_SIDE, GRID_DEPTH] = [128, 16];
const THREADS = GRID_SIDE * GRID_SIDE * GRID_DEPTH;
const BLOCK = 128;

/** Each thread walks a short oblique ray. About a tenth of the fetches have a tap past the border. */
const SOURCE = `__global__ void march(cudaTextureObject_t volume, float *sums) {
  float x = threadIdx.x - 3.3f, y = blockIdx.x - 2.2f, z = 8.0f * blockIdx.y - 1.1f, sum = 0;
  for (int step = 0; step < ${STEPS}; step++) sum += tex3D<float>(volume, x += 0.375f, y += 0.25f, z += 0.5f);
  sums[threadIdx.x + blockDim.x * (blockIdx.x + gridDim.x * blockIdx.y)] = sum;
}`;

/** The kernel's coordinates along one axis, in the order of its fetches. */
function column(start: (thread: number) => number, stride: number): Float32Array {
  const values = new Float32Array(THREADS * STEPS);
  for (let i = 0; i < values.length; i++)
    values[i] = (i % STEPS ? values[i - 1] : Math.fround(start(i / STEPS))) + stride;
  return values;
}

const marching: Variation = (job) => ({
  ...job,
  unlikeReference: true,
  texDesc: { ...job.texDesc, addressMode: ['cudaAddressModeBorder', 'cudaAddressModeBorder', 'cudaAddressModeBorder'] },
  columns: {
    x: column((thread) => (thread % BLOCK) - Math.fround(3.3), 0.375),
    y: column((thread) => (Math.floor(thread / BLOCK) % GRID_SIDE) - Math.fround(2.2), 0.25),
    z: column((thread) => 8 * Math.floor(thread / BLOCK / GRID_SIDE) - Math.fround(1.1), 0.5),
  },
});

/** Whether each sum has the bits of the same fetches made singly. */
function matchesSingles({ x, y, z }: Job['columns'], fetch: (...at: number[]) => number, sums: Float32Array): boolean {
  return sums.every((actual, thread) => {
    let sum = 0;
    for (let i = thread * STEPS; i < (thread + 1) * STEPS; i++) sum = Math.fround(sum + fetch(x[i], y[i], z[i]));
    return Object.is(sum, actual);
  });
}

function compiled(memcheck: boolean, workers = 0): Case['prepare'] {
  return async (input) => {
    const job = marching(jobOf(input));
    const { cuda, tex } = await loadTexture(job);
    const { compile } = await import('@subtexel/compiler');
    const kernel = (await compile(cuda, SOURCE, { memcheck })).kernel('march');
    const pool = workers ? await (await import('@subtexel/workers')).createPool(cuda, { threads: workers }) : undefined;
    const sums = cuda.cudaMalloc(4 * THREADS);
    const config = { gridDim: [GRID_SIDE, GRID_DEPTH], blockDim: BLOCK };
    return {
      run: () => (pool ? pool.launch(kernel, config, tex, sums) : cuda.launch(kernel, config, tex, sums)),
      samples: THREADS * STEPS,
      result: () => undefined,
      verify: () =>
        matchesSingles(job.columns, (x, y, z) => cuda.tex3D(tex, x, y, z) as number, sums.view(Float32Array)),
      dispose: () => void pool?.close(),
    };
  };
}

/** A compiled kernel with and without memory checks, and on two workers. */
export const COMPILED: Comparison[] = [
  {
    id: 'compiled',
    title: 'a compiled kernel with 16 trilinear fetches a thread, some past the border',
    workload: 'volume-rays',
    cases: [
      { name: 'batch', prepare: onDevice(marching) },
      { name: 'kernel, no checks', prepare: compiled(false), versus: 'batch' },
      { name: 'kernel, memory checks', prepare: compiled(true), versus: 'kernel, no checks' },
      { name: 'kernel, no checks, two workers', prepare: compiled(false, 2), versus: 'kernel, no checks' },
    ],
  },
];
