import type { FetchName } from '../cuda/fetch-table.js';
import type { ReadType, Texture } from '../cuda/texel-types.js';
import type { ChannelCount } from '../formats/component.js';
import type { BatchArguments, BatchOptions, BatchResult, GridArguments } from './batch/batch-types.js';
import { runBatch } from './batch/batch.js';
import { explain } from './explain/explain.js';
import type { Explanation } from './explain/explanation.js';
import type { SamplingHost } from './host.js';
import type { FetchArguments, FetchResult } from './single.js';

/** Many fetches at once, and one fetch in detail. */
export interface BatchFunctions {
  /** Runs a fetch for each row of the columns in `args`. Returns the channels interleaved. */
  sample<Name extends FetchName, Read extends ReadType, const Options extends BatchOptions = Record<never, never>>(
    texture: Texture<Read> | null,
    fetchName: Name,
    args: BatchArguments<Name>,
    options?: Options,
  ): BatchResult<Read, Options>;

  /** Runs a fetch for each cell of a grid, x fastest, at the cell's centre times an affine matrix. */
  sampleGrid<Name extends FetchName, Read extends ReadType, const Options extends BatchOptions = Record<never, never>>(
    texture: Texture<Read> | null,
    fetchName: Name,
    grid: GridArguments<Name>,
    options?: Options,
  ): BatchResult<Read, Options>;

  /** One fetch as data: the settings in effect, each step from coordinate to index, the taps, the result and its ideal. */
  explain<Name extends FetchName, Channels extends ChannelCount>(
    texture: Texture<ReadType, Channels> | null,
    fetchName: Name,
    ...args: FetchArguments<Name>
  ): Explanation<FetchResult<Name, Channels>>;
}

/** `sample`, `sampleGrid` and `explain`, for the textures of one host. */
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
