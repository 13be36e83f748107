import { WORKSPACE_BYTES, type Call, type Context } from '@subtexel/core/internal';
import type { Setup } from '../shared/protocol.js';
import { RemoteWorker } from './remote-worker.js';

/** Room in shared memory for one worker's engine. The runtime sets some aside, so that a pool costs the user none. */
function takeWorkspace({ heap, spareWorkspaces }: Context, call: Call): { address: number; release(): void } {
  const address = spareWorkspaces.pop();
  if (address !== undefined) return { address, release: () => spareWorkspaces.push(address) };
  const allocation = heap.allocate(call, WORKSPACE_BYTES);
  allocation.touch();
  return { address: allocation.address, release: () => heap.free(allocation) };
}

/** A place in the pool. It outlasts its worker: when that has died, the next job to come starts another. */
export class Seat {
  /** From 1 up. */
  readonly number: number;
  readonly #context: Context;
  readonly #workspace: ReturnType<typeof takeWorkspace> | undefined;
  #worker: RemoteWorker | undefined;
  #closed = false;

  constructor(context: Context, call: Call, number: number) {
    this.number = number;
    this.#context = context;
    this.#workspace = context.heap.shared ? takeWorkspace(context, call) : undefined;
  }

  /** Its worker, ready for work. */
  async worker(): Promise<RemoteWorker> {
    // A new worker takes over the workspace, so the old one must be gone.
    if (this.#worker?.alive === false) await this.#worker.end('it was replaced');
    if (!this.#worker || (!this.#worker.alive && !this.#closed))
      this.#worker = new RemoteWorker(this.#context, this.#setup());
    const worker = this.#worker;
    await worker.ready.catch(async (error: unknown) => {
      await worker.end('it did not start');
      throw error;
    });
    return worker;
  }

  /** Ends its worker, whatever that is doing. */
  async vacate(): Promise<void> {
    await this.#worker?.end('it was stopped');
  }

  /** Ends its worker for good. Call it once. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.vacate();
    this.#workspace?.release();
  }

  #setup(): Setup {
    const { engine, reporter, heap } = this.#context;
    const shared = this.#workspace && { memory: heap.memory, workspace: this.#workspace.address };
    return { backend: engine.backend, strict: reporter.strict, shared };
  }
}
