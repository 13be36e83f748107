// Reads and checks the arguments of `sample`, and turns them into the columns of a job.
import { invalidArgument } from '../../diagnostics/definitions/arguments.js';
import { batchOutOfBounds, missingCount, unequalColumns } from '../../diagnostics/definitions/fetches.js';
import type { Call } from '../../diagnostics/reporter.js';
import type { HostColumn, JobColumn, JobGrid } from '../../engine/job.js';
import { checkAttached, readNumber, readSize, readStruct } from '../../validation/arguments.js';
import type { SamplingHost } from '../host.js';
import type { Parameter, Signature } from '../signature.js';

/** The number of fetches in a batch, and where their arguments come from. */
export interface BatchInput {
  readonly count: number;
  readonly columns: JobColumn[];
  readonly grid?: JobGrid;
}

/** Returns a device pointer's address and how many values fit from there, or `undefined` for any other value. */
export function readDevicePointer(
  call: Call,
  host: SamplingHost,
  name: string,
  value: unknown,
  valueBytes: number,
): { address: number; room: number } | undefined {
  const pointer = host.pointer(call.name, name, value);
  if (pointer && pointer.address % valueBytes !== 0) {
    call.fail(invalidArgument, { name, value, expected: `aligned to ${valueBytes} bytes` });
  }
  return pointer && { address: pointer.address, room: Math.floor(pointer.bytes / valueBytes) };
}

/** Returns an array of numbers as a typed array, or `undefined` for any other value. */
export function readNumbers(call: Call, name: string, value: unknown): HostColumn | undefined {
  if (ArrayBuffer.isView(value)) {
    checkAttached(call, name, value);
    return 'length' in value && typeof (value as HostColumn)[0] !== 'bigint' ? (value as HostColumn) : undefined;
  }
  if (typeof value !== 'object' || value === null || !('length' in value)) return undefined;
  const numbers = new Float64Array(readSize(call, `${name}.length`, value.length));
  for (let index = 0; index < numbers.length; index++) {
    const each = (value as ArrayLike<unknown>)[index];
    numbers[index] = typeof each === 'number' ? each : readNumber(call, `${name}[${index}]`, each);
  }
  return numbers;
}

/**
 * Returns the value given for a parameter. A gradient may have unused components, because CUDA passes 3D gradients as
 * `float4`.
 */
export function valueOf(call: Call, struct: Partial<Record<string, unknown>>, parameter: Parameter): unknown {
  const { argument, field, omitted } = parameter;
  if (!field) return struct[argument] ?? omitted;
  return readStruct(call, argument, struct[argument], ['x', 'y', 'z', 'w'])[field];
}

interface ReadColumn {
  readonly name: string;
  readonly source: JobColumn;
  /** The length, if the column is an array. */
  readonly length?: number;
  /** How many values the column can supply. For a constant, that is `Infinity`. */
  readonly room: number;
}

function readColumn(
  call: Call,
  host: SamplingHost,
  { name, column, isInteger }: Parameter,
  value: unknown,
): ReadColumn {
  if (typeof value === 'number') return { name, source: { column, isInteger, constant: value }, room: Infinity };
  // A pointer is tried first, because asking one for a property that it lacks is slow.
  const pointer = readDevicePointer(call, host, name, value, 4);
  if (pointer) return { name, source: { column, isInteger, address: pointer.address }, room: pointer.room };
  const values =
    readNumbers(call, name, value) ??
    call.fail(invalidArgument, { name, value, expected: 'an array of numbers, a device pointer or a number' });
  const inPlace = host.ownsBuffer(values.buffer) && values instanceof (isInteger ? Int32Array : Float32Array);
  const source = inPlace ? { column, isInteger, address: values.byteOffset } : { column, isInteger, values };
  return { name, source, length: values.length, room: values.length };
}

/** Reads the columns of `sample`. Without `count`, the length of the arrays is the number of fetches. */
export function readColumns(
  call: Call,
  host: SamplingHost,
  signature: Signature,
  args: unknown,
  count?: number,
): BatchInput {
  const struct = readStruct(call, 'args', args, signature.args);
  const columns = signature.parameters.map((parameter) =>
    readColumn(call, host, parameter, valueOf(call, struct, parameter)),
  );
  const first = columns.find(({ length }) => length !== undefined);
  const needed = count ?? first?.length ?? 1;
  for (const { name, length, room } of columns) {
    if (first && length !== undefined && length !== first.room) {
      call.fail(unequalColumns, { name, length, other: first.name, otherLength: first.room });
    }
    if (!first && count === undefined && room !== Infinity) call.fail(missingCount, name);
    if (room < needed) call.fail(batchOutOfBounds, { name, length: room, needed });
  }
  return { count: needed, columns: columns.map(({ source }) => source) };
}
