import type { Reporter } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import type { Sampler } from '../engine/sampler.js';

/** What the fetch and batch functions need from the owner of the textures and memory: a runtime, or a pool's worker. */
export interface SamplingHost {
  readonly engine: Engine;
  readonly reporter: Reporter;
  /** Checks a texture handle and returns its sampler. This runs on every single fetch. */
  resolve(call: string, texture: unknown): Sampler;
  /**
   * Returns a device pointer's address and the bytes from there to the end of its allocation, or `undefined` for any
   * other value.
   */
  pointer(call: string, name: string, value: unknown): { address: number; bytes: number } | undefined;
  /** Returns the buffer of device memory. `ownsBuffer` recognises views that are made from it. */
  buffer(): ArrayBufferLike;
  /** Whether a buffer is device memory, as it is now or as it was before it grew. */
  ownsBuffer(buffer: ArrayBufferLike): boolean;
}
