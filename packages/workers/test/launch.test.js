import { CudaError } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import * as kernelModule from './support/kernels.js';
import {
  expectSameBits,
  gridOf,
  inSharedBuffer,
  MODES,
  noise,
  noiseTexture,
  open,
  thrownBy,
  upload,
} from './support/setup.js';

const kernels = { ...kernelModule };
const url = new URL('./support/kernels.js', import.meta.url);
const kernel = (name) => ({ url, name });
const ONCE = { gridDim: 1, blockDim: 1 };
const IMAGE = { gridDim: 64, blockDim: 64 };

const surfaceOver = (cuda, tex) => cuda.cudaCreateSurfaceObject(tex.resource);

test.runIf(MODES.includes('shared'))('blocks run on all workers at the same time', async () => {
  const { cuda, pool } = await open('shared', { threads: 3 });
  const arrived = cuda.cudaMalloc(4).view(Int32Array);
  await pool.launch(kernel('meet'), { gridDim: 3, blockDim: 1 }, arrived);
  expect(arrived[0]).toBe(3);
});

describe.each(MODES)('%s memory', (mode) => {
  test('objects, references, views, pointers and barriers act as on one thread', async () => {
    const { cuda, pool } = await open(mode);
    const tex = noiseTexture(cuda);
    const ref = cuda.texture('float', 2);
    cuda.cudaBindTextureToArray(ref, tex.resource.array);
    const launches = [
      ['fetchRows', (devPtr) => [tex, devPtr.view(Float32Array)]],
      ['fetchRows', (devPtr) => [ref, devPtr.view(Float32Array)]],
      ['fetchByNumber', (devPtr) => [{ tex, handles: Uint32Array.of(Number(tex)), outputs: [devPtr] }]],
      ['reverseBlocks', (devPtr) => [devPtr.view(Float32Array)]],
    ];
    const config = { gridDim: 203, blockDim: 64, sharedMem: 256 };
    for (const [name, argsFor] of launches) {
      const [actual, expected] = [0, 1].map(() => upload(cuda, noise(203 * 64 + 2, 0, 1)).add(8));
      cuda.launch(kernels[name], config, ...argsFor(expected));
      await pool.launch(kernel(name), config, ...argsFor(actual));
      expectSameBits(actual.view(Float32Array), expected.view(Float32Array));
    }
  });

  test('atomics lose no update, in device or host memory, within a launch or between launches', async () => {
    const { cuda, pool } = await open(mode);
    const config = { gridDim: [100, 2], blockDim: 256 };
    for (const [bins, sum] of [
      [cuda.cudaMalloc(16).view(Uint32Array), cuda.cudaMalloc(4).view(Float32Array)],
      [new Uint32Array(4), inSharedBuffer(new Float32Array(1))],
    ]) {
      await Promise.all([1, 2, 3].map(() => pool.launch(kernel('histogram'), config, bins, sum)));
      expect([...bins, ...sum]).toEqual([38_400, 38_400, 38_400, 38_400, 153_600]);
    }
  });

  test('host views of one buffer overlap in the kernel, and only its writes come back', async () => {
    const { pool } = await open(mode);
    const memory = new Uint8Array(23);
    const views = [memory.subarray(12, 14), new Uint16Array(memory.buffer, 12, 1), new DataView(memory.buffer, 22)];
    const launched = pool.launch(kernel('writeThenRead'), ONCE, ...views);
    await new Promise((resolve) => setTimeout(resolve));
    memory[15] = 9;
    await launched;
    expect([...memory.subarray(11)]).toEqual([0, 0, 1, 0, 9, 0, 0, 0, 0, 0, 0, 1]);
  });

  test('what a surface wrote is sampled by later jobs, and is gone once freed', async () => {
    const { cuda, pool } = await open(mode);
    const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 64, 64);
    const create = (over) => cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array: over }, {});
    const tex = create(array);
    const grid = gridOf(200, 200);
    for (const value of [1, 10_000]) {
      await pool.launch(kernel('paint'), IMAGE, surfaceOver(cuda, tex), value);
      expect(cuda.tex2D(tex, 63, 63)).toBe(value + 4095);
      expectSameBits(await pool.sampleGrid(tex, 'tex2D', grid), cuda.sampleGrid(tex, 'tex2D', grid));
    }
    cuda.cudaFreeArray(array);
    expect(cuda.tex2D(create(cuda.cudaMallocArray(array.desc, 64, 64)), 63, 63)).toBe(0);
  });

  test('a CudaError comes back whole, and is the last error', async () => {
    const { cuda, pool } = await open(mode);
    const unbound = cuda.texture('float', 2);
    for (const [name, config, ...args] of [
      ['paint', { gridDim: 64, blockDim: 65 }, surfaceOver(cuda, noiseTexture(cuda)), 0],
      ['fetchIf', IMAGE, unbound, true],
      ['fetchIf', IMAGE, null, true],
      ['fetchIf', { gridDim: 0, blockDim: 1 }],
      ['asynchronous', ONCE],
    ]) {
      // An error names its kernel, and a bundler renames the page's copy of it.
      const local = Object.defineProperty(kernels[name], 'name', { value: name });
      const expected = thrownBy(() => cuda.launch(local, config, ...args));
      cuda.cudaGetLastError();
      const error = await pool.launch(kernel(name), config, ...args).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(CudaError);
      // Any block may be the first to fail.
      const anyBlock = (thrown) => ({
        ...thrown,
        blockIdx: thrown.blockIdx && 'any',
        message: thrown.message.replace(/\(256, \d+|blockIdx \(.*?\)/g, ''),
      });
      expect(anyBlock(error)).toEqual(anyBlock(expected));
      expect(cuda.cudaGetLastError()).toBe(expected.status);
    }
    await pool.launch(kernel('fetchIf'), IMAGE, unbound, false);
    expect(cuda.cudaGetLastError()).toBe('cudaSuccess');
  });

  test('warnings come back whole, once a texture; without strict, a fault poisons the runtime', async () => {
    const { cuda, pool, warnings } = await open(mode, { strict: false });
    const launchAll = async (launch) => {
      const wrapping = noiseTexture(cuda, { texDesc: {} });
      const tex = noiseTexture(cuda);
      for (const _ of [1, 2]) {
        await launch('fetchIf', wrapping, true);
        await launch('paintWhatItSamples', surfaceOver(cuda, tex), tex);
      }
      return warnings.splice(0);
    };
    const expected = await launchAll((name, ...args) => cuda.launch(kernels[name], IMAGE, ...args));
    expect(expected.map(({ id }) => id)).toEqual(['wrap-without-normalized-coords', 'write-while-sampling']);
    expect(await launchAll((name, ...args) => pool.launch(kernel(name), IMAGE, ...args))).toEqual(expected);

    await expect(pool.launch({ url }, ONCE, new Int32Array(0))).rejects.toMatchObject({ id: 'atomic-out-of-bounds' });
    expect(() => cuda.cudaDeviceSynchronize()).toThrow('an earlier kernel faulted');
  });

  test("a kernel's own error keeps its class, fields and stack, and its earlier writes stay", async () => {
    const { cuda, pool } = await open(mode);
    const out = cuda.cudaMalloc(4).view(Int32Array);
    const error = await pool.launch(kernel('fail'), IMAGE, out).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RangeError);
    expect(error).toMatchObject({ message: 'no good', code: 'E_KERNEL', stack: expect.stringMatching(/at .*fail /) });
    expect(out[0]).toBe(7);
    // A write to a plain array could never come back.
    await expect(pool.launch(kernel('fail'), ONCE, [0])).rejects.toThrow('read only');
  });

  test('a kernel or argument that cannot reach a worker is refused', async () => {
    const { cuda, pool } = await open(mode);
    const tex = noiseTexture(cuda);
    const freed = cuda.cudaMalloc(4);
    const stale = freed.view(Int32Array);
    cuda.cudaFree(freed);
    for (const [source, args, id, text] of [
      [kernels.paint, [], 'invalid-argument', 'an object { url, name }'],
      [{ name: 'paint' }, [], 'invalid-argument', 'the URL of a module'],
      [{ url: './absent.js' }, [], 'kernel-not-loaded', 'absent.js'],
      [kernel('pain'), [], 'kernel-not-exported', "did you mean 'paint'"],
      [kernel('fetchIf'), [Number(tex), true], 'handle-not-passed', 'tex2D'],
      [{ url }, [tex, { scale: Math.abs }], 'invalid-argument', 'argument 2.scale'],
      [{ url }, [tex.resource.array], 'invalid-argument', 'argument 1'],
      [{ url }, [stale], 'freed-pointer', 'argument 1'],
    ]) {
      const error = await pool.launch(source, ONCE, ...args).catch((thrown) => thrown);
      expect([error.id, `${error.message} ${error.help}`]).toEqual([id, expect.stringContaining(text)]);
    }
    cuda.cudaDeviceReset();
  });
});
