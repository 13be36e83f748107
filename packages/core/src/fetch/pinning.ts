import type { Call } from '../diagnostics/reporter.js';
import type { TextureSource } from '../engine/source.js';
import type { Allocation } from '../memory/heap.js';
import type { RuntimeState } from '../runtime-state.js';
import type { Resolved } from '../textures/resolved.js';
import { resolveTexture } from './resolve.js';

/** Makes every free, destroy, unbind and reset of these fail, until the returned function is called. */
export function pin(...resources: ({ pins: number } | undefined)[]): () => void {
  let held = resources.filter((resource) => resource !== undefined);
  for (const resource of held) resource.pins++;
  return () => {
    for (const resource of held) resource.pins--;
    held = [];
  };
}

/** A texture held still for a job on another thread. */
export interface PinnedTexture extends Resolved {
  /** Plain data, from which a worker's engine makes the same sampler. */
  readonly source: TextureSource;
  /**
   * The memory that `source` points into, or `undefined` if it reads zeros. A copy of it is stale once its `version`
   * has changed, and always if it is `viewed`.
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
