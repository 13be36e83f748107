import { roundUp, TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import { growthDetachesViews, noAddressSpace, outOfMemory, resourceInUse } from '../diagnostics/definitions/memory.js';
import type { Call, Reporter } from '../diagnostics/reporter.js';
import { AddressIndex } from './address-index.js';
import { Allocation, type AllocationKind } from './allocation.js';
import { Allocator } from './allocator.js';
import { aliasOf, isAlias, trackBuffer } from './views.js';
import { zeroRange } from './zero-range.js';

const PAGE_BYTES = 65536;
/** One page short of 4 GiB, so that an address plus a small offset never wraps. */
const MAX_PAGES = 65535;
/** Starting large spares small programs any growth, and costs nothing because untouched pages are not committed. */
const INITIAL_BYTES = 16 * 2 ** 20;
/** The SIMD code may load one texel past the end of a row and discard it, so the memory ends with this much slack. */
const OVERREAD_BYTES = 64;

/** The most freed allocations that are kept out of use. */
const MOST_QUARANTINED = 4096;

const pagesFor = (top: number) => Math.ceil((top + OVERREAD_BYTES) / PAGE_BYTES);
const sizeOf = ({ bytes, guardBytes }: Allocation) => roundUp(bytes + guardBytes, TEXTURE_ALIGNMENT);

export { Allocation, type AllocationKind };

/** Follows a heap's allocations, as the memory checks of compiled code do. */
export interface HeapObserver {
  allocated(allocation: Allocation): void;
  freed(allocation: Allocation): void;
  /** `cudaHostRegister` has opened a range of host memory to the device, or `cudaHostUnregister` has closed it. */
  registered?(address: number, bytes: number, open: boolean): void;
}

/** Fails if a worker pool is still using a resource that is about to be freed or unbound. */
export function checkUnpinned(call: Call, resource: { pins: number } | undefined): void {
  if (resource?.pins) call.fail(resourceInUse, undefined);
}

/**
 * Whether device memory can be a `SharedArrayBuffer`, which workers can use and whose views survive growth. In a
 * browser, that needs a cross-origin isolated page.
 */
export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;
}

/**
 * Creates the memory. Phones and 32-bit systems refuse to reserve 4 GiB of address space, so the maximum is halved
 * until one is accepted.
 */
