import { CudaError } from '@subtexel/core';
import { createReport, type Call, type Context } from '@subtexel/core/internal';
import { poolClosed, workerDied } from '../shared/diagnostics.js';
import { WorkerDeath } from './remote-worker.js';
import { RunningJob, type Work } from './running-job.js';
import { Seat } from './worker-slot.js';
import type { JobOptions } from './types.js';

/** Gives each idle worker to the oldest job that has a chunk for it. */
export class Scheduler {
  readonly context: Context;
  readonly #seats: Seat[] = [];
  /** Oldest first. */
  readonly #jobs = new Set<RunningJob>();
  #closing: Promise<void> | undefined;

  private constructor(context: Context) {
    this.context = context;
  }

  /** Starts the workers, and resolves when all are ready. If one fails, none is left behind. */
  static async start(context: Context, call: Call, threads: number): Promise<Scheduler> {
    const scheduler = new Scheduler(context);
    try {
      for (let number = 1; number <= threads; number++) scheduler.#seats.push(new Seat(context, call, number));
      await Promise.all(scheduler.#seats.map((seat) => seat.worker()));
      return scheduler;
    } catch (error) {
      await scheduler.close();
      throw error instanceof WorkerDeath ? call.fail(workerDied, error.message) : error;
    }
  }

  get threads(): number {
    return this.#seats.length;
  }

  /** Starts a call of one of the pool's functions, which fails if the pool is closed. */
  call(name: string): Call {
    const call = this.context.call(name);
    return this.#closing ? call.fail(poolClosed, undefined) : call;
  }

  /** Runs work to its end. However it settles, no worker is on it by then. */
  run(work: Work, options: JobOptions): Promise<void> {
    const job = new RunningJob(work, options, () => this.#dispatch());
    this.#jobs.add(job);
    // A callback of the checks may have closed the pool.
    if (this.#closing) this.#cutShort(job);
    else this.#dispatch();
    return job.settled;
  }

  /** Stops every job and ends every worker. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    // Newest first, so that no job's end starts one that was waiting.
    const jobs = [...this.#jobs].reverse();
    for (const job of jobs) this.#cutShort(job);
    await Promise.allSettled([...this.#seats.map((seat) => seat.close()), ...jobs.map(({ settled }) => settled)]);
  }

  #cutShort(job: RunningJob): void {
    job.stop(new CudaError(createReport(job.work.call.name, poolClosed, undefined)));
  }

  #dispatch(): void {
    for (const job of this.#jobs) {
      if (!job.over) continue;
      this.#jobs.delete(job);
      job.settle();
    }
    const jobs = [...this.#jobs];
    const launch = jobs.find(({ work }) => work.kind === 'launch');
    const runnable = jobs.filter((job) => job.work.kind === 'batch' || job === launch);
    for (const seat of this.#seats) {
      if (!jobs.some(({ seats }) => seats.has(seat))) runnable.some((job) => job.offer(seat));
    }
  }
}
