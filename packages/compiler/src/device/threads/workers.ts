import { platform } from '#device-threads';
import type { RuntimeState } from '@subtexel/core/internal';
import type { KernelEvent } from '../executor/job.js';
import { createMailbox, receive } from './mailbox.js';
import { OPEN, WITHDRAWN, type KernelTask, type Reply, type Thread } from './protocol.js';

/** Without a stated number of threads, every core is used, up to this many. */
const DEFAULT_THREAD_LIMIT = 16;

/** Workers take tens of milliseconds to start, so they are not started until kernels have this much work. */
const WORTH_STARTING_MS = 50;

interface Started {
  readonly thread: Thread;
  readonly workspace: number;
  readonly mailbox: SharedArrayBuffer;
}

/** The worker threads that help the runtime's own thread with a synchronous launch. */
export class Workers {
  readonly #context: RuntimeState;
  #wanted: number;
  #started: Started[] = [];

  /** `threads` counts the runtime's own thread too. There are no workers where memory is not shared. */
  constructor(context: RuntimeState, threads = Math.min(platform.cores(), DEFAULT_THREAD_LIMIT)) {
    this.#context = context;
    this.#wanted = context.heap.shared && platform.canWait ? threads - 1 : 0;
  }

  /** Whether there are or can be any. */
  get possible(): boolean {
    return this.#wanted + this.#started.length > 0;
  }

  /** Starts the workers and waits for them, unless they can start later in the background and `now` is false. */
  async prepare(now = false): Promise<void> {
    if (now || !platform.startsInBackground) this.#start();
    await Promise.all(this.#started.map(({ thread }) => thread.started));
  }

  /** Returns how many workers can be offered a task, given the milliseconds of work that kernels have had so far. */
  available(workMs: number): number {
    if (workMs > WORTH_STARTING_MS) this.#start();
    return this.#started.length;
  }

  /** Offers a task to each worker, runs `ownPart`, and then waits for the workers that accepted. */
  share(tasks: readonly KernelTask[], ownPart: () => void): KernelEvent[][] {
    const answers = new Int32Array(new SharedArrayBuffer(4 * (tasks.length + 1)));
    tasks.forEach((task, index) => this.#started[index].thread.post({ task, answers }));
    let replies: Reply[];
    try {
      ownPart();
    } finally {
      replies = tasks.flatMap(({ executor }, index) =>
        Atomics.compareExchange(answers, executor, OPEN, WITHDRAWN) === OPEN
          ? []
          : [receive(this.#started[index].mailbox) as Reply],
      );
    }
    return replies.map((reply) => {
      if ('error' in reply) throw new Error(`A worker failed while it ran a kernel: ${reply.error}`);
      return reply.events;
    });
  }

  /** Ends the workers, and gives their workspaces back to the runtime. */
  async close(): Promise<void> {
    this.#wanted = 0;
    const stopping = this.#started.splice(0).map(async ({ thread, workspace }) => {
      await thread.terminate();
      this.#context.spareWorkspaces.push(workspace);
    });
    await Promise.all(stopping);
  }

  #start(): void {
    const { spareWorkspaces, engine } = this.#context;
    for (; this.#wanted > 0 && spareWorkspaces.length > 0; this.#wanted--) {
      const started = { thread: platform.spawn(), workspace: spareWorkspaces.pop()!, mailbox: createMailbox() };
      const { workspace, mailbox } = started;
      started.thread.post({ memory: engine.memory, backend: engine.backend, workspace, mailbox });
      this.#started.push(started);
    }
  }
}
