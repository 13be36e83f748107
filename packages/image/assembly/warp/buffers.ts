// The memory map of a warp's scratch space. Most buffers hold one float for each pixel of a tile, and a loop keeps a
// pointer `p`, the scratch address plus the offset of the current four pixels.
import { TILE_BYTES, TILE_LENGTH } from '../encode';

const BUFFER: usize = 4 * TILE_LENGTH + 16;

/** The source position of each pixel's centre. NaN stands for a pixel that shows only the background. */
export const X: usize = 0;
export const Y: usize = BUFFER;
/** How far that position moves from one pixel to the next across the result. */
export const ACROSS_X: usize = 2 * BUFFER;
export const ACROSS_Y: usize = 3 * BUFFER;
/** How far it moves from one row to the next. */
export const DOWN_X: usize = 4 * BUFFER;
export const DOWN_Y: usize = 5 * BUFFER;
/** The filtered pixels, a vector each. */
export const TILE: usize = 6 * BUFFER;
/** Four more pixels, for a group in which some lanes shrink and some do not. */
export const SPARE: usize = TILE + TILE_BYTES;
/** The cubic filter's four vectors of weights along x, and four along y. */
export const CUBIC_WEIGHTS: usize = SPARE + 64;
/** For each group of four pixels, its `Windows` and their weights. */
export const GROUPS: usize = CUBIC_WEIGHTS + 128;
export const GROUP_BYTES: usize = 128 + 9 * 16;
/** The end of the scratch space. */
export const SCRATCH_BYTES: usize = GROUPS + (GROUP_BYTES * TILE_LENGTH) / 4;
