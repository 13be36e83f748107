import { AddressIndex } from './address-index.js';
import { Allocation, type Heap } from './heap.js';

/**
 * The ranges of host memory that `cudaHostRegister` has pinned. A range's address is its offset in its buffer, which
 * for the memory of a compiled program is its address in the heap.
 */
export class RegisteredMemory {
  readonly #heap: Heap;
  readonly #inHeap = new AddressIndex<Allocation>();
  #inBuffers = new WeakMap<ArrayBufferLike, AddressIndex<Allocation>>();

  constructor(heap: Heap) {
    this.#heap = heap;
  }

  /** Returns the registered range in which a typed array starts. */
  find({ buffer, byteOffset }: ArrayBufferView): Allocation | undefined {
    return this.#rangesOf(buffer)?.at(byteOffset);
  }

  /** Registers the first `bytes` of a typed array, and returns the range, or `undefined` if it overlaps another. */
  add({ buffer, byteOffset }: ArrayBufferView, bytes: number): Allocation | undefined {
    const ranges = this.#rangesOf(buffer) ?? new AddressIndex<Allocation>();
    const last = ranges.before(byteOffset + bytes - 1);
    if (last && last.address + last.bytes > byteOffset) return undefined;
    const range = new Allocation(byteOffset, bytes, 'pinned');
    ranges.add(range);
    if (ranges === this.#inHeap) this.#heap.observer?.registered?.(byteOffset, bytes, true);
    else this.#inBuffers.set(buffer, ranges);
    return range;
  }

  /** Unregisters a range of a buffer. */
  delete(buffer: ArrayBufferLike, range: Allocation): void {
    const ranges = this.#rangesOf(buffer);
    ranges?.delete(range);
    range.live = false;
    if (ranges === this.#inHeap) this.#heap.observer?.registered?.(range.address, range.bytes, false);
  }

  /** Unregisters everything. */
  clear(): void {
    for (const range of this.#inHeap.list()) this.delete(this.#heap.buffer, range);
    this.#inBuffers = new WeakMap();
  }

  #rangesOf(buffer: ArrayBufferLike): AddressIndex<Allocation> | undefined {
    return this.#heap.owns(buffer) ? this.#inHeap : this.#inBuffers.get(buffer);
  }
}
