import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import type { Call } from '../diagnostics/reporter.js';
import { runAsThread } from '../diagnostics/running-thread.js';
import { volumeOf, type Dim3, type LaunchShape } from './launch-config.js';
import type { Kernel, Thread, ThreadPlace } from './thread.js';

/** A range of a launch's blocks, by linear index with x varying fastest. */
export interface BlockRange {
  readonly first: number;
  readonly count: number;
}

/** The threads of a block that are suspended at `__syncthreads()`, each with its index and its generator. */
type Waiting = [threadIdx: Dim3, steps: Iterator<unknown>][];

function indexIn({ x, y }: Dim3, linear: number): Dim3 {
  return { x: linear % x, y: Math.floor(linear / x) % y, z: Math.floor(linear / (x * y)) };
}

/**
 * Runs every thread to its next barrier, and repeats until all have returned. As on a GPU, a barrier does not wait for
 * threads that have exited.
 */
function runToEnd(place: ThreadPlace, threads: Waiting): void {
  for (let waiting = threads; waiting.length > 0;) {
    waiting = waiting.filter(([threadIdx, steps]) => {
      place.threadIdx = threadIdx;
      return !steps.next().done;
    });
  }
}

/**
 * Fails unless the kernel is an ordinary function or a generator. An async function would still be running after its
 * launch returned.
 */
export function checkKernel(call: Call, kernel: unknown): void {
  if (typeof kernel === 'function' && !Object.prototype.toString.call(kernel).includes('Async')) return;
  call.fail(invalidArgument, {
    name: 'kernel',
    value: kernel,
    expected: 'a function or a generator function that is not async',
  });
}

function runEachBlock<Args extends unknown[]>(
  kernel: Kernel<Args>,
  t: Thread,
  shape: LaunchShape,
  args: Args,
  { first, count }: BlockRange,
): void {
  const { gridDim, blockDim, sharedMem } = shape;
  const place: ThreadPlace = t;
  const shared = new Uint8Array(sharedMem);
  const indices = Array.from({ length: volumeOf(blockDim) }, (_, thread) => indexIn(blockDim, thread));
  place.gridDim = { ...gridDim };
  place.blockDim = { ...blockDim };
  place.shared = shared.buffer;

  for (let block = first; block < first + count; block++) {
    place.blockIdx = indexIn(gridDim, block);
    if (sharedMem > 0) shared.fill(0);
    const generators: Waiting = [];
    for (const threadIdx of indices) {
      place.threadIdx = threadIdx;
      const steps = kernel(t, ...args) as Iterator<unknown> | undefined;
      if (steps?.next) generators.push([threadIdx, steps]);
    }
    runToEnd(place, generators);
  }
}

/** Runs a range of blocks one after another. It needs no runtime, so workers call it too. */
export function runBlocks<Args extends unknown[]>(
  kernel: Kernel<Args>,
  t: Thread,
  shape: LaunchShape,
  args: Args,
  blocks: BlockRange,
): void {
  runAsThread(kernel.name, t, () => runEachBlock(kernel, t, shape, args, blocks));
}
