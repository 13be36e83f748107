import { foreignHandle } from '../diagnostics/definitions/arguments.js';
import { Reporter, type Call, type ReporterOptions } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import { Heap, type Allocation } from '../memory/heap.js';
import { RegisteredMemory } from '../memory/registered.js';
import type { Handle, HandleOwner } from './handle.js';
import { StreamOrder } from './stream-order.js';

/**
 * The state that every part of a runtime needs: its error policy, memory, engine and live handles. `RuntimeState` adds
 * the rest.
 */
export class Context implements HandleOwner {
  readonly reporter: Reporter;
  readonly heap: Heap;
  readonly capability: string;
  /**
   * `createRuntime` sets this once the WebAssembly module is instantiated on the heap's memory, before any handle
   * exists.
   */
  engine!: Engine;
  /** The addresses of unused workspaces, which a pool lends to its workers. It is empty if memory is not shared. */
  readonly spareWorkspaces: number[] = [];
  /** Every handle that has not been freed, oldest first. */
  readonly handles = new Set<Handle>();
  readonly streams = new StreamOrder();
  /** The host memory that `cudaHostRegister` has pinned. */
  readonly registered: RegisteredMemory;
  /**
   * A token that lets fetches skip their checks. It is replaced after anything that could change their outcome, such as
   * a free, a write, a launch or a fault. A texture stores the token when it passes its checks, so one comparison
   * proves that it belongs to this runtime, is alive and is up to date.
   */
  epoch: object = {};

  constructor(options: ReporterOptions, capability: string, systemBytes: number, memoryBytes: number | undefined) {
    this.reporter = new Reporter(options, () => this.invalidate());
    this.capability = capability;
    this.heap = new Heap(this.call('createRuntime'), systemBytes, memoryBytes);
    this.registered = new RegisteredMemory(this.heap);
  }

  /** Starts a call of an API function. */
  call(name: string): Call {
    return this.reporter.call(name);
  }

  /** Makes every texture pass its checks again before its next fetch. */
  invalidate(): void {
    this.epoch = {};
  }

  /** Records a write to device memory, so that decoded copies of it are refreshed. */
  written(allocation: Allocation, offset = 0, bytes = allocation.bytes - offset): void {
    allocation.touch(offset, bytes);
    if (allocation.unwritten.length > 0) {
      allocation.unwritten = allocation.unwritten.filter(
        (level) => level.offset >= offset + bytes || level.offset + level.bytes <= offset,
      );
    }
    this.invalidate();
  }

  /** Returns the handle if it belongs to this runtime, and otherwise fails the call. */
  own<Owned extends { readonly context: HandleOwner }>(call: Call, name: string, handle: Owned): Owned {
    return handle.context === this ? handle : call.fail(foreignHandle, name);
  }
}
