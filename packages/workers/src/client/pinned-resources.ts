import {
  pin,
  pinTexture,
  Pointer,
  type Allocation,
  type Call,
  type RuntimeState,
  type PinnedTexture,
} from '@subtexel/core/internal';
import { detectViewWrites } from './replica.js';

/** The textures, surfaces and allocations that one job uses. None of them can be freed before `release`. */
export class PinnedResources {
  /** The memory that workers read or write through textures, surfaces and a kernel's arguments. */
  readonly accessed = new Set<Allocation>();
  /** The memory that the job may write. */
  readonly written = new Set<Allocation>();
  readonly #context: RuntimeState;
  readonly #unpins: (() => void)[] = [];

  constructor(context: RuntimeState) {
    this.#context = context;
  }

  /** Pins allocations, surfaces and the like. */
  pin(...resources: ({ pins: number } | undefined)[]): void {
    this.#unpins.push(pin(...resources));
  }

  /** Checks a texture as a fetch would, and pins it. */
  pinTexture(call: Call, texture: unknown): PinnedTexture {
    const pinned = pinTexture(this.#context, call, texture);
    this.#unpins.push(pinned.unpin);
    if (pinned.allocation) this.accessed.add(pinned.allocation);
    return pinned;
  }

  /** Pins and returns the allocation that contains this range, or returns `undefined` if it has been freed. */
  pinRange(address: number, bytes: number): Allocation | undefined {
    for (const handle of this.#context.handles) {
      if (!(handle instanceof Pointer) || address < handle.address || address + bytes > handle.address + handle.bytes)
        continue;
      this.pin(handle.allocation);
      return handle.allocation;
    }
    return undefined;
  }

  /** Without shared memory, marks the workers' copies as stale if the program has written through a view. */
  detectViewWrites(): void {
    const { heap } = this.#context;
    if (heap.shared) return;
    // Memory that a kernel may write is copied for every launch, so it needs no comparison.
    for (const allocation of this.accessed) if (!this.written.has(allocation)) detectViewWrites(heap, allocation);
  }

  /** Tells the runtime which allocations may have been written, and unpins everything. */
  release(): void {
    for (const allocation of this.written) this.#context.written(allocation);
    this.written.clear();
    for (const unpin of this.#unpins.splice(0)) unpin();
  }
}
