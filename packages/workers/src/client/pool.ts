import { platform } from '#platform';
import type { Runtime } from '@subtexel/core';
import {
  contextOf,
  invalidArgument,
  readStruct,
  STAGE_RUNNERS,
  type BatchRequest,
  type Call,
} from '@subtexel/core/internal';
import { runBatch } from './batch.js';
import { runLaunch } from './launch.js';
import { readUrl } from './read-url.js';
import { Scheduler } from './scheduler.js';
import { runStage } from './stage.js';
import type { Pool, PoolOptions } from './types.js';

/** Each worker costs start-up time and memory, and with more than this a batch is limited by memory bandwidth. */
const MAX_DEFAULT_THREADS = 16;
const MAX_THREADS = 256;

/** Node 20.3 and some browsers lack `Symbol.asyncDispose`. Compiled `await using` then looks for this symbol. */
const asyncDispose: typeof Symbol.asyncDispose = Symbol.asyncDispose ?? Symbol.for('Symbol.asyncDispose');

function readThreads(call: Call, threads: unknown = Math.min(platform.cores(), MAX_DEFAULT_THREADS)): number {
  if (typeof threads === 'number' && Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)
    return threads;
  return call.fail(invalidArgument, {
    name: 'threads',
    value: threads,
    expected: `a whole number from 1 to ${MAX_THREADS}`,
  });
}

/** Starts workers for a runtime, and resolves when they are ready. While idle, they do not keep Node alive. */
export async function createPool(runtime: Runtime, options: PoolOptions = {}): Promise<Pool> {
  const context = contextOf('createPool', runtime);
  const call = context.call('createPool');
  const { threads, workerUrl } = readStruct(call, 'options', options, ['threads', 'workerUrl']);
  const url = workerUrl === undefined ? undefined : readUrl(call, 'workerUrl', workerUrl);
  const scheduler = await Scheduler.start(context, call, readThreads(call, threads), url);
  const batch = (name: BatchRequest['call']) => (texture: unknown, fetchName: unknown, args: unknown, given: unknown) =>
    runBatch(scheduler, { call: name, texture, fetchName, args, options: given });
  const close = () => scheduler.close();
  const pool: Pool = {
    threads: scheduler.threads,
    shared: context.heap.shared,
    sample: batch('sample') as Pool['sample'],
    sampleGrid: batch('sampleGrid') as Pool['sampleGrid'],
    launch: (kernel, config, ...args) => runLaunch(scheduler, kernel, config, args),
    close,
    [asyncDispose]: close,
  };
  STAGE_RUNNERS.set(pool, { runtime, run: (stage, given) => runStage(scheduler, stage, given) });
  return pool;
}
