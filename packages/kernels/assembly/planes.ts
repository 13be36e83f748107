// A batch runs in blocks. Its stages meet in planes: arrays in the workspace with one word for each fetch of the block.
// Each constant here is an offset from the workspace's start, or from a group's.
import { Column } from '../src/codes';
import { JOB_BYTES } from './job';

export const BLOCK_LENGTH = 128;

/** The spare vector takes a loop's overshoot, and keeps neighbouring planes out of one cache set. */
export const PLANE: usize = BLOCK_LENGTH * 4 + 16;
/** Room for one word a channel. */
export const WIDE_PLANE: usize = 5 * PLANE;

/** The columns that are not read in place: constants, grid coordinates and the end of a batch. */
export const ARGUMENTS: usize = JOB_BYTES;

/** The coordinates on a cube's face, u then v. */
export const ON_FACE: usize = ARGUMENTS + <usize>Column.Count * PLANE;
export const FACE: usize = ON_FACE + 2 * PLANE;
/** The layer, or 6 × layer + face. */
export const SLICE: usize = FACE + PLANE;
/** The finer of a fetch's two levels, and the coarser one's share. */
export const FINE_LEVEL: usize = SLICE + PLANE;
export const COARSE_SHARE: usize = FINE_LEVEL + PLANE;

// The geometry of the level being sampled.
/** The address of texel (0, 0) of the fetch's slice. */
export const ORIGIN: usize = COARSE_SHARE + PLANE;
/** Width, height and depth. */
export const SIZE: usize = ORIGIN + PLANE;
export const PITCH: usize = SIZE + 3 * PLANE;
export const SLICE_PITCH: usize = PITCH + PLANE;
export const COORDINATE_MASK: usize = SLICE_PITCH + PLANE;
/** This level's share of the fetch: an integer in 256ths, or with float32 precision a fraction. */
export const SHARE: usize = COORDINATE_MASK + PLANE;

// One plane an axis.
/** The first tap's index in 256ths. With float32 precision the low byte only says whether there is a fraction. */
export const POSITION: usize = SHARE + PLANE;
export const FRACTION: usize = POSITION + 3 * PLANE;
/** The two taps' indices after addressing; −1 is outside. */
export const FIRST_INDEX: usize = FRACTION + 3 * PLANE;
export const SECOND_INDEX: usize = FIRST_INDEX + 3 * PLANE;

/** Byte offset in its row of the left one of a fetch's two columns. */
export const COLUMN: usize = SECOND_INDEX + 3 * PLANE;
/** All ones where the two columns are not neighbours in memory. */
export const SEAM: usize = COLUMN + PLANE;
/** Results on their way to bytes, or to the end of the caller's array. */
export const RESULT: usize = SEAM + PLANE;
export const LAST_OUTPUT: usize = RESULT + WIDE_PLANE;
/** Running sums over groups, of up to eight bytes a channel. */
export const TOTAL: usize = LAST_OUTPUT + WIDE_PLANE;
export const TOTAL_HIGH: usize = TOTAL + WIDE_PLANE;
export const TOTAL_EXPONENT: usize = TOTAL_HIGH + WIDE_PLANE;

// Within a group, which is four taps for each fetch: a flat level, or one slice of a volume's level.
/** The address of the top pair of texels, and of the bottom pair. */
export const TOP: usize = 0;
export const BOTTOM: usize = PLANE;
/**
 * As floats, the weights of taps (i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1).
 * Packed, two planes: the left column and the right, each as top | bottom << 16.
 */
export const WEIGHT: usize = 2 * PLANE;
/** The texels, a word for each channel, laid out like the weights. */
export const TAP: usize = WEIGHT + 4 * WIDE_PLANE;
/** The group's exact sum in two floats, and the exponent of its largest tap. */
export const SUM_HIGH: usize = TAP + 4 * WIDE_PLANE;
export const SUM_LOW: usize = SUM_HIGH + WIDE_PLANE;
export const EXPONENT: usize = SUM_LOW + WIDE_PLANE;
export const GROUP_BYTES: usize = EXPONENT + WIDE_PLANE;

/** Two slices on each of two levels. */
export const GROUPS: usize = TOTAL_EXPONENT + WIDE_PLANE;

/** Pairs of texels that are not neighbours in the texture are copied here: 32 bytes a lane, for each of four rows. */
export const PATCH: usize = GROUPS + 4 * GROUP_BYTES;
export const PATCH_ROW: usize = BLOCK_LENGTH * 32;

/** A texel of zeros. */
export const ZEROS: usize = PATCH + 4 * PATCH_ROW;
/** Floats for the 256 sRGB codes, then for the 256 codes of a channel beside them that takes no curve. */
export const SRGB_TABLE: usize = ZEROS + 32;

export const WORKSPACE_BYTES: usize = SRGB_TABLE + 2048;
