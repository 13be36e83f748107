import { CudaError } from '@subtexel/core';
import { Reporter, type Allocation, type Heap } from '@subtexel/core/internal';

/** Blocks up to this size share an allocation of `SLAB_BYTES`. Larger ones get their own. */
const MOST_SMALL_BYTES = 8192;
const SLAB_BYTES = 65536;
const ALIGNMENT = 16;
const FREE = -1;

/** An allocation divided into equal slots. */
interface Slab {
  readonly allocation: Allocation;
  readonly start: number;
  readonly slotBytes: number;
  /** The size that was asked for in each slot, or `FREE`. */
  readonly sizes: Float64Array;
  /** The addresses of the free slots of this size, in all slabs. A large block has none. */
  readonly unused?: number[];
}

/** What `malloc` returned for an address. A freed block has no bytes. */
export interface Block {
  readonly address: number;
  readonly bytes: number;
  readonly live: boolean;
}

const roundUp = (value: number, step: number) => Math.ceil(value / step) * step;

/**
 * The `malloc` of host code: a slab allocator on core's heap. Its bookkeeping stays outside the program's memory, so an
 * overrun cannot corrupt it, and it knows the exact size of the block behind any pointer that is passed to a copy.
 */
export class HostHeap {
  readonly #heap: Heap;
  /** A failed `malloc` must not set CUDA's last error, so it reports to a reporter of its own. */
  readonly #call = new Reporter({ onWarning() {} }).call('malloc');
  readonly #slabs = new Map<Allocation, Slab>();
  readonly #unused = new Map<number, number[]>();

  constructor(heap: Heap) {
    this.#heap = heap;
  }

  /** Returns the address of a new block, or 0 if there is no room. */
  allocate(bytes: number, alignment = ALIGNMENT): number {
    if (bytes > MOST_SMALL_BYTES || alignment > ALIGNMENT) {
      // The slack lets a program get away with reading slightly past the end, as it usually does on Linux.
      const slotBytes = roundUp(bytes, ALIGNMENT) + 4 * ALIGNMENT;
      const slab = this.#addSlab(slotBytes, 1, alignment);
      if (slab) slab.sizes[0] = bytes;
      return slab?.start ?? 0;
    }
    // There are four sizes for each power of two.
    const slotBytes = roundUp(bytes || 1, Math.max(ALIGNMENT, 2 ** (29 - Math.clz32(bytes))));
    let unused = this.#unused.get(slotBytes);
    if (!unused) this.#unused.set(slotBytes, (unused = []));
    if (unused.length === 0) this.#addSlab(slotBytes, Math.floor(SLAB_BYTES / slotBytes), ALIGNMENT, unused);
    const address = unused.pop();
    if (address === undefined) return 0;
    const slab = this.#slabAt(address)!;
    slab.sizes[(address - slab.start) / slotBytes] = bytes;
    return address;
  }

  /** Frees a block. It returns false if no live block starts at the address. */
  free(address: number): boolean {
    const slab = this.#slabAt(address);
    if (!slab) return false;
    const slot = (address - slab.start) / slab.slotBytes;
    if (!(slab.sizes[slot] >= 0)) return false;
    slab.sizes[slot] = FREE;
    if (slab.unused) slab.unused.push(address);
    else {
      this.#slabs.delete(slab.allocation);
      this.#heap.free(slab.allocation);
    }
    return true;
  }

  /** Returns the block whose slot holds an address. */
  blockAt(address: number): Block | undefined {
    const slab = this.#slabAt(address);
    if (!slab) return undefined;
    const slot = Math.floor((address - slab.start) / slab.slotBytes);
    const size = slab.sizes[slot] ?? FREE;
    return { address: slab.start + slot * slab.slotBytes, bytes: Math.max(size, 0), live: size !== FREE };
  }

  #slabAt(address: number): Slab | undefined {
    const allocation = this.#heap.allocations.at(address);
    return allocation && this.#slabs.get(allocation);
  }

  #addSlab(slotBytes: number, slots: number, alignment: number, unused?: number[]): Slab | undefined {
    let allocation: Allocation;
    try {
      allocation = this.#heap.allocate(this.#call, slots * slotBytes + alignment - ALIGNMENT, 'host');
    } catch (error) {
      if (error instanceof CudaError) return undefined;
      throw error;
    }
    allocation.touch();
    const start = roundUp(allocation.address, alignment);
    const slab = { allocation, start, slotBytes, sizes: new Float64Array(slots).fill(FREE), unused };
    this.#slabs.set(allocation, slab);
    for (let slot = slots - 1; slot >= 0; slot--) unused?.push(start + slot * slotBytes);
    return slab;
  }
}
