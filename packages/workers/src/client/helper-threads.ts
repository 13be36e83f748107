import { platform } from '#platform';
import type { RuntimeState } from '@subtexel/core/internal';
import type { KernelEvent, KernelTask } from '../executor/job.js';
import { raiseFailure } from '../shared/failure.js';
import { createMailbox, receive } from '../shared/mailbox.js';
import { OPEN, WITHDRAWN, type OfferReply } from '../shared/protocol.js';
import { RemoteWorker } from './remote-worker.js';

/** Without a stated number of threads, every core is used, up to this many. */
const DEFAULT_THREAD_LIMIT = 16;

/** Workers take tens of milliseconds to start, so they are not started until kernels have this much work. */
const WORTH_STARTING_MS = 50;

/**
 * Workers that help the runtime's own thread with a synchronous launch, such as a C++ program makes. That thread runs
 * blocks too, so a launch finishes even if no worker is ready in time or can be started.
 */
export class HelperThreads {
  readonly #context: RuntimeState;
  readonly #started: { worker: RemoteWorker; workspace: number; mailbox: SharedArrayBuffer }[] = [];
  #wanted: number;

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
    await Promise.allSettled(this.#started.map(({ worker }) => worker.ready));
  }

  /** Returns the workspaces of the workers that can help, given the milliseconds of work that kernels have so far. */
  available(workMs: number): number[] {
    if (workMs > WORTH_STARTING_MS) this.#start();
    return this.#started.map(({ workspace }) => workspace);
  }

  /** Offers a task to each of the first workers, runs `ownPart`, and then waits for the workers that accepted. */
  share(tasks: readonly KernelTask[], ownPart: () => void): KernelEvent[][] {
    const answers = new Int32Array(new SharedArrayBuffer(4 * (tasks.length + 1)));
    for (const [index, task] of tasks.entries()) {
      const { worker, mailbox } = this.#started[index];
      worker.offer({ task, answers, mailbox });
    }
    let replies: OfferReply[];
    try {
      ownPart();
    } finally {
      replies = tasks.flatMap(({ executor }, index) =>
        Atomics.compareExchange(answers, executor, OPEN, WITHDRAWN) === OPEN
          ? []
          : [receive(this.#started[index].mailbox) as OfferReply],
      );
    }
    return replies.map((reply) =>
      'failure' in reply ? raiseFailure(this.#context.reporter, reply.failure) : reply.events,
    );
  }

  /** Ends the workers, and gives their workspaces back to the runtime. */
  async close(): Promise<void> {
    this.#wanted = 0;
    const stopping = this.#started.splice(0).map(async ({ worker, workspace }) => {
      await worker.end('the program ended');
      this.#context.spareWorkspaces.push(workspace);
    });
    await Promise.all(stopping);
  }

  #start(): void {
    const { spareWorkspaces, engine } = this.#context;
    for (; this.#wanted > 0 && spareWorkspaces.length > 0; this.#wanted--) {
      const shared = { memory: engine.memory, workspace: spareWorkspaces.at(-1)! };
      try {
        const worker = new RemoteWorker(this.#context, { backend: engine.backend, strict: false, shared });
        worker.ready.catch(() => {});
        this.#started.push({ worker, workspace: spareWorkspaces.pop()!, mailbox: createMailbox() });
      } catch {
        // The launch runs on fewer threads.
      }
    }
  }
}
