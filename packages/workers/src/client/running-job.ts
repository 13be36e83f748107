import { workerDied, type Call } from '@subtexel/core/internal';
import type { Chunks } from '../shared/chunks.js';
import type { Assignment } from '../shared/protocol.js';
import { WorkerDeath, type RemoteWorker } from './remote-worker.js';
import type { WorkerSlot } from './worker-slot.js';
import type { JobOptions } from './types.js';

/** A batch or a launch, as the scheduler sees it. */
export interface Work {
  readonly call: Call;
  readonly chunks: Chunks;
  /**
   * A batch's chunks always terminate and can safely be run twice. A launch runs the user's code, so neither holds for
   * it, and it also waits for earlier launches.
   */
  readonly kind: 'batch' | 'launch';
  readonly maxWorkers: number;
  /** Runs chunks on one worker until none is left to claim. */
  run(worker: RemoteWorker, assignment: Assignment): Promise<void>;
  /** Called when the job is stopped, if stopping its chunks is not enough. */
  stop?(): void;
  /** Called once, on success or failure, when no worker is running the job any more. */
  end(): void;
}

/** How long the blocks of a stopped launch may run on before their workers are ended. */
const GRACE_MS = 100;
/** A batch fails when this many workers have died in one slot. */
const MAX_DEATHS = 3;

/** The state of a submitted job: the workers that run it, its progress, and the reason if it was stopped. */
export class RunningJob {
  readonly work: Work;
  /** The slots whose workers are running this job. */
  readonly slots = new Set<WorkerSlot>();
  /** Resolves after `settle`; rejects instead if the job was stopped. */
  readonly settled: Promise<void>;
  readonly #options: JobOptions;
  readonly #onChange: () => void;
  readonly #onAbort = () => this.stop(this.#options.signal?.reason);
  readonly #deaths = new Map<WorkerSlot, number>();
  #resolve!: () => void;
  #failure: { reason: unknown } | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;
  #done = 0;

  /** `onChange` is called whenever the job may need a worker, have released one, or have finished. */
  constructor(work: Work, options: JobOptions, onChange: () => void) {
    this.work = work;
    this.#options = options;
    this.#onChange = onChange;
    this.settled = new Promise<void>((resolve) => (this.#resolve = resolve)).then(() => {
      if (this.#failure) throw this.#failure.reason;
    });
    options.signal?.addEventListener('abort', this.#onAbort);
    // The user's `onWarning` callback may have aborted the signal while the arguments were checked.
    if (options.signal?.aborted) queueMicrotask(this.#onAbort);
  }

  /** Whether there is nothing left to claim or to wait for. */
  get over(): boolean {
    return this.slots.size === 0 && !this.work.chunks.open;
  }

  /**
   * Starts an idle slot on a free chunk. Returns false if there is none, or if the job has all the workers it can use.
   */
  offer(slot: WorkerSlot): boolean {
    const chunk = this.slots.size < this.work.maxWorkers ? this.work.chunks.claim(slot.number) : undefined;
    if (chunk === undefined) return false;
    this.slots.add(slot);
    void this.#runOnSlot(slot, chunk)
      .catch((error: unknown) => this.#recover(slot, error))
      .catch((reason: unknown) => this.stop(reason))
      .then(() => {
        this.slots.delete(slot);
        this.#onChange();
      });
    return true;
  }

  /** Prevents any more chunks from starting. The job rejects with the first reason given. */
  stop(reason: unknown): void {
    if (this.#failure) return;
    this.#failure = { reason };
    this.work.chunks.stop();
    this.work.stop?.();
    if (this.work.kind === 'launch') {
      this.#grace = setTimeout(() => this.slots.forEach((slot) => void slot.terminateWorker()), GRACE_MS);
    }
    this.#onChange();
  }

  /** Cleans up and settles the job's promise. Call it once `over` is true. */
  settle(): void {
    clearTimeout(this.#grace);
    this.#options.signal?.removeEventListener('abort', this.#onAbort);
    try {
      this.work.end();
    } catch (reason) {
      this.#failure ??= { reason };
    }
    this.#resolve();
  }

  async #runOnSlot(slot: WorkerSlot, chunk: number): Promise<void> {
    const worker = await slot.worker();
    if (this.#failure) return;
    worker.onAdvance = (count) => this.#advance(count);
    const reportsProgress = this.#options.onProgress !== undefined;
    try {
      await this.work.run(worker, { table: this.work.chunks.table, worker: slot.number, chunk, reportsProgress });
    } finally {
      worker.onAdvance = undefined;
    }
  }

  /** Frees a dead worker's chunks so that they run again. Throws if the job cannot continue. */
  #recover(slot: WorkerSlot, error: unknown): void {
    if (this.#failure || !(error instanceof WorkerDeath)) throw error;
    const deaths = (this.#deaths.get(slot) ?? 0) + 1;
    this.#deaths.set(slot, deaths);
    if (this.work.kind === 'launch' || deaths === MAX_DEATHS) this.work.call.fail(workerDied, error.message);
    this.work.chunks.reclaim(slot.number);
  }

  #advance(count: number): void {
    const { total } = this.work.chunks.table;
    this.#done += count;
    // The last progress report, with `done === total`, is made by the caller once the results are complete.
    if (this.#failure || this.#done >= total) return;
    try {
      this.#options.onProgress?.(this.#done, total);
    } catch (reason) {
      this.stop(reason);
    }
  }
}
