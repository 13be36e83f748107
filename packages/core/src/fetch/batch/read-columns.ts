// Reads and checks the arguments of `sample` and `sampleGrid`, and turns them into the columns and grid of a job.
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
function readNumbers(call: Call, name: string, value: unknown): HostColumn | undefined {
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
function valueOf(call: Call, struct: Partial<Record<string, unknown>>, parameter: Parameter): unknown {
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
  const values = readNumbers(call, name, value);
  if (values) {
    const inPlace = host.ownsBuffer(values.buffer) && values instanceof (isInteger ? Int32Array : Float32Array);
    const source = inPlace ? { column, isInteger, address: values.byteOffset } : { column, isInteger, values };
    return { name, source, length: values.length, room: values.length };
  }
  const { address, room } =
    readDevicePointer(call, host, name, value, 4) ??
    call.fail(invalidArgument, { name, value, expected: 'an array of numbers, a device pointer or a number' });
  return { name, source: { column, isInteger, address }, room };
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

/**
 * Reads the matrix, and pads it to four numbers for each axis. A 1D fetch may be given a 2×3 matrix, and uses its first
 * row.
 */
function readMatrix(call: Call, value: unknown, axes: number): JobGrid['rows'] {
  const refuse = () =>
    call.fail(invalidArgument, { name: 'matrix', value, expected: `${axes}×3 or ${axes}×4 numbers, row by row` });
  const isNested = Array.isArray(value) && typeof value[0] === 'object';
  const parts = (isNested ? value : [value]).map((part) => [...(readNumbers(call, 'matrix', part) ?? refuse())]);
  const numbers = parts.flat();
  const width = axes === 1 && numbers.length === 6 ? 3 : numbers.length / axes;
  const fits = width === 3 || width === 4 || (width === 2 && axes === 1);
  if (!fits || (isNested && parts.some(({ length }) => length !== width))) refuse();
  const at = numbers.findIndex((number) => !Number.isFinite(number));
  if (at >= 0) call.fail(invalidArgument, { name: `matrix[${at}]`, value: numbers[at], expected: 'a finite number' });
  return Array.from({ length: axes }, (_, axis) => {
    const row = numbers.slice(axis * width, (axis + 1) * width);
    return [row[0], width > 2 ? row[1] : 0, width > 3 ? row[2] : 0, row[width - 1]];
  });
}

/** The WebAssembly code counts a grid's cells along each axis in an int32. */
const MAX_GRID_SIDE = 2 ** 31 - 1;

/** Reads the grid and the constant arguments of `sampleGrid`. With `count`, only that many cells are sampled. */
export function readGrid(call: Call, signature: Signature, args: unknown, count?: number): BatchInput {
  const { axes, parameters } = signature;
  if (signature.family === 'linear') {
    call.fail(invalidArgument, {
      name: 'fetchName',
      value: signature.name,
      expected: 'a fetch that takes coordinates',
    });
  }
  const struct = readStruct(call, 'grid', args, ['width', 'height', 'depth', 'matrix', ...signature.args.slice(axes)]);
  // A depth of 0 is CUDA's way to say that there is no third axis.
  const sides = {
    width: struct.width,
    height: struct.height ?? 1,
    depth: struct.depth === 0 ? 1 : (struct.depth ?? 1),
  };
  const [width, height, depth] = Object.entries(sides).map(([name, value]) => {
    const side = readSize(call, name, value);
    return side <= MAX_GRID_SIDE ? side : call.fail(invalidArgument, { name, value, expected: 'below 2^31' });
  });
  const cells = width * height * depth;
  if (count !== undefined && count > cells)
    call.fail(batchOutOfBounds, { name: 'the grid', length: cells, needed: count });
  const columns = parameters.slice(axes).map((parameter) => {
    const constant = readNumber(call, parameter.name, valueOf(call, struct, parameter));
    return { column: parameter.column, isInteger: parameter.isInteger, constant };
  });
  return { count: count ?? cells, columns, grid: { width, height, rows: readMatrix(call, struct.matrix, axes) } };
}
