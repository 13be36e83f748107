import { DEVICE_LIMITS } from '../cuda/limits.js';
import type { Reporter } from '../diagnostics/reporter.js';
import type { FetchFunctions } from '../fetch/single.js';
import type { SurfaceFunctions } from '../surfaces/surface-functions.js';
import { createAtomics, type AtomicFunctions } from './atomics.js';
import { fmaf } from './fmaf.js';
import type { Dim3 } from './launch-config.js';

/** Where a thread is in its launch. */
export interface ThreadPlace {
  threadIdx: Dim3;
  blockIdx: Dim3;
  blockDim: Dim3;
  gridDim: Dim3;
  /** The block's shared memory, of the launch's `sharedMem` bytes. Each block starts with zeros. */
  shared: ArrayBuffer;
}

/** A kernel's first argument: all that device code has. */
export interface Thread extends Readonly<ThreadPlace>, FetchFunctions, SurfaceFunctions, AtomicFunctions {
  readonly warpSize: number;
  /** `a * b + c` on float32 values with a single rounding. */
  fmaf(a: number, b: number, c: number): number;
}

/** A `__global__` function. Written as a generator, its `yield` is `__syncthreads()`. */
export type Kernel<Args extends unknown[] = unknown[]> = (t: Thread, ...args: Args) => unknown;

/** A `t` for `runBlocks`. It knows no runtime, so a worker can make one from functions of its own. */
export function createThread(reporter: Reporter, fetches: FetchFunctions, surfaces: SurfaceFunctions): Thread {
  const origin = { x: 0, y: 0, z: 0 };
  const thread: Thread = {
    threadIdx: origin,
    blockIdx: origin,
    blockDim: origin,
    gridDim: origin,
    shared: new ArrayBuffer(0),
    warpSize: DEVICE_LIMITS.warpSize,
    fmaf,
    ...fetches,
    ...surfaces,
    ...createAtomics(reporter, (buffer) => buffer === thread.shared),
  };
  return thread;
}
