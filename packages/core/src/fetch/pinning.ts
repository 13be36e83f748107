import type { Call } from '../diagnostics/reporter.js';
import type { TextureSource } from '../engine/source.js';
import type { Allocation } from '../memory/heap.js';
import type { RuntimeState } from '../runtime-state.js';
import type { Resolved } from '../textures/resolved.js';
import { resolveTexture } from './resolve.js';

/**
 * Pins resources, so that freeing, destroying, unbinding or resetting them fails. It returns a function that unpins
 * them.
 */
export function pin(...resources: ({ pins: number } | undefined)[]): () => void {
  let held = resources.filter((resource) => resource !== undefined);
  for (const resource of held) resource.pins++;
  return () => {
    for (const resource of held) resource.pins--;
    held = [];
  };
}

/** A texture that is pinned while a worker pool samples it. */
export interface PinnedTexture extends Resolved {
  /** The texture as plain data, from which a worker's engine builds the same sampler. */
  readonly source: TextureSource;
  /**
   * The memory that `source` points into, or `undefined` if the texture reads zeros. A worker's copy of it is stale
   * once its `version` changes, and must be assumed stale if it is `viewed`.
   */
  readonly allocation: Allocation | undefined;
  readonly unpin: () => void;
}

/** Checks a texture object or reference as a fetch would, decodes what is compressed, and pins it. */
export function pinTexture(context: RuntimeState, call: Call, texture: unknown): PinnedTexture {
  const resolved = resolveTexture(context, call, texture);
  const { sampler, owner, texels } = resolved;
  const allocation = texels?.geometry && (texels.decoded?.allocation ?? texels.allocation);
  return { ...resolved, source: sampler.source, allocation, unpin: pin(owner, texels?.allocation) };
}
