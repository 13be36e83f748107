import { WORKSPACE_BYTES, type Call, type RuntimeState } from '@subtexel/core/internal';
import type { Setup } from '../shared/protocol.js';
import { RemoteWorker } from './remote-worker.js';

/**
 * Takes scratch space in shared memory for one worker's engine. The runtime reserves some at start-up, so that a pool
 * does not normally reduce the device memory that the program can allocate.
 */
function takeWorkspace({ heap, spareWorkspaces }: RuntimeState, call: Call): { address: number; release(): void } {
  const address = spareWorkspaces.pop();
  if (address !== undefined) return { address, release: () => spareWorkspaces.push(address) };
  const allocation = heap.allocate(call, WORKSPACE_BYTES);
  allocation.touch();
  return { address: allocation.address, release: () => heap.free(allocation) };
}

/** One of the pool's threads. If its worker dies, the slot starts a new one when the next job needs it. */
export class WorkerSlot {
  /** Slots are numbered from 1, because 0 marks a free chunk in the chunk table. */
  readonly number: number;
  readonly #context: RuntimeState;
  readonly #workspace: ReturnType<typeof takeWorkspace> | undefined;
  readonly #workerUrl: string | undefined;
  #worker: RemoteWorker | undefined;
  #closed = false;

  constructor(context: RuntimeState, call: Call, number: number, workerUrl?: string) {
    this.#workerUrl = workerUrl;
    this.number = number;
    this.#context = context;
    this.#workspace = context.heap.shared ? takeWorkspace(context, call) : undefined;
  }

  /** Resolves to the slot's worker once it is ready, and starts one if there is none alive. */
  async worker(): Promise<RemoteWorker> {
    // A new worker reuses the workspace, so the old one must have stopped first.
    if (this.#worker?.alive === false) await this.#worker.end('it was replaced');
    if (!this.#worker || (!this.#worker.alive && !this.#closed))
      this.#worker = new RemoteWorker(this.#context, this.#setup(), this.#workerUrl);
    const worker = this.#worker;
    await worker.ready.catch(async (error: unknown) => {
      await worker.end('it did not start');
      throw error;
    });
    return worker;
  }

  /** Terminates the current worker, even in the middle of a kernel. */
  async terminateWorker(): Promise<void> {
    await this.#worker?.end('it was stopped');
  }

  /** Terminates the worker, prevents a replacement and releases the workspace. Call it once. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.terminateWorker();
    this.#workspace?.release();
  }

  #setup(): Setup {
    const { engine, reporter, heap } = this.#context;
    const shared = this.#workspace && { memory: heap.memory, workspace: this.#workspace.address };
    return { backend: engine.backend, strict: reporter.strict, shared };
  }
}
