import { FileError, truncated } from '../errors.js';
import type { FileBytes } from '../options.js';

/** Bytes in a buffer that can be transferred, or put in a `Blob`. */
export type OwnBytes = Uint8Array<ArrayBuffer>;

/** A plain `Uint8Array` on the same memory. A subclass will not do: Node's shares memory on `slice`. */
export function bytesOf(source: FileBytes): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (typeof source?.byteLength === 'number') return new Uint8Array(source);
  throw new FileError('bad-option', `expected bytes, but got ${typeof source}`, 'pass a Uint8Array or an ArrayBuffer');
}

/** A `DataView` on the same memory. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The `length` bytes of `what` from `start` on, which the file must have. */
export function section(bytes: Uint8Array, start: number, length: number, what: string): Uint8Array {
  if (start + length > bytes.length) {
    throw truncated(`${what} should have ${length} bytes, but only ${Math.max(0, bytes.length - start)} are left`);
  }
  return bytes.subarray(start, start + length);
}

/** Whether the bytes start with a signature, given as one character a byte. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return latin1(bytes.subarray(0, signature.length)) === signature;
}

/** The text of a short run of bytes, one character a byte. */
export function latin1(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += String.fromCharCode(byte);
  return text;
}

/** The bytes of a text whose characters are all below 256. */
export function latin1Bytes(text: string): OwnBytes {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The parts, one after another. */
export function concat(parts: readonly Uint8Array[]): OwnBytes {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** Reverses each run of `size` bytes in place, which turns one byte order into the other. */
export function swapBytes<Bytes extends Uint8Array>(bytes: Bytes, size: number): Bytes {
  for (let low = 0, high = size - 1; low < high; low++, high--) {
    for (let start = 0; start < bytes.length; start += size) {
      const byte = bytes[start + low];
      bytes[start + low] = bytes[start + high];
      bytes[start + high] = byte;
    }
  }
  return bytes;
}

/** An aligned, little-endian copy of values of `size` bytes each. */
export function littleEndianCopy(bytes: Uint8Array, size: number, littleEndian: boolean): OwnBytes {
  return littleEndian ? bytes.slice() : swapBytes(bytes.slice(), size);
}
