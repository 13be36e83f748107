import type { BatchArguments, BatchOptions, FetchName, GridArguments, Runtime, Texture } from '@subtexel/core';
import type { Pool } from '@subtexel/workers';
import { integer } from '../shell/flags.js';
import type { Numbers } from './texels.js';

/** The flag of every command that runs batches. */
export const THREADS_FLAG = integer('N', 'how many threads fetch (default: one a core); the bits are the same', 1, 256);

/** Long jobs go in runs of so many fetches: enough for several threads to share, and only some megabytes. */
export const FETCHES_IN_A_RUN = 1 << 18;

/** A smaller grid is done before workers could have started. */
const LONG_GRID = 1 << 21;

/** Runs batches on this thread, or on workers that start once a job proves long. */
export class Batches {
  private pool?: Pool;

  private constructor(
    private readonly cuda: Runtime,
    private readonly threads: number | undefined,
  ) {}

  /** Lends batches to `job`, and ends any workers after it. */
  static async use<Result>(
    cuda: Runtime,
    threads: number | undefined,
    job: (batches: Batches) => Promise<Result>,
  ): Promise<Result> {
    const batches = new Batches(cuda, threads);
    try {
      return await job(batches);
    } finally {
      await batches.pool?.close();
    }
  }

  /** One run of `count` fetches. */
  async sample(
    texture: Texture,
    fetch: FetchName,
    args: BatchArguments<FetchName>,
    options: BatchOptions & { count: number },
  ): Promise<Numbers> {
    if (this.threads === 1 || options.count < FETCHES_IN_A_RUN) return this.cuda.sample(texture, fetch, args, options);
    return (await this.workers()).sample(texture, fetch, args, options);
  }

  /** A whole grid. A long one goes to a worker even for one thread, which leaves this one free to show progress. */
  async sampleGrid(
    texture: Texture,
    fetch: FetchName,
    grid: GridArguments<FetchName>,
    options: BatchOptions,
    progress: (fraction: number) => void,
  ): Promise<Numbers> {
    const { width, height = 1, depth = 1 } = grid;
    if (width * height * depth < LONG_GRID) return this.cuda.sampleGrid(texture, fetch, grid, options);
    const onProgress = (done: number, total: number) => progress(done / total);
    return (await this.workers()).sampleGrid(texture, fetch, grid, { ...options, onProgress });
  }

  /** The workers for a job of so many pixels, or none if it is short or has one thread. */
  async poolFor(pixels: number): Promise<Pool | undefined> {
    return this.threads === 1 || pixels < LONG_GRID ? undefined : this.workers();
  }

  private async workers(): Promise<Pool> {
    const { createPool } = await import('@subtexel/workers');
    return (this.pool ??= await createPool(this.cuda, { threads: this.threads }));
  }
}
