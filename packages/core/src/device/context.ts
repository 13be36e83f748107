import { foreignHandle } from '../diagnostics/definitions/arguments.js';
import { Reporter, type Call, type ReporterOptions } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import type { Hazards } from '../launch/hazards.js';
import { ModuleState } from '../launch/module-state.js';
import { checkUnpinned, Heap, type Allocation } from '../memory/heap.js';
import type { ReferenceState } from '../references/reference-state.js';
import type { SurfaceHandle } from '../surfaces/surface-object.js';
import type { TextureHandle } from '../textures/texture-object.js';
import { ObjectTable } from './object-table.js';

/** What a handle stands for. */
export type HandleKind =
  'device memory' | 'pinned memory' | 'array' | 'mipmapped array' | 'texture object' | 'surface object' | 'stream';

/** The state of one runtime, which all its functions share. */
export class Context {
  readonly reporter: Reporter;
  readonly heap: Heap;
  readonly capability: string;
  /** Set once it has loaded into the heap's memory, before any handle exists. */
  engine!: Engine;
  /** Addresses of scratch areas for the engines of workers, which take and return them. None if memory is not shared. */
  readonly spareWorkspaces: number[] = [];
  /** Every handle that has not been freed, oldest first. */
  readonly handles = new Set<Handle>();
  readonly textures = new ObjectTable<TextureHandle>(this, 'texture object');
  readonly surfaces = new ObjectTable<SurfaceHandle>(this, 'surface object');
  /** The module of the runtime's own `texture` and `launch`. */
  readonly defaultModule = new ModuleState(this);
  /** Every texture reference that is bound. */
  readonly bound = new Set<ReferenceState>();
  /** What the running launch samples and writes. */
  hazards: Hazards | undefined;
  /**
   * Replaced whenever a fetch might need to act differently: on a free, a write, a bind or a fault. A texture that
   * has passed its checks keeps the epoch, so a single comparison proves it this runtime's, alive and up to date.
   */
  epoch: object = {};

  constructor(options: ReporterOptions, capability: string, systemBytes: number, memoryBytes: number | undefined) {
    this.reporter = new Reporter(options, () => this.invalidate());
    this.capability = capability;
    this.heap = new Heap(this.call('createRuntime'), systemBytes, memoryBytes);
  }

  /** Starts a call of an API function. */
  call(name: string): Call {
    return this.reporter.call(name);
  }

  /** Makes every texture pass its checks again before its next fetch. */
  invalidate(): void {
    this.epoch = {};
  }

  /** Notes a write to device memory. */
  written(allocation: Allocation, offset?: number, bytes?: number): void {
    allocation.touch(offset, bytes);
    this.invalidate();
  }

  /** The handle, if it is this runtime's. */
  own<Owned extends { readonly context: Context }>(call: Call, name: string, handle: Owned): Owned {
    return handle.context === this ? handle : call.fail(foreignHandle, name);
  }
}

/** Node 20.3 and some browsers lack the symbol; this is the stand-in that compilers of `using` look for. */
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');

/** Something of a runtime's that the user holds, and that can be freed. */
export abstract class Handle {
  abstract readonly kind: HandleKind;
  /** The device memory that freeing it gives back. */
  abstract readonly bytes: number;
  readonly #context: Context;
  #warned: Set<string> | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  get context(): Context {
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
