import { MEMCPY_KINDS, type MemcpyKind } from '../cuda/enums.js';
import type { Context } from '../device/context.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import {
  copyOutOfBounds,
  hostBufferTooSmall,
  invalidCopyKind,
  partialBlock,
  wrongMemorySide,
} from '../diagnostics/definitions/copies.js';
import { freedPointer } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import { formatInfo } from '../formats/channel-desc.js';
import type { ArrayHandle } from '../memory/array.js';
import { Allocation } from '../memory/heap.js';
import { Pointer, readPointer } from '../memory/pointer.js';
import { checkAttached, findEnum } from '../validation/arguments.js';

/** The size of a copy: bytes per row, rows per slice, and slices. */
export interface Box {
  readonly rowBytes: number;
  readonly rows: number;
  readonly slices: number;
}

/** Where a box starts: bytes into a row, rows into a slice, and slices. */
export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The position (0, 0, 0). */
export const ORIGIN: Corner = { x: 0, y: 0, z: 0 };

/** The source or destination of a copy, after validation. */
export interface Region {
  readonly name: string;
  readonly memory: Allocation | Uint8Array;
  readonly offset: number;
  readonly pitch: number;
  readonly slicePitch: number;
}

/** Which side of a copy an argument is. */
export type Side = 'src' | 'dst';

/** Whether each `cudaMemcpyKind` puts the source and the destination on the host or the device. */
const PLACES: Record<MemcpyKind, Partial<Record<Side, 'host' | 'device'>>> = {
  cudaMemcpyHostToHost: { src: 'host', dst: 'host' },
  cudaMemcpyHostToDevice: { src: 'host', dst: 'device' },
  cudaMemcpyDeviceToHost: { src: 'device', dst: 'host' },
  cudaMemcpyDeviceToDevice: { src: 'device', dst: 'device' },
  cudaMemcpyDefault: {},
};

/**
 * Reads a `cudaMemcpyKind`, and returns where it puts each side. It fails if a side listed in `arrays` is put on the
 * host.
 */
export function readDirection(call: Call, kind: unknown, arrays: readonly Side[] = []): (typeof PLACES)[MemcpyKind] {
  const places = PLACES[findEnum(kind, MEMCPY_KINDS) ?? call.fail(invalidCopyKind, { kind })];
  const array = arrays.find((side) => places[side] === 'host');
  if (array) call.fail(invalidCopyKind, { kind, array });
  return places;
}

/** Bytes from the first byte of a box to just past its last. */
export function spanOf(
  { pitch, slicePitch }: Pick<Region, 'pitch' | 'slicePitch'>,
  { rowBytes, rows, slices }: Box,
): number {
  return (slices - 1) * slicePitch + (rows - 1) * pitch + rowBytes;
}

/** Fails if `name`, which has room for `value` units, cannot hold `needed` units. */
export function checkRoom(call: Call, name: string, value: number, needed: number, unit: string): void {
  if (needed > value) call.fail(copyOutOfBounds, { name, value, needed, unit });
}

/** A pointer as one side of a copy. A `pitch` or `ysize` of 0 means that the copy's own size is used. */
export interface PointerSide {
  readonly name: string;
  readonly pointer: unknown;
  readonly place: 'host' | 'device' | undefined;
  readonly pitch?: number;
  readonly ysize?: number;
}

/**
 * Checks that a box fits in linear memory, and returns its region. As with unified addressing, a device pointer is
 * accepted on the host side, but a typed array is accepted on the device side only if it is registered.
 */
export function pointerRegion(context: Context, call: Call, side: PointerSide, box: Box, at = ORIGIN): Region {
  const { name } = side;
  const pointer =
    readPointer(context, call, name, side.pointer) ??
    call.fail(invalidArgument, { name, value: side.pointer, expected: 'a device pointer or a typed array' });
  if (pointer instanceof Pointer && !pointer.live) call.fail(freedPointer, name);
  if (!(pointer instanceof Pointer) && side.place === 'device' && !context.registered.find(pointer)) {
    call.fail(wrongMemorySide, { name, onDevice: false });
  }

  const pitch = side.pitch || at.x + box.rowBytes;
  const ysize = side.ysize || at.y + box.rows;
  checkRoom(call, `the pitch of ${name}`, pitch, at.x + box.rowBytes, 'bytes');
  checkRoom(call, `the ysize of ${name}`, ysize, at.y + box.rows, 'rows');
  const steps = { pitch, slicePitch: pitch * ysize };
  const offset = at.z * steps.slicePitch + at.y * pitch + at.x;
  if (!(pointer instanceof Pointer)) return { name, memory: pointer, offset, ...steps };
  checkRoom(call, name, pointer.bytes, offset + spanOf(steps, box), 'bytes');
  return { name, memory: pointer.allocation, offset: pointer.offset + offset, ...steps };
}

/** Checks that a box fits in an array, and returns its region. */
export function arrayRegion(call: Call, name: string, array: ArrayHandle, box: Box, at = ORIGIN): Region {
  const { offset, rowBytes, rows, slices, pitch, slicePitch } = array.layouts[0];
  const { codec, elementBytes: block } = formatInfo(array.format);
  checkRoom(call, `a row of ${name}`, rowBytes, at.x + box.rowBytes, 'bytes');
  checkRoom(call, name, rows, at.y + box.rows, codec ? 'rows of blocks' : 'rows');
  checkRoom(call, name, slices, at.z + box.slices, 'slices');
  if (codec && at.x % block) call.fail(partialBlock, { name: 'the offset in bytes', value: at.x, block });
  if (codec && box.rowBytes % block)
    call.fail(partialBlock, { name: 'the width in bytes', value: box.rowBytes, block });
  return {
    name,
    memory: array.allocation,
    offset: offset + at.z * slicePitch + at.y * pitch + at.x,
    pitch,
    slicePitch,
  };
}

/**
 * Returns the bytes that a box spans. CUDA cannot check the size of a host buffer, so this check comes after all of
 * CUDA's own.
 */
export function bytesOf(context: Context, call: Call, region: Region, box: Box): Uint8Array {
  const { name, memory, offset } = region;
  const span = spanOf(region, box);
  // `onWarning` may have freed the memory since the copy's arguments were read.
  if (memory instanceof Allocation) {
    if (!memory.live) call.fail(freedPointer, name);
    return context.heap.bytesAt(memory.address + offset, span);
  }
  checkAttached(call, name, memory);
  if (offset + span > memory.length)
    call.fail(hostBufferTooSmall, { name, value: memory.length, needed: offset + span });
  return memory.subarray(offset, offset + span);
}
