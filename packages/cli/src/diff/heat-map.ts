import { gap, type Grid } from './grid.js';

/** From the least error to the largest. Even the first is plain to see on the black of equal values. */
const RAMP = [
  [40, 30, 140],
  [190, 50, 120],
  [250, 140, 30],
  [255, 255, 200],
];
const NOT_FINITE = [0, 255, 255];

function colorOf(share: number): number[] {
  const place = share * (RAMP.length - 1);
  const stop = Math.min(Math.floor(place), RAMP.length - 2);
  return RAMP[stop].map((from, channel) => Math.round(from + (place - stop) * (RAMP[stop + 1][channel] - from)));
}

/** The largest error of each cell as RGBA pixels. A volume shows the largest along z. */
export function heatMap(a: Grid, b: Grid): Uint8Array {
  const cells = a.size[0] * a.size[1];
  const errors = new Float64Array(cells);
  for (let i = 0; i < a.values.length; i++) {
    const cell = Math.floor(i / a.channels) % cells;
    errors[cell] = Math.max(errors[cell], gap(a.values[i], b.values[i]));
  }
  const largest = errors.reduce((most, error) => (error < Infinity ? Math.max(most, error) : most), 0);
  const palette = Array.from({ length: 256 }, (_, i) => colorOf(i / 255));
  const pixels = new Uint8Array(4 * cells);
  errors.forEach((error, cell) => {
    if (error > 0) pixels.set(error < Infinity ? palette[Math.round((255 * error) / largest)] : NOT_FINITE, 4 * cell);
    pixels[4 * cell + 3] = 255;
  });
  return pixels;
}
