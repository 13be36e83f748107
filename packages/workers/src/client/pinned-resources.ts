import {
  pin,
  pinTexture,
  Pointer,
  type Allocation,
  type Call,
  type Context,
  type PinnedTexture,
} from '@subtexel/core/internal';
import { noticeViewWrites } from './replica.js';

/** What one job uses of a runtime. None of it can be freed before `release`. */
export class Holdings {
  /** The memory that workers read or write through textures, surfaces and a kernel's arguments. */
  readonly reached = new Set<Allocation>();
  /** The memory that the job may write. */
  readonly written = new Set<Allocation>();
  readonly #context: Context;
  readonly #unpins: (() => void)[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  /** Holds an allocation or a surface. */
  hold(resource: { pins: number } | undefined): void {
    this.#unpins.push(pin(resource));
  }

  /** Checks a texture as a fetch would, and holds it. */
  holdTexture(call: Call, texture: unknown): PinnedTexture {
    const pinned = pinTexture(this.#context, call, texture);
    this.#unpins.push(pinned.unpin);
    if (pinned.allocation) this.reached.add(pinned.allocation);
    return pinned;
  }

  /** Holds the allocation with this range in it; `undefined` if that has been freed. */
  holdRange(address: number, bytes: number): Allocation | undefined {
    for (const handle of this.#context.handles) {
      if (!(handle instanceof Pointer) || address < handle.address || address + bytes > handle.address + handle.bytes)
        continue;
      this.hold(handle.allocation);
      return handle.allocation;
    }
    return undefined;
  }

  /** Where workers use copies, finds out which of those are stale. */
  noticeViewWrites(): void {
    const { heap } = this.#context;
    if (heap.shared) return;
    // What a kernel may write is copied anew anyway.
    for (const allocation of this.reached) if (!this.written.has(allocation)) noticeViewWrites(heap, allocation);
  }

  /** Tells the runtime what may have been written, and lets go of everything. */
  release(): void {
    for (const allocation of this.written) this.#context.written(allocation);
    this.written.clear();
    for (const unpin of this.#unpins.splice(0)) unpin();
  }
}
