import type { SharedQueue } from '../executor/block-queue.js';
import type { ExecutorMemory, KernelEvent, KernelJob, ResourceTable } from '../executor/job.js';

/** A worker's first message. */
export interface WorkerSetup {
  readonly memory: WebAssembly.Memory;
  readonly workspace: number;
  readonly backend: 'simd' | 'scalar';
  readonly mailbox: SharedArrayBuffer;
}

/** All that a thread without a runtime needs to run its part of a launch. */
export interface KernelTask {
  /** A number for the module, under which a worker keeps its instance. */
  readonly moduleId: number;
  readonly module: WebAssembly.Module;
  readonly job: KernelJob;
  readonly memory: ExecutorMemory;
  readonly resources: ResourceTable;
  readonly queue: SharedQueue;
  /** Its number among the executors of the queue. */
  readonly executor: number;
}

/**
 * A task as it is offered to a worker. The launch does not wait for a worker that is slow to start: whichever side
 * first changes the word `answers[task.executor]` decides whether it takes part.
 */
export interface Offer {
  readonly task: KernelTask;
  readonly answers: Int32Array;
}

/** The values of a word of `answers`. */
export const [OPEN, ACCEPTED, WITHDRAWN] = [0, 1, 2];

/** What a worker sends back for a task that it accepted. */
export type Reply = { readonly events: KernelEvent[] } | { readonly error: string };

/** A worker thread. */
export interface Thread {
  post(message: WorkerSetup | Offer): void;
  /** Resolves once it can accept offers, or has failed to start. */
  readonly started: Promise<void>;
  terminate(): Promise<void>;
}

/** All that differs between Node and browsers. The `#device-threads` import of package.json picks one. */
export interface ThreadPlatform {
  /** How many threads can run at once. */
  cores(): number;
  /** Whether this thread may wait for others. A page's main thread may not. */
  readonly canWait: boolean;
  /** Whether a worker can start while this thread is busy. If not, workers are started in advance. */
  readonly startsInBackground: boolean;
  spawn(): Thread;
}
