/** The code that turns the taps of a single fetch into its result. It depends on the texture alone. */
export enum Filter {
  /** An unfiltered texel whose channels are 32-bit results already. */
  Words,
  /** Any other unfiltered texel. */
  Texel,
  OneFloat,
  Integers,
  /** Several floats, half floats or sRGB codes. */
  Floats,
  /** Only the scalar path handles this texture. */
  Scalar,
}

/** The specialised function that runs a texture's fetches on level 0. The first three return one float. */
export enum Routine {
  OneFloat2D,
  OneFloatPoint2D,
  OneFloat3D,
  Point2D,
  Rgba8In2D,
  /** A linear filter on any other format. */
  Listed2D,
  Listed3D,
  /** `tex1Dfetch` from linear memory. */
  Element,
  General,
  /** The texture has been described, but the rest of its plan is not yet filled in. */
  Unplanned,
}

/** The fraction bits that `positionsOf` leaves below a position's 256ths. */
export const POSITION_SHIFT = 17;

/** The constants of single/interior.ts for two axes of level 0. Each vector holds a float64 for each axis. */
@unmanaged
export class AxisPair {
  /** A coordinate is first floored to whole units, which drops the bits that the hardware drops. */
  unitsPerCoordinate: v128;
  /** The period of wrap or mirror in positions, and the periods in one coordinate. Both are 0 on an axis that does not repeat. */
  period: v128;
  frequency: v128;
  positionsPerUnit: v128;
  /** Adding this magic number to a position leaves it in the low bits of the float64. */
  magic: v128;
  /** `magic`, plus the step from a coordinate to a linear filter's rounded position. */
  offset: v128;
  /** The range of positions, plus `magic`, on an axis that clamps. Elsewhere it is infinite. */
  lowest: v128;
  highest: v128;
  /** A coordinate farther than `radius` from `middle` reads only the border. */
  middle: v128;
  radius: v128;
  /** On a mirrored axis, subtracting a position from this 64-bit integer reflects it. Elsewhere it is huge. */
  reflection: v128;
  /** The highest position whose taps are inside, on each of the two axes. */
  lastFirst: u64;
  lastSecond: u64;
  /** Whether coordinates are floored to units. If not, a unit is one texel. */
  floors: bool;
  repeats: bool;
  mirrors: bool;
}

const AXIS_PAIR_BYTES: usize = (offsetof<AxisPair>() + 15) & ~15;

/** What single fetches need to know of a texture, worked out at its first one. Two `AxisPair`s follow it. */
@unmanaged
export class FetchPlan {
  /** The result of a fetch whose taps are all the border. */
  borderResult: v128;
  /** The lane mask of the format's channels. */
  channels: v128;
  /** The integer that a normalised read maps to 1, as floats. */
  divisors: v128;
  /** For each axis, the mask that reduces a fixed-point coordinate to one period, or −1 if the axis does not repeat. */
  periodMasks: v128;
  /**
   * For each axis: its size, the least coordinate that may be a position in texels, and the least that is suspected of
   * it even if it is not a multiple of 0.5.
   */
  sizes: v128;
  large: v128;
  suspicious: v128;

  texelBytes: u32;
  routine: Routine;
  filter: Filter;
  /** `fixedBias`, `trilinearSlope`, and the range that `clampLevel` allows. */
  levelBias: i32;
  levelSlope: i32;
  lowestLevel: i32;
  highestLevel: i32;

  /** @inline */
  periodMask(axis: i32): i32 {
    return load<i32>(changetype<usize>(this) + 4 * axis, offsetof<FetchPlan>('periodMasks'));
  }

  /** @inline */
  xy(): AxisPair {
    return changetype<AxisPair>(changetype<usize>(this) + AXIS_PAIRS);
  }

  /** The second lane of this pair is unused. @inline */
  z(): AxisPair {
    return changetype<AxisPair>(changetype<usize>(this) + AXIS_PAIRS + AXIS_PAIR_BYTES);
  }
}

const AXIS_PAIRS: usize = (offsetof<FetchPlan>() + 15) & ~15;
/** The size of a plan with its axes. */
export const FETCH_PLAN_BYTES: usize = AXIS_PAIRS + 2 * AXIS_PAIR_BYTES;
