import { platform } from '#platform';
import type { RuntimeState } from '@subtexel/core/internal';
import { transfer, wrap } from 'comlink';
import type { PlatformThread } from '../platform/platform.js';
import { raiseFailure } from '../shared/failure.js';
import {
  transferable,
  type Dispatch,
  type Offer,
  type ProgressMessage,
  type Reply,
  type Setup,
  type WorkerApi,
} from '../shared/protocol.js';
import { Replica } from './replica.js';

/** The error that a request rejects with once its worker has ended. The message gives the cause. */
export class WorkerDeath extends Error {}

/** The calling thread's handle on one worker. It keeps the process alive only while a request is pending. */
export class RemoteWorker {
  /** Resolves when the worker can take work. */
  readonly ready: Promise<void>;
  /** The worker's copies of device memory, if it does not share the runtime's. */
  readonly replica: Replica | undefined;
  /** The address of its engine's workspace, if it shares the runtime's memory. */
  readonly workspace: number | undefined;
  /** Staging buffers are reused, because the first write to fresh memory pays for page faults. */
  readonly spareBuffers: ArrayBufferLike[] = [];
  onAdvance: ((count: number) => void) | undefined;
  readonly #context: RuntimeState;
  readonly #thread: PlatformThread;
  readonly #dispatch: Dispatch;
  /** The `reject` function of each pending request. */
  readonly #pending = new Set<(death: WorkerDeath) => void>();
  #ended: Promise<WorkerDeath> | undefined;

  constructor(context: RuntimeState, setup: Setup, workerUrl?: string) {
    this.#context = context;
    this.workspace = setup.shared?.workspace;
    try {
      this.#thread = platform.spawn((cause) => void this.end(cause), workerUrl);
    } catch (error) {
      // A bundle that is not an ES module has no `import.meta.url` to find the script by.
      throw new WorkerDeath(`its script was not found (${String(error)})`);
    }
    this.#dispatch = wrap<Dispatch>(this.#thread.endpoint);
    this.#thread.endpoint.addEventListener('message', (event) => {
      const advance = (event as MessageEvent<Partial<ProgressMessage> | null>).data?.advance;
      if (advance) this.onAdvance?.(advance);
    });
    this.replica = setup.shared
      ? undefined
      : new Replica(context.heap, (kept, copies) =>
          this.request(
            'replicate',
            [kept, copies],
            copies.map(({ bytes }) => bytes.buffer),
          ),
        );
    this.ready = this.request('start', [setup]);
  }

  /** Whether the worker has neither died nor been told to end. */
  get alive(): boolean {
    return !this.#ended;
  }

  /** Calls a function in the worker. Those of `buffers` that are not shared are transferred rather than copied. */
  async request<Method extends keyof WorkerApi>(
    method: Method,
    args: Parameters<WorkerApi[Method]>,
    buffers: readonly ArrayBufferLike[] = [],
  ): Promise<Awaited<ReturnType<WorkerApi[Method]>>> {
    if (this.#ended) throw await this.#ended;
    let rejectPending!: (death: WorkerDeath) => void;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#pending.add((rejectPending = reject));
      this.#thread.keepAlive(true);
      this.#dispatch(method, transfer(args, transferable(buffers))).then(resolve, reject);
    }).finally(() => {
      this.#pending.delete(rejectPending);
      if (this.alive && this.#pending.size === 0) this.#thread.keepAlive(false);
    });
    if ('failure' in reply) raiseFailure(this.#context.reporter, reply.failure);
    return reply.value as Awaited<ReturnType<WorkerApi[Method]>>;
  }

  /** Invites the worker to help with a synchronous launch. */
  offer(offer: Offer): void {
    this.#thread.endpoint.postMessage({ offer });
  }

  /** Ends the thread. Pending requests reject only once it can no longer write to shared memory. */
  async end(cause: string): Promise<void> {
    if (!this.#ended) {
      const stopped = this.#thread.terminate();
      // A worker with its own memory cannot write to the runtime's, so there is no need to wait for it to stop.
      this.#ended = (this.replica ? Promise.resolve() : stopped).then(() => new WorkerDeath(cause));
    }
    const death = await this.#ended;
    for (const rejectPending of this.#pending) rejectPending(death);
  }
}
