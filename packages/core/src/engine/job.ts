import { Column } from '@subtexel/kernels';
import type { BatchOutput } from '../fetch/batch/batch-types.js';
import type { Engine } from './engine.js';
import type { Sampler } from './sampler.js';
import { Staging } from './staging.js';

/** One argument of a batch. Its values are one number, at an address in device memory, or in a host array. */
export type JobColumn = { readonly column: Column; readonly isInteger: boolean } & (
  { readonly constant: number } | { readonly address: number } | { readonly values: HostColumn }
);

/** A typed array of numbers. */
export type HostColumn = BatchOutput | Int8Array | Int16Array | Uint16Array;

/** Coordinates made from a matrix, which has four numbers for each axis. */
export interface JobGrid {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly (readonly [number, number, number, number])[];
}

/** A batch that has passed its checks. It is plain data, so any thread can run any part of it. */
export interface Job {
  readonly form: number;
  readonly method: number;
  readonly count: number;
  readonly columns: readonly JobColumn[];
  readonly grid: JobGrid | undefined;
  /** The bytes of one fetch's results. */
  readonly stride: number;
  /** An address in device memory, or the bytes of a host array. */
  readonly output: number | Uint8Array;
}

const word = new Int32Array(1);
const wordAsFloat = new Float32Array(word.buffer);

function bitsOf(value: number, isInteger: boolean): number {
  (isInteger ? word : wordAsFloat)[0] = value;
  return word[0];
}

function setConstants({ kernels, workspace }: Engine, { columns, grid }: Job): void {
  for (let column = 0; column < Column.Count; column++) kernels.setColumn(workspace, column, 0, 0);
  for (const source of columns) {
    if ('constant' in source) kernels.setColumn(workspace, source.column, 0, bitsOf(source.constant, source.isInteger));
  }
  kernels.setGrid(workspace, grid?.width ?? 0, grid?.height ?? 0, grid?.rows.length ?? 0);
  grid?.rows.forEach((row, axis) => kernels.setGridRow(workspace, axis, ...row));
}

/**
 * Runs `count` fetches of a job from the one with index `first`, and returns their events.
 * `firstCell` is the cell of a grid that the job's fetch 0 reads.
 */
export function runJob(
  engine: Engine,
  sampler: Sampler,
  job: Job,
  first = 0,
  count = job.count,
  firstCell = 0,
): number {
  const { kernels, workspace } = engine;
  const { columns, output, stride } = job;
  const texture = engine.addressOf(sampler);
  const method = job.method | engine.method;
  setConstants(engine, job);
  const staging = new Staging(engine, job);

  let events = 0;
  for (let start = first, end = first + count; start < end; start += staging.chunkLength) {
    const length = Math.min(staging.chunkLength, end - start);
    staging.clear();
    for (const source of columns) {
      if ('constant' in source) continue;
      const address =
        'address' in source
          ? source.address + 4 * start
          : staging.copyIn(source.values.subarray(start, start + length), source.isInteger);
      kernels.setColumn(workspace, source.column, address, 0);
    }
    const target =
      typeof output === 'number'
        ? output + start * stride
        : staging.reserve(length * stride, output.byteOffset + start * stride);
    events |= kernels.sampleBatch(workspace, texture, job.form, method, firstCell + start, length, target);
    if (typeof output !== 'number') staging.copyOut(target, length * stride, output, start * stride);
  }
  return events;
}

/** The values of a column that is not a constant. */
export function valuesOf(engine: Engine, source: JobColumn, count: number): ArrayLike<number> {
  if ('values' in source) return source.values;
  if ('constant' in source) return [source.constant];
  return new (source.isInteger ? Int32Array : Float32Array)(engine.memory.buffer, source.address, count);
}

/** A function that gives one coordinate of one fetch of a job. */
export function coordinateReader(
  engine: Engine,
  { columns, grid, count }: Job,
): (axis: number, fetch: number) => number {
  if (grid) {
    const { width, height, rows } = grid;
    return (axis, fetch) => {
      const [a, b, c, d] = rows[axis];
      const row = Math.floor(fetch / width);
      return a * ((fetch % width) + 0.5) + b * ((row % height) + 0.5) + c * (Math.floor(row / height) + 0.5) + d;
    };
  }
  const axes: ArrayLike<number>[] = [];
  return (axis, fetch) => {
    const values = (axes[axis] ??= valuesOf(engine, columns[axis], count));
    return values[values.length === 1 ? 0 : fetch];
  };
}
