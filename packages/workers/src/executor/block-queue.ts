/** The words of a queue's shared state. The first block of the chunk that each executor is running comes after them. */
const [NEXT, STOPPED, RUNNING] = [0, 1, 2];
const NONE = 2 ** 31 - 1;

/** A chunk is sized to take about this long: enough to hide the cost of claiming it, and little enough to end evenly. */
const CHUNK_MS = 0.25;

/** The most blocks that a queue can hold. Claims past the end must not overflow its 32-bit counter. */
export const MAX_QUEUED_BLOCKS = 2 ** 30;

/** A queue as it is posted to a worker. */
export interface SharedQueue {
  readonly state: Int32Array;
  readonly first: number;
  readonly count: number;
}

/** Creates the shared state for the `count` blocks from `first` on. */
export function createQueue(first: number, count: number, executors: number): SharedQueue {
  return { first, count, state: new Int32Array(new SharedArrayBuffer(4 * (RUNNING + executors))).fill(NONE, RUNNING) };
}

/**
 * One executor's view of the blocks that several share. Blocks are claimed in order, so when one faults, all the
 * earlier ones still finish, and the first fault is the one that a single thread would have found.
 */
export class BlockQueue {
  readonly #queue: SharedQueue;
  readonly #own: number;

  constructor(queue: SharedQueue, executor: number) {
    this.#queue = queue;
    this.#own = RUNNING + executor;
  }

  /** Whether a block has faulted, or the launch was cancelled. */
  get stopped(): boolean {
    return Atomics.load(this.#queue.state, STOPPED) === 1;
  }

  /** Whether another executor has yet to finish an earlier block. */
  get isBehindAnother(): boolean {
    const { state } = this.#queue;
    return state.some((_, word) => word >= RUNNING && Atomics.load(state, word) < state[this.#own]);
  }

  /** Lets no more blocks start. */
  stop(): void {
    Atomics.store(this.#queue.state, STOPPED, 1);
  }

  /** Claims and runs chunks until none is left. `run` returns false after a fault. */
  drain(run: (first: number, count: number) => boolean): void {
    const { state, first, count } = this.#queue;
    const executors = state.length - RUNNING;
    for (let wanted = 1; !this.stopped;) {
      const start = Atomics.add(state, NEXT, wanted);
      if (start >= count) break;
      Atomics.store(state, this.#own, start);
      const startedAt = performance.now();
      if (!run(first + start, Math.min(wanted, count - start))) return this.stop();
      const timely = (wanted * CHUNK_MS) / (performance.now() - startedAt + 0.001);
      wanted = Math.ceil(Math.max(1, Math.min(timely, 4 * wanted, (count - start) / (4 * executors))));
    }
    Atomics.store(state, this.#own, NONE);
  }
}
