import type { FilterMode } from '../../cuda/enums.js';
import type { FetchName } from '../../cuda/fetch-table.js';
import type { DevicePointer } from '../../cuda/handle-types.js';
import type { ReadType } from '../../cuda/texel-types.js';
import type { ArgumentNames, Gradient } from '../single.js';

/** One argument for every fetch of a batch: an array of numbers, device memory, or one number for all. */
export type Column = ArrayLike<number> | DevicePointer | number;

type Named<Name extends FetchName, Names extends string, Value> = {
  [Argument in Exclude<Names, 'comp'>]: Argument extends 'dPdx' | 'dPdy' ? Gradient<Name, Value> : Value;
} & ('comp' extends Names ? { comp?: Value } : unknown);

/** A column for each argument of a fetch. */
export type BatchArguments<Name extends FetchName> = Name extends FetchName
  ? Named<Name, ArgumentNames<Name>[number], Column>
  : never;

/** The output cells of `sampleGrid`, and where each lies in the texture. */
export interface Grid {
  width: number;
  /** 1 if omitted, as is `depth`. */
  height?: number;
  depth?: number;
  /**
   * Row-major, a row for each coordinate of the fetch, times a cell's centre: (u, v, 1) with three columns and
   * (u, v, w, 1) with four. A 1D fetch also takes the two numbers for (u, 1), or the first row of a 2×3 matrix.
   */
  matrix: ArrayLike<number> | readonly ArrayLike<number>[];
}

/** A grid, and one value for each of the fetch's other arguments. */
export type GridArguments<Name extends FetchName> = Name extends FetchName
  ? Grid & Named<Name, Exclude<ArgumentNames<Name>[number], 'x' | 'y' | 'z'>, number>
  : never;

/** `hardware`: the GPU's bits. `float32`: the fastest for floats. `float64`: the ideal value. */
export type Precision = 'hardware' | 'float32' | 'float64';

/** The arrays that a batch can return. */
export type BatchOutput = Float32Array | Float64Array | Int32Array | Uint32Array | Uint8Array | Uint8ClampedArray;

/** How a batch is computed, and where its results go. */
export interface BatchOptions {
  /** Takes the results: an array of their type, or device memory. */
  out?: BatchOutput | DevicePointer;
  /** How many fetches. By default, the length of the columns or the size of the grid. */
  count?: number;
  /** Gives round(255 v), limited to 0…255; for an 8-bit integer read, the texel. */
  output?: 'bytes';
  precision?: Precision;
  /** Overrides the texture's, when `precision` is not `hardware`. */
  filterMode?: FilterMode;
}

type Field<Options, Name extends keyof BatchOptions> = Name extends keyof Options ? Options[Name] : undefined;

type ByPrecision<Read extends ReadType, Chosen> = Chosen extends 'float64'
  ? Float64Array
  : Chosen extends 'float32'
    ? Float32Array
    : { float: Float32Array; int: Int32Array; uint: Uint32Array }[Read];

type ByOutput<Chosen, Otherwise> = Chosen extends 'bytes' ? Uint8Array : Otherwise;

/** What a batch returns, given the texture's read type and the options. */
export type BatchResult<Read extends ReadType, Options extends BatchOptions> = Options extends { out: BatchOutput }
  ? Options['out']
  : ByOutput<Field<Options, 'output'>, ByPrecision<Read, Field<Options, 'precision'>>>;
