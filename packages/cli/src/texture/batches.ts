import type { Runtime } from '@subtexel/core';
import { integer } from '../shell/flags.js';

/** The flag of every command that runs batches. */
export const THREADS_FLAG = integer('N', 'how many threads fetch (default: one a core); the bits are the same', 1, 256);

/** Runs `use` with whatever runs its batches. */
export async function withBatches<Result>(
  cuda: Runtime,
  _threads: number | undefined,
  use: (batches: Runtime) => Promise<Result>,
): Promise<Result> {
  return use(cuda);
}
