/** The causes that `diff` can name, each with what to look for in the code. The ids are stable. */
export const CAUSE_HELP = {
  'all-zero': 'look for an unbound reference, a handle of 0, a fetch of the wrong family or a launch that failed',
  'half-texel-shift':
    'texel i has its centre at i + 0.5: one side adds that 0.5 to its coordinates and the other does not',
  'whole-texel-shift': 'look for an index that is off by one, or a point filter at the very corner of each texel',
  shift: 'in a turned or zoomed picture this is how a missing + 0.5 in the coordinates looks',
  'corner-aligned':
    'texel i of N has its centre at (i + 0.5) / N; i / (N - 1), as with align_corners, stretches the picture',
  'swapped-axes': 'tex2D takes x, then y; arrays are indexed [y][x], and Fortran order reverses that',
  'flipped-axis': 'OpenGL, BMP and PFM put the bottom row first; CUDA and PNG the top row',
  'swapped-channels': 'OpenCV and Windows bitmaps store blue first',
  'constant-scale': 'look for a gain, a change of units or a sum of weights that only one side applies',
  'constant-offset':
    "look for a bias that only one side adds; in a lookup table, for a missing + 0.5 on that channel's axis",
  'row-stride':
    'a pitch counts bytes and includes the padding that cudaMallocPitch adds; check each pitch in the copies',
  'edge-only': 'compare the address modes and border colours; wrap and mirror need normalised coordinates',
  'float-rounding': 'both are right; the order of operations, or a fused multiply-add, moves the last bits',
  'weight-rounding':
    'both are right; subtexel gives the bits of the GPU, and with --precision float64 the ideal values',
  'coarse-weights':
    "one side is no texture unit: OpenCV's remap and warps round to 1/32. In a picture enlarged 8 times, 1/256 can look the same",
  'too-large': 'compare the input data, the coordinates and the descriptors',
  unexplained: 'compare the input data, and how each side converts its output',
} as const;

/** A likely reason why two results differ. */
export interface Cause {
  readonly id: keyof typeof CAUSE_HELP;
  readonly message: string;
  /** What to look for, where that is more particular than `CAUSE_HELP`. */
  readonly help?: string;
  /** The figures in the message, as data. */
  readonly details?: Record<string, number | readonly number[] | readonly string[]>;
}

/** A cause, and the share of the difference that it leaves unexplained. */
export interface Fit {
  readonly cause: Cause;
  readonly residue: number;
}

/** A cause is named only if it leaves less than this share; the margin is for rounding on top of it. */
export const GOOD_FIT = 0.1;

/** The fit with the least residue; of equals, the first. */
export function bestOf<Candidate extends { residue: number }>(
  fits: readonly (Candidate | undefined)[],
): Candidate | undefined {
  return fits.reduce((best, fit) => (fit && fit.residue < (best?.residue ?? Infinity) ? fit : best), undefined);
}
