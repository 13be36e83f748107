import * as generated from './generated/wasm.js';

export * from './codes.js';
export * from './deprecated.js';
export { embeddedModule } from './embedded.js';
export type * from './exports.js';
export * from './image-codes.js';
export type * from './image-exports.js';
export { loadKernels } from './load.js';

/** The memory from address 0 that holds the kernels' constants. */
export const STATIC_BYTES: number = generated.STATIC_BYTES;

/** The scratch memory that one thread needs. */
export const WORKSPACE_BYTES: number = generated.WORKSPACE_BYTES;

/** The memory that one texture's description takes. */
export const TEXTURE_BYTES: number = generated.TEXTURE_BYTES;
