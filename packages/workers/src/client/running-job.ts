import type { Call } from '@subtexel/core/internal';
import type { Chunks } from '../shared/chunks.js';
import { workerDied } from '../shared/diagnostics.js';
import type { Share } from '../shared/protocol.js';
import { WorkerDeath, type RemoteWorker } from './remote-worker.js';
import type { Seat } from './worker-slot.js';
import type { JobOptions } from './types.js';

/** A batch or a launch, as the scheduler sees it. */
export interface Work {
  readonly call: Call;
  readonly chunks: Chunks;
  /**
   * A batch's chunks always end, and running one twice does no harm. Neither holds for a launch, which also waits
   * for the launches before it.
   */
  readonly kind: 'batch' | 'launch';
  readonly maxWorkers: number;
  /** Has a worker do its share. */
  run(worker: RemoteWorker, share: Share): Promise<void>;
  /** Called once, however the job went, when no worker has a hand in it any more. */
  end(): void;
}

/** How long the blocks of a stopped launch may run on before their workers are ended. */
const GRACE_MS = 100;
/** A batch gives up when this many workers have died in one seat. */
const MAX_DEATHS = 3;

/** Work from its submission to its end: who is on it, how far it has come, and why it stopped. */
export class RunningJob {
  readonly work: Work;
  /** The seats whose workers are on it. */
  readonly seats = new Set<Seat>();
  /** Resolves after `settle`; rejects instead if the job was stopped. */
  readonly settled: Promise<void>;
  readonly #options: JobOptions;
  readonly #onChange: () => void;
  readonly #onAbort = () => this.stop(this.#options.signal?.reason);
  readonly #deaths = new Map<Seat, number>();
  #resolve!: () => void;
  #failure: { reason: unknown } | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;
  #done = 0;

  /** `onChange` is called when it may want a worker, have freed one, or be over. */
  constructor(work: Work, options: JobOptions, onChange: () => void) {
    this.work = work;
    this.#options = options;
    this.#onChange = onChange;
    this.settled = new Promise<void>((resolve) => (this.#resolve = resolve)).then(() => {
      if (this.#failure) throw this.#failure.reason;
    });
    options.signal?.addEventListener('abort', this.#onAbort);
    // A callback of the checks may have aborted it already.
    if (options.signal?.aborted) queueMicrotask(this.#onAbort);
  }

  /** Whether there is nothing left to claim or to wait for. */
  get over(): boolean {
    return this.seats.size === 0 && !this.work.chunks.open;
  }

  /** Puts an idle seat to work, if there is any for it. */
  offer(seat: Seat): boolean {
    const chunk = this.seats.size < this.work.maxWorkers ? this.work.chunks.claim(seat.number) : undefined;
    if (chunk === undefined) return false;
    this.seats.add(seat);
    void this.#employ(seat, chunk)
      .catch((error: unknown) => this.#recover(seat, error))
      .catch((reason: unknown) => this.stop(reason))
      .then(() => {
        this.seats.delete(seat);
        this.#onChange();
      });
    return true;
  }

  /** Lets no further chunk start. The job rejects with the first reason given. */
  stop(reason: unknown): void {
    if (this.#failure) return;
    this.#failure = { reason };
    this.work.chunks.stop();
    if (this.work.kind === 'launch') {
      this.#grace = setTimeout(() => this.seats.forEach((seat) => void seat.vacate()), GRACE_MS);
    }
    this.#onChange();
  }

  /** Ends a job that is over. */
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

  async #employ(seat: Seat, chunk: number): Promise<void> {
    const worker = await seat.worker();
    if (this.#failure) return;
    worker.onAdvance = (count) => this.#advance(count);
    const reportsProgress = this.#options.onProgress !== undefined;
    try {
      await this.work.run(worker, { table: this.work.chunks.table, worker: seat.number, chunk, reportsProgress });
    } finally {
      worker.onAdvance = undefined;
    }
  }

  /** Hands a dead worker's chunks to the others. Throws if the job cannot go on. */
  #recover(seat: Seat, error: unknown): void {
    if (this.#failure || !(error instanceof WorkerDeath)) throw error;
    const deaths = (this.#deaths.get(seat) ?? 0) + 1;
    this.#deaths.set(seat, deaths);
    if (this.work.kind === 'launch' || deaths === MAX_DEATHS) this.work.call.fail(workerDied, error.message);
    this.work.chunks.reclaim(seat.number);
  }

  #advance(count: number): void {
    const { total } = this.work.chunks.table;
    this.#done += count;
    // The report of the end waits until the results are whole.
    if (this.#failure || this.#done >= total) return;
    try {
      this.#options.onProgress?.(this.#done, total);
    } catch (reason) {
      this.stop(reason);
    }
  }
}
