import { BatchState } from './layout/batch-state';
import { WORKSPACE_BYTES } from './layout/workspace';
import { fillSrgbTable } from './simd/texels/widen';
import { TEXTURE_BYTES } from './layout/texture';

export { sampleBatch, setColumn } from './simd/batch';
export { decodeBlocks } from './bc/index';
export { describeBorder } from './layout/border';
export * from './image/index';
export { reciprocal } from './scalar/reciprocal';
export { setGrid, setGridRow } from './simd/grid';
export { argumentsAddress, fetchOne, resultAddress, statusAddress, traceOne } from './single/in-memory';
export { fetchTexel, hasQuickFetch, quickFetch2D, quickFetch3D } from './single/fetch';
export {
  addressingOf,
  describeArray,
  describeLevel,
  describeSampler,
  describeTexture,
  settingsOf,
} from './layout/texture';

/** The size of the module's constant data. The build turns this and the next two functions into constants. */
export function staticBytes(): usize {
  return __heap_base;
}

/** The size of one thread's workspace. */
export function workspaceBytes(): usize {
  return WORKSPACE_BYTES;
}

/** The size of one texture's description. */
export function textureBytes(): usize {
  return TEXTURE_BYTES;
}

/** Initialises one thread's workspace. Its old contents do not matter. */
export function initialize(batch: BatchState): void {
  memory.fill(batch.at(0), 0, WORKSPACE_BYTES);
  fillSrgbTable(batch);
}
