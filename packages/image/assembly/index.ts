import { SCRATCH_BYTES } from './warp/buffers';

export { decodeSource, describeColor, isDecoded } from './decode';
export { describeData, describePixels, describeSampling, jobBytes } from './job';
export { describeTable, describeTableAxis, gradeRows } from './lut';
export { repack } from './repack';
export { resizeRows, resizeScratchBytes } from './resize';
export { warpRows } from './warp/rows';

/** The scratch memory that one thread needs for any stage but `resizeRows`. */
export function scratchBytes(): usize {
  return SCRATCH_BYTES;
}
