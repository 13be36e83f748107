import type { Owned } from '../../cuda/descriptors.js';
import type { FilterMode } from '../../cuda/enums.js';
import type { FetchName } from '../../cuda/fetch-table.js';
import type { DevicePointer } from '../../cuda/handle-types.js';
import type { ReadType } from '../../cuda/texel-types.js';
import type { ArgumentNames, Gradient } from '../single.js';

/**
 * The values of one fetch argument across a batch. It is an array with a value for each fetch, a pointer to such values
 * in device memory (float32, or int32 for an index, layer or `comp`), or one number for all fetches.
 */
export type Column = ArrayLike<number> | DevicePointer | number;

type GradientName = 'dPdx' | 'dPdy';

type Named<Name extends FetchName, Names extends string, Value> = {
  [Argument in Exclude<Names, 'comp'>]: Argument extends GradientName ? Gradient<Name, Value> : Value;
} & ('comp' extends Names ? { comp?: Value } : unknown);

/**
 * The arguments of `sample`: a column for each argument of the fetch function, such as `{ x, y }` for `tex2D`. In 2D
 * and 3D, a gradient has a column for each component, as in `dPdx: { x, y }`.
 */
export type BatchArguments<Name extends FetchName> = Name extends FetchName
  ? Named<Name, ArgumentNames<Name>[number], Column>
  : never;

/** The output grid of `sampleGrid`, and the affine or projective map from its cells to texture coordinates. */
export interface Grid {
  /** The number of cells in a row. */
  width: number;
  /** The number of rows, by default 1. */
  height?: number;
  /** The number of slices, by default 1. */
  depth?: number;
  /**
   * A row-major matrix with one row for each coordinate of the fetch. It multiplies the centre of a cell, where cell
   * (i, j, k) has u = i + 0.5, v = j + 0.5 and w = k + 0.5. Three columns multiply (u, v, 1), and four multiply (u, v,
   * w, 1). So `[1, 0, 0, 0, 1, 0]` reads a 2D texture texel by texel.
   *
   * One more row makes the map projective: each coordinate is divided by that row's product. So a 2D fetch takes a 3×3
   * homography, and a 3D fetch a 4×4 matrix.
   *
   * A 1D fetch also accepts two numbers for (u, 1), or a 2×3 matrix of which it uses the first row.
   */
  matrix: ArrayLike<number> | readonly ArrayLike<number>[];
}

/**
 * The arguments of `sampleGrid`: a grid, and one value for each other argument of the fetch, such as `layer` or
 * `level`. If `dPdx` and `dPdy` are both left out, they are derived from the matrix.
 */
export type GridArguments<Name extends FetchName> = Name extends FetchName
  ? Grid &
      Named<Name, Exclude<ArgumentNames<Name>[number], 'x' | 'y' | 'z' | GradientName>, number> &
      Partial<Named<Name, Extract<ArgumentNames<Name>[number], GradientName>, number>>
  : never;

/**
 * The arithmetic of a batch. `hardware` gives the GPU's bits, with its 8-bit filter weights. `float32` interpolates in
 * float32, and is the fastest for float textures. `float64` gives the ideal value, with no rounding of the weights.
 */
export type Precision = 'hardware' | 'float32' | 'float64';

/** The arrays that a batch can return. */
export type BatchOutput = Float32Array | Float64Array | Int32Array | Uint32Array | Uint8Array | Uint8ClampedArray;

/** How a batch is computed, and where its results go. */
export interface BatchOptions {
  /**
   * Where to write the results: a typed array of the result type, or device memory. By default, a new array is
   * returned.
   */
  out?: BatchOutput | DevicePointer;
  /**
   * The number of fetches. It defaults to the length of the columns or the size of the grid, and is required if the
   * only columns are device pointers.
   */
  count?: number;
  /**
   * With `'bytes'`, each result v is stored as round(255 v), clamped to [0, 255]. A texture that returns 8-bit integers
   * gives them unscaled. With `'srgb'`, colours are first encoded with the sRGB curve, which undoes `texDesc.sRGB`.
   */
  output?: 'bytes' | 'srgb';
  /** Divides each result's colour by its alpha, the last of two or four channels. See `premultiplyAlpha`. */
  unpremultiply?: boolean;
  /** The arithmetic to use, by default `'hardware'`. */
  precision?: Precision;
  /** Overrides the texture's filter mode. This needs a `precision` other than `'hardware'`. */
  filterMode?: FilterMode;
}

type Field<Options, Name extends keyof BatchOptions> = Name extends keyof Options ? Options[Name] : undefined;

type ByPrecision<Read extends ReadType, Chosen> = Chosen extends 'float64'
  ? Float64Array
  : Chosen extends 'float32'
    ? Float32Array
    : { float: Float32Array; int: Int32Array; uint: Uint32Array }[Read];

type ByOutput<Chosen, Otherwise> = Chosen extends 'bytes' | 'srgb' ? Uint8Array : Otherwise;

type ResultArray<Read extends ReadType, Options> = ByOutput<
  Field<Options, 'output'>,
  ByPrecision<Read, Field<Options, 'precision'>>
>;

/** What a batch returns, given the texture's read type and the options. */
export type BatchResult<Read extends ReadType, Options extends BatchOptions> = Options extends { out: BatchOutput }
  ? Options['out']
  : Options extends { out: DevicePointer }
    ? ResultArray<Read, Options>
    : Owned<ResultArray<Read, Options>>;
