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
import { inflateNatively } from '#zlib';
import { corrupt, truncated } from '../errors.js';
import type { Context } from '../options.js';
import { type OwnBytes, startsWith } from './bytes.js';

/** Deflate's best case is a match of 258 bytes in 2 bits. */
export const DEFLATE_MAX_RATIO = 1032;

/** A 32 KiB window, in a zlib or a gzip wrapper. */
const ANY_WRAPPER = 15 + 32;
const GZIP_FIRST_BYTE = 0x1f;
/** Some writers leave a few bytes after the last row. More than this is other data than the header declares. */
const MAX_SURPLUS_BYTES = 2 ** 16;

/** Whether the bytes start as a gzip file does. */
export function isGzip(bytes: Uint8Array): boolean {
  return startsWith(bytes, '\x1f\x8b');
}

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

  /** Passes over so many bytes. */
  skip(length: number): void {
    const scratch = new Uint8Array(Math.min(length, 2 ** 20));
    for (let left = length; left > 0; left -= scratch.length) this.read(scratch.subarray(0, left));
  }

  /** Like `finish`, but a few bytes too many only get a notice. */
  finishLoosely(context: Context): void {
    const surplus = this.readSome(new Uint8Array(MAX_SURPLUS_BYTES));
    this.finish();
    if (!surplus) return;
    const message = `${this.#what} holds ${surplus} byte${surplus > 1 ? 's' : ''} more than the header declares`;
    context.warn('ignored-data', message, 'check that the picture looks right, and save it again');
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
  const whole = inflateNatively([stored], size);
  // The copy has a buffer of just its size, which a texture's levels promise.
  if (whole) return whole.slice();
  const inflater = new Inflater([stored], what);
  const bytes = new Uint8Array(size);
  inflater.read(bytes);
  inflater.finish();
  return bytes;
}
