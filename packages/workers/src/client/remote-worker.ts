import { platform } from '#platform';
import type { Context } from '@subtexel/core/internal';
import { transfer, wrap } from 'comlink';
import type { PlatformThread } from '../platform/platform.js';
import { raiseFailure } from '../shared/failure.js';
import {
  movable,
  type Dispatch,
  type ProgressMessage,
  type Reply,
  type Setup,
  type WorkerApi,
} from '../shared/protocol.js';
import { Mirror } from './replica.js';

/** What a request rejects with once its worker is gone. The message is the cause. */
export class WorkerDeath extends Error {}

/** One thread, from its start to its end. It keeps the process alive only while it owes an answer. */
export class RemoteWorker {
  /** Resolves when it can take work. */
  readonly ready: Promise<void>;
  /** What it has copies of, if it does not share the runtime's memory. */
  readonly mirror: Mirror | undefined;
  /** Buffers for parcels, kept because fresh memory is slow to touch. */
  readonly spareBuffers: ArrayBufferLike[] = [];
  onAdvance: ((count: number) => void) | undefined;
  readonly #context: Context;
  readonly #thread: PlatformThread;
  readonly #dispatch: Dispatch;
  /** How to reject each request that has no answer yet. */
  readonly #pending = new Set<(death: WorkerDeath) => void>();
  #ended: Promise<WorkerDeath> | undefined;

  constructor(context: Context, setup: Setup) {
    this.#context = context;
    this.#thread = platform.spawn((cause) => void this.end(cause));
    this.#dispatch = wrap<Dispatch>(this.#thread.endpoint);
    this.#thread.endpoint.addEventListener('message', (event) => {
      const advance = (event as MessageEvent<Partial<ProgressMessage> | null>).data?.advance;
      if (advance) this.onAdvance?.(advance);
    });
    this.mirror = setup.shared
      ? undefined
      : new Mirror(context.heap, (kept, copies) =>
          this.request(
            'mirror',
            [kept, copies],
            copies.map(({ bytes }) => bytes.buffer),
          ),
        );
    this.ready = this.request('start', [setup]);
  }

  /** Whether it has neither died nor been told to end. */
  get alive(): boolean {
    return !this.#ended;
  }

  /** Calls a function of the worker, and moves it those of `buffers` that are not shared. */
  async request<Method extends keyof WorkerApi>(
    method: Method,
    args: Parameters<WorkerApi[Method]>,
    buffers: readonly ArrayBufferLike[] = [],
  ): Promise<Awaited<ReturnType<WorkerApi[Method]>>> {
    if (this.#ended) throw await this.#ended;
    let abandon!: (death: WorkerDeath) => void;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#pending.add((abandon = reject));
      this.#thread.keepAlive(true);
      this.#dispatch(method, transfer(args, movable(buffers))).then(resolve, reject);
    }).finally(() => {
      this.#pending.delete(abandon);
      if (this.alive && this.#pending.size === 0) this.#thread.keepAlive(false);
    });
    if ('failure' in reply) raiseFailure(this.#context.reporter, reply.failure);
    return reply.value as Awaited<ReturnType<WorkerApi[Method]>>;
  }

  /** Ends the thread. Its requests reject, but only once it can write no more. */
  async end(cause: string): Promise<void> {
    if (!this.#ended) {
      const stopped = this.#thread.terminate();
      // A worker with a memory of its own can do no harm while it winds down.
      this.#ended = (this.mirror ? Promise.resolve() : stopped).then(() => new WorkerDeath(cause));
    }
    const death = await this.#ended;
    for (const abandon of this.#pending) abandon(death);
  }
}
