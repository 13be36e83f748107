import { DEVICE_LIMITS } from '../cuda/limits.js';
import type { Reporter } from '../diagnostics/reporter.js';
import type { FetchFunctions } from '../fetch/single.js';
import type { SurfaceFunctions } from '../surfaces/surface-functions.js';
import { createAtomics, type AtomicFunctions } from './atomics.js';
import { fmaf } from './fmaf.js';
import type { Dim3 } from './launch-config.js';

/** CUDA's built-in variables, which locate a thread in its launch. */
export interface ThreadPlace {
  /** The thread's index in its block. */
  threadIdx: Dim3;
  /** The block's index in the grid. */
  blockIdx: Dim3;
  /** The size of a block in threads. */
  blockDim: Dim3;
  /** The size of the grid in blocks. */
  gridDim: Dim3;
  /** The block's shared memory, of the launch's `sharedMem` bytes. Each block starts with zeros. */
  shared: ArrayBuffer;
}

/**
 * A kernel's first argument, `t`. It has what CUDA gives to device code: the built-in variables, and the fetch, surface
 * and atomic functions.
 */
export interface Thread extends Readonly<ThreadPlace>, FetchFunctions, SurfaceFunctions, AtomicFunctions {
  /** Always 32. */
  readonly warpSize: number;
  /** Computes `a * b + c` in float32 with a single rounding, like CUDA's `fmaf`. */
  fmaf(a: number, b: number, c: number): number;
}

/**
 * A kernel, like a `__global__` function. To use `__syncthreads()`, write it as a generator and `yield` at each
 * barrier.
 */
export type Kernel<Args extends unknown[] = unknown[]> = (t: Thread, ...args: Args) => unknown;

/**
 * Creates the `t` that `runBlocks` passes to a kernel. One object serves every thread. It needs no runtime, so a worker
 * can build its own.
 */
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
