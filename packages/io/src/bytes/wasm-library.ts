import { FileError } from '../errors.js';
import { latin1Bytes, type OwnBytes } from './bytes.js';

/** What every C library that is built for WebAssembly exports. */
interface Allocator {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
}

/** WebAssembly memory never shrinks, so an instance that has grown past this is not kept. */
const MAX_KEPT_BYTES = 2 ** 24;

/** A C library that decodes one buffer into another. It is compiled when it is first used. */
export class WasmLibrary<Functions> {
  readonly #base64: string;
  readonly #imports: WebAssembly.Imports;
  #module: WebAssembly.Module | undefined;
  #idle: (Functions & Allocator) | undefined;

  constructor(base64: string, imports: WebAssembly.Imports) {
    this.#base64 = base64;
    this.#imports = imports;
  }

  /**
   * Copies `stored` into the library's memory, and reserves as much as `target` holds. `work` gets the two addresses,
   * and returns how many bytes it made, which are then copied to `target`.
   */
  decode(stored: Uint8Array, target: OwnBytes, work: (library: Functions, from: number, to: number) => number): number {
    this.#module ??= new WebAssembly.Module(latin1Bytes(atob(this.#base64)));
    const library = this.#idle ?? (new WebAssembly.Instance(this.#module, this.#imports).exports as never);
    // A call that throws leaves the library in an unknown state, so only one that returns hands it back.
    this.#idle = undefined;
    const size = target.length + stored.length;
    const to = size < 2 ** 32 ? library.malloc(size) >>> 0 : 0;
    if (!to) throw new FileError('too-large', `there is not enough WebAssembly memory to decode ${size} bytes`);
    const from = to + target.length;
    new Uint8Array(library.memory.buffer).set(stored, from);
    const filled = work(library, from, to);
    target.set(new Uint8Array(library.memory.buffer, to, filled));
    library.free(to);
    if (library.memory.buffer.byteLength <= MAX_KEPT_BYTES) this.#idle = library;
    return filled;
  }
}
