import type { Allocation, Heap } from '@subtexel/core/internal';
import type { Copy } from '../shared/protocol.js';
import { sameBytes } from './byte-diff.js';

/** The bytes of each allocation that has views, as the last job found them. */
const snapshots = new WeakMap<Allocation, Uint8Array>();

/** Raises the version of an allocation that has been written through a view, which the runtime cannot see. */
export function noticeViewWrites(heap: Heap, allocation: Allocation): void {
  if (!allocation.viewed) return;
  const [before, now] = [snapshots.get(allocation), heap.bytesAt(allocation.address, allocation.bytes)];
  if (before && sameBytes(before, now)) return;
  snapshots.set(allocation, now.slice());
  allocation.version++;
}

/** Keeps one worker's copies of device memory up to date, with one copy for each change. */
export class Mirror {
  readonly #heap: Heap;
  readonly #send: (kept: number[], copies: Copy[]) => Promise<void>;
  /** The version of each allocation that the worker has. */
  readonly #versions = new Map<Allocation, number>();

  constructor(heap: Heap, send: (kept: number[], copies: Copy[]) => Promise<void>) {
    this.#heap = heap;
    this.#send = send;
  }

  /** Gives the worker these allocations as they are now, and takes back what is stale or freed. */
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

  /** Notes that the worker may change its copies of these. */
  forget(allocations: Iterable<Allocation>): void {
    for (const allocation of allocations) this.#versions.delete(allocation);
  }
}
