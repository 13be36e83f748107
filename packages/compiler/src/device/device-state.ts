import type { RuntimeState } from '@subtexel/core/internal';
import type { Finding } from '../findings.js';
import { ExecutorArea } from './memory/executor-area.js';
import { KernelHeap } from './memory/kernel-heap.js';
import { memoryWatchOf, type MemoryWatch } from './memory/memory-watch.js';
import { Workers } from './threads/workers.js';

/** Receives what kernels print and find, when each launch ends. */
export interface DeviceListener {
  readonly onFinding: (finding: Finding) => void;
  readonly onOutput: (bytes: Uint8Array) => void;
}

/** What the modules of one device share. */
export class DeviceState {
  readonly context: RuntimeState;
  readonly listener: DeviceListener;
  readonly workers: Workers;
  readonly heap: KernelHeap;
  readonly watch: MemoryWatch;
  /** The time that kernels have taken so far, in milliseconds. */
  workMs = 0;
  readonly #areas: ExecutorArea[] = [];

  constructor(context: RuntimeState, listener: DeviceListener, threads: number | undefined) {
    this.context = context;
    this.listener = listener;
    this.watch = memoryWatchOf(context);
    this.workers = new Workers(context, threads);
    this.heap = new KernelHeap(context);
  }

  /** The memory of an executor. Number 0 is the runtime's own thread. */
  areaOf(executor: number): ExecutorArea {
    return (this.#areas[executor] ??= new ExecutorArea(this.context));
  }
}
