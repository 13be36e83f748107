// Finds the allocation behind a typed array, so that a view of freed memory is refused even once its address is reused.
import type { AddressIndex } from './address-index.js';
import type { Allocation } from './allocation.js';

type LiveAllocations = AddressIndex<Allocation>;

/** For a buffer of device memory, the live allocations of its heap, and for an alias the allocation that it serves. */
const buffers = new WeakMap<ArrayBufferLike, { live: LiveAllocations; allocation?: Allocation }>();
const views = new WeakMap<ArrayBufferView, Allocation>();

/**
 * Returns an allocation's own alias of shared memory. A structured clone of a `SharedArrayBuffer` is a new object over
 * the same bytes, so every view that the user derives from it, as with `subarray`, still leads to the allocation.
 */
export function aliasOf(buffer: ArrayBufferLike, allocation: Allocation, live: LiveAllocations): ArrayBufferLike {
  // Test environments that imitate a page, such as jsdom, have no structuredClone.
  if (!allocation.alias && typeof structuredClone === 'function') {
    allocation.alias = structuredClone(buffer);
    buffers.set(allocation.alias, { live, allocation });
  }
  return allocation.alias ?? buffer;
}

/** Whether a buffer is an alias of the heap with these allocations. */
export function isAlias(buffer: ArrayBufferLike, live: LiveAllocations): boolean {
  return buffers.get(buffer)?.live === live;
}

/** Registers unshared memory. It cannot have aliases, so a derived view of it is known only by its address. */
export function trackBuffer(buffer: ArrayBufferLike, live: LiveAllocations): void {
  buffers.set(buffer, { live });
}

/** Registers a view that was handed to the user and has no alias. */
export function trackView(view: ArrayBufferView, allocation: Allocation): void {
  views.set(view, allocation);
}

/** Whether a typed array shows device memory that has been freed. */
export function isViewOfFreed(view: ArrayBufferView): boolean {
  const { buffer, byteOffset, byteLength } = view;
  if (byteLength === 0) return false;
  const known = buffers.get(buffer);
  const allocation = views.get(view) ?? known?.allocation;
  if (allocation && byteOffset >= allocation.address && byteOffset < allocation.address + allocation.bytes) {
    return !allocation.live;
  }
  return known !== undefined && !known.live.at(byteOffset);
}
