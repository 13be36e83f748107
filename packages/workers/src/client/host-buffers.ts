import { checkAttached, type Call } from '@subtexel/core/internal';
import { createBuffer } from '../shared/chunks.js';
import { isShared } from '../shared/protocol.js';
import { applyChanges } from './byte-diff.js';

/** The largest element, and so what the start of a copy must be a multiple of. */
const ALIGNMENT = 8;

/** The part of one host buffer that a kernel's arguments look into. Workers get a copy of it, unless it is shared. */
export class HostBuffer {
  readonly #views: ArrayBufferView[];
  readonly #buffer: ArrayBufferLike;
  readonly #inPlace: boolean;
  /** Where the copy starts in the buffer. */
  readonly start: number;
  readonly #end: number;
  #before: Uint8Array | undefined;

  /** All of `views` have one buffer, so those that overlap here overlap in the workers too. */
  constructor(views: ArrayBufferView[], canShare: boolean) {
    this.#views = views;
    this.#buffer = views[0].buffer;
    this.#inPlace = canShare && isShared(this.#buffer);
    const start = views.reduce((least, { byteOffset }) => Math.min(least, byteOffset), Infinity);
    this.start = this.#inPlace ? 0 : start - (start % ALIGNMENT);
    this.#end = views.reduce((most, { byteOffset, byteLength }) => Math.max(most, byteOffset + byteLength), 0);
  }

  /** What the workers get. */
  send(call: Call, shared: boolean): ArrayBufferLike {
    if (this.#inPlace) return this.#buffer;
    this.#before = this.#bytes(call).slice();
    // Never empty, since an empty shared buffer passes for a detached one.
    const copy = new Uint8Array(createBuffer(this.#before.length || 1, shared));
    copy.set(this.#before);
    return copy.buffer;
  }

  /** Takes over what the kernel wrote to the copy. */
  receive(call: Call, copy: ArrayBufferLike): void {
    if (this.#before) applyChanges(this.#bytes(call), this.#before, new Uint8Array(copy));
  }

  #bytes(call: Call): Uint8Array {
    checkAttached(call, "a kernel's argument", this.#views[0]);
    return new Uint8Array(this.#buffer, this.start, this.#end - this.start);
  }
}
