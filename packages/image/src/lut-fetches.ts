// Grading with texture fetches, as a GPU program does it. Unlike `applyLut`, this has the GPU's 8-bit weights.
import { UNIT_DOMAIN } from './input/domain.js';
import type { Lut } from './types.js';

type Numbers = Float32Array | Float64Array;

/** Fetches from one table: at x for a 1D table, at x, y and z for a 3D one. */
export type TableFetch = (columns: {
  x: Float32Array;
  y?: Float32Array;
  z?: Float32Array;
}) => Promise<ArrayLike<number>>;

function coordinatesOf(rgba: Numbers, channel: number, min: number, max: number, size: number): Float32Array {
  const column = new Float32Array(rgba.length / 4);
  for (let i = 0; i < column.length; i++) column[i] = ((rgba[4 * i + channel] - min) / (max - min)) * (size - 1) + 0.5;
  return column;
}

function copyChannel(from: ArrayLike<number>, rgba: Numbers, channel: number): void {
  for (let i = channel; i < rgba.length; i += 4) rgba[i] = from[i];
}

/** Replaces the colours of `rgba` by a table's. The ends of its domain lie on the centres of its first and last texels. */
export async function gradeByFetches(
  rgba: Numbers,
  { domain = UNIT_DOMAIN, extent }: Lut,
  fetch: TableFetch,
): Promise<void> {
  const [x, y, z] = [0, 1, 2].map((channel) =>
    coordinatesOf(rgba, channel, domain.min[channel], domain.max[channel], extent.width),
  );
  const colors = extent.depth > 0 ? await fetch({ x, y, z }) : undefined;
  for (const [channel, column] of [x, y, z].entries())
    copyChannel(colors ?? (await fetch({ x: column })), rgba, channel);
}
