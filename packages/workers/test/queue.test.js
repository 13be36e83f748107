import { expect, test, vi } from 'vitest';
import { RunningJob } from '../src/client/running-job.js';
import { open } from './support/setup.js';

const url = 'data:text/javascript,export default (t, log, id) => void (log[++log[0]] = id)';
const ONE_THREAD = { gridDim: 1, blockDim: 1 };

test('a long queue keeps its order, and each job is looked at only a few times', async () => {
  const { cuda, pool } = await open('shared');
  const count = 500;
  const log = cuda.cudaMalloc(4 * (count + 1)).view(Int32Array);
  const looks = [vi.spyOn(RunningJob.prototype, 'over', 'get'), vi.spyOn(RunningJob.prototype, 'offer')];
  const ids = Array.from({ length: count }, (_, id) => id);
  await Promise.all(ids.map((id) => pool.launch({ url }, ONE_THREAD, log, id)));
  expect([...log.subarray(1)]).toEqual(ids);
  for (const { mock } of looks) expect(mock.calls.length).toBeLessThan(5 * count);
});

test('a launch that is aborted while it waits rejects at once, and the next one runs', async () => {
  const { cuda, pool } = await open('shared');
  const log = cuda.cudaMalloc(16).view(Int32Array);
  const controller = new AbortController();
  const launches = [1, 2, 3].map((id) =>
    pool.launch({ url }, { ...ONE_THREAD, signal: id === 2 ? controller.signal : undefined }, log, id),
  );
  controller.abort();
  const outcomes = await Promise.allSettled(launches);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect([...log]).toEqual([2, 1, 3, 0]);
});

test('a kernel in the pool writes through a surface reference', async () => {
  const { cuda, pool } = await open('shared');
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 2, 2, 2);
  const surface = cuda.surface(2);
  cuda.cudaBindSurfaceToArray(surface, array);
  const writer = "data:text/javascript,export default (t, surface) => t.surf2Dwrite('float', 7, surface, 4, 1)";
  await pool.launch({ url: writer }, ONE_THREAD, surface);
  expect(cuda.surf2Dread('float', surface, 4, 1)).toBe(7);
});
