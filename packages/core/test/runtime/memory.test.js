import { contextOf } from '@subtexel/core/internal';
import { expect, test, vi } from 'vitest';
import { Allocator } from '../../src/memory/allocator.js';
import { errorOf, overArray, ramp, seeded, setUp, setUpUnshared, upload } from './support.js';

const memoryBytesOf = (cuda) => contextOf('test', cuda).heap.memory.buffer.byteLength;

test('freed neighbours merge, in whatever order they go', async () => {
  const { cuda } = await setUp({ memoryBytes: 4096 });
  for (const order of [
    [0, 1, 2],
    [2, 1, 0],
    [0, 2, 1],
    [1, 0, 2],
  ]) {
    const parts = [1024, 1024, 1024, 1024].map((bytes) => cuda.cudaMalloc(bytes));
    for (const index of order) cuda.cudaFree(parts[index]);
    expect(Number(cuda.cudaMalloc(3072))).toBe(Number(parts[0]));
    cuda.cudaDeviceReset();
  }
});

test('memoryBytes can be used to the last byte, and running out leaves the runtime usable', async () => {
  const { cuda, float } = await setUp({ memoryBytes: 2 ** 20 });
  const size = memoryBytesOf(cuda);
  const all = cuda.cudaMalloc(2 ** 20);
  expect(cuda.cudaMemGetInfo()).toEqual({ free: 0, total: 2 ** 20 });
  expect(errorOf(() => cuda.cudaMalloc(1))).toMatchObject({ status: 'cudaErrorMemoryAllocation', code: 2 });
  all.view(Float32Array).fill(7);
  const resDesc = {
    resType: 'cudaResourceTypePitch2D',
    devPtr: all,
    desc: float,
    width: 256,
    height: 1024,
    pitchInBytes: 1024,
  };
  const tex = cuda.cudaCreateTextureObject(resDesc, { filterMode: 'cudaFilterModeLinear' });
  expect([...cuda.sample(tex, 'tex2D', { x: Array(5).fill(255.5), y: 1023.5 })]).toEqual([7, 7, 7, 7, 7]);
  expect(memoryBytesOf(cuda)).toBe(size);
});

test('a texture that cannot get its decoded copy leaves nothing behind', async () => {
  const { cuda } = await setUp({ memoryBytes: 4096 });
  const host = {
    desc: cuda.cudaCreateChannelDesc('bc1'),
    extent: { width: 64, height: 64 },
    levels: [new Uint8Array(2048)],
  };
  expect(errorOf(() => cuda.createTexture(host, { readMode: 'cudaReadModeNormalizedFloat' })).id).toBe('out-of-memory');
  expect([cuda.listAllocations(), cuda.cudaMemGetInfo().free]).toEqual([[], 4096]);
});

test('reused memory holds zeros, however it was written', async () => {
  const { cuda, float } = await setUp();
  const writers = [
    (devPtr) => devPtr.add(512).view(Uint8Array, 100).fill(1),
    (devPtr) => cuda.cudaMemset2D(devPtr.add(7), 100, 1, 3, 9),
    (devPtr) => cuda.cudaMemcpy(devPtr.add(1000), ramp(4, 1), 16, 'cudaMemcpyDefault'),
    (devPtr) => {
      const tex = cuda.createTexture({ desc: float, extent: { width: 1 }, levels: [ramp(1, 5)] });
      cuda.sample(tex, 'tex1D', { x: [0, 0] }, { out: devPtr.add(8) });
    },
    () => {
      const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaMallocArray(float, 8, 8)));
      const kernel = (t) => t.surf2Dwrite('float', 1, surf, 28, t.threadIdx.x);
      expect(errorOf(() => cuda.launch(kernel, { gridDim: 1, blockDim: 9 })).id).toBe('surface-out-of-bounds');
    },
  ];
  for (const write of writers) {
    write(cuda.cudaMalloc(1024));
    cuda.cudaDeviceReset();
    expect(cuda.cudaMalloc(4096).view(Uint8Array).some(Boolean)).toBe(false);
    cuda.cudaDeviceReset();
  }
});

test('churn does not grow memory', async () => {
  const { cuda } = await setUp();
  const random = seeded(1);
  const live = Array.from({ length: 64 }, () => null);
  const churn = (steps) => {
    for (let step = 0; step < steps; step++) {
      const slot = random(live.length);
      cuda.cudaFree(live[slot]);
      live[slot] = cuda.cudaMalloc(1 + random(2 ** (8 + random(12))));
    }
  };
  const size = memoryBytesOf(cuda);
  churn(30_000);
  expect(memoryBytesOf(cuda)).toBe(size);
  for (const devPtr of live) cuda.cudaFree(devPtr);
  const { free, total } = cuda.cudaMemGetInfo();
  expect(free).toBe(total);
});

