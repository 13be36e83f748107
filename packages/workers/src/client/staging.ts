// A worker cannot access host arrays, nor any of the runtime's memory on a page without cross-origin isolation. Such a
// batch is staged: each chunk's arguments are copied into a buffer, which the worker returns with the results.
import { checkAttached, type Call, type Heap, type Job, type JobColumn } from '@subtexel/core/internal';
import { createBuffer, type Chunks, type Range } from '../shared/chunks.js';
import { isShared, type StagedChunk, type TextureLocation, type Assignment } from '../shared/protocol.js';
import type { RemoteWorker } from './remote-worker.js';

/** Double buffering: a worker runs one chunk while this thread reads the results of the other and refills it. */
const BUFFERS_PER_WORKER = 2;

/** A batch whose arguments or results pass through staging buffers. */
export interface StagedBatch {
  readonly call: Call;
  readonly heap: Heap;
  readonly job: Job;
  readonly texture: TextureLocation;
  readonly chunks: Chunks;
}

function workersCanAccess(heap: Heap, place: number | ArrayBufferView): boolean {
  return heap.shared && (typeof place === 'number' || isShared(place.buffer));
}

function mustStage(heap: Heap, source: JobColumn): boolean {
  return !('constant' in source || workersCanAccess(heap, 'values' in source ? source.values : source.address));
}

/** The bytes that one fetch takes in a staging buffer, or 0 if workers can access all columns and results in place. */
export function stagingStride(heap: Heap, { columns, output, stride }: Job): number {
  return 4 * columns.filter((source) => mustStage(heap, source)).length + (workersCanAccess(heap, output) ? 0 : stride);
}

function sliceColumn(source: JobColumn, { first, count }: Range): JobColumn {
  if ('values' in source) return { ...source, values: source.values.subarray(first, first + count) };
  return 'address' in source ? { ...source, address: source.address + 4 * first } : source;
}

/** A view of the destination of a range's results. Use it at once, because growth detaches views of unshared memory. */
function resultsOf({ call, heap, job: { output, stride } }: StagedBatch, { first, count }: Range): Uint8Array {
  if (typeof output === 'number') return heap.bytesAt(output + first * stride, count * stride);
  checkAttached(call, 'out', output);
  return output.subarray(first * stride, (first + count) * stride);
}

/** Fills a staging buffer. Room for the results comes first, then each column as float32 or int32. */
function stage(batch: StagedBatch, range: Range, buffer: ArrayBufferLike): StagedChunk {
  const { call, heap, job } = batch;
  const { first, count } = range;
  const stagesOutput = !workersCanAccess(heap, job.output);
  let output: Job['output'];
  if (stagesOutput) output = new Uint8Array(buffer, 0, count * job.stride);
  else output = typeof job.output === 'number' ? job.output + first * job.stride : resultsOf(batch, range);

  let offset = stagesOutput ? batch.chunks.table.length * job.stride : 0;
  const columns = job.columns.map((whole): JobColumn => {
    if ('values' in whole) checkAttached(call, 'a column', whole.values);
    const source = sliceColumn(whole, range);
    if ('constant' in source || !mustStage(heap, source)) return source;
    const { column, isInteger } = source;
    const type = isInteger ? Int32Array : Float32Array;
    const values = new type(buffer as ArrayBuffer, offset, count);
    values.set('values' in source ? source.values : new type(heap.buffer as ArrayBuffer, source.address, count));
    offset += 4 * count;
    return { column, isInteger, values };
  });
  return { job: { ...job, count, columns, output }, firstCell: first, buffer };
}

async function stageChunks(
  batch: StagedBatch,
  worker: RemoteWorker,
  assignment: Assignment,
  start: number | undefined,
) {
  const { heap, job, texture, chunks } = batch;
  const bytes = chunks.table.length * stagingStride(heap, job);
  for (let chunk = start; chunk !== undefined; chunk = chunks.claim(assignment.worker)) {
    const range = chunks.rangeOf(chunk);
    const spare = worker.spareBuffers.pop();
    const staged = stage(batch, range, spare && spare.byteLength >= bytes ? spare : createBuffer(bytes, heap.shared));
    const { statusFlags, buffer } = await worker.request('sampleStaged', [texture, staged], [staged.buffer]);
    if (!workersCanAccess(heap, job.output))
      resultsOf(batch, range).set(new Uint8Array(buffer, 0, range.count * job.stride));
    worker.spareBuffers.push(buffer);
    chunks.finish(chunk, statusFlags);
    worker.onAdvance?.(range.count);
  }
}

/** Keeps a worker supplied with staged chunks until none is left. Even after a failure, it waits for every reply. */
export async function runStaged(batch: StagedBatch, worker: RemoteWorker, assignment: Assignment): Promise<void> {
  const loops = Array.from({ length: BUFFERS_PER_WORKER }, (_, index) =>
    stageChunks(batch, worker, assignment, index === 0 ? assignment.chunk : batch.chunks.claim(assignment.worker)),
  );
  await Promise.allSettled(loops);
  await Promise.all(loops);
}
