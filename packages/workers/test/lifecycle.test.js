import { createRuntime } from '@subtexel/core';
import { createPool } from '@subtexel/workers';
import { describe, expect, test } from 'vitest';
import { hasEnded, sabotage, watchWorkers } from './support/host.js';
import { expectSameBits, gridOf, MODES, noiseTexture, open, spyOnRequests } from './support/setup.js';

const url = new URL('./support/kernels.js', import.meta.url);
const GRID = gridOf(2000, 2000);
const FOUR_BLOCKS = { gridDim: 4, blockDim: 1 };
const reason = new Error('enough');

async function expectToWork(cuda, pool) {
  const [tex, grid, counter] = [noiseTexture(cuda), gridOf(300, 300), new Int32Array(1)];
  expectSameBits(await pool.sampleGrid(tex, 'tex2D', grid), cuda.sampleGrid(tex, 'tex2D', grid));
  await pool.launch({ url }, FOUR_BLOCKS, counter);
  expect(counter[0]).toBe(4);
}

describe.each(MODES)('%s memory', (mode) => {
  test('progress rises to the total, which comes once and last', async () => {
    const { cuda, pool } = await open(mode);
    const tex = noiseTexture(cuda);
    for (const [total, start] of [
      [4e6, (onProgress) => pool.sampleGrid(tex, 'tex2D', GRID, { onProgress })],
      [4e6, (onProgress) => pool.sampleGrid(tex, 'tex2D', GRID, { onProgress, out: cuda.cudaMalloc(16e6) })],
      [500, (onProgress) => pool.launch({ url }, { gridDim: 500, blockDim: 8, onProgress }, new Int32Array(1))],
    ]) {
      const calls = [];
      await start((...call) => calls.push(call));
      expect(calls.length).toBeGreaterThan(1);
      expect(calls.at(-1)).toEqual([total, total]);
      expect(calls.every(([done, of], index) => of === total && done > (calls[index - 1]?.[0] ?? 0))).toBe(true);
    }
  });

  test('an abort, or an error in onProgress, stops one job and lets go of its texture', async () => {
    const { cuda, pool } = await open(mode);
    const tex = noiseTexture(cuda);
    const out = new Float32Array(4e6);
    const run = (options) => pool.sampleGrid(tex, 'tex2D', GRID, options);
    await expect(run({ signal: AbortSignal.abort(reason), out })).rejects.toBe(reason);
    expect(out[0]).toBe(0);

    const [running, waiting] = [new AbortController(), new AbortController()];
    let reports = 0;
    const onProgress = () => {
      reports++;
      running.abort(reason);
    };
    const jobs = [
      run({ signal: running.signal, onProgress, out }),
      run({ signal: waiting.signal }),
      run({ onProgress: () => expect.fail('broken') }),
      run(),
    ];
    waiting.abort();
    const [first, second, third, fourth] = await Promise.allSettled(jobs);
    expect([first.reason, second.reason.name, third.reason.message]).toEqual([reason, 'AbortError', 'broken']);
    expect([reports, out.at(-1)]).toEqual([1, 0]);
    expectSameBits(fourth.value, cuda.sampleGrid(tex, 'tex2D', GRID));
    cuda.cudaDestroyTextureObject(tex);
  });

  test('an abort ends a kernel that never returns, and the jobs behind it go on', async () => {
    const { cuda, pool } = await open(mode);
    const [devPtr, controller] = [cuda.cudaMalloc(4), new AbortController()];
    const counter = devPtr.view(Int32Array);
    const config = { ...FOUR_BLOCKS, signal: controller.signal, onProgress: () => controller.abort(reason) };
    const spinning = pool.launch({ url, name: 'spin' }, config, counter);
    const behind = expectToWork(cuda, pool);
    await expect(spinning).rejects.toBe(reason);
    const reached = counter[0];
    await behind;
    expect(counter[0]).toBe(reached);
    cuda.cudaFree(devPtr);
  });

  test('a batch survives workers that die under it', async () => {
    const { cuda, pool, workers } = await open(mode);
    const tex = noiseTexture(cuda);
    const options = { precision: 'float64' };
    const expected = cuda.sampleGrid(tex, 'tex2D', gridOf(1000, 1000), options);
    for (const out of [undefined, cuda.cudaMalloc(8e6)]) {
      const doomed = [...workers];
      const onProgress = () => doomed.splice(0).forEach(sabotage);
      expectSameBits(
        await pool.sampleGrid(tex, 'tex2D', gridOf(1000, 1000), { ...options, out, onProgress }),
        expected,
      );
    }
    expect(workers.length).toBeGreaterThan(2);
  });

  test('a launch fails if its worker dies, and the worker is replaced', async () => {
    const { cuda, pool, workers } = await open(mode);
    spyOnRequests(workers.slice(0, 1), sabotage);
    await expect(pool.launch({ url, name: 'spin' }, FOUR_BLOCKS, new Int32Array(1))).rejects.toMatchObject({
      id: 'worker-died',
      message: expect.stringMatching(/^launch: a worker died: it (exited|closed)/),
    });
    await expectToWork(cuda, pool);
  });

  test('close rejects running, waiting and later jobs, ends every thread and lets go of everything', async () => {
    const { cuda, pool, workers } = await open(mode);
    const [tex, counter] = [noiseTexture(cuda), cuda.cudaMalloc(4).view(Int32Array)];
    const controller = new AbortController();
    const jobs = Promise.allSettled([
      pool.sampleGrid(tex, 'tex2D', GRID, { onProgress: () => void pool.close().then(() => controller.abort()) }),
      pool.launch({ url, name: 'spin' }, { ...FOUR_BLOCKS, signal: controller.signal }, counter),
      pool.launch({ url }, FOUR_BLOCKS, counter),
    ]);
    expect((await jobs).map((job) => job.reason?.id)).toEqual(Array(3).fill('pool-closed'));
    await pool.close();
    await expect(pool.sample(tex, 'tex2D', { x: 1, y: 1 })).rejects.toMatchObject({ id: 'pool-closed' });
    expect(await Promise.all(workers.map(hasEnded))).toEqual([true, true]);
    cuda.cudaDeviceReset();
  });
});

test('a batch gives up when its workers keep dying', async () => {
  const { cuda, pool, workers } = await open(MODES[0], { threads: 1 });
  await workers[0].terminate();
  const stopKilling = watchWorkers(sabotage);
  const error = await pool.sampleGrid(noiseTexture(cuda), 'tex2D', GRID).catch((thrown) => thrown);
  const refusal = await createPool(cuda).catch((thrown) => thrown);
  stopKilling();
  expect([error.id, refusal.id]).toEqual(['worker-died', 'worker-died']);
  await expectToWork(cuda, pool);
});

test('createPool checks its arguments', async () => {
  const cuda = await createRuntime();
  await expect(createPool({})).rejects.toThrow('what createRuntime resolved to');
  await expect(createPool(cuda, { thread: 2 })).rejects.toThrow("did you mean 'threads'");
  for (const threads of [0, 1.5, '2', 1e6])
    await expect(createPool(cuda, { threads })).rejects.toThrow('from 1 to 256');
});
