// A batch runs in blocks. Its stages meet in planes: arrays in the workspace with one word for each fetch of the block.
// Each constant here is an offset from the workspace's start, or from a group's.
import { Column } from '../../src/codes';
import { JOB_BYTES } from './batch-state';

/** Fetches in a block: enough to spread the cost of choosing stages, and at most 64 vectors, as edges.ts keeps a bit for each. */
export const BLOCK_LENGTH = 256;

/** The spare vector takes a loop's overshoot, and keeps neighbouring planes out of one cache set. */
export const PLANE: usize = BLOCK_LENGTH * 4 + 16;
/** Room for one word a channel. */
export const WIDE_PLANE: usize = 5 * PLANE;

/** The columns that are not read in place: constants, grid coordinates and the end of a batch. */
export const ARGUMENTS: usize = JOB_BYTES;

/** The coordinates on a cube's face, u then v. */
export const ON_FACE: usize = ARGUMENTS + <usize>Column.Count * PLANE;
/** The face of a cube, 0 to 5. */
export const FACE: usize = ON_FACE + 2 * PLANE;
/** In a layered fetch, the layer, or 6 × layer + face. */
export const SLICE: usize = FACE + PLANE;
/** The finer of a fetch's two levels. */
export const FINE_LEVEL: usize = SLICE + PLANE;
/** The coarser level's share, in the units of SHARE. */
export const COARSE_SHARE: usize = FINE_LEVEL + PLANE;

// The geometry of the level being sampled.
/** The address of texel (0, 0) of the fetch's slice. */
export const ORIGIN: usize = COARSE_SHARE + PLANE;
/** Width, height and depth. */
export const SIZE: usize = ORIGIN + PLANE;
/** Bytes from row to row. */
export const PITCH: usize = SIZE + 3 * PLANE;
/** Bytes from slice to slice. */
export const SLICE_PITCH: usize = PITCH + PLANE;
/** The bits that a normalised x or y keeps. */
export const COORDINATE_MASK: usize = SLICE_PITCH + PLANE;
/** This level's share of the fetch: an integer in 256ths, or with float32 precision a fraction. */
export const SHARE: usize = COORDINATE_MASK + PLANE;

// One plane an axis.
/** The first tap's index in 256ths. With float32 precision the low byte only says whether there is a fraction. */
export const POSITION: usize = SHARE + PLANE;
/** All ones where a mirror has reflected the position, which turns the rounding of its weights round too. */
export const FLIPPED: usize = POSITION + 3 * PLANE;
/** All ones where every tap lies past a border. */
export const BEYOND: usize = FLIPPED + 3 * PLANE;
/** The share of the second tap: a float with float32 precision, and otherwise 256ths. */
export const FRACTION: usize = BEYOND + 3 * PLANE;
/** The first tap's index after addressing; −1 is outside. */
export const FIRST_INDEX: usize = FRACTION + 3 * PLANE;
/** Likewise for the second tap. */
export const SECOND_INDEX: usize = FIRST_INDEX + 3 * PLANE;

/** All ones where a fetch's two columns are not neighbours in memory. */
export const SEAM: usize = SECOND_INDEX + 3 * PLANE;
/** Results on their way to bytes. */
export const RESULT: usize = SEAM + PLANE;
/** The output of a block that ends inside a vector, before it is copied to the caller's array. */
export const LAST_OUTPUT: usize = RESULT + WIDE_PLANE;
/** Running sums over groups. */
export const TOTAL: usize = LAST_OUTPUT + WIDE_PLANE;
/** The other half of a sum that needs eight bytes. */
export const TOTAL_HIGH: usize = TOTAL + WIDE_PLANE;
/** The grid of a float total. */
export const TOTAL_EXPONENT: usize = TOTAL_HIGH + WIDE_PLANE;

// Within a group, which is four taps for each fetch: a flat level, or one slice of a volume's level.
/** The address of the top pair of texels. */
export const TOP: usize = 0;
/** The address of the bottom pair. */
export const BOTTOM: usize = PLANE;
/**
 * As floats, the weights of taps (i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1).
 * Packed, two planes: the left column and the right, each as top | bottom << 16.
 */
export const WEIGHT: usize = 2 * PLANE;
/** The texels, a word for each channel, laid out like the weights. */
export const TAP: usize = WEIGHT + 4 * WIDE_PLANE;
/** The high part of the group's exact sum, which takes two floats. */
export const SUM_HIGH: usize = TAP + 4 * WIDE_PLANE;
/** The low part of that sum. */
export const SUM_LOW: usize = SUM_HIGH + WIDE_PLANE;
/** The exponent field of the group's largest tap. */
export const EXPONENT: usize = SUM_LOW + WIDE_PLANE;
/** From one group to the next. */
export const GROUP_BYTES: usize = EXPONENT + WIDE_PLANE;

/** Two slices on each of two levels. */
export const GROUPS: usize = TOTAL_EXPONENT + WIDE_PLANE;

/** Pairs of texels that are not neighbours in the texture are copied here: 32 bytes a lane, for each of four rows. */
export const PATCH: usize = GROUPS + 4 * GROUP_BYTES;
/** From one row's copies to the next's. */
export const PATCH_ROW: usize = BLOCK_LENGTH * 32;

/** A texel of zeros. */
export const ZEROS: usize = PATCH + 4 * PATCH_ROW;
/** Floats for the 256 sRGB codes, then for the 256 codes of a channel beside them that takes no curve. */
export const SRGB_TABLE: usize = ZEROS + 32;

/** The end of the workspace. */
export const WORKSPACE_BYTES: usize = SRGB_TABLE + 2048;