test('the allocator looks at a bounded number of gaps, however many there are', () => {
  /** How often the size of any gap is read, among `count` gaps that are all just too small. */
  function countLooks(count) {
    let looks = 0;
    const set = Map.prototype.set;
    const spy = vi.spyOn(Map.prototype, 'set').mockImplementation(function (key, gap) {
      const { bytes } = gap;
      if (key === gap.address) Object.defineProperty(gap, 'bytes', { get: () => (looks++, bytes) });
      return set.call(this, key, gap);
    });
    const allocator = new Allocator(512);
    const take = (bytes) => allocator.take(bytes, () => true);
    const addresses = Array.from({ length: 2 * count }, () => take(8192));
    for (let index = 0; index < 2 * count; index += 2) allocator.give(addresses[index], 8192);
    for (let index = 0; index < count; index++) take(8704);
    for (let index = 1; index < 2 * count; index += 2) allocator.give(addresses[index], 8192);
    spy.mockRestore();
    return looks;
  }
  const few = countLooks(200);
  expect(few).toBeGreaterThan(200);
  expect(countLooks(2000)).toBeLessThan(11 * few);
});

test('copies, views, textures and surfaces work past 2 GiB, and untouched memory stays untouched', async () => {
  const { cuda, float } = await setUp();
  const before = process.memoryUsage.rss();
  cuda.cudaFree(cuda.cudaMalloc(3 * 2 ** 30));
  const filler = cuda.cudaMalloc(3 * 2 ** 30);
  expect(process.memoryUsage.rss() - before).toBeLessThan(2 ** 28);

  const devPtr = upload(cuda, ramp(16));
  expect(Number(devPtr)).toBeGreaterThan(2 ** 31);
  expect(devPtr.view(Float32Array)).toEqual(ramp(16));
  const array = cuda.cudaMallocArray(float, 4, 4);
  cuda.cudaMemcpy2DToArray(array, 0, 0, devPtr, 16, 16, 4, 'cudaMemcpyDeviceToDevice');
  cuda.surf2Dwrite('float', 99, cuda.cudaCreateSurfaceObject(overArray(array)), 12, 3);
  const tex = cuda.cudaCreateTextureObject(overArray(array), {});
  expect([cuda.tex2D(tex, 1.5, 2.5), cuda.tex2D(tex, 3.5, 3.5)]).toEqual([9, 99]);

  const ref = cuda.texture('float');
  const far = filler.add(2.5 * 2 ** 30);
  cuda.cudaMemcpy(far, devPtr, 64, 'cudaMemcpyDeviceToDevice');
  cuda.cudaBindTexture(null, ref, filler);
  expect(cuda.tex1Dfetch(ref, (2.5 * 2 ** 30) / 4 + 5)).toBe(5);
});

test('a view of shared memory outlasts growth', async () => {
  const { cuda, warnings } = await setUp();
  const devPtr = cuda.cudaMalloc(16);
  const view = devPtr.view(Float32Array);
  cuda.cudaMalloc(2 ** 27);
  view[2] = 5;
  expect([devPtr.view(Float32Array)[2], warnings]).toEqual([5, []]);
});

test('growth of unshared memory warns, keeps the data, and its detached views are refused', async () => {
  const { cuda, warnings, float } = await setUpUnshared();
  const devPtr = upload(cuda, ramp(4, 1));
  const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaMallocArray(float, 2, 2)));
  cuda.surf2Dwrite('float', 8, surf, 4, 1);
  cuda.cudaMalloc(2 ** 25);
  expect(warnings).toEqual([]);

  const view = devPtr.view(Float32Array);
  cuda.cudaMalloc(2 ** 27);
  expect(warnings.map(({ id }) => id)).toEqual(['growth-detaches-views']);
  expect(errorOf(() => cuda.cudaMemcpy(devPtr, view, 4, 'cudaMemcpyDefault')).id).toBe('detached-view');
  expect(errorOf(() => cuda.launch(() => {}, { gridDim: 1, blockDim: 1 }, view)).id).toBe('detached-view');
  expect([devPtr.view(Float32Array), cuda.surf2Dread('float', surf, 4, 1)]).toEqual([ramp(4, 1), 8]);
});

test('createTexture copies from a view that its own allocation detaches', async () => {
  const { cuda, float } = await setUpUnshared();
  const view = cuda.cudaMalloc(12 * 2 ** 20).view(Float32Array);
  view[view.length - 1] = 3;
  const tex = cuda.createTexture({ desc: float, extent: { width: 3072, height: 1024 }, levels: [view] });
  expect([view.length, cuda.tex2D(tex, 3071.5, 1023.5)]).toEqual([0, 3]);
});

test('a view stays inside its allocation', async () => {
  const { cuda } = await setUp();
  const devPtr = cuda.cudaMalloc(10);
  expect([devPtr.view(Float32Array).length, devPtr.add(10).view(Uint8Array).length]).toEqual([2, 0]);
  const wrong = [
    () => devPtr.view(Float32Array, 3),
    () => devPtr.add(2).view(Float32Array),
    () => devPtr.add(-4).view(Uint8Array),
    () => devPtr.view(Array),
  ];
  for (const action of wrong) expect(errorOf(action).status).toBe('cudaErrorInvalidValue');
});

test('pinned memory serves either side of a copy, and has its own free', async () => {
  const { cuda } = await setUp();
  const pinned = cuda.cudaMallocHost(16);
  cuda.cudaMemcpy(pinned, upload(cuda, ramp(4)), 16, 'cudaMemcpyDeviceToHost');
  expect(pinned.view(Float32Array)).toEqual(ramp(4));
  expect(errorOf(() => cuda.cudaFree(pinned)).id).toBe('invalid-free');
  cuda.cudaFreeHost(pinned);
  expect(cuda.listAllocations().map(({ kind }) => kind)).toEqual(['device memory']);
});
