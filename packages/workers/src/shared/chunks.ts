/** A job's division into chunks. It can be posted, and if `states` is in shared memory all threads see one table. */
export interface ChunkTable {
  /** The number of fetches in a batch, or of thread blocks in a launch. */
  readonly total: number;
  /** The number of fetches or blocks in one chunk. */
  readonly length: number;
  /** Holds a stop flag, then the OR of the finished chunks' status flags, then one state for each chunk. */
  readonly states: Int32Array;
}

/** A run of consecutive fetches or thread blocks. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

const STOPPED = 0;
const STATUS_FLAGS = 1;
const HEADER = 2;

// Any other state is the number of the worker that has claimed the chunk.
const FREE = 0;
const DONE = -1;

/** Allocates a buffer that workers see directly if `shared`, and that must be copied or transferred to them if not. */
export function createBuffer(bytes: number, shared: boolean): ArrayBufferLike {
  return shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

/**
 * A lock-free work queue over a chunk table. A chunk is claimed by a compare-and-swap that stores the worker's number,
 * so the chunks of a worker that dies can be found and freed.
 */
export class Chunks {
  readonly table: ChunkTable;
  readonly #states: Int32Array;
  /** Where this thread's search for a free chunk resumes. It has seen all earlier chunks claimed. */
  #next = 0;

  constructor(table: ChunkTable) {
    this.table = table;
    this.#states = table.states.subarray(HEADER);
  }

  /** Divides `total` fetches or blocks into chunks of `length`. */
  static divide(total: number, length: number, shared: boolean): Chunks {
    const states = new Int32Array(createBuffer(4 * (HEADER + Math.ceil(total / length)), shared));
    return new Chunks({ total, length, states });
  }

  /** The status flags that the sampling code raised in the finished chunks, from which warnings are made. */
  get statusFlags(): number {
    return Atomics.load(this.table.states, STATUS_FLAGS);
  }

  /** Whether a claim could succeed. */
  get open(): boolean {
    while (this.#next < this.#states.length && Atomics.load(this.#states, this.#next) !== FREE) this.#next++;
    return this.#next < this.#states.length && !Atomics.load(this.table.states, STOPPED);
  }

  /** Takes the first free chunk for a worker, whose number is above 0. */
  claim(worker: number): number | undefined {
    while (this.open) {
      if (Atomics.compareExchange(this.#states, this.#next, FREE, worker) === FREE) return this.#next;
    }
    return undefined;
  }

  /** The fetches or blocks of a chunk. */
  rangeOf(chunk: number): Range {
    const { total, length } = this.table;
    return { first: chunk * length, count: Math.min(length, total - chunk * length) };
  }

  /** Marks a chunk as done once its results are written, and merges its status flags. */
  finish(chunk: number, statusFlags: number): void {
    Atomics.or(this.table.states, STATUS_FLAGS, statusFlags);
    Atomics.store(this.#states, chunk, DONE);
  }

  /** Frees the chunks that a worker claimed and will never finish. */
  reclaim(worker: number): void {
    this.#states.forEach((_, chunk) => Atomics.compareExchange(this.#states, chunk, worker, FREE));
    this.#next = 0;
  }

  /** Refuses all further claims. */
  stop(): void {
    Atomics.store(this.table.states, STOPPED, 1);
  }
}
