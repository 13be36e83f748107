// The memory map of a thread's workspace. A batch runs in tiles of up to 256 fetches. Its stages pass data in SoA
// (structure of arrays) buffers, each of which holds one 32-bit word per fetch of the tile. Most constants here are the
// offsets of such buffers from the start of the workspace.
//
// A stage's loop usually keeps a pointer `p`, the workspace's address plus the byte offset of the current vector, so
// that `v128.load(p, POSITION)` reads four lanes of the POSITION buffer.
import { Column } from '../../src/codes';
import { BATCH_STATE_BYTES } from './batch-state';

/**
 * Fetches per tile. This is enough to amortise choosing the stages, and is 64 vectors, so edges.ts can flag them in a
 * u64.
 */
export const TILE_LENGTH = 256;

/**
 * The size of an SoA buffer. One spare vector absorbs a loop's overshoot, and keeps buffers from mapping to the same
 * cache set.
 */
export const BUFFER: usize = TILE_LENGTH * 4 + 16;
/** The size of a buffer that holds one word per channel of each fetch. */
export const WIDE_BUFFER: usize = 5 * BUFFER;

/**
 * One buffer per column, for arguments that cannot be read in place: constants, grid coordinates and a batch's last
 * tile.
 */
export const ARGUMENTS: usize = BATCH_STATE_BYTES;

/** The coordinates on a cube's face, u then v. */
export const ON_FACE: usize = ARGUMENTS + <usize>Column.Count * BUFFER;
/** The face of a cube, 0 to 5. */
export const FACE: usize = ON_FACE + 2 * BUFFER;
/** In a layered fetch, the layer, or 6 × layer + face. */
export const SLICE: usize = FACE + BUFFER;

// The footprint of a Grad fetch.
/** Twelve buffers: the components of the two gradients in texels, of their sum, and of their difference. */
export const GRADIENTS: usize = SLICE + BUFFER;
/** Four buffers: the lengths of those vectors. */
export const LENGTHS: usize = GRADIENTS + 12 * BUFFER;
/** The level of detail before bias and clamps, as a float. */
export const LOD: usize = LENGTHS + 4 * BUFFER;
/** log2 of the ratio that the anisotropic probes must cover, in 256ths. */
export const LOG2_ANISOTROPY: usize = LOD + BUFFER;
/** Two buffers: the x and y components of the major axis. */
export const MAJOR_AXIS: usize = LOG2_ANISOTROPY + BUFFER;
/** Thirteen buffers that describe a line of probes, which lod/probes.ts names. */
export const LINE: usize = MAJOR_AXIS + 2 * BUFFER;

// With float64 precision, these take the place of COARSE_WEIGHT and FRACTION. A float64 needs two buffers' room.
export const FLOAT64_LEVEL: usize = LINE + 13 * BUFFER;
export const FLOAT64_FRACTION: usize = FLOAT64_LEVEL + 2 * BUFFER;

/** The finer of a fetch's two levels. */
export const FINE_LEVEL: usize = FLOAT64_FRACTION + 6 * BUFFER;
/** The weight of the coarser level, in the units of LEVEL_WEIGHT. */
export const COARSE_WEIGHT: usize = FINE_LEVEL + BUFFER;

// The geometry of the mip level that each lane samples.
/** The address of texel (0, 0) of the fetch's slice. */
export const ORIGIN: usize = COARSE_WEIGHT + BUFFER;
/** Three buffers: width, height and depth. */
export const SIZE: usize = ORIGIN + BUFFER;
/** Bytes from row to row. */
export const PITCH: usize = SIZE + 3 * BUFFER;
/** Bytes from slice to slice. */
export const SLICE_PITCH: usize = PITCH + BUFFER;
/** Each lane's `Level.coordinateMask`. */
export const COORDINATE_MASK: usize = SLICE_PITCH + BUFFER;
/** This level's weight in the fetch: an integer in 256ths, or a float from 0 to 1 with float32 precision. */
export const LEVEL_WEIGHT: usize = COORDINATE_MASK + BUFFER;

// Each of the following has three buffers, one per axis.
/**
 * The position: a fixed-point number with the first tap's index above the low byte, and the second tap's weight in it.
 * With float32 precision, the low byte only says whether that weight is above 0.
 */
