import type { Allocation, RuntimeState } from '@subtexel/core/internal';
import { shadowMapOf } from '../../loader/index.js';

/** How many freed allocations are remembered. */
const REMEMBERED = 4096;

/** As in AddressSanitizer, freed memory stays unused for a while, so that a use after free is still seen. */
const QUARANTINE_BYTES = 64 * 2 ** 20;

/** Whether kernels can read and write an allocation through pointers. */
export function isOpenToKernels({ kind }: Allocation): boolean {
  return kind === 'device' || kind === 'pinned' || kind === 'managed';
}

/** Follows a runtime's allocations on behalf of compiled kernels. */
export class MemoryWatch {
  readonly #context: RuntimeState;
  #freed: Allocation[] = [];

  constructor(context: RuntimeState) {
    const { heap } = context;
    this.#context = context;
    shadowMapOf(context);
    heap.quarantineBytes = QUARANTINE_BYTES;
    const shadow = heap.observer!;
    // The heap zeroes a freed allocation only where it may have been written, and a kernel can write anywhere.
    this.#touchAll();
    heap.observer = {
      allocated(allocation) {
        if (isOpenToKernels(allocation)) allocation.touch();
        shadow.allocated(allocation);
      },
      freed: (allocation) => {
        if (isOpenToKernels(allocation) && this.#freed.push(allocation) > 2 * REMEMBERED)
          this.#freed = this.#freed.slice(REMEMBERED);
        shadow.freed(allocation);
      },
      registered: (...range) => shadow.registered?.(...range),
    };
  }

  /** Returns the allocation that was last freed at an address. */
  freedAt(address: number): Allocation | undefined {
    return this.#freed.findLast((freed) => address >= freed.address && address < freed.address + freed.bytes);
  }

  /** Without shared memory, a pool's workers keep copies of allocations, which a launch may have made stale. */
  noteLaunch(): void {
    if (!this.#context.heap.shared) this.#touchAll();
  }

  #touchAll(): void {
    for (const allocation of this.#context.heap.allocations.list()) if (isOpenToKernels(allocation)) allocation.touch();
  }
}

const watches = new WeakMap<RuntimeState, MemoryWatch>();

/** Returns the runtime's watch, which starts at the first call. */
export function memoryWatchOf(context: RuntimeState): MemoryWatch {
  if (!watches.has(context)) watches.set(context, new MemoryWatch(context));
  return watches.get(context)!;
}
