// What an executor is given and what it returns. All of it is plain data, so that it can pass between threads.
import type { Dim3, Report } from '@subtexel/core';
import type { Allocation, LaunchShape, SurfaceLayout, Texels, TextureSource } from '@subtexel/core/internal';
import type { SharedQueue } from './block-queue.js';

/** One launch of one kernel. */
export interface KernelJob {
  /** The kernel's index in its image. */
  readonly kernel: number;
  readonly name: string;
  readonly suspends: boolean;
  readonly stackBytes: number;
  readonly shape: LaunchShape;
  /** Where the dynamic shared memory ends, from the start of an executor's shared memory. */
  readonly sharedEnd: number;
  readonly arguments: Uint8Array;
}

/** The addresses of the memory that one executor has to itself. */
export interface ExecutorMemory {
  /** `RECORD_BYTES` for the support code. */
  readonly record: number;
  /** The `__shared__` memory of the block that it runs. */
  readonly shared: number;
  /** `stackAreaBytes(job)` for the kernel's arguments and its threads' stacks. */
  readonly stacks: number;
}

/** What an executor needs to know about a texture. */
export interface TextureFacts {
  readonly source: TextureSource;
  /** Present if each fetch has to be inspected. It tells which mip levels have never been written. */
  readonly suspect?: Pick<Texels, 'layouts'> & { readonly allocation?: Pick<Allocation, 'unwritten'> };
}

/** Every texture and surface that can be read, by its handle in decimal. */
export interface ResourceTable {
  readonly textures: Record<string, TextureFacts | undefined>;
  readonly surfaces: Record<string, SurfaceLayout | undefined>;
}

/** All that a thread without a runtime needs to run its part of a launch. */
export interface KernelTask {
  /** A number for the module, under which a worker keeps its instance. */
  readonly moduleId: number;
  readonly module: WebAssembly.Module;
  readonly job: KernelJob;
  readonly memory: ExecutorMemory;
  readonly resources: ResourceTable;
  readonly queue: SharedQueue;
  /** Its number among the executors of the queue. */
  readonly executor: number;
}

/** A load or store that the memory checks refused. */
export interface BadAccess {
  readonly address: number;
  readonly bytes: number;
  readonly flags: number;
}

/** Two accesses to shared memory that nothing orders. A use is 0 for a read, 1 for a write and 2 for an atomic. */
export interface Race {
  readonly use: number;
  readonly otherUse: number;
  readonly otherSite: number;
  /** The linear index of the thread that came first. */
  readonly otherThread: number;
}

/** A finding that is ready to be shown. A fatal one ends the launch. */
export interface Verdict {
  readonly report: Report;
  readonly fatal: boolean;
}

/** A fetch that may deserve a warning. */
export interface SuspectFetch {
  readonly status: number;
  /** Its arguments, by `Column`. */
  readonly columns: readonly string[];
}

/**
 * Something that happened in a kernel. Only the runtime's own thread knows the allocations and which warnings have been
 * given, so an executor records the facts and leaves most of the judging to it.
 */
export type Occurrence =
  | ({ readonly kind: 'verdict' } & Verdict)
  | ({ readonly kind: 'access' } & BadAccess)
  | ({ readonly kind: 'fetch'; readonly handle: string; readonly access: number } & SuspectFetch)
  | { readonly kind: 'texture' | 'surface'; readonly handle: string; readonly access: number }
  | { readonly kind: 'deadlock' | 'divergent barrier'; readonly otherSite: number }
  | ({ readonly kind: 'race' } & Race)
  | { readonly kind: 'print'; /** One character for each byte. */ readonly text: string };

/** Where in a launch a thread is. */
export interface Position {
  /** The block's linear index, by which the events of all executors are put in order. */
  readonly block: number;
  readonly blockIdx: Dim3;
  readonly threadIdx: Dim3;
  readonly site: number;
}

/** An occurrence and its position. Of a launch's events with the same `key`, only the first counts. */
export type KernelEvent = Occurrence & Position & { readonly key?: string };
