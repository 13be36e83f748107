// What passes between the pool and its workers. Addresses are the runtime's; a worker with copies translates them.
import type { CudaWarning, Report } from '@subtexel/core';
import type { Job, LaunchShape, SurfaceLayout, TextureSource } from '@subtexel/core/internal';
import type { ChunkTable } from './chunks.js';
import type { Failure } from './failure.js';

/** How a worker begins. Without `shared`, it makes a memory of its own, and keeps copies in it. */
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

/** A texture, and the address of the allocation that holds its texels. Without one, it reads zeros. */
export interface PlacedTexture {
  readonly source: TextureSource;
  readonly base: number | undefined;
}

/** A worker's part in a job: it runs `chunk`, then every other that it can claim. */
export interface Share {
  readonly table: ChunkTable;
  readonly worker: number;
  readonly chunk: number;
  readonly reportsProgress: boolean;
}

/** Posted beside comlink's messages: this many more fetches or blocks are done. */
export interface ProgressMessage {
  readonly advance: number;
}

/** One chunk of a batch as a job of its own, with the columns and results that the worker cannot reach in `buffer`. */
export interface Parcel {
  readonly job: Job;
  /** The cell of the grid that the job starts at. */
  readonly firstCell: number;
  readonly buffer: ArrayBufferLike;
}

/** A kernel's argument that cannot be cloned. `base` is the address of its allocation. */
export type Resource =
  | (PlacedTexture & {
      readonly kind: 'texture';
      /** CUDA's handle, if it is an object. */
      readonly number?: number;
      /** What a fetch from it must throw. */
      readonly refusal?: Report;
    })
  | {
      readonly kind: 'surface';
      readonly number: number;
      readonly base?: number;
      readonly layout?: SurfaceLayout;
      readonly refusal?: Report;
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
  /** These hold the very objects of `resources`, which cloning preserves. */
  readonly args: unknown[];
  readonly resources: readonly Resource[];
  /** What the host views look into. */
  readonly buffers: readonly ArrayBufferLike[];
  /** The allocations whose copies are to come back. */
  readonly returned: readonly number[];
}

/** What a worker's blocks did, even if one failed. Textures and surfaces go by their index in `resources`. */
export interface LaunchOutcome {
  readonly failure: Failure | undefined;
  readonly warnings: readonly { readonly warning: CudaWarning; readonly texture: number | undefined }[];
  /** The textures that were sampled and the surfaces that were written. */
  readonly used: readonly number[];
  readonly buffers: readonly ArrayBufferLike[];
  readonly returned: readonly Uint8Array[];
}

/** What a worker does. */
export interface WorkerApi {
  start(setup: Setup): Promise<void>;
  /** Drops the copies of all allocations but those at `kept`, and takes in new ones. */
  mirror(kept: readonly number[], copies: readonly Copy[]): void;
  /** Works on a batch whose columns and results it can all reach. */
  sample(texture: PlacedTexture, job: Job, share: Share): void;
  sampleParcel(texture: PlacedTexture, parcel: Parcel): { events: number; buffer: ArrayBufferLike };
  launch(task: LaunchTask, share: Share): Promise<LaunchOutcome>;
}

/** The answer to one call of `WorkerApi`. Comlink would keep only the message of an error. */
export type Reply = { readonly value: unknown } | { readonly failure: Failure };

/** The one function that a worker exposes. */
export type Dispatch = (method: keyof WorkerApi, args: unknown[]) => Promise<Reply>;

/** Whether every thread that is sent this buffer sees the same bytes. */
export function isShared(buffer: ArrayBufferLike): buffer is SharedArrayBuffer {
  return buffer[Symbol.toStringTag] === 'SharedArrayBuffer';
}

/** Those of the buffers that a message should move, which spares a copy. */
export function movable(buffers: readonly ArrayBufferLike[]): ArrayBuffer[] {
  return buffers.filter((buffer): buffer is ArrayBuffer => !isShared(buffer));
}
