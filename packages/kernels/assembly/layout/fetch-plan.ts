/** The code that turns the taps of a single fetch into its result. It depends on the texture alone. */
export enum Filter {
  /** An unfiltered texel whose channels are 32-bit results already. */
  Words,
  /** Any other unfiltered texel. */
  Texel,
  OneFloat,
  Unsigned8,
  Integers,
  /** Several floats, half floats or sRGB codes. */
  Floats,
  /** Only the scalar path handles this texture. */
  Scalar,
}

/** The specialised function that runs a texture's plain `tex2D` or `tex3D`. */
export enum Routine {
  Words2D,
  Texel2D,
  OneFloat2D,
  OneFloat3D,
  Unsigned8In2D,
  General,
  /** The texture has been described, but the rest of its plan is not yet filled in. */
  Unplanned,
}

/**
 * What single fetches need to know of a texture, worked out at its first one. The vectors hold one axis in each lane,
 * which lets one sequence of instructions serve any mix of address modes.
 */
@unmanaged
export class FetchPlan {
  /** Coordinates are clamped to this range, which keeps the integer arithmetic from overflowing. */
  lowest: v128;
  highest: v128;
  /** The bits of a normalised coordinate that count: its fraction as the hardware keeps it, and one period. */
  keptBits: v128;
  /** A normalised coordinate from here up looks like a position in texels, even if it is not a multiple of 0.5. */
  suspicious: v128;
  /** Lane masks of the axes in each address mode. */
  wraps: v128;
  mirrors: v128;
  clamps: v128;
  /** The lane mask of the format's channels. */
  channels: v128;
  /** The integer that a normalised read maps to 1, as floats. */
  divisors: v128;

  routine: Routine;
  filter: Filter;
  /** Whether any axis wraps or mirrors. */
  repeats: bool;
  /** `fixedBias`, `trilinearSlope`, and the range that `clampLevel` allows. */
  levelBias: i32;
  levelSlope: i32;
  lowestLevel: i32;
  highestLevel: i32;
}
