import type { Context } from '../device/context.js';
import type { Call } from '../diagnostics/reporter.js';
import { Allocation } from '../memory/heap.js';
import { bytesOf, spanOf, type Box, type Region } from './region.js';

/**
 * Whether two views overlap. Growing a shared memory creates a new buffer object, so different buffers can be the same
 * memory.
 */
function overlap({ heap }: Context, a: Uint8Array, b: Uint8Array): boolean {
  const sameMemory = a.buffer === b.buffer || (heap.owns(a.buffer) && heap.owns(b.buffer));
  return sameMemory && a.byteOffset < b.byteOffset + b.length && b.byteOffset < a.byteOffset + a.length;
}

function isContiguous({ pitch, slicePitch }: Region, { rowBytes, rows, slices }: Box): boolean {
  return (rows === 1 || pitch === rowBytes) && (slices === 1 || slicePitch === rows * rowBytes);
}

function forEachRow({ rows, slices }: Box, visit: (y: number, z: number) => void): void {
  for (let z = 0; z < slices; z++) for (let y = 0; y < rows; y++) visit(y, z);
}

function noteWrite(context: Context, region: Region, box: Box): void {
  if (region.memory instanceof Allocation) context.written(region.memory, region.offset, spanOf(region, box));
}

/** Copies a box. If the two overlap, the result is as if the source had been read first. */
export function copyBox(context: Context, call: Call, dst: Region, src: Region, box: Box): void {
  call.reachDevice();
  const to = bytesOf(context, call, dst, box);
  const source = bytesOf(context, call, src, box);
  noteWrite(context, dst, box);
  if (isContiguous(dst, box) && isContiguous(src, box)) return to.set(source);
  const from = overlap(context, to, source) ? source.slice() : source;
  forEachRow(box, (y, z) => {
    const start = z * src.slicePitch + y * src.pitch;
    to.set(from.subarray(start, start + box.rowBytes), z * dst.slicePitch + y * dst.pitch);
  });
}

/** Sets every byte of a box. */
export function fillBox(context: Context, call: Call, dst: Region, value: number, box: Box): void {
  call.reachDevice();
  const to = bytesOf(context, call, dst, box);
  noteWrite(context, dst, box);
  forEachRow(box, (y, z) => {
    const start = z * dst.slicePitch + y * dst.pitch;
    to.fill(value, start, start + box.rowBytes);
  });
}
