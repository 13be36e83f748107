import type { BatchOptions, BatchOutput } from '@subtexel/core';
import {
  createSamplingHost,
  Pointer,
  prepareBatch,
  runJob,
  type BatchRequest,
  type Call,
  type Heap,
  type Job,
} from '@subtexel/core/internal';
import { Chunks } from '../shared/chunks.js';
import { PinnedResources } from './pinned-resources.js';
import { splitOptions } from './job-options.js';
import { stagingStride, runStaged } from './staging.js';
import type { Work } from './running-job.js';
import type { Scheduler } from './scheduler.js';

const BATCH_OPTIONS = Object.keys({
  out: 0,
  count: 0,
  output: 0,
  unpremultiply: 0,
  precision: 0,
  filterMode: 0,
} satisfies Record<keyof BatchOptions, 0>);

/** A batch with fewer fetches runs on the calling thread, which finishes it before a worker could reply. */
const SMALL_BATCH = 32768;
/**
 * Chunks start at multiples of this, so that they split into the same SIMD tiles as on one thread. With float32
 * precision, a fetch's bits may depend on the other fetches in its tile.
 */
const CHUNK_ALIGNMENT = 4096;
/**
 * Fetches per chunk when nothing is staged. Claiming a chunk costs one atomic operation, so chunks can be short, which
 * lets all workers finish at about the same time.
 */
const IN_PLACE_LENGTH = 8192;
const MAX_IN_PLACE_CHUNKS = 4096;
/** Staged chunks are few and large, because each one wakes the calling thread, which takes a core from a worker. */
const STAGING_BYTES = 2 ** 22;
const MAX_STAGED_LENGTH = 2 ** 18;

function chunkLength(count: number, threads: number, bytesPerFetch: number): number {
  const length = bytesPerFetch
    ? Math.min(STAGING_BYTES / bytesPerFetch, MAX_STAGED_LENGTH, count / (2 * threads))
    : Math.max(IN_PLACE_LENGTH, count / MAX_IN_PLACE_CHUNKS);
  return Math.ceil(length / CHUNK_ALIGNMENT) * CHUNK_ALIGNMENT;
}

/**
 * Pins the device memory that the argument columns lie in. A column that is a view of unshared device memory is copied,
 * because an allocation during the job could grow the wasm memory and detach the view.
 */
function pinColumns(heap: Heap, pins: PinnedResources, job: Job): Job {
  const columns = job.columns.map((source) => {
    if ('address' in source) pins.pinRange(source.address, 4 * job.count);
    if (!('values' in source) || !heap.owns(source.values.buffer)) return source;
    pins.pinRange(source.values.byteOffset, source.values.byteLength);
    return heap.shared ? source : { ...source, values: source.values.slice() };
  });
  return { ...job, columns };
}

function createWork(scheduler: Scheduler, call: Call, pins: PinnedResources, texture: unknown, checked: Job): Work {
  const { heap } = scheduler.context;
  const { source, allocation } = pins.pinTexture(call, texture);
  const location = { source, base: allocation?.address };
  const job = pinColumns(heap, pins, checked);
  pins.detectViewWrites();
  const bytesPerFetch = stagingStride(heap, job);
  const chunks = Chunks.divide(job.count, chunkLength(job.count, scheduler.threads, bytesPerFetch), heap.shared);
  return {
    call,
    chunks,
    kind: 'batch',
    maxWorkers: scheduler.threads,
    async run(worker, assignment) {
      await worker.replica?.update(pins.accessed);
      if (bytesPerFetch) await runStaged({ call, heap, job, texture: location, chunks }, worker, assignment);
      else await worker.request('sample', [location, job, assignment]);
    },
    end() {},
  };
}

/** The address of `out`, if that is device memory. */
function addressOf(heap: Heap, out: unknown): number | undefined {
  if (out instanceof Pointer) return out.address;
  return ArrayBuffer.isView(out) && heap.owns(out.buffer) ? out.byteOffset : undefined;
}

/** Runs `sample` or `sampleGrid`. The arguments are checked synchronously, then a large batch goes to the workers. */
export async function runBatch(scheduler: Scheduler, request: BatchRequest): Promise<BatchOutput> {
  const { context } = scheduler;
  const { heap } = context;
  const call = scheduler.call(request.call);
  const [jobOptions, options] = splitOptions(call, 'options', request.options, BATCH_OPTIONS);
  const { sampler, job, finish } = prepareBatch(createSamplingHost(context), { ...request, options });
  const [address, bytes] = [addressOf(heap, options.out), job.count * job.stride];
  // Results that overwrite their own input go to a temporary buffer and are then copied into a view of `out`. Growth of
  // unshared memory could detach that view during an asynchronous job, so such a batch runs here.
  const mayDetach = !heap.shared && address !== undefined && job.output !== address;

  let results: BatchOutput;
  if (job.count < SMALL_BATCH || mayDetach) {
    results = finish(runJob(context.engine, sampler, job));
  } else {
    const pins = new PinnedResources(context);
    try {
      const work = createWork(scheduler, call, pins, request.texture, job);
      const target = address === undefined ? undefined : pins.pinRange(address, bytes);
      if (target) pins.written.add(target);
      await scheduler.run(work, jobOptions);
      results = finish(work.chunks.statusFlags);
    } finally {
      pins.release();
    }
    if (options.out instanceof Pointer && results.length === 0) {
      // The wasm memory grew during the job and detached the view of `out`, so make a new one.
      const view = [heap.buffer, address, bytes / results.BYTES_PER_ELEMENT];
      results = Reflect.construct(results.constructor, view) as BatchOutput;
    }
  }
  jobOptions.onProgress?.(job.count, job.count);
  return results;
}