function reserve(initial: number, maximum: number, shared: boolean): [WebAssembly.Memory, number] | undefined {
  for (let pages = maximum; pages >= initial; pages >>= 1) {
    try {
      return [new WebAssembly.Memory({ initial, maximum: pages, shared }), pages];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return undefined;
}

/**
 * Device memory: a WebAssembly memory and its allocator. Free memory is kept zeroed, so allocating never has to touch a
 * page.
 */
export class Heap {
  readonly memory: WebAssembly.Memory;
  readonly shared = canShareMemory();
  /** The most bytes that can be allocated at once. */
  readonly total: number;
  used = 0;
  observer: HeapObserver | undefined;
  /** The gap to leave after each new allocation, so that a small overrun does not land in a neighbour. */
  guardBytes = 0;
  /** This much freed memory is reused only as a last resort, so that a stale pointer does not land in a live allocation. */
  quarantineBytes = 0;
  /** The live allocations. */
  readonly allocations = new AddressIndex<Allocation>();
  readonly #end: number;
  readonly #allocator: Allocator;
  /** Allocations whose views the next growth would detach. */
  readonly #viewed = new Set<Allocation>();
  readonly #buffers = new WeakSet<ArrayBufferLike>();
  readonly #reporter: Reporter;
  /**
   * Freed allocations that are not reused yet, oldest first: those in quarantine, and those that `onWarning` freed, to
   * which the call that warned may still write.
   */
  readonly #held: Allocation[] = [];
  #heldBytes = 0;
  #dataView: DataView;

  /**
   * The first `systemBytes` are reserved for the engines. With `fixedBytes`, that much device memory is reserved and it
   * never grows.
   */
  constructor(call: Call, systemBytes: number, fixedBytes: number | undefined) {
    const start = roundUp(systemBytes, TEXTURE_ALIGNMENT);
    const bytes = roundUp(fixedBytes ?? INITIAL_BYTES, TEXTURE_ALIGNMENT);
    const initial = pagesFor(start + bytes);
    const endOf = (pages: number) => pages * PAGE_BYTES - TEXTURE_ALIGNMENT;
    const most = endOf(MAX_PAGES) - start;
    const [memory, maximum] =
      reserve(initial, fixedBytes === undefined ? MAX_PAGES : Math.min(initial, MAX_PAGES), this.shared) ??
      (bytes > most
        ? call.fail(outOfMemory, { bytes, free: most, total: most })
        : call.fail(noAddressSpace, undefined));
    this.#reporter = call.reporter;
    this.memory = memory;
    this.#end = fixedBytes === undefined ? endOf(maximum) : start + bytes;
    this.total = this.#end - start;
    this.#allocator = new Allocator(start);
    this.#dataView = this.#adoptBuffer();
  }

  /**
   * A cached view of the whole memory, because the `memory.buffer` getter is too slow to call for each surface access.
   */
  get dataView(): DataView {
    return this.#dataView;
  }

  /**
   * The buffer from which all views must be made. V8 replaces `memory.buffer` whenever any shared memory grows, and
   * `owns` would not recognise that new buffer.
   */
  get buffer(): ArrayBufferLike {
    return this.#dataView.buffer;
  }

  /** Whether a buffer is this memory, as it is now or was before it grew. */
  owns(buffer: ArrayBufferLike): boolean {
    return this.#buffers.has(buffer) || isAlias(buffer, this.allocations);
  }

  /** Returns a view of `length` bytes at `address`. */
  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.buffer, address, length);
  }

  /** Allocates zeroed memory at a multiple of the texture alignment. `bytes` must be at least 1. */
  allocate(call: Call, bytes: number, kind: AllocationKind = 'internal'): Allocation {
    if (kind !== 'host') call.reachDevice();
    this.#releaseHeld();
    const size = roundUp(bytes + this.guardBytes, TEXTURE_ALIGNMENT);
    if (this.#viewed.size > 0 && this.#mustGrow(size)) call.report(growthDetachesViews, undefined);
    const address =
      this.#take(size) ?? call.fail(outOfMemory, { bytes, free: this.total - this.used, total: this.total });
    this.used += size;
    const allocation = new Allocation(address, bytes, kind, this.guardBytes);
    this.allocations.add(allocation);
    this.observer?.allocated(allocation);
    return allocation;
  }

  /** Frees a live allocation, zeroing only the part that may have been written. */
  free(allocation: Allocation): void {
    this.used -= sizeOf(allocation);
    this.#viewed.delete(allocation);
    this.allocations.delete(allocation);
    allocation.live = false;
    if (this.#reporter.warning) allocation.touch();
    this.#held.push(allocation);
    this.#heldBytes += sizeOf(allocation);
    this.#releaseHeld();
    this.observer?.freed(allocation);
  }

  /**
   * Notes that the user gets a view of part of an allocation, and returns the buffer to make it from. `warns` says
   * whether to warn before growth empties the view.
   */
  noteView(allocation: Allocation, offset: number, bytes: number, warns: boolean): ArrayBufferLike {
    allocation.viewed = true;
    allocation.touch(offset, bytes);
    if (this.shared) return aliasOf(this.buffer, allocation, this.allocations);
    if (warns) this.#viewed.add(allocation);
    return this.buffer;
  }

  #take(size: number): number | undefined {
    const take = () => this.#allocator.take(size, (top) => this.#reach(top));
    const address = take();
    if (address !== undefined) return address;
    this.#releaseHeld(0);
    return take();
  }

  #releaseHeld(keptBytes = this.quarantineBytes): void {
    if (this.#reporter.warning) return;
    while (this.#heldBytes > keptBytes || this.#held.length > MOST_QUARANTINED) {
      const allocation = this.#held.shift()!;
      this.#heldBytes -= sizeOf(allocation);
      const { address, dirtyFrom, dirtyTo } = allocation;
      if (dirtyTo > dirtyFrom) zeroRange(this.buffer, address + dirtyFrom, address + dirtyTo);
      this.#allocator.give(address, sizeOf(allocation));
    }
  }

  /** Whether an allocation of this size would grow the memory. It is asked first, since `onWarning` may allocate too. */
  #mustGrow(size: number): boolean {
    const { top } = this.#allocator;
    const fits = pagesFor(top + size) <= this.#dataView.byteLength / PAGE_BYTES;
    return !fits && top + size <= this.#end && !this.#allocator.findGap(size);
  }

  /** Grows the memory to include the address `top`. It asks for 1.5 times the need first, so that growth stays rare. */
  #reach(top: number): boolean {
    if (top > this.#end) return false;
    const pages = this.#dataView.byteLength / PAGE_BYTES;
    const needed = pagesFor(top);
    if (needed <= pages) return true;
    const generous = Math.min(Math.ceil(1.5 * needed), pagesFor(this.#end));
    return this.#grow(generous - pages) || this.#grow(needed - pages);
  }

  #adoptBuffer(): DataView {
    const { buffer } = this.memory;
    this.#buffers.add(buffer);
    if (!this.shared) trackBuffer(buffer, this.allocations);
    return new DataView(buffer);
  }

  #grow(pages: number): boolean {
    try {
      this.memory.grow(pages);
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.#dataView = this.#adoptBuffer();
    this.#viewed.clear();
    return true;
  }
}
