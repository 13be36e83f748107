import type {
  BatchArguments,
  BatchOptions,
  BatchResult,
  FetchName,
  GridArguments,
  LaunchConfig,
  ReadType,
  Texture,
} from '@subtexel/core';

/** The options of `createPool`. */
export interface PoolOptions {
  /** How many workers. By default one for each core, up to 16. */
  threads?: number;
}

/** What any job of a pool takes beside its own options. */
export interface JobOptions {
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told how many of the job's fetches, or blocks, are done. The last call has `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

/** Where workers find a kernel. */
export interface KernelSource {
  /** A JavaScript module, such as `new URL('./kernels.js', import.meta.url)`. */
  url: string | URL;
  /** Its export; `'default'` if omitted. */
  name?: string;
}

/** Workers that run one runtime's batches and kernels, with the bits of a single thread. */
export interface Pool extends AsyncDisposable {
  /** How many workers it has. */
  readonly threads: number;
  /** Whether they share the runtime's memory. If not, they work on copies, and a launch runs on one of them. */
  readonly shared: boolean;

  /** The runtime's `sample`. Leave the columns and `out` alone until it settles. */
  sample<
    Name extends FetchName,
    Read extends ReadType,
    const Options extends BatchOptions & JobOptions = Record<never, never>,
  >(
    texture: Texture<Read> | null,
    fetchName: Name,
    args: BatchArguments<Name>,
    options?: Options & JobOptions,
  ): Promise<BatchResult<Read, Options>>;

  /** The runtime's `sampleGrid`. */
  sampleGrid<
    Name extends FetchName,
    Read extends ReadType,
    const Options extends BatchOptions & JobOptions = Record<never, never>,
  >(
    texture: Texture<Read> | null,
    fetchName: Name,
    grid: GridArguments<Name>,
    options?: Options & JobOptions,
  ): Promise<BatchResult<Read, Options>>;

  /** The runtime's `launch`, with the blocks spread over the workers. Launches run in the order they were made. */
  launch(kernel: KernelSource, config: LaunchConfig & JobOptions, ...args: unknown[]): Promise<void>;

  /** Ends the workers. Unfinished jobs reject. */
  close(): Promise<void>;
}
