import { describe, expect, test } from 'vitest';
import { createRuntime } from '@subtexel/core';
import { errorOf, overArray, ramp, setUp, setUpUnshared, upload } from './support.js';

const ONE_THREAD = { gridDim: 1, blockDim: 1 };

describe.each([
  ['shared', setUp],
  ['unshared', setUpUnshared],
])('in %s memory', (kind, start) => {
  /** Every way in which a call takes a typed array of four floats. */
  function usesOf(cuda, float) {
    const image = { desc: float, extent: { width: 4 }, levels: [ramp(4, 1)] };
    const tex = cuda.createTexture(image);
    const devPtr = upload(cuda, ramp(4, 1));
    return [
      (view) => cuda.sample(tex, 'tex1D', { x: ramp(4) }, { out: view }),
      (view) => cuda.sample(tex, 'tex1D', { x: view }),
      (view) => cuda.cudaMemcpy(view, devPtr, 16, 'cudaMemcpyDeviceToHost'),
      (view) => cuda.cudaMemcpy(devPtr, view, 16, 'cudaMemcpyHostToDevice'),
      (view) => cuda.launch((t, out) => out.fill(1), ONE_THREAD, view),
      (view) => cuda.launch((t, { out }) => out.fill(1), ONE_THREAD, { out: view }),
      (view) => cuda.createTexture({ ...image, levels: [view] }),
    ];
  }

  test('a view of freed memory is refused, before and after its address is reused', async () => {
    const { cuda, float } = await start();
    const uses = usesOf(cuda, float);
    const devPtr = cuda.cudaMalloc(16);
    const view = devPtr.view(Float32Array);
    const derived = view.subarray(0);
    cuda.cudaFree(devPtr);
    for (const use of uses)
      expect([view, derived].map((each) => errorOf(() => use(each)).id)).toEqual(['freed-pointer', 'freed-pointer']);

    const next = cuda.cudaMalloc(16);
    const fresh = next.view(Float32Array).fill(9);
    expect(Number(next)).toBe(Number(devPtr));
    // In unshared memory, a derived view cannot be told from a view of the new allocation.
    for (const stale of kind === 'shared' ? [view, derived] : [view]) {
      for (const use of uses) expect(errorOf(() => use(stale)).id).toBe('freed-pointer');
    }
    expect([...fresh]).toEqual([9, 9, 9, 9]);
    for (const use of uses) use(fresh.subarray(0));
  });

  test('freeing zeroes every written byte, at the edges of pages too', async () => {
    const { cuda } = await start();
    cuda.cudaMalloc(512);
    const bytes = 5 * 4096 + 100;
    const devPtr = cuda.cudaMalloc(bytes);
    const view = devPtr.view(Uint8Array);
    const pageStart = 4096 - (devPtr % 4096);
    for (const at of [0, pageStart - 1, pageStart + 4096, pageStart + 4 * 4096 - 1, bytes - 1]) view[at] = 1;
    cuda.cudaFree(devPtr);
    expect(cuda.cudaMalloc(bytes).view(Uint8Array).includes(1)).toBe(false);
  });
});

test('a copy whose onWarning frees its target fails, and spares the next allocation', async () => {
  let next;
  const cuda = await createRuntime({
    onWarning() {
      cuda.cudaFreeArray(array);
      next = cuda.cudaMalloc(2048).view(Uint8Array);
    },
  });
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 4, 4);
  const widthInTexels = () => cuda.cudaMemcpy2DToArray(array, 0, 0, ramp(16, 1.1), 16, 4, 4, 'cudaMemcpyHostToDevice');
  expect(errorOf(widthInTexels).id).toBe('freed-pointer');
  expect(next.some(Boolean)).toBe(false);
});

test('a surface write whose onWarning frees its array spares later allocations', async () => {
  const later = [];
  const cuda = await createRuntime({
    strict: false,
    onWarning() {
      cuda.cudaFreeArray(volume);
      later.push(cuda.cudaMalloc(2048));
    },
  });
  const volume = cuda.cudaMalloc3DArray(cuda.cudaCreateChannelDesc('float'), { width: 2, height: 2, depth: 2 });
  cuda.surf2DLayeredwrite('float', 1.1, cuda.cudaCreateSurfaceObject(overArray(volume)), 0, 0, 0);
  later.push(cuda.cudaMalloc(512));
  expect(later.map((devPtr) => devPtr.view(Uint8Array).some(Boolean))).toEqual([false, false]);
});

test('freeing memory that was barely touched does not make it resident', async () => {
  const { cuda } = await setUp();
  const bytes = 2 ** 28;
  const devPtr = cuda.cudaMalloc(bytes);
  const view = devPtr.view(Uint8Array);
  view[0] = view[bytes - 1] = 1;
  const before = process.memoryUsage.rss();
  cuda.cudaFree(devPtr);
  expect(process.memoryUsage.rss() - before).toBeLessThan(bytes / 4);
});
