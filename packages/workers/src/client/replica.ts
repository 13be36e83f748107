import type { Allocation, Heap } from '@subtexel/core/internal';
import type { Copy } from '../shared/protocol.js';
import { sameBytes } from './byte-diff.js';

/** A snapshot of each allocation that has typed-array views, taken when the last job started. */
const snapshots = new WeakMap<Allocation, Uint8Array>();

/** Detects writes through views by comparing with the snapshot, and raises the allocation's version if it changed. */
export function detectViewWrites(heap: Heap, allocation: Allocation): void {
  if (!allocation.viewed) return;
  const [before, now] = [snapshots.get(allocation), heap.bytesAt(allocation.address, allocation.bytes)];
  if (before && sameBytes(before, now)) return;
  snapshots.set(allocation, now.slice());
  allocation.version++;
}

/**
 * Tracks the copies of device memory in a worker that cannot share it. An allocation is sent again only when its
 * version has changed.
 */
export class Replica {
  readonly #heap: Heap;
  readonly #send: (kept: number[], copies: Copy[]) => Promise<void>;
  /** The version of each allocation that the worker has. */
  readonly #versions = new Map<Allocation, number>();

  constructor(heap: Heap, send: (kept: number[], copies: Copy[]) => Promise<void>) {
    this.#heap = heap;
    this.#send = send;
  }

  /** Sends those of `needed` that the worker lacks, and with them has it drop its stale and freed copies. */
  async update(needed: Iterable<Allocation>): Promise<void> {
    const versions = this.#versions;
    for (const [allocation, version] of versions) {
      if (!allocation.live || allocation.version !== version) versions.delete(allocation);
    }
    const missing = [...needed].filter((allocation) => !versions.has(allocation));
    if (missing.length === 0) return;
    const sent = missing.map(({ version }) => version);
    await this.#send(
      [...versions.keys()].map(({ address }) => address),
      missing.map(({ address, bytes }) => ({ address, bytes: this.#heap.bytesAt(address, bytes).slice() })),
    );
    missing.forEach((allocation, index) => versions.set(allocation, sent[index]));
  }

  /** Marks the worker's copies of these allocations as stale, so that the next `update` sends them again. */
  invalidate(allocations: Iterable<Allocation>): void {
    for (const allocation of allocations) this.#versions.delete(allocation);
  }
}
