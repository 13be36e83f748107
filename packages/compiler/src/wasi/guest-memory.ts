import { fail } from './file-system.js';

/** A program's memory, as its system calls see it. Views are made at each use, because the memory may have grown. */
export class GuestMemory {
  readonly #buffer: () => ArrayBufferLike;

  constructor(buffer: () => ArrayBufferLike) {
    this.#buffer = buffer;
  }

  /** wasm passes addresses and lengths as signed numbers. */
  bytes(address: number, length: number): Uint8Array {
    const buffer = this.#buffer();
    if ((address >>> 0) + (length >>> 0) > buffer.byteLength) fail('EFAULT');
    return new Uint8Array(buffer, address >>> 0, length >>> 0);
  }

  struct(address: number, length: number): DataView {
    const { buffer, byteOffset } = this.bytes(address, length);
    return new DataView(buffer, byteOffset, length);
  }

  /** A struct to be written, with every field zero. */
  cleared(address: number, length: number): DataView {
    this.bytes(address, length).fill(0);
    return this.struct(address, length);
  }

  text(address: number, length: number): string {
    // Browsers decode no view of shared memory.
    return new TextDecoder().decode(this.bytes(address, length).slice());
  }

  /** The buffers that an array of `struct iovec` lists. */
  buffers(address: number, count: number): Uint8Array[] {
    const list = this.struct(address, 8 * count);
    return Array.from({ length: count }, (_, i) =>
      this.bytes(list.getUint32(8 * i, true), list.getUint32(8 * i + 4, true)),
    );
  }

  setUint32(address: number, value: number): void {
    this.struct(address, 4).setUint32(0, value, true);
  }

  setUint64(address: number, value: number | bigint): void {
    this.struct(address, 8).setBigUint64(0, BigInt(value), true);
  }
}
