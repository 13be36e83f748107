import { invalidLaunch, volumeOf, type Call, type LaunchShape } from '@subtexel/core/internal';
import {
  BlockQueue,
  createQueue,
  ExecutableKernel,
  MAX_QUEUED_BLOCKS,
  type Executor,
  type KernelEvent,
} from '@subtexel/workers/internal';
import type { KernelInfo } from '../image.js';
import { KernelLaunch } from './launch/kernel-launch.js';
import type { LoadedCode } from './loaded-code.js';

/** Checks a launch's arguments, and lays them out at their parameters' offsets. */
export type ArgumentEncoder = (call: Call, kernel: KernelInfo, args: readonly unknown[]) => Uint8Array;

/** Sharing blocks with workers costs about this much, and more for each texture that has to be described to them. */
const SHARING_MS = 0.5;
const SHARING_MS_PER_HANDLE = 0.01;

/** Reads the first argument of `__launch_bounds__`, if it is a number or a product of numbers once macros are expanded. */
function mostThreadsOf({ launchBounds = '' }: KernelInfo): number {
  const factors = launchBounds
    .split(',')[0]
    .replace(/[\s()uU]/g, '')
    .split('*');
  return factors.reduce((product, factor) => product * Number(factor), 1) || Infinity;
}

/** A `__global__` function. */
export class DeviceKernel extends ExecutableKernel {
  readonly info: KernelInfo;
  readonly #code: LoadedCode;
  readonly #index: number;
  readonly #encode: ArgumentEncoder;
  readonly #mostThreads: number;
  /** How long one thread took when it was last timed. */
  #threadMs = 0;

  constructor(
    code: LoadedCode,
    index: number,
    encode: ArgumentEncoder = (_call, _kernel, [bytes]) => bytes as Uint8Array,
  ) {
    const info = code.image.kernels[index];
    super(code.state, info.name);
    this.info = info;
    this.staticSharedBytes = info.sharedBytes;
    this.#code = code;
    this.#index = index;
    this.#encode = encode;
    this.#mostThreads = mostThreadsOf(info);
  }

  /** Checks the arguments and prepares a launch, for whatever threads will run it. */
  prepare(call: Call, shape: LaunchShape, args: readonly unknown[]): KernelLaunch {
    const [value, most] = [volumeOf(shape.blockDim), this.#mostThreads];
    if (value > most)
      call.fail(invalidLaunch, {
        name: "the number of threads in blockDim, which the kernel's __launch_bounds__ limits,",
        value,
        least: 1,
        most,
      });
    return new KernelLaunch(this.#code, call, this.#index, shape, this.#encode(call, this.info, args));
  }

  run(call: Call, shape: LaunchShape, args: readonly unknown[]): void {
    const launch = this.prepare(call, shape, args);
    const executor = launch.beginHere();
    let events: KernelEvent[][] = [];
    try {
      events = this.#runGrid(launch, executor);
    } finally {
      events.push(executor.finish());
    }
    launch.conclude(events);
  }

  /**
   * Runs ever longer ranges of blocks on this thread, and shares the rest with the workers once the timing shows that
   * it is worth it. Returns the workers' events.
   */
  #runGrid(launch: KernelLaunch, executor: Executor): KernelEvent[][] {
    const { device } = this.#code;
    const [blocks, threads] = [volumeOf(launch.job.shape.gridDim), volumeOf(launch.job.shape.blockDim)];
    if (!device.workers.possible || launch.needsOwnThread) {
      executor.run(0, blocks);
      return [];
    }
    const sharingMs = SHARING_MS + SHARING_MS_PER_HANDLE * device.context.handles.size;
    for (let next = 0, count = 1; next < blocks; next += count, count = Math.min(4 * count, blocks - next)) {
      const rest = blocks - next;
      const restMs = rest * threads * this.#threadMs;
      const helpers = rest > 1 && restMs > sharingMs ? device.workers.available(device.workMs + restMs) : [];
      if (helpers.length > 0 && rest <= MAX_QUEUED_BLOCKS) return this.#share(launch, executor, next, rest, helpers);
      const startedAt = performance.now();
      if (!executor.run(next, count)) break;
      this.#noteTime(performance.now() - startedAt, count * threads);
    }
    return [];
  }

  #share(launch: KernelLaunch, executor: Executor, first: number, count: number, available: number[]): KernelEvent[][] {
    const helpers = available.slice(0, count - 1);
    const queue = createQueue(first, count, 1 + helpers.length);
    const tasks = helpers.map((workspace, index) => launch.taskFor(workspace, 1 + index, queue));
    return this.#code.device.workers.share(tasks, () => {
      const startedAt = performance.now();
      const blocks = executor.drain(new BlockQueue(queue, 0));
      if (blocks > 0) this.#noteTime(performance.now() - startedAt, blocks * volumeOf(launch.job.shape.blockDim));
    });
  }

  #noteTime(ms: number, threads: number): void {
    this.#code.device.workMs += ms;
    this.#threadMs = ms / threads;
  }
}
