import type { RuntimeState } from '@subtexel/core/internal';
import { HelperThreads } from '@subtexel/workers/internal';
import type { Finding } from '../findings.js';
import { ExecutorArea } from './memory/executor-area.js';
import { KernelHeap } from './memory/kernel-heap.js';
import { memoryWatchOf, type MemoryWatch } from './memory/memory-watch.js';

/** Receives what kernels print and find, when each launch ends. */
export interface DeviceListener {
  readonly onFinding: (finding: Finding) => void;
  readonly onOutput: (bytes: Uint8Array) => void;
}

/** What the modules of one device share. */
export class DeviceState {
  readonly context: RuntimeState;
  readonly listener: DeviceListener;
  readonly workers: HelperThreads;
  readonly heap: KernelHeap;
  readonly watch: MemoryWatch;
  /** The time that kernels have taken so far, in milliseconds. */
  workMs = 0;
  readonly #areas = new Map<number, ExecutorArea>();

  constructor(context: RuntimeState, listener: DeviceListener, threads: number | undefined) {
    this.context = context;
    this.listener = listener;
    this.watch = memoryWatchOf(context);
    this.workers = new HelperThreads(context, threads);
    this.heap = new KernelHeap(context);
  }

  /** The memory of a thread's executors. A thread is known by its engine's workspace, which no other thread has. */
  areaOf(workspace: number): ExecutorArea {
    if (!this.#areas.has(workspace)) this.#areas.set(workspace, new ExecutorArea(this.context));
    return this.#areas.get(workspace)!;
  }
}
