import { SurfaceReference, TextureReference } from '@subtexel/core';
import * as core from '@subtexel/core/internal';
import { BlockQueue, createQueue, MAX_QUEUED_BLOCKS, type SharedQueue } from '../executor/block-queue.js';
import type { KernelEvent, KernelTask } from '../executor/job.js';
import { Chunks } from '../shared/chunks.js';
import { mapArguments } from '../shared/map-arguments.js';
import type { Assignment } from '../shared/protocol.js';
import type { PinnedResources } from './pinned-resources.js';
import type { RemoteWorker } from './remote-worker.js';
import type { Work } from './running-job.js';
import type { Scheduler } from './scheduler.js';

/** A launch of a compiled kernel whose arguments have passed their checks. */
export interface PreparedLaunch {
  /** The texture and surface references of the kernel's module. */
  readonly references: readonly object[];
  /** Whether only the runtime's own thread can run its blocks. */
  readonly needsOwnThread: boolean;
  /** Runs blocks on this thread. */
  runHere(first: number, count: number): { events: KernelEvent[]; faulted: boolean };
  /** Returns the task of the worker with this workspace, as one of the queue's executors. */
  taskFor(workspace: number, executor: number, queue: SharedQueue): KernelTask;
  /** Delivers the output and the findings that follow from the events of all executors. */
  conclude(eventsByExecutor: readonly KernelEvent[][]): void;
}

/** A compiled kernel that a pool can run. */
export abstract class ExecutableKernel extends core.CompiledKernel {
  abstract prepare(call: core.Call, shape: core.LaunchShape, args: readonly unknown[]): PreparedLaunch;
}

/** How long blocks run on the calling thread before it attends to other work. */
const SLICE_MS = 10;

/** Pins the memory, texture or surface that a value stands for. */
function pinResource(pins: PinnedResources, { heap }: core.RuntimeState, value: object): void {
  const surface = value instanceof SurfaceReference ? core.surfaceStateOf(value).surface : value;
  const reference = value instanceof TextureReference ? core.stateOf(value) : undefined;
  if (value instanceof core.Pointer) pins.pin(value.allocation);
  else if (ArrayBuffer.isView(value) && heap.owns(value.buffer)) pins.pinRange(value.byteOffset, value.byteLength);
  else if (value instanceof core.TextureHandle) pins.pin(value, value.parts.texels.allocation);
  else if (reference?.binding) pins.pin(reference, reference.binding.texels.allocation);
  else if (surface instanceof core.SurfaceHandle) pins.pin(surface, surface.array.allocation);
}

/**
 * One launch of a compiled kernel. Each chunk only stands for a worker's place in it, since the executors share the
 * blocks out through a queue of their own.
 */
export class CompiledLaunch implements Work {
  readonly kind = 'launch';
  readonly call: core.Call;
  readonly chunks: Chunks;
  readonly maxWorkers: number;
  readonly #context: core.RuntimeState;
  readonly #prepared: PreparedLaunch;
  readonly #hazards: core.Hazards;
  readonly #blocks: number;
  readonly #pins: PinnedResources;
  /** Absent if the calling thread runs the blocks. */
  readonly #queue: SharedQueue | undefined;
  readonly #events: KernelEvent[][] = [];
  #stopped = false;

  constructor(
    { context, threads }: Scheduler,
    call: core.Call,
    { kernel, shape }: { kernel: ExecutableKernel; shape: core.LaunchShape },
    pins: PinnedResources,
    args: readonly unknown[],
  ) {
    this.call = call;
    this.#context = context;
    this.#pins = pins;
    this.#prepared = kernel.prepare(call, shape, args);
    this.#blocks = core.volumeOf(shape.gridDim);
    // Compiled code follows raw pointers, so a worker cannot run it on copies of some allocations.
    const onWorkers = context.heap.shared && !this.#prepared.needsOwnThread && this.#blocks <= MAX_QUEUED_BLOCKS;
    this.maxWorkers = onWorkers ? Math.min(threads, this.#blocks) : 1;
    this.#queue = onWorkers ? createQueue(0, this.#blocks, this.maxWorkers) : undefined;
    this.chunks = Chunks.divide(this.#blocks, Math.ceil(this.#blocks / this.maxWorkers), context.heap.shared);
    // It watches nothing yet, since earlier launches may still change the textures.
    this.#hazards = new core.Hazards(context, 0, []);
    mapArguments([...args, ...this.#prepared.references], (value) => pinResource(pins, context, value));
  }

  async run(worker: RemoteWorker, assignment: Assignment): Promise<void> {
    const queue = this.#queue;
    if (this.#events.length === 0) this.call.reachDevice();
    if (!queue) return this.#runInSlices(worker);
    const task = this.#watching(() => this.#prepared.taskFor(worker.workspace!, assignment.chunk, queue));
    this.#events.push(await worker.request('runKernel', [task, assignment.reportsProgress]));
  }

  stop(): void {
    this.#stopped = true;
    if (this.#queue) new BlockQueue(this.#queue, 0).stop();
  }

  end(): void {
    try {
      this.#watching(() => this.#prepared.conclude(this.#events));
    } finally {
      this.#hazards.commitWrites();
      this.#pins.release();
    }
  }

  /** Reports a texture that the kernel also wrote. Call it after `end`. */
  warn(): void {
    this.#hazards.report(this.call);
  }

  async #runInSlices(worker: RemoteWorker): Promise<void> {
    for (let next = 0, count = 1; next < this.#blocks && !this.#stopped;) {
      const startedAt = performance.now();
      const { events, faulted } = this.#watching(() => this.#prepared.runHere(next, count));
      const timely = Math.ceil((count * SLICE_MS) / (performance.now() - startedAt + 0.1));
      this.#events.push(events);
      if (faulted) return;
      worker.onAdvance?.(count);
      next += count;
      count = Math.min(timely, 16 * count, this.#blocks - next);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** Runs a step of the launch with its hazards in place, as they are throughout a synchronous launch. */
  #watching<Result>(step: () => Result): Result {
    this.#context.hazards = this.#hazards;
    try {
      return step();
    } finally {
      this.#context.hazards = undefined;
    }
  }
}
