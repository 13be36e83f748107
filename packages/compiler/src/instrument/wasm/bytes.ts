// The primitive encodings that WebAssembly and DWARF share: little-endian words, LEB128 numbers and strings.

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** Reads numbers and strings from bytes, front to back. */
export class ByteReader {
  readonly bytes: Uint8Array;
  position: number;

  constructor(bytes: Uint8Array, position = 0) {
    this.bytes = bytes;
    this.position = position;
  }

  get done(): boolean {
    return this.position >= this.bytes.length;
  }

  byte(): number {
    if (this.done) throw new Error('The linked module ends in the middle of a section.');
    return this.bytes[this.position++];
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.position, (this.position += count));
  }

  /** An unsigned little-endian integer of `count` bytes. */
  fixed(count: number): number {
    return this.take(count).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  /** An unsigned LEB128 number. */
  unsigned(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** A signed LEB128 number. */
  signed(): number {
    const start = this.position;
    const value = this.unsigned();
    return this.bytes[this.position - 1] & 64 ? value - 128 ** (this.position - start) : value;
  }

  /** A count, and then that many items. */
  vector<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.unsigned() }, readItem);
  }

  /** A string that follows its length, as WebAssembly stores names. */
  name(): string {
    return decoder.decode(this.take(this.unsigned()));
  }

  /** A string that ends in a zero byte, as DWARF stores names. */
  cString(): string {
    const text = decoder.decode(this.take(this.bytes.indexOf(0, this.position) - this.position));
    this.position++;
    return text;
  }
}

/** The length of a LEB128 number that has room for any 32-bit value, and so can be overwritten in place. */
export const PADDED_BYTES = 5;

/** Writes a 32-bit number as LEB128 of `PADDED_BYTES`. */
export function writePadded(bytes: Uint8Array, position: number, value: number, signed: boolean): void {
  for (let index = 0; index < 4; index++) bytes[position + index] = 128 | (value >> (7 * index));
  bytes[position + 4] = signed ? (value >> 28) & 127 : value >>> 28;
}

/** Collects the bytes of a module. */
export class ByteWriter {
  #bytes = new Uint8Array(1 << 16);
  length = 0;

  byte(value: number): void {
    this.#reserve(1);
    this.#bytes[this.length++] = value;
  }

  raw(bytes: ArrayLike<number>): void {
    this.#reserve(bytes.length);
    this.#bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  unsigned(value: number): void {
    for (; value >>> 0 > 127; value >>>= 7) this.byte(128 | (value & 127));
    this.byte(value);
  }

  signed(value: number): void {
    for (value |= 0; value < -64 || value > 63; value >>= 7) this.byte(128 | (value & 127));
    this.byte(value & 127);
  }

  /** Leaves room for a number that `writePadded` fills in later, and returns its position. */
  padded(): number {
    this.raw([128, 128, 128, 128, 0]);
    return this.length - PADDED_BYTES;
  }

  name(text: string): void {
    const bytes = encoder.encode(text);
    this.unsigned(bytes.length);
    this.raw(bytes);
  }

  vector<Item>(items: readonly Item[], writeItem: (item: Item) => void): void {
    this.unsigned(items.length);
    for (const item of items) writeItem(item);
  }

  /** Writes content after its size in bytes. */
  sized(writeContent: () => void): void {
    const position = this.padded();
    writeContent();
    writePadded(this.#bytes, position, this.length - position - PADDED_BYTES, false);
  }

  finish(): Uint8Array {
    return this.#bytes.slice(0, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}
