// Reads and checks the `out` option, which says where the results of a batch go.
import { invalidArgument } from '../../diagnostics/definitions/arguments.js';
import { batchOutOfBounds, resultsTooLarge } from '../../diagnostics/definitions/fetches.js';
import type { Call } from '../../diagnostics/reporter.js';
import type { JobColumn } from '../../engine/job.js';
import type { TextureSource } from '../../engine/source.js';
import type { Pointer } from '../../memory/pointer.js';
import { checkAttached } from '../../validation/arguments.js';
import type { SamplingHost } from '../host.js';
import type { BatchOutput } from './batch-types.js';
import { readDevicePointer } from './read-columns.js';

/** The constructor of a batch's results. */
export interface OutputType {
  new (length: number): BatchOutput;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): BatchOutput;
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
}

/** Allocates a host array for the results. */
export function allocateOutput(call: Call, type: OutputType, length: number): BatchOutput {
  try {
    return new type(length);
  } catch (error) {
    if (error instanceof RangeError) call.fail(resultsTooLarge, length * type.BYTES_PER_ELEMENT);
    throw error;
  }
}

/**
 * Returns the array that receives `length` results: the caller's own, a view of the caller's device memory, or a new
 * one.
 */
export function readOutput(
  call: Call,
  host: SamplingHost,
  out: unknown,
  type: OutputType,
  length: number,
): BatchOutput {
  if (out === undefined) return allocateOutput(call, type, length);
  const checkRoom = (room: number) => {
    if (room < length) call.fail(batchOutOfBounds, { name: 'out', length: room, needed: length });
  };
  if (ArrayBuffer.isView(out)) {
    // The type is compared by name, because `instanceof` fails for an array from another realm, such as an iframe.
    const name = Object.prototype.toString.call(out).slice(8, -1).replace('Clamped', '');
    if (name !== type.name) call.fail(invalidArgument, { name: 'out', value: out, expected: `a ${type.name}` });
    checkAttached(call, 'out', out);
    checkRoom((out as BatchOutput).length);
    return out as BatchOutput;
  }
  const { room } =
    readDevicePointer(call, host, 'out', out, type.BYTES_PER_ELEMENT) ??
    call.fail(invalidArgument, { name: 'out', value: out, expected: `a ${type.name} or a device pointer` });
  checkRoom(room);
  return (out as Pointer).resultView(type, length);
}

/** Whether writing `bytes` of results could change a column or a texel before the batch has read it. */
export function overlapsInput(
  host: SamplingHost,
  { buffer, byteOffset }: BatchOutput,
  bytes: number,
  { columns, count, source }: { columns: readonly JobColumn[]; count: number; source: TextureSource },
): boolean {
  const inDevice = host.ownsBuffer(buffer);
  const meets = (start: number, length: number) => start < byteOffset + bytes && byteOffset < start + length;
  // An output can overlap only linear or pitched memory, which has one level and one slice, so level 0 is enough.
  const { address, pitch, width, height } = source.levels[0];
  if (inDevice && meets(address, pitch * (height - 1) + width * texelBytes(source))) return true;
  return columns.some((column) => {
    if ('address' in column) return inDevice && meets(column.address, 4 * count);
    if ('constant' in column) return false;
    const { values } = column;
    const isSameMemory = values.buffer === buffer || (inDevice && host.ownsBuffer(values.buffer));
    return isSameMemory && meets(values.byteOffset, values.byteLength);
  });
}

/** The bits of one stored channel. */
export function channelBits({ texel: { component } }: TextureSource): number {
  return component === 'packed' ? 8 : Number(component.slice(1));
}

function texelBytes(source: TextureSource): number {
  return (channelBits(source) / 8) * source.texel.channels;
}
