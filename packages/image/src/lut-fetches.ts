// Grading with texture fetches, as a GPU program does it. Unlike `applyLut`, this has the GPU's 8-bit weights.
import { UNIT_DOMAIN } from './lut.js';
import type { Lut } from './types.js';

type Numbers = Float32Array | Float64Array;

/** Fetches from one table: at x for a 1D table, at x, y and z for a 3D one. */
export type TableFetch = (columns: {
  x: Float32Array;
  y?: Float32Array;
  z?: Float32Array;
}) => Promise<ArrayLike<number>>;

/** Replaces the colours of `rgba` by a table's. The ends of its domain lie on the centres of its first and last texels. */
export async function gradeByFetches(
  rgba: Numbers,
  { domain = UNIT_DOMAIN, extent }: Lut,
  fetch: TableFetch,
): Promise<void> {
  const count = rgba.length / 4;
  const [x, y, z] = [0, 1, 2].map((channel) => {
    const [min, max] = [domain.min[channel], domain.max[channel]];
    const column = new Float32Array(count);
    for (let i = 0; i < count; i++)
      column[i] = ((rgba[4 * i + channel] - min) / (max - min)) * (extent.width - 1) + 0.5;
    return column;
  });
  const colors = extent.depth > 0 ? await fetch({ x, y, z }) : undefined;
  for (const [channel, column] of [x, y, z].entries()) {
    const results = colors ?? (await fetch({ x: column }));
    for (let i = channel; i < rgba.length; i += 4) rgba[i] = results[i];
  }
}
