import { foreignHandle } from '../diagnostics/definitions/arguments.js';
import { Reporter, type Call, type ReporterOptions } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import { Heap, type Allocation } from '../memory/heap.js';
import type { Handle, HandleOwner } from './handle.js';

/** The state of one runtime, which all its functions share. */
export class Context implements HandleOwner {
  readonly reporter: Reporter;
  readonly heap: Heap;
  readonly capability: string;
  /** Set once it has loaded into the heap's memory, before any handle exists. */
  engine!: Engine;
  /** Addresses of scratch areas for the engines of workers, which take and return them. None if memory is not shared. */
  readonly spareWorkspaces: number[] = [];
  /** Every handle that has not been freed, oldest first. */
  readonly handles = new Set<Handle>();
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
  own<Owned extends { readonly context: HandleOwner }>(call: Call, name: string, handle: Owned): Owned {
    return handle.context === this ? handle : call.fail(foreignHandle, name);
  }
}
