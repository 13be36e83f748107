import { STAGING_BYTES, type Engine } from './engine.js';
import type { HostColumn, Job } from './job.js';

/**
 * The most fetches in one call. V8 switches to optimised code only between WebAssembly calls, so short calls reach full
 * speed sooner.
 */
const LONGEST_CHUNK = 2 ** 16;
/** Chunks are a multiple of this many fetches, so that they hold whole SIMD tiles. */
const CHUNK_STEP = 256;
/**
 * V8 copies shared memory a word at a time only if both sides have the same offset within a word. Otherwise it copies
 * byte by byte.
 */
const WORD_BYTES = 8;
/** Each staged array starts on a new cache line. */
const LINE_BYTES = 64;

/**
 * Copies a job's host arrays in and out through the engine's staging buffer, one chunk of fetches at a time.
 * WebAssembly can read only its own memory.
 */
export class Staging {
  /** The most fetches that fit at once. */
  readonly chunkLength: number;
  readonly #buffer: ArrayBufferLike;
  readonly #address: number;
  #used = 0;

  constructor(engine: Engine, { columns, grid, encoding, output, stride }: Job) {
    this.#buffer = engine.memory.buffer;
    this.#address = engine.staging;
    const projected = grid?.divisor ? grid.rows.length * (grid.derivesGradients ? 3 : 1) : 0;
    let bytesPerFetch = 4 * projected + (encoding ? 4 * encoding.channels : typeof output === 'number' ? 0 : stride);
    for (const source of columns) if ('values' in source) bytesPerFetch += 4;
    const room = STAGING_BYTES - (columns.length + 2 * projected + 2) * LINE_BYTES;
    this.chunkLength = Math.min(LONGEST_CHUNK, CHUNK_STEP * Math.floor(room / bytesPerFetch / CHUNK_STEP));
  }

  /** Frees the whole area for the next chunk. */
  clear(): void {
    this.#used = 0;
  }

  /**
   * Reserves `bytes` and returns their address, which has the same offset within a word as `hostOffset` so that the
   * copy is fast.
   */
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

  /** Copies results out to `offset` in a host array, or past an address in device memory. */
  copyOut(address: number, bytes: number, output: Job['output'], offset: number): void {
    if (typeof output === 'number') new Uint8Array(this.#buffer).copyWithin(output + offset, address, address + bytes);
    else output.set(new Uint8Array(this.#buffer, address, bytes), offset);
  }
}
