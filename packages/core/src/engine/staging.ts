import { STAGING_BYTES, type Engine } from './engine.js';
import type { HostColumn, Job } from './job.js';

/** A wasm call runs to its end in the code that it started in, so short calls let optimised code take over sooner. */
const LONGEST_CHUNK = 2 ** 16;
/** A chunk is whole blocks of the kernels. */
const CHUNK_STEP = 256;
/** V8 copies shared memory by words of this size if both sides start alike within one, and otherwise byte by byte. */
const WORD_BYTES = 8;
/** Each copy starts a cache line. */
const LINE_BYTES = 64;

/** Passes a job's host arrays through an engine's staging area, a chunk of fetches at a time. */
export class Staging {
  /** The most fetches that fit at once. */
  readonly chunkLength: number;
  readonly #buffer: ArrayBufferLike;
  readonly #address: number;
  #used = 0;

  constructor(engine: Engine, { columns, output, stride }: Job) {
    this.#buffer = engine.memory.buffer;
    this.#address = engine.staging;
    let bytesPerFetch = typeof output === 'number' ? 0 : stride;
    for (const source of columns) if ('values' in source) bytesPerFetch += 4;
    const room = STAGING_BYTES - (columns.length + 1) * LINE_BYTES;
    this.chunkLength = Math.min(LONGEST_CHUNK, CHUNK_STEP * Math.floor(room / bytesPerFetch / CHUNK_STEP));
  }

  /** Frees the whole area for the next chunk. */
  clear(): void {
    this.#used = 0;
  }

  /** The address of room for bytes that come from, or go to, `hostOffset` in a host buffer. */
  reserve(bytes: number, hostOffset: number): number {
    const start = this.#used + (hostOffset % WORD_BYTES);
    this.#used = Math.ceil((start + bytes) / LINE_BYTES) * LINE_BYTES;
    return this.#address + start;
  }

  /** Copies part of a column in as 32-bit values, and returns their address. */
  copyIn(values: HostColumn, isInteger: boolean): number {
    const buffer = this.#buffer;
    const { length } = values;
    const address = this.reserve(4 * length, values.BYTES_PER_ELEMENT === 4 ? values.byteOffset : 0);
    (isInteger ? new Int32Array(buffer, address, length) : new Float32Array(buffer, address, length)).set(values);
    return address;
  }

  /** Copies results out to `offset` in a host array. */
  copyOut(address: number, bytes: number, output: Uint8Array, offset: number): void {
    output.set(new Uint8Array(this.#buffer, address, bytes), offset);
  }
}
