import type {
  BatchArguments,
  BatchOptions,
  BatchResult,
  FetchName,
  GridArguments,
  LaunchConfig,
  ModuleKernel,
  ReadType,
  Texture,
} from '@subtexel/core';

/** The options of `createPool`. */
export interface PoolOptions {
  /** The number of workers. The default is one for each core, up to 16. */
  threads?: number;
  /**
   * The workers' script, for a bundler that does not find it by itself, such as esbuild. Bundle
   * `subtexel/workers/worker` as an entry point of its own, and give the URL of the result.
   */
  workerUrl?: string | URL;
}

/** The options that every job of a pool takes in addition to its own. */
export interface JobOptions {
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the number of fetches, or a launch's blocks, that are done. The last call has `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

/** Where workers find a kernel. */
export interface KernelSource {
  /** A JavaScript module, such as `new URL('./kernels.js', import.meta.url)`. */
  url: string | URL;
  /** The name of the kernel among the module's exports; `'default'` if omitted. */
  name?: string;
}

/** Workers that run one runtime's batches and kernels. Results equal those of a single thread, bit for bit. */
export interface Pool extends AsyncDisposable {
  /** The number of workers. */
  readonly threads: number;
  /** Whether the workers share the runtime's memory. If not, they work on copies, and a launch uses only one. */
  readonly shared: boolean;

  /** The runtime's `sample`, run on the workers. Do not change the columns or `out` until the promise settles. */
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

  /** The runtime's `sampleGrid`, run on the workers. */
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
  launch(kernel: KernelSource | ModuleKernel, config: LaunchConfig & JobOptions, ...args: unknown[]): Promise<void>;

  /** Ends the workers. Unfinished jobs reject. */
  close(): Promise<void>;
}
