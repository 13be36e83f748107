import type { HostTexture, Owned } from '@subtexel/core';

/** The arrays that can hold pixels. A `Float64Array` is filtered in float32. */
export type PixelData =
  Uint8Array | Uint8ClampedArray | Int8Array | Uint16Array | Int16Array | Float32Array | Float64Array;

/**
 * Rows of pixels, top first, each with 1 to 4 interleaved channels: grey, grey and alpha, RGB, or RGBA. The length of
 * `data` tells how many. An `ImageData` is such an image.
 */
export interface Image<Data extends PixelData = PixelData> {
  data: Data;
  width: number;
  height: number;
}

/** What the functions read: an image, or a 2D texture such as `readTexture` returns. */
export type ImageSource = Image | HostTexture;

type SameKind<Data> = Data extends Uint8ClampedArray
  ? Owned<Uint8ClampedArray>
  : Data extends Uint8Array
    ? Owned<Uint8Array>
    : Data extends Int8Array
      ? Owned<Int8Array>
      : Data extends Uint16Array
        ? Owned<Uint16Array>
        : Data extends Int16Array
          ? Owned<Int16Array>
          : Data extends Float32Array
            ? Owned<Float32Array>
            : Owned<Float64Array>;

/** A new image with the same kind of array and the same channels as its source. */
export type ImageResult<Source extends ImageSource> = Image<
  SameKind<Source extends Image ? Source['data'] : PixelData>
>;

/** Where a job's result goes, and how the job runs. */
export interface RunOptions {
  /** An array to fill instead of a new one, of the source's kind and the result's length. It may be the source's own. */
  out?: PixelData;
  /** Threads from `createPool` of `subtexel/workers`. The result is the same with and without them. */
  pool?: { readonly threads: number };
  /** Stops the job, which then rejects with the signal's reason and leaves `out` as it was. */
  signal?: AbortSignal;
  /** Called from time to time with the number of rows that are done. The last call has `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

/** How the source is read. With `antialias` and `premultiply` off, `'nearest'` and `'linear'` give a GPU's bits. */
export interface SamplingOptions extends RunOptions {
  /** How values between pixel centres are found, by default `'linear'`. `'cubic'` is the Catmull-Rom spline. */
  filter?: 'nearest' | 'linear' | 'cubic';
  /** Where the picture shrinks, each pixel is the mean of the area that it covers, whatever the filter. On by default. */
  antialias?: boolean;
  /** Weights colours by alpha, so that a transparent pixel lends none. On by default. */
  premultiply?: boolean;
  /** Decodes colours from sRGB, filters them, and encodes them again. Off by default. */
  linearLight?: boolean;
  /** What lies outside the source. The default is `'background'`, but `'clamp'` for `resize`. */
  edge?: 'clamp' | 'wrap' | 'mirror' | 'background';
  /**
   * The pixel outside the source, on the scale of its values: one number for every channel, or one for each. Without its
   * alpha it is opaque. The default is 0, which is transparent.
   */
  background?: number | ArrayLike<number>;
}

/** The options of `resize`. If one side is omitted, it follows from the source's aspect ratio. */
export type ResizeOptions = SamplingOptions & ({ width: number; height?: number } | { width?: number; height: number });

/** The options of `rotate`. The canvas is centred on the picture, and by default holds all of it. */
export interface RotateOptions extends SamplingOptions {
  width?: number;
  height?: number;
}

/** The options of `warp`. The result has the source's size by default. */
export interface WarpOptions extends SamplingOptions {
  width?: number;
  height?: number;
  /** Moves and sizes the canvas so that it holds the whole result. */
  fit?: boolean;
}

/** A 2×3 or 3×3 matrix by rows, flat or nested, that takes a position in the result to one in the source. */
export type Matrix = ArrayLike<number> | readonly ArrayLike<number>[];

/** A source position for each pixel of the result, row by row. The centre of the source's first pixel is (0.5, 0.5). */
export interface PixelMap {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** The size of the result. */
  width: number;
  height: number;
}

/** A 1D or 3D table of four floats an entry, such as `readLut` returns. Without a domain, it spans 0 to 1. */
export interface Lut extends HostTexture {
  domain?: { min: readonly number[]; max: readonly number[] };
}

/** The options of `applyLut`. */
export interface LutOptions extends RunOptions {
  /** How a 3D table is read between its entries, by default `'trilinear'`. A 1D table is linear unless `'nearest'`. */
  interpolation?: 'nearest' | 'trilinear' | 'tetrahedral';
}
