import { asCoordinate, constantsOf, coordinateRows } from '../shared/fetch-arguments.js';
import { type Affine, chain, evaluate, type Size } from '../shared/view.js';
import type { Scene } from './device.js';

/** Fetched values, channels interleaved. */
export type Values = Float32Array | Float64Array | Int32Array | Uint32Array | Uint8Array;

/** The hardware's values, the ideal ones, or the hardware's as bytes written in place. */
export type Wanted = { precision?: 'float64' } | { output: 'bytes'; out: Uint8Array };

/** Makes the scene's fetch at the centre of each cell of a grid. `toTexels` says where the grid lies on the texture. */
export function fetchGrid(scene: Scene, toTexels: Affine, { width, height }: Size, wanted: Wanted = {}): Values {
  const { cuda, texture, setup, shape } = scene;
  const rows = coordinateRows(setup, shape).map((row) => chain(row, toTexels));
  if (setup.fetch !== 'tex1Dfetch') {
    const grid = { width, height, matrix: rows.flat(), ...constantsOf(setup, shape) };
    return cuda.sampleGrid(texture, setup.fetch, grid, wanted);
  }
  // Converting a coordinate to an index would round toward zero, and show element 0 twice as wide as the others.
  const x = new Int32Array(width * height);
  for (let j = 0; j < height; j++) {
    for (let i = 0; i < width; i++) x[j * width + i] = asCoordinate(setup, evaluate(rows[0], [i + 0.5, j + 0.5]));
  }
  return cuda.sample(texture, 'tex1Dfetch', { x }, wanted);
}

/** One channel of interleaved values. */
export function pickChannel(values: Values, channels: number, channel: number): number[] {
  return Array.from({ length: values.length / channels }, (_, index) => values[index * channels + channel]);
}
