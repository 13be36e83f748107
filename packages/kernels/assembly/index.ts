import { Job } from './job';
import { WORKSPACE_BYTES } from './planes';
import { fillSrgbTable } from './simd/widen';
import { TEXTURE_BYTES } from './texture';

export { sampleBatch, setColumn } from './batch';
export { decodeBlocks } from './blocks/index';
export { describeBorder } from './border';
export { setGrid, setGridRow } from './grid';
export { quickFetch2D, quickFetch3D, hasQuickFetch } from './simd/quick';
export { argumentsAddress, fetchOne, resultAddress, traceOne } from './single';
export { addressingOf, describeArray, describeLevel, describeSampler, describeTexture, settingsOf } from './texture';

/** The end of the constants. The build reads this and the next two. */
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

/** Readies one thread's workspace, whatever it held. */
export function initialize(job: Job): void {
  memory.fill(job.at(0), 0, WORKSPACE_BYTES);
  fillSrgbTable(job);
}
