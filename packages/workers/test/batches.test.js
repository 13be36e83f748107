import { CudaError } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import {
  COUNT,
  expectSameBits,
  gridOf,
  inSharedBuffer,
  LINEAR,
  MODES,
  noise,
  noiseTexture,
  open,
  spyOnRequests,
  thrownBy,
  upload,
} from './support/setup.js';

const [x, y, z] = [1, 2, 3].map((seed) => noise(COUNT, -2, 66, seed));

describe.each(MODES)('%s memory', (mode) => {
  test("every kind of column and of output gives one thread's bits", async () => {
    const { cuda, pool, workers } = await open(mode);
    const tex = noiseTexture(cuda, { depth: 64 });
    const requests = spyOnRequests(workers);
    const columns = [
      { x, y, z },
      { x: upload(cuda, x), y: upload(cuda, y), z: upload(cuda, z) },
      { x: upload(cuda, x).view(Float32Array), y: Array.from(y), z: 7.25 },
      { x: inSharedBuffer(x), y: Int16Array.from(y), z: upload(cuda, Float64Array.from(z)).view(Float64Array) },
    ];
    const outputs = [
      () => undefined,
      () => new Float32Array(COUNT + 3).subarray(3),
      () => inSharedBuffer(new Float32Array(COUNT)),
      () => cuda.cudaMalloc(4 * COUNT + 8).add(8),
    ];
    for (const args of columns) {
      const expected = cuda.sample(tex, 'tex3D', args, { count: COUNT });
      for (const output of outputs) {
        const out = output();
        const results = await pool.sample(tex, 'tex3D', args, { count: COUNT, out });
        expectSameBits(results, expected);
        expect(requests.splice(0).length).toBeGreaterThan(1);
        if (ArrayBuffer.isView(out)) expect(results).toBe(out);
        if (!out) expect(results.buffer).toBeInstanceOf(ArrayBuffer);
        out?.[Symbol.dispose]?.();
      }
    }
  });

  test.each(['simd', 'scalar'])("%s: every precision and output of a grid gives one thread's bits", async (backend) => {
    const { cuda, pool } = await open(mode, { backend, threads: 3 });
    const levels = [noise(64 * 64 * 4, 0, 256, 1, Uint8Array)];
    const host = { desc: cuda.cudaCreateChannelDesc('uchar4'), extent: { width: 64, height: 64, depth: 0 }, levels };
    const textures = [
      cuda.createTexture(host, { ...LINEAR, readMode: 'cudaReadModeNormalizedFloat' }),
      noiseTexture(cuda),
    ];
    const grid = gridOf(301, 173);
    const out = cuda.cudaMalloc(301 * 173 * 32);
    for (const tex of textures) {
      for (const options of [
        {},
        { precision: 'float32' },
        { precision: 'float64' },
        { output: 'bytes', count: 40_003 },
      ]) {
        const expected = cuda.sampleGrid(tex, 'tex2D', grid, options);
        expectSameBits(await pool.sampleGrid(tex, 'tex2D', grid, options), expected);
        expectSameBits(await pool.sampleGrid(tex, 'tex2D', grid, { ...options, out }), expected);
      }
    }
  });

  test('mip levels, gradients, gathers, compressed texels and references', async () => {
    const { cuda, pool } = await open(mode);
    const extent = { width: 64, height: 64, depth: 0 };
    const levels = [64, 32, 16].map((side) => noise(side * side, 0, 1, side));
    const mips = cuda.createTexture(
      { desc: cuda.cudaCreateChannelDesc('float'), extent, levels },
      { ...LINEAR, normalizedCoords: 1, mipmapFilterMode: 'cudaFilterModeLinear', maxMipmapLevelClamp: 2 },
    );
    const bc1 = cuda.cudaCreateChannelDesc(8, 8, 8, 8, 'cudaChannelFormatKindUnsignedBlockCompressed1');
    const blocks = cuda.createTexture(
      { desc: bc1, extent, levels: [noise(2048, 0, 256, 5, Uint8Array)] },
      { ...LINEAR, readMode: 'cudaReadModeNormalizedFloat' },
    );
    const ref = cuda.texture('float', 2);
    cuda.cudaBindTextureToArray(ref, noiseTexture(cuda).resource.array);
    const [u, v, step] = [noise(COUNT, 0, 1, 4), noise(COUNT, 0, 1, 5), noise(COUNT, 0, 0.06, 6)];

    for (const batch of [
      [mips, 'tex2DLod', { x: u, y: v, level: noise(COUNT, 0, 2) }],
      [mips, 'tex2DGrad', { x: u, y: v, dPdx: { x: step, y: 0 }, dPdy: { x: 0, y: step } }],
      [blocks, 'tex2D', { x, y }],
      [ref, 'tex2Dgather', { x, y, comp: new Uint8Array(COUNT) }],
    ]) {
      expectSameBits(await pool.sample(...batch), cuda.sample(...batch));
    }
  });

  test('results may overwrite their own input', async () => {
    const { cuda, pool } = await open(mode);
    const tex = noiseTexture(cuda);
    const expected = cuda.sample(tex, 'tex2D', { x: x.subarray(0, -1), y: 3 });
    for (const memory of [x.slice(), upload(cuda, x).view(Float32Array)]) {
      await pool.sample(tex, 'tex2D', { x: memory.subarray(0, -1), y: 3 }, { out: memory.subarray(1) });
      expectSameBits(memory.subarray(1), expected);
    }
  });

  test('a small batch skips the workers', async () => {
    const { cuda, pool, workers } = await open(mode);
    const tex = noiseTexture(cuda);
    const requests = spyOnRequests(workers);
    const args = { x: x.subarray(0, 1000), y: 3 };
    expectSameBits(await pool.sample(tex, 'tex2D', args), cuda.sample(tex, 'tex2D', args));
    expect(await pool.sample(tex, 'tex2D', { x: [], y: [] })).toEqual(new Float32Array(0));
    expect(requests).toEqual([]);
  });

  test('many jobs at once each get their own results', async () => {
    const { cuda, pool } = await open(mode);
    const textures = [noiseTexture(cuda), noiseTexture(cuda, { texDesc: { addressMode: LINEAR.addressMode } })];
    const batches = Array.from({ length: 12 }, (_, index) => [
      textures[index % 2],
      'tex2D',
      gridOf(100 + 40 * index, 200),
    ]);
    const results = await Promise.all(batches.map((batch) => pool.sampleGrid(...batch)));
    batches.forEach((batch, index) => expectSameBits(results[index], cuda.sampleGrid(...batch)));
  });

  test("a mistake rejects with the runtime's own error", async () => {
    const { cuda, pool } = await open(mode);
    const tex = noiseTexture(cuda);
    for (const batch of [
      [tex, 'tex3D', { x, y, z }],
      [tex, 'tex2D', { x, y: [1] }],
      [null, 'tex2D', { x, y }],
    ]) {
      const expected = thrownBy(() => cuda.sample(...batch));
      const error = await pool.sample(...batch).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(CudaError);
      expect(error.toJSON()).toEqual(expected.toJSON());
    }
    await expect(pool.sample(tex, 'tex2D', { x, y }, { onprogress() {} })).rejects.toThrow("did you mean 'onProgress'");
    await expect(pool.sample(tex, 'tex2D', { x, y }, { signal: true })).rejects.toThrow('must be an AbortSignal');
    await expect(pool.sample(tex, 'tex2D', { x, y }, { onProgress: 1 })).rejects.toThrow('must be a function');
    cuda.cudaDestroyTextureObject(tex);
  });

  test('a warning that only the last fetch earns comes once, as on one thread', async () => {
    const { cuda, pool, warnings } = await open(mode);
    const args = { x: new Float32Array(COUNT).fill(5).fill(200, -1), y: 3 };
    cuda.sample(noiseTexture(cuda, { texDesc: {} }), 'tex2D', args);
    const tex = noiseTexture(cuda, { texDesc: {} });
    await pool.sample(tex, 'tex2D', args);
    await pool.sample(tex, 'tex2D', args);
    expect(warnings).toEqual([warnings[0], warnings[0]]);
    expect(warnings[0].id).toBe('wrap-without-normalized-coords');
  });
});
