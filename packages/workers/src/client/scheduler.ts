import { CudaError } from '@subtexel/core';
import { createReport, poolClosed, workerDied, type Call, type RuntimeState } from '@subtexel/core/internal';
import { JobQueue } from './job-queue.js';
import { WorkerDeath } from './remote-worker.js';
import { RunningJob, type Work } from './running-job.js';
import { WorkerSlot } from './worker-slot.js';
import type { JobOptions } from './types.js';

/** Gives each idle worker to the oldest job that has a chunk for it. */
export class Scheduler {
  readonly context: RuntimeState;
  readonly #slots: WorkerSlot[] = [];
  /** The unfinished jobs, oldest first. */
  readonly #jobs = new Set<RunningJob>();
  readonly #queue = new JobQueue();
  /** The unfinished jobs that have left the queue. There are about as many as workers. */
  readonly #started = new Set<RunningJob>();
  #closing: Promise<void> | undefined;

  private constructor(context: RuntimeState) {
    this.context = context;
  }

  /** Starts the workers, and resolves when all are ready. If one fails to start, the others are ended. */
  static async start(context: RuntimeState, call: Call, threads: number, workerUrl?: string): Promise<Scheduler> {
    const scheduler = new Scheduler(context);
    try {
      for (let number = 1; number <= threads; number++)
        scheduler.#slots.push(new WorkerSlot(context, call, number, workerUrl));
      await Promise.all(scheduler.#slots.map((slot) => slot.worker()));
      return scheduler;
    } catch (error) {
      await scheduler.close();
      throw error instanceof WorkerDeath ? call.fail(workerDied, error.message) : error;
    }
  }

  get threads(): number {
    return this.#slots.length;
  }

  /** Starts a call of one of the pool's functions, which fails if the pool is closed. */
  call(name: string): Call {
    const call = this.context.call(name);
    return this.#closing ? call.fail(poolClosed, undefined) : call;
  }

  /** Runs a job. By the time the promise resolves or rejects, no worker is running it. */
  run(work: Work, options: JobOptions): Promise<void> {
    const job: RunningJob = new RunningJob(work, options, () => this.#update(job));
    this.#jobs.add(job);
    this.#queue.add(job);
    // The user's `onWarning` callback may have closed the pool while the arguments were checked.
    if (this.#closing) this.#cancel(job);
    else this.#update(job);
    return job.settled;
  }

  /** Stops every job and ends every worker. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    // Jobs are stopped newest first, so that ending one does not start another that was waiting for it.
    const jobs = [...this.#jobs].reverse();
    for (const job of jobs) this.#cancel(job);
    await Promise.allSettled([...this.#slots.map((slot) => slot.close()), ...jobs.map(({ settled }) => settled)]);
  }

  #cancel(job: RunningJob): void {
    job.stop(new CudaError(createReport(job.work.call.name, poolClosed, undefined)));
  }

  /** Settles a job if it is over, and finds work for the idle workers. */
  #update(job: RunningJob): void {
    if (job.over && this.#jobs.delete(job)) {
      this.#started.delete(job);
      job.settle();
    }
    for (const slot of this.#slots) {
      const started = [...this.#started];
      if (!started.some(({ slots }) => slots.has(slot)) && !started.some((each) => each.offer(slot)))
        this.#startNext(slot);
    }
  }

  #startNext(slot: WorkerSlot): void {
    const launchesWait = [...this.#started].some(({ work }) => work.kind === 'launch');
    // A job that was stopped while it waited has no chunk to offer, and is passed over.
    for (let job; (job = this.#queue.take(launchesWait));) {
      if (job.offer(slot)) return void this.#started.add(job);
    }
  }
}
