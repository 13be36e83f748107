import { describe, expect, test } from 'vitest';
import {
  COUNT,
  expectSameBits,
  gridOf,
  linearTexture,
  MODES,
  noise,
  noiseTexture,
  open,
  spyOnRequests,
  thrownBy,
  upload,
} from './support/setup.js';

const url = new URL('./support/kernels.js', import.meta.url);
const x = noise(COUNT, 0, 64);

describe.each(MODES)('%s memory', (mode) => {
  test('a pool works on a runtime that is full, and takes none of its memory', async () => {
    const prepare = (cuda) => {
      const [tex, counter] = [noiseTexture(cuda), cuda.cudaMalloc(4).view(Int32Array)];
      cuda.cudaMalloc(cuda.cudaMemGetInfo().free);
      return { tex, counter };
    };
    const { cuda, pool, prepared } = await open(mode, { memoryBytes: 65536, prepare });
    const { tex, counter } = prepared;
    expectSameBits(await pool.sample(tex, 'tex2D', { x, y: x }), cuda.sample(tex, 'tex2D', { x, y: x }));
    await pool.launch({ url }, { gridDim: 10, blockDim: 10 }, counter);
    expect(counter[0]).toBe(100);
    cuda.cudaDeviceReset();
    expect(cuda.cudaMemGetInfo()).toEqual({ free: 65536, total: 65536 });
  });

  test('memory may grow before a job and during one', async () => {
    const { cuda, pool } = await open(mode);
    cuda.cudaMalloc(2 ** 25);
    const tex = noiseTexture(cuda);
    const args = { x: upload(cuda, x), y: upload(cuda, Float64Array.from(x)).view(Float64Array) };
    const [out, counter] = [cuda.cudaMalloc(4 * COUNT), cuda.cudaMalloc(4)];
    const expected = cuda.sample(tex, 'tex2D', args);
    const sampled = pool.sample(tex, 'tex2D', args, { out });
    const launched = pool.launch({ url }, { gridDim: 10, blockDim: 10 }, counter.view(Int32Array));
    cuda.cudaMalloc(2 ** 27);
    expectSameBits(await sampled, expected);
    await launched;
    expect(counter.view(Int32Array)[0]).toBe(100);
  });

  test('nothing that a job uses can be freed until it settles', async () => {
    const { cuda, pool } = await open(mode);
    const [tex, painted] = [noiseTexture(cuda), noiseTexture(cuda)];
    const [column, viewed, out, counter] = [upload(cuda, x), upload(cuda, x), upload(cuda, x), cuda.cudaMalloc(4)];
    const surf = cuda.cudaCreateSurfaceObject(painted.resource);
    const ref = cuda.texture('float', 2);
    cuda.cudaBindTextureToArray(ref, tex.resource.array);
    const frees = [
      () => cuda.cudaUnbindTexture(ref),
      () => cuda.cudaFreeArray(tex.resource.array),
      () => cuda.cudaDestroyTextureObject(tex),
      () => cuda.cudaDestroySurfaceObject(surf),
      () => cuda.cudaFreeArray(painted.resource.array),
      ...[column, viewed, out, counter].map((devPtr) => () => cuda.cudaFree(devPtr)),
      () => cuda.cudaDeviceReset(),
    ];
    const jobs = [
      pool.sample(tex, 'tex2D', { x: column, y: viewed.view(Float32Array) }, { out }),
      pool.launch({ url }, { gridDim: 1, blockDim: 1 }, counter.view(Int32Array), [{ surf, ref }]),
    ];
    expect(frees.map((free) => thrownBy(free).id)).toEqual(frees.map(() => 'resource-in-use'));
    await Promise.all(jobs);
    for (const free of frees) free();
    expect(cuda.listAllocations()).toEqual([]);
  });
});

describe.runIf(MODES.includes('copied'))('copies for workers', () => {
  const copiesIn = (requests) => requests.splice(0).filter(([method]) => method === 'replicate').length;

  test('each worker gets a texture once for each change, and again if its address is reused', async () => {
    const { cuda, pool, workers } = await open('copied');
    const requests = spyOnRequests(workers);
    const grid = gridOf(300, 300);
    const copiesToSample = async (tex) => {
      expectSameBits(await pool.sampleGrid(tex, 'tex2D', grid), cuda.sampleGrid(tex, 'tex2D', grid));
      return copiesIn(requests);
    };
    const tex = noiseTexture(cuda);
    expect([await copiesToSample(tex), await copiesToSample(tex)]).toEqual([2, 0]);
    cuda.cudaMemcpy2DToArray(tex.resource.array, 0, 0, x, 256, 256, 64, 'cudaMemcpyHostToDevice');
    expect([await copiesToSample(tex), await copiesToSample(tex)]).toEqual([2, 0]);
    cuda.cudaDestroyTextureObject(tex);
    expect(await copiesToSample(noiseTexture(cuda))).toBe(2);
  });

  test('a write through a view counts as a change', async () => {
    const { cuda, pool, workers } = await open('copied');
    const requests = spyOnRequests(workers);
    const devPtr = cuda.cudaMalloc(256);
    const [view, tex] = [devPtr.view(Float32Array), linearTexture(cuda, devPtr, 256)];
    const args = { x: new Int32Array(COUNT).fill(63) };
    const observed = [];
    for (const value of [1, 1, 2]) {
      view[63] = value;
      observed.push([(await pool.sample(tex, 'tex1Dfetch', args)).at(-1), copiesIn(requests)]);
    }
    expect(observed).toEqual([
      [1, 2],
      [1, 0],
      [2, 2],
    ]);
  });

  test("results larger than the runtime's memory do not grow it", async () => {
    const { cuda, pool, warnings } = await open('copied');
    const view = cuda.cudaMalloc(4).view(Float32Array);
    await pool.sampleGrid(noiseTexture(cuda), 'tex2D', gridOf(2500, 2000));
    expect([view.length, warnings]).toEqual([1, []]);
  });
});
