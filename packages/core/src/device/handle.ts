import type { Call } from '../diagnostics/reporter.js';
import { checkUnpinned } from '../memory/heap.js';
import type { StreamOrder } from './stream-order.js';

/** The kinds of resource that a runtime hands out. */
export type HandleKind =
  | 'device memory'
  | 'pinned memory'
  | 'managed memory'
  | 'array'
  | 'mipmapped array'
  | 'texture object'
  | 'surface object'
  | 'stream'
  | 'event';

/**
 * Older versions of Node and some browsers lack `Symbol.dispose`. Compilers of `using` then look for this registered
 * symbol.
 */
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');

/** What a handle needs from the runtime that made it. */
export interface HandleOwner {
  /** Every handle that has not been freed, oldest first. */
  readonly handles: Set<Handle>;
  readonly streams?: StreamOrder;
  call(name: string): Call;
  invalidate(): void;
}

/**
 * The base class of every resource that the user holds and can free: pointers, arrays, textures, surfaces, streams and events.
 */
export abstract class Handle<Owner extends HandleOwner = HandleOwner> {
  abstract readonly kind: HandleKind;
  /** The bytes of device memory that freeing this handle releases. */
  abstract readonly bytes: number;
  readonly #context: Owner;
  #warned: Set<string> | undefined;

  constructor(context: Owner) {
    this.#context = context;
  }

  get context(): Owner {
    return this.#context;
  }

  get [Symbol.toStringTag](): string {
    return this.kind;
  }

  /** The ids of the warnings already given about this handle. */
  get warned(): Set<string> {
    return (this.#warned ??= new Set());
  }

  /** True until the handle is freed. */
  get live(): boolean {
    return this.#context.handles.has(this);
  }

  /** The resources that a worker pool may have pinned. The handle cannot be freed while any of them is pinned. */
  get pinnable(): readonly { pins: number }[] {
    return [];
  }

  /** Releases the memory or table entry behind the handle. */
  protected abstract release(call: Call): void;

  /**
   * Frees the handle, unless it is already freed or does not own its memory. If the call fails, nothing is released.
   */
  free(call: Call): void {
    if (!this.#context.handles.has(this)) return;
    for (const resource of this.pinnable) checkUnpinned(call, resource);
    this.release(call);
    this.#context.handles.delete(this);
    this.#context.invalidate();
  }

  /** Frees the handle at the user's request, after warning if a launch may still be using it. */
  destroy(call: Call): void {
    this.#context.streams?.checkIdle(call, this);
    this.free(call);
  }

  [dispose](): void {
    this.destroy(this.#context.call('dispose'));
  }
}
