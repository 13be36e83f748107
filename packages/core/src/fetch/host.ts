import type { Reporter } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import type { Sampler } from '../engine/sampler.js';

/** What the fetch and batch functions need of whoever owns the textures and the memory. */
export interface SamplingHost {
  readonly engine: Engine;
  readonly reporter: Reporter;
  /** Checks a texture handle and returns its sampler. This runs on every single fetch. */
  resolve(call: string, texture: unknown): Sampler;
  /** Where a device pointer points, and the bytes from there to its allocation's end; `undefined` for any other value. */
  pointer(call: string, name: string, value: unknown): { address: number; bytes: number } | undefined;
  /** Device memory, as a buffer that `ownsBuffer` knows. */
  buffer(): ArrayBufferLike;
  /** Whether a buffer is device memory, as it is now or as it was before it grew. */
  ownsBuffer(buffer: ArrayBufferLike): boolean;
}
