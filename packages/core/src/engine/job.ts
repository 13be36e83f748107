import type { Column } from '@subtexel/kernels';
import type { BatchOutput } from '../fetch/batch/batch-types.js';
import type { Engine } from './engine.js';

/** One argument of a batch: a constant, the address of its values in device memory, or a host array. */
export type JobColumn = { readonly column: Column; readonly isInteger: boolean } & (
  { readonly constant: number } | { readonly address: number } | { readonly values: HostColumn }
);

/** A typed array of numbers. */
export type HostColumn = BatchOutput | Int8Array | Int16Array | Uint16Array;

/** One row of a grid's matrix: the factors of u, v and w, and then an offset. */
export type GridRow = readonly [number, number, number, number];

/** A grid whose coordinates come from a matrix. */
export interface JobGrid {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly GridRow[];
  /** The last row of a projective matrix, by which every coordinate is divided. */
  readonly divisor?: GridRow;
  /** Whether a projective grid also gives each fetch its gradients. */
  readonly derivesGradients?: boolean;
}

/** A batch that has passed its checks. It is plain data, so any thread can run any part of it. */
export interface Job {
  /** The `FetchFlags`, which say what arguments the fetch function has. */
  readonly fetchFlags: number;
  /** The `BatchFlags`, which choose the precision, the filter and the output type. */
  readonly batchFlags: number;
  readonly count: number;
  readonly columns: readonly JobColumn[];
  readonly grid: JobGrid | undefined;
  /** The bytes of one fetch's results. */
  readonly stride: number;
  /** The `EncodeFlags` of the stage that follows the fetches, and the channels that it finds. Most jobs have none. */
  readonly encoding?: { readonly flags: number; readonly channels: number };
  /** Where the results go: an address in device memory, or the bytes of a host array. */
  readonly output: number | Uint8Array;
}

/** Returns a column's values. A constant gives an array of one. */
export function valuesOf(engine: Engine, source: JobColumn, count: number): ArrayLike<number> {
  if ('values' in source) return source.values;
  if ('constant' in source) return [source.constant];
  return new (source.isInteger ? Int32Array : Float32Array)(engine.memory.buffer, source.address, count);
}

/** Returns a function that gives one coordinate of one fetch, for the warnings to inspect. */
export function coordinateReader(
  engine: Engine,
  { columns, grid, count }: Job,
): (axis: number, fetch: number) => number {
  if (grid) {
    const { width, height, rows, divisor = [0, 0, 0, 1] } = grid;
    const valueAt = ([a, b, c, d]: GridRow, fetch: number) => {
      const row = Math.floor(fetch / width);
      return a * ((fetch % width) + 0.5) + b * ((row % height) + 0.5) + c * (Math.floor(row / height) + 0.5) + d;
    };
    return (axis, fetch) => valueAt(rows[axis], fetch) / valueAt(divisor, fetch);
  }
  const axes: ArrayLike<number>[] = [];
  return (axis, fetch) => {
    const values = (axes[axis] ??= valuesOf(engine, columns[axis], count));
    return values[values.length === 1 ? 0 : fetch];
  };
}
