import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from 'pako';
import { corrupt, truncated } from '../errors.js';
import type { OwnBytes } from './bytes.js';

/** Deflate's best case is a match of 258 bytes in 2 bits. */
export const DEFLATE_MAX_RATIO = 1032;

/** A 32 KiB window, in a zlib or a gzip wrapper. */
const ANY_WRAPPER = 15 + 32;
const GZIP_FIRST_BYTE = 0x1f;

/** Refuses `what` if so few stored bytes could never expand to the size that a header claims. */
export function checkExpansion(stored: number, claimed: number, maxRatio: number, what: string): void {
  if (claimed > stored * maxRatio) throw truncated(`${what} has ${stored} bytes, too few to hold ${claimed}`);
}

/** Inflates zlib or gzip data into the caller's buffers, so it never makes more than was asked for. */
export class Inflater {
  readonly #stream = new ZStream();
  readonly #pieces: Iterator<Uint8Array>;
  readonly #what: string;
  #ended = false;

  /** `pieces` make up the stream, and `what` names it in messages. */
  constructor(pieces: readonly Uint8Array[], what: string) {
    this.#pieces = pieces.values();
    this.#what = what;
    this.#stream.input = new Uint8Array(0);
    zlibInflateInit2(this.#stream, ANY_WRAPPER);
  }

  /** Fills `target` with the next bytes. */
  read(target: OwnBytes): void {
    if (this.readSome(target) < target.length) throw truncated(`${this.#what} holds less than the header declares`);
  }

  /** Fills as much of `target` as the stream can, and returns how many bytes that was. */
  readSome(target: OwnBytes): number {
    const stream = Object.assign(this.#stream, { output: target, next_out: 0, avail_out: target.length });
    while (stream.avail_out > 0 && !this.#ended) {
      const status = zlibInflate(stream, Z_NO_FLUSH);
      if (status === Z_STREAM_END) this.#endMember();
      else if (status === Z_BUF_ERROR) this.#takePiece();
      else if (status !== Z_OK) throw corrupt(`${this.#what} cannot be inflated (${stream.msg || 'bad header'})`);
    }
    return stream.next_out;
  }

  /** Requires the stream to end here, which also verifies its checksum. */
  finish(): void {
    if (this.readSome(new Uint8Array(1)) > 0) throw corrupt(`${this.#what} holds more than the header declares`);
  }

  #takePiece(): void {
    const { done, value } = this.#pieces.next();
    if (done) throw truncated(`${this.#what} ends early`);
    Object.assign(this.#stream, { input: value, next_in: 0, avail_in: value.length });
  }

  /** Parallel compressors write gzip as several members in a row. */
  #endMember(): void {
    const { input, next_in } = this.#stream;
    this.#ended = input[0] !== GZIP_FIRST_BYTE || input[next_in] !== GZIP_FIRST_BYTE;
    if (!this.#ended) zlibInflateReset(this.#stream);
  }
}

/** Inflates a stream that must hold exactly `size` bytes. */
export function inflateExactly(stored: Uint8Array, size: number, what: string): OwnBytes {
  checkExpansion(stored.length, size, DEFLATE_MAX_RATIO, what);
  const inflater = new Inflater([stored], what);
  const bytes = new Uint8Array(size);
  inflater.read(bytes);
  inflater.finish();
  return bytes;
}
