// The messages between the pool and its workers. Addresses are those of the runtime's memory, and a worker that has its
// own copies translates them.
import type { CudaWarning, Report } from '@subtexel/core';
import type { Job, LaunchShape, Stage, SurfaceLayout, TextureSource } from '@subtexel/core/internal';
import type { KernelEvent, KernelTask } from '../executor/job.js';
import type { ChunkTable } from './chunks.js';
import type { Failure } from './failure.js';

/** A worker's start-up settings. Without `shared`, it creates its own memory and keeps copies of allocations in it. */
export interface Setup {
  readonly backend: 'simd' | 'scalar';
  readonly strict: boolean;
  readonly shared: { readonly memory: WebAssembly.Memory; readonly workspace: number } | undefined;
}

/** The bytes of the allocation at an address. */
export interface Copy {
  readonly address: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A texture, and the address of the allocation that holds its texels. Without an address, fetches return zeros. */
export interface TextureLocation {
  readonly source: TextureSource;
  readonly base: number | undefined;
}

/** A worker's assignment in a job: it runs `chunk` first, then every other chunk that it can claim. */
export interface Assignment {
  readonly table: ChunkTable;
  readonly worker: number;
  readonly chunk: number;
  readonly reportsProgress: boolean;
}

/** A progress report, posted outside comlink. `advance` is the number of fetches or blocks done since the last one. */
export interface ProgressMessage {
  readonly advance: number;
}

/** One chunk of a batch as a job of its own. `buffer` holds the columns and results that the worker cannot access. */
export interface StagedChunk {
  readonly job: Job;
  /** For `sampleGrid`, the index of the grid cell at which this chunk starts. */
  readonly firstCell: number;
  readonly buffer: ArrayBufferLike;
}

/** Describes a kernel's argument that cannot be cloned. `base` is the address of its allocation. */
export type Resource =
  | (TextureLocation & {
      readonly kind: 'texture';
      /** The numeric handle of a texture object. A texture reference has none. */
      readonly number?: number;
      /** The error that the first fetch must throw, if the texture failed its checks. */
      readonly deferredError?: Report;
    })
  | {
      readonly kind: 'surface';
      readonly number?: number;
      readonly base?: number;
      readonly layout?: SurfaceLayout;
      readonly deferredError?: Report;
    }
  | { readonly kind: 'pointer'; readonly base: number; readonly bytes: number; readonly offset: number }
  | (ViewShape & { readonly kind: 'device view'; readonly base: number })
  | (ViewShape & { readonly kind: 'host view'; readonly buffer: number });

/** A typed array or `DataView`, at an offset in its allocation or buffer. */
export interface ViewShape {
  readonly type: string;
  readonly offset: number;
  readonly length: number;
}

/** A launch that has passed its checks. */
export interface LaunchTask {
  readonly url: string;
  readonly name: string;
  readonly shape: LaunchShape;
  /** The arguments contain the same objects as `resources`, and a structured clone preserves that identity. */
  readonly args: unknown[];
  readonly resources: readonly Resource[];
  /** The buffers behind the host views. */
  readonly buffers: readonly ArrayBufferLike[];
  /** The addresses of the allocations whose copies the worker must send back. */
  readonly returned: readonly number[];
}

/** What a worker's blocks did, even if one failed. Textures and surfaces are given by their index in `resources`. */
export interface LaunchOutcome {
  readonly failure: Failure | undefined;
  readonly warnings: readonly { readonly warning: CudaWarning; readonly texture: number | undefined }[];
  /** The textures that were sampled and the surfaces that were written. */
  readonly used: readonly number[];
  readonly buffers: readonly ArrayBufferLike[];
  readonly returned: readonly Uint8Array[];
}

/**
 * A part in a synchronous launch, posted outside comlink. The launch does not wait for a worker that is slow to start:
 * whichever side first changes the word `answers[task.executor]` decides whether the worker takes part.
 */
export interface Offer {
  readonly task: KernelTask;
  readonly answers: Int32Array;
  readonly mailbox: SharedArrayBuffer;
}

/** The values of a word of an offer's `answers`. */
export const [OPEN, ACCEPTED, WITHDRAWN] = [0, 1, 2];

/** What a worker sends through the mailbox of an offer that it accepted. */
export type OfferReply = { readonly events: KernelEvent[] } | { readonly failure: Failure };

/** The functions that the pool calls in a worker. */
export interface WorkerApi {
  start(setup: Setup): Promise<void>;
  /** Frees the copies of all allocations except those at the addresses in `kept`, then stores the new `copies`. */
  replicate(kept: readonly number[], copies: readonly Copy[]): void;
  /** Runs chunks of a batch whose columns and results are all in shared memory. */
  sample(texture: TextureLocation, job: Job, assignment: Assignment): void;
  sampleStaged(texture: TextureLocation, staged: StagedChunk): { statusFlags: number; buffer: ArrayBufferLike };
  /** Runs chunks of a stage on the shared memory. */
  runStage(stage: Stage, assignment: Assignment): Promise<void>;
  launch(task: LaunchTask, assignment: Assignment): Promise<LaunchOutcome>;
  /** Runs blocks of a compiled kernel. */
  runKernel(task: KernelTask, reportsProgress: boolean): Promise<KernelEvent[]>;
}

/** The reply to one call of `WorkerApi`. Failures travel as values, because comlink drops an error's fields. */
export type Reply = { readonly value: unknown } | { readonly failure: Failure };

/** The one function that a worker exposes. */
export type Dispatch = (method: keyof WorkerApi, args: unknown[]) => Promise<Reply>;

/** Whether every thread that is sent this buffer sees the same bytes. */
export function isShared(buffer: ArrayBufferLike): buffer is SharedArrayBuffer {
  return buffer[Symbol.toStringTag] === 'SharedArrayBuffer';
}

/** The buffers that `postMessage` can transfer, which saves a copy. */
export function transferable(buffers: readonly ArrayBufferLike[]): ArrayBuffer[] {
  return buffers.filter((buffer): buffer is ArrayBuffer => !isShared(buffer));
}
