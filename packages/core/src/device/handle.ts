import type { Call } from '../diagnostics/reporter.js';
import { checkUnpinned } from '../memory/heap.js';

/** What a handle stands for. */
export type HandleKind =
  'device memory' | 'pinned memory' | 'array' | 'mipmapped array' | 'texture object' | 'surface object' | 'stream';

/** Node 20.3 and some browsers lack the symbol; this is the stand-in that compilers of `using` look for. */
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');

/** What a handle needs from the runtime that made it. */
export interface HandleOwner {
  /** Every handle that has not been freed, oldest first. */
  readonly handles: Set<Handle>;
  call(name: string): Call;
  invalidate(): void;
}

/** Something of a runtime's that the user holds, and that can be freed. */
export abstract class Handle<Owner extends HandleOwner = HandleOwner> {
  abstract readonly kind: HandleKind;
  /** The device memory that freeing it gives back. */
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

  /** The warnings already given about it. */
  get warned(): Set<string> {
    return (this.#warned ??= new Set());
  }

  /** Whether it has yet to be freed. */
  get live(): boolean {
    return this.#context.handles.has(this);
  }

  /** What a job on another thread may have pinned, which forbids a free. */
  get pinnable(): readonly { pins: number }[] {
    return [];
  }

  /** Gives back what it holds. */
  protected abstract release(call: Call): void;

  /** Frees it, unless that has been done. A refusal leaves it whole. */
  free(call: Call): void {
    if (!this.#context.handles.has(this)) return;
    for (const resource of this.pinnable) checkUnpinned(call, resource);
    this.release(call);
    this.#context.handles.delete(this);
    this.#context.invalidate();
  }

  [dispose](): void {
    this.free(this.#context.call('dispose'));
  }
}
