// Host arrays, and all memory on a page without isolation, are out of a worker's reach. Such a batch goes to the
// workers a chunk at a time, in buffers that come back with the results.
import { checkAttached, type Call, type Heap, type Job, type JobColumn } from '@subtexel/core/internal';
import { createBuffer, type Chunks, type Range } from '../shared/chunks.js';
import { isShared, type Parcel, type PlacedTexture, type Share } from '../shared/protocol.js';
import type { RemoteWorker } from './remote-worker.js';

/** A worker runs one parcel while this thread unpacks and refills the other. */
const PARCELS_IN_FLIGHT = 2;

/** A batch on its way through the workers. */
export interface Shipment {
  readonly call: Call;
  readonly heap: Heap;
  readonly job: Job;
  readonly texture: PlacedTexture;
  readonly chunks: Chunks;
}

function canReach(heap: Heap, place: number | ArrayBufferView): boolean {
  return heap.shared && (typeof place === 'number' || isShared(place.buffer));
}

function mustPack(heap: Heap, source: JobColumn): boolean {
  return !('constant' in source || canReach(heap, 'values' in source ? source.values : source.address));
}

/** The bytes that one fetch of a job takes in a parcel: 0 if workers can reach all of it. */
export function parcelStride(heap: Heap, { columns, output, stride }: Job): number {
  return 4 * columns.filter((source) => mustPack(heap, source)).length + (canReach(heap, output) ? 0 : stride);
}

function sliceColumn(source: JobColumn, { first, count }: Range): JobColumn {
  if ('values' in source) return { ...source, values: source.values.subarray(first, first + count) };
  return 'address' in source ? { ...source, address: source.address + 4 * first } : source;
}

/** Where a range's results belong. Growth detaches views of unshared memory, so this one is for use at once. */
function resultsOf({ call, heap, job: { output, stride } }: Shipment, { first, count }: Range): Uint8Array {
  if (typeof output === 'number') return heap.bytesAt(output + first * stride, count * stride);
  checkAttached(call, 'out', output);
  return output.subarray(first * stride, (first + count) * stride);
}

/** The results come first in the buffer, then each column as the float32 or int32 that a fetch takes. */
function pack(shipment: Shipment, range: Range, buffer: ArrayBufferLike): Parcel {
  const { call, heap, job } = shipment;
  const { first, count } = range;
  const packsOutput = !canReach(heap, job.output);
  let output: Job['output'];
  if (packsOutput) output = new Uint8Array(buffer, 0, count * job.stride);
  else output = typeof job.output === 'number' ? job.output + first * job.stride : resultsOf(shipment, range);

  let offset = packsOutput ? shipment.chunks.table.length * job.stride : 0;
  const columns = job.columns.map((whole): JobColumn => {
    if ('values' in whole) checkAttached(call, 'a column', whole.values);
    const source = sliceColumn(whole, range);
    if ('constant' in source || !mustPack(heap, source)) return source;
    const { column, isInteger } = source;
    const type = isInteger ? Int32Array : Float32Array;
    const values = new type(buffer as ArrayBuffer, offset, count);
    values.set('values' in source ? source.values : new type(heap.buffer as ArrayBuffer, source.address, count));
    offset += 4 * count;
    return { column, isInteger, values };
  });
  return { job: { ...job, count, columns, output }, firstCell: first, buffer };
}

async function shipChunks(shipment: Shipment, worker: RemoteWorker, share: Share, start: number | undefined) {
  const { heap, job, texture, chunks } = shipment;
  const bytes = chunks.table.length * parcelStride(heap, job);
  for (let chunk = start; chunk !== undefined; chunk = chunks.claim(share.worker)) {
    const range = chunks.rangeOf(chunk);
    const spare = worker.spareBuffers.pop();
    const parcel = pack(shipment, range, spare && spare.byteLength >= bytes ? spare : createBuffer(bytes, heap.shared));
    const { events, buffer } = await worker.request('sampleParcel', [texture, parcel], [parcel.buffer]);
    if (!canReach(heap, job.output))
      resultsOf(shipment, range).set(new Uint8Array(buffer, 0, range.count * job.stride));
    worker.spareBuffers.push(buffer);
    chunks.finish(chunk, events);
    worker.onAdvance?.(range.count);
  }
}

/** Keeps a worker supplied with parcels until no chunk is left. Even on a failure, it waits for all that it sent. */
export async function shipShare(shipment: Shipment, worker: RemoteWorker, share: Share): Promise<void> {
  const lanes = Array.from({ length: PARCELS_IN_FLIGHT }, (_, lane) =>
    shipChunks(shipment, worker, share, lane === 0 ? share.chunk : shipment.chunks.claim(share.worker)),
  );
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
