import type { Sampler } from '../engine/sampler.js';
import type { Texels } from './texels.js';

/** A texture that is ready for a fetch. */
export interface Resolved {
  readonly sampler: Sampler;
  /** The texture object or reference. It and `texels` are absent if a mistake makes the fetch read zeros. */
  readonly owner?: { pins: number; readonly warned: Set<string> };
  readonly texels?: Texels;
}
