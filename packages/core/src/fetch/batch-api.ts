import type { FetchName } from '../cuda/fetch-table.js';
import type { ReadType, Texture } from '../cuda/texel-types.js';
import type { ChannelCount } from '../formats/component.js';
import type { BatchArguments, BatchOptions, BatchResult, GridArguments } from './batch/batch-types.js';
import { runBatch } from './batch/batch.js';
import { explain } from './explain/explain.js';
import type { Explanation } from './explain/explanation.js';
import type { SamplingHost } from './host.js';
import type { FetchArguments, FetchResult } from './single.js';

/** The functions that CUDA does not have: batches of fetches, and the explanation of one fetch. */
export interface BatchFunctions {
  /**
   * Runs one fetch for each index of the columns in `args`, which is much faster than single fetches. It returns one
   * value per channel for each fetch, with the channels interleaved.
   *
   * @example
   * ```ts
   * const values = cuda.sample(tex, 'tex2D', { x: Float32Array.of(0.5, 1.25, 2), y: 1 });
   * ```
   */
  sample<Name extends FetchName, Read extends ReadType, const Options extends BatchOptions = Record<never, never>>(
    texture: Texture<Read> | null,
    fetchName: Name,
    args: BatchArguments<Name>,
    options?: Options,
  ): BatchResult<Read, Options>;

  /**
   * Runs one fetch for each cell of a grid, at coordinates that a matrix computes from the cell's centre. Use it to
   * resize, rotate, shear or change perspective without building arrays of coordinates. The results have x varying fastest and
   * channels interleaved.
   *
   * @example
   * ```ts
   * // Enlarges a 2×2 texture to 4×4.
   * const pixels = cuda.sampleGrid(tex, 'tex2D', { width: 4, height: 4, matrix: [0.5, 0, 0, 0, 0.5, 0] });
   * ```
   */
  sampleGrid<Name extends FetchName, Read extends ReadType, const Options extends BatchOptions = Record<never, never>>(
    texture: Texture<Read> | null,
    fetchName: Name,
    grid: GridArguments<Name>,
    options?: Options,
  ): BatchResult<Read, Options>;

  /**
   * Runs one fetch and shows how its result came about: the settings in effect, how each coordinate became texel
   * indices, the taps with their weights, and the ideal float64 value. The arguments after `fetchName` are those of
   * that fetch function.
   */
  explain<Name extends FetchName, Channels extends ChannelCount>(
    texture: Texture<ReadType, Channels> | null,
    fetchName: Name,
    ...args: FetchArguments<Name>
  ): Explanation<FetchResult<Name, Channels>>;
}

/** Creates `sample`, `sampleGrid` and `explain` for one host. */
export function createBatchFunctions(host: SamplingHost): BatchFunctions {
  const batch =
    (call: 'sample' | 'sampleGrid') => (texture: unknown, fetchName: unknown, args: unknown, options: unknown) =>
      runBatch(host, { call, texture, fetchName, args, options });
  return {
    sample: batch('sample'),
    sampleGrid: batch('sampleGrid'),
    explain: (texture: unknown, fetchName: unknown, ...args: unknown[]) => explain(host, texture, fetchName, args),
  } as BatchFunctions;
}
