export { ImageError, type ImageErrorId } from './errors.js';
export { applyLut } from './lut.js';
export { remap, resize, rotate, warp } from './transforms.js';
export type * from './types.js';
