import { corrupt, truncated } from '../errors.js';
import { latin1 } from './bytes.js';

const [LINE_FEED, CARRIAGE_RETURN, SPACE] = [10, 13, 32];
const MAX_LINE_BYTES = 2 ** 20;
const MAX_WORD_BYTES = 1024;

/** Whether a byte is white space in C's sense. */
export function isSpace(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= CARRIAGE_RETURN);
}

/** Reads lines and words from bytes that may go on as binary data, or be too many for one string. */
export class TextScanner {
  position = 0;
  readonly bytes: Uint8Array;
  readonly #comment: number;
  readonly #separator: number;

  /** Between words, `comment` starts a comment that runs to the line's end, and `separator` counts as a space. */
  constructor(bytes: Uint8Array, { comment = '', separator = '' } = {}) {
    this.bytes = bytes;
    this.#comment = comment ? comment.charCodeAt(0) : -1;
    this.#separator = separator ? separator.charCodeAt(0) : -1;
  }

  /** How many bytes are left. */
  get remaining(): number {
    return this.bytes.length - this.position;
  }

  /** The next line without its LF or CRLF, or `undefined` at the end. */
  line(): string | undefined {
    if (this.remaining <= 0) return undefined;
    const found = this.bytes.indexOf(LINE_FEED, this.position);
    const line = this.bytes.subarray(this.position, found < 0 ? undefined : found);
    if (line.length > MAX_LINE_BYTES) throw corrupt(`a header line is longer than ${MAX_LINE_BYTES} bytes`);
    this.position = found < 0 ? this.bytes.length : found + 1;
    return new TextDecoder().decode(line.slice()).replace(/\r$/, '');
  }

  /** Moves to the next word's first byte. */
  skipSpace(): void {
    for (this.skipComment(); this.#isGap(this.bytes[this.position]); this.skipComment()) this.position++;
  }

  /** Moves to the end of the line, if a comment starts here. */
  skipComment(): void {
    const { bytes } = this;
    if (bytes[this.position] !== this.#comment) return;
    while (this.remaining > 0 && bytes[this.position] !== LINE_FEED && bytes[this.position] !== CARRIAGE_RETURN) {
      this.position++;
    }
  }

  /** The next word, which is `what` the file must have here. */
  word(what: string): string {
    this.skipSpace();
    const { bytes, position: start } = this;
    const limit = Math.min(bytes.length, start + MAX_WORD_BYTES);
    let end = start;
    while (end < limit && !this.#isGap(bytes[end]) && bytes[end] !== this.#comment) end++;
    if (end === start) throw truncated(`it ends before ${what}`);
    if (end === start + MAX_WORD_BYTES) throw corrupt(`other data stands in the place of ${what}`);
    this.position = end;
    return latin1(bytes.subarray(start, end));
  }

  #isGap(byte: number): boolean {
    return isSpace(byte) || byte === this.#separator;
  }
}

/** The value of a decimal number such as `-1.5e3`. Unlike `Number`, it takes no empty text and no other base. */
export function parseDecimal(text: string): number | undefined {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
}
