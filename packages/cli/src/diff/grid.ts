/** Results as numbers: channels interleaved, then x fastest. A list of fetches has a height and a depth of 1. */
export interface Grid {
  /** Width, height and depth. */
  readonly size: Position;
  readonly channels: number;
  readonly values: ArrayLike<number>;
  /** The values are stored as integers, so rounding alone can move one by 1. */
  readonly integer: boolean;
}

/** x, y and z. */
export type Position = readonly [number, number, number];

/** The names of the axes, by number. */
export const AXES = ['x', 'y', 'z'] as const;

/** The position of the value at `index`. */
export function positionOf({ size: [width, height], channels }: Grid, index: number): Position {
  const cell = Math.floor(index / channels);
  return [cell % width, Math.floor(cell / width) % height, Math.floor(cell / (width * height))];
}

/** One channel at a whole position inside the grid. */
export function valueAt({ size, channels, values }: Grid, x: number, y: number, z: number, channel: number): number {
  return values[((z * size[1] + y) * size[0] + x) * channels + channel];
}

/** Whether two grids have the same size and channels. */
export function sameShape(a: Grid, b: Grid): boolean {
  return a.channels === b.channels && a.size.every((length, axis) => length === b.size[axis]);
}

/** How many axes a grid uses. */
export function rankOf({ size }: Grid): number {
  return Math.max(1, size.findLastIndex((length) => length > 1) + 1);
}

/** The gap between two values: none between two NaNs, and infinite between a NaN and a number. */
export function gap(a: number, b: number): number {
  const distance = Math.abs(a - b);
  if (distance >= 0) return distance;
  return Object.is(a, b) ? 0 : Infinity;
}