export const POSITION: usize = LEVEL_WEIGHT + BUFFER;
/**
 * A lane mask, set where mirroring has reflected the position. Such a lane must round its weights' ties the other way.
 */
export const FLIPPED: usize = POSITION + 3 * BUFFER;
/** A lane mask, set where every tap is outside the texture and reads the border colour. */
export const BORDER_LANES: usize = FLIPPED + 3 * BUFFER;
/** The weight of the second tap: a float with float32 precision, and otherwise an integer in 256ths. */
export const FRACTION: usize = BORDER_LANES + 3 * BUFFER;
/** The first tap's index after the address mode is applied, or −1 for the border. */
export const FIRST_INDEX: usize = FRACTION + 3 * BUFFER;
/** The second tap's index after the address mode is applied, or −1 for the border. */
export const SECOND_INDEX: usize = FIRST_INDEX + 3 * BUFFER;

/** One buffer, negative in the lanes whose left and right texels are not neighbours in memory. */
export const SEAM: usize = SECOND_INDEX + 3 * BUFFER;
/** The results, when they still have to be converted to bytes. */
export const RESULT: usize = SEAM + BUFFER;
/** A tile whose length is not a multiple of 4 writes here first, so that it cannot overrun the caller's array. */
export const LAST_OUTPUT: usize = RESULT + WIDE_BUFFER;
/** The running sum of each channel over the quads of a fetch. */
export const TOTAL: usize = LAST_OUTPUT + WIDE_BUFFER;
/** The rest of TOTAL, when a sum needs eight bytes. */
export const TOTAL_HIGH: usize = TOTAL + WIDE_BUFFER;
/** The exponent that a float total is aligned to. */
export const TOTAL_EXPONENT: usize = TOTAL_HIGH + WIDE_BUFFER;

// The following offsets are from the start of a quad's buffers. A quad is the 2×2 taps of a fetch on one mip level, or
// on one slice of a 3D level.
/** The address of the top pair of texels. */
export const TOP: usize = 0;
/** The address of the bottom pair. */
export const BOTTOM: usize = BUFFER;
/**
 * Four buffers of float weights, for taps (i, j), (i + 1, j), (i, j + 1) and (i + 1, j + 1). Integer filters use the
 * packed form instead: two buffers, for the left column and the right, with top | bottom << 16 in each word.
 */
export const WEIGHT: usize = 2 * BUFFER;
/** The loaded texels, one word per channel, laid out like the weights. */
export const TAP: usize = WEIGHT + 4 * WIDE_BUFFER;
/** The quad's exact weighted sum needs two floats. This is the high part. */
export const SUM_HIGH: usize = TAP + 4 * WIDE_BUFFER;
/** The low part of that sum. */
export const SUM_LOW: usize = SUM_HIGH + WIDE_BUFFER;
/** The exponent field of the quad's largest tap. */
export const EXPONENT: usize = SUM_LOW + WIDE_BUFFER;
/** The size of one quad's buffers. */
export const QUAD_BYTES: usize = EXPONENT + WIDE_BUFFER;

/** The buffers of up to four quads: two slices on each of two levels. */
export const QUADS: usize = TOTAL_EXPONENT + WIDE_BUFFER;

/** Pairs of texels that are not neighbours in the texture are copied here. Each of four rows has 32 bytes per lane. */
export const SEAM_COPIES: usize = QUADS + 4 * QUAD_BYTES;
/** The size of one row's copies. */
export const SEAM_COPY_ROW: usize = TILE_LENGTH * 32;

/** The up to four quads of a single fetch. Each has four tap addresses and then four weights. */
export const SINGLE_QUADS: usize = SEAM_COPIES + 4 * SEAM_COPY_ROW;
/** The size of one of those quads. */
export const SINGLE_QUAD_BYTES: usize = 32;

/** A texel of zeros. */
export const ZEROS: usize = SINGLE_QUADS + 4 * SINGLE_QUAD_BYTES;
/**
 * Two tables of 256 floats: the linear values of the sRGB codes, then the codes of a channel that is not sRGB, such as
 * alpha.
 */
export const SRGB_TABLE: usize = ZEROS + 32;

/** The end of the workspace. */
export const WORKSPACE_BYTES: usize = SRGB_TABLE + 2048;
