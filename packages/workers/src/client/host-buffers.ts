import { checkAttached, type Call } from '@subtexel/core/internal';
import { createBuffer } from '../shared/chunks.js';
import { isShared } from '../shared/protocol.js';
import { applyChanges } from './byte-diff.js';

/** A copy starts at a multiple of the largest element size, so that every typed array in it stays aligned. */
const ALIGNMENT = 8;

/** The range of one host buffer that a kernel's typed arrays cover. Workers get a copy, unless the buffer is shared. */
export class HostBuffer {
  readonly #views: ArrayBufferView[];
  readonly #buffer: ArrayBufferLike;
  readonly #inPlace: boolean;
  /** Where the copy starts in the buffer. */
  readonly start: number;
  readonly #end: number;
  #before: Uint8Array | undefined;

  /** All `views` must have the same buffer. They share one copy, so views that overlap here also do in a worker. */
  constructor(views: ArrayBufferView[], canShare: boolean) {
    this.#views = views;
    this.#buffer = views[0].buffer;
    this.#inPlace = canShare && isShared(this.#buffer);
    const start = views.reduce((least, { byteOffset }) => Math.min(least, byteOffset), Infinity);
    this.start = this.#inPlace ? 0 : start - (start % ALIGNMENT);
    this.#end = views.reduce((most, { byteOffset, byteLength }) => Math.max(most, byteOffset + byteLength), 0);
  }

  /** Returns the buffer to post to the workers, and keeps a snapshot for `receive` if it is a copy. */
  send(call: Call, shared: boolean): ArrayBufferLike {
    if (this.#inPlace) return this.#buffer;
    this.#before = this.#bytes(call).slice();
    // The copy has at least one byte, because an empty shared buffer would be mistaken for a detached one.
    const copy = new Uint8Array(createBuffer(this.#before.length || 1, shared));
    copy.set(this.#before);
    return copy.buffer;
  }

  /** Copies back the bytes that the kernel changed. */
  receive(call: Call, copy: ArrayBufferLike): void {
    if (this.#before) applyChanges(this.#bytes(call), this.#before, new Uint8Array(copy));
  }

  #bytes(call: Call): Uint8Array {
    checkAttached(call, "a kernel's argument", this.#views[0]);
    return new Uint8Array(this.#buffer, this.start, this.#end - this.start);
  }
}
