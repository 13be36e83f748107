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
import { Holdings } from './pinned-resources.js';
import { splitOptions } from './job-options.js';
import { parcelStride, shipShare } from './staging.js';
import type { Work } from './running-job.js';
import type { Scheduler } from './scheduler.js';

const BATCH_OPTIONS = Object.keys({ out: 0, count: 0, output: 0, precision: 0, filterMode: 0 } satisfies Record<
  keyof BatchOptions,
  0
>);

/** Fewer fetches than this are done before a worker could have answered. */
const SMALL_BATCH = 32768;
/** In float32 precision a fetch's bits may depend on the block that it is in, so chunks keep one thread's blocks. */
const CHUNK_ALIGNMENT = 4096;
/** A claim is one atomic, so chunks can be short, and workers then end together. */
const CLAIMED_LENGTH = 8192;
const MAX_CLAIMED_CHUNKS = 4096;
/** Each parcel wakes this thread, which then takes a core from a worker, so parcels are few and large. */
const PARCEL_BYTES = 2 ** 22;
const MAX_PARCEL_LENGTH = 2 ** 18;

function chunkLength(count: number, threads: number, bytesPerFetch: number): number {
  const length = bytesPerFetch
    ? Math.min(PARCEL_BYTES / bytesPerFetch, MAX_PARCEL_LENGTH, count / (2 * threads))
    : Math.max(CLAIMED_LENGTH, count / MAX_CLAIMED_CHUNKS);
  return Math.ceil(length / CHUNK_ALIGNMENT) * CHUNK_ALIGNMENT;
}

/** Holds the device memory of the columns. Those that growth could detach while the job runs become copies. */
function holdColumns(heap: Heap, holdings: Holdings, job: Job): Job {
  const columns = job.columns.map((source) => {
    if ('address' in source) holdings.holdRange(source.address, 4 * job.count);
    if (!('values' in source) || !heap.owns(source.values.buffer)) return source;
    holdings.holdRange(source.values.byteOffset, source.values.byteLength);
    return heap.shared ? source : { ...source, values: source.values.slice() };
  });
  return { ...job, columns };
}

function createWork(scheduler: Scheduler, call: Call, holdings: Holdings, texture: unknown, checked: Job): Work {
  const { heap } = scheduler.context;
  const { source, allocation } = holdings.holdTexture(call, texture);
  const placed = { source, base: allocation?.address };
  const job = holdColumns(heap, holdings, checked);
  holdings.noticeViewWrites();
  const bytesPerFetch = parcelStride(heap, job);
  const chunks = Chunks.divide(job.count, chunkLength(job.count, scheduler.threads, bytesPerFetch), heap.shared);
  return {
    call,
    chunks,
    kind: 'batch',
    maxWorkers: scheduler.threads,
    async run(worker, share) {
      await worker.mirror?.update(holdings.reached);
      if (bytesPerFetch) await shipShare({ call, heap, job, texture: placed, chunks }, worker, share);
      else await worker.request('sample', [placed, job, share]);
    },
    end() {},
  };
}

/** The address of `out`, if that is device memory. */
function addressOf(heap: Heap, out: unknown): number | undefined {
  if (out instanceof Pointer) return out.address;
  return ArrayBuffer.isView(out) && heap.owns(out.buffer) ? out.byteOffset : undefined;
}

/** `sample` or `sampleGrid`: checked here and at once, then run on the workers unless it is small. */
export async function runBatch(scheduler: Scheduler, request: BatchRequest): Promise<BatchOutput> {
  const { context } = scheduler;
  const { heap } = context;
  const call = scheduler.call(request.call);
  const [jobOptions, options] = splitOptions(call, 'options', request.options, BATCH_OPTIONS);
  const { sampler, job, finish } = prepareBatch(createSamplingHost(context), { ...request, options });
  const [address, bytes] = [addressOf(heap, options.out), job.count * job.stride];
  // Results that overwrite their own input end with a copy into a view, which growth could detach in the meantime.
  const isFragile = !heap.shared && address !== undefined && job.output !== address;

  let results: BatchOutput;
  if (job.count < SMALL_BATCH || isFragile) {
    results = finish(runJob(context.engine, sampler, job));
  } else {
    const holdings = new Holdings(context);
    try {
      const work = createWork(scheduler, call, holdings, request.texture, job);
      const target = address === undefined ? undefined : holdings.holdRange(address, bytes);
      if (target) holdings.written.add(target);
      await scheduler.run(work, jobOptions);
      results = finish(work.chunks.events);
    } finally {
      holdings.release();
    }
    if (options.out instanceof Pointer && results.length === 0) {
      // Memory has grown, and detached the view that the checks made.
      const view = [heap.buffer, address, bytes / results.BYTES_PER_ELEMENT];
      results = Reflect.construct(results.constructor, view) as BatchOutput;
    }
  }
  jobOptions.onProgress?.(job.count, job.count);
  return results;
}
