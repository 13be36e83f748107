import type { Sampler } from '../engine/sampler.js';
import type { Texels } from './texels.js';

/** A texture that is ready for a fetch. */
export interface Resolved {
  readonly sampler: Sampler;
  /** The object or reference, and what it reads; both absent if it reads zeros because of a mistake. */
  readonly owner?: { pins: number; readonly warned: Set<string> };
  readonly texels?: Texels;
}
