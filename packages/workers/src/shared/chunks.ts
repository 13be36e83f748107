/** A job's division into chunks. It is plain data, and where `states` is shared every thread sees one table. */
export interface ChunkTable {
  /** The job's fetches, or blocks. */
  readonly total: number;
  /** How many of them make a chunk. */
  readonly length: number;
  /** Whether the job is stopped, the events of the finished chunks, then each chunk's state. */
  readonly states: Int32Array;
}

/** Consecutive fetches, or blocks. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

const STOPPED = 0;
const EVENTS = 1;
const HEADER = 2;

// Any other state is the number of the worker that has claimed the chunk.
const FREE = 0;
const DONE = -1;

/** Memory that workers can see if `shared`, and that is copied or moved to them if not. */
export function createBuffer(bytes: number, shared: boolean): ArrayBufferLike {
  return shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

/** One thread's access to a chunk table. A claim names its worker, so what a dead worker held can be freed. */
export class Chunks {
  readonly table: ChunkTable;
  readonly #states: Int32Array;
  /** This thread has seen every chunk before this one taken. */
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

  /** What the kernels noticed in the finished chunks. */
  get events(): number {
    return Atomics.load(this.table.states, EVENTS);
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

  /** Notes that a chunk's results are in place. */
  finish(chunk: number, events: number): void {
    Atomics.or(this.table.states, EVENTS, events);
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
