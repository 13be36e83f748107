import type { RunningJob } from './running-job.js';

interface Link {
  readonly job: RunningJob;
  /** Counts the jobs in the order they were made. */
  readonly order: number;
  next?: Link;
}

/** The jobs that no worker has started. They are kept in linked lists, so a long queue costs no more for each job. */
export class JobQueue {
  readonly #lists: Record<RunningJob['work']['kind'], { first?: Link; last?: Link }> = { batch: {}, launch: {} };
  #count = 0;

  add(job: RunningJob): void {
    const list = this.#lists[job.work.kind];
    const link = { job, order: this.#count++ };
    if (list.first) list.last!.next = link;
    else list.first = link;
    list.last = link;
  }

  /** Removes and returns the oldest job, or the oldest batch if launches have to wait. */
  take(launchesWait: boolean): RunningJob | undefined {
    const { batch, launch } = this.#lists;
    const launchIsOlder = (launch.first?.order ?? Infinity) < (batch.first?.order ?? Infinity);
    const list = launchIsOlder && !launchesWait ? launch : batch;
    const link = list.first;
    list.first = link?.next;
    if (!list.first) list.last = undefined;
    return link?.job;
  }
}
