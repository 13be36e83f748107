import { coordinatesOf, FETCHES, type Vector2, type Vector3 } from '@subtexel/core';
import { directionRows } from './cube.js';
import type { Point, Setup } from './setup.js';
import { isRow, type Shape, takes } from './shape.js';
import { evaluate, type Row } from './view.js';

/** One argument of a fetch. Gradients beyond 1D are vectors. */
export type Argument = number | Vector2 | Vector3;

/** How many texels make one unit of the fetch's x, y and z. */
export function texelsPerUnit(setup: Setup, shape: Shape): [number, number, number] {
  // A mip chain takes normalised coordinates whatever the descriptor says; a cube's face is addressed by direction.
  const scaled = (setup.normalizedCoords || shape.levels > 1) && shape.kind !== 'linear' && shape.kind !== 'cubemap';
  return scaled ? [shape.width, shape.height, shape.depth] : [1, 1, 1];
}

/** The map from a point in texels to each coordinate that the set-up's fetch takes. */
export function coordinateRows(setup: Setup, shape: Shape): Row[] {
  const [width, height, depth] = texelsPerUnit(setup, shape);
  const rows: Row[] =
    shape.kind === 'cubemap'
      ? directionRows(setup.face, shape.width)
      : [[1 / width, 0, 0], isRow(shape) ? [0, 0, 0.5] : [0, 1 / height, 0], [0, 0, setup.slice / depth]];
  return rows.slice(0, coordinatesOf(setup.fetch).length);
}

/** The arguments other than coordinates, which are the same all over the picture. */
export function constantsOf(setup: Setup, shape: Shape): Record<string, Argument> {
  const gradient = ([across, down]: Point): Argument => {
    const [x, y, z] = coordinateRows(setup, shape).map(([a, b]) => Math.fround(a * across + b * down));
    if (y === undefined) return x;
    return z === undefined ? { x, y } : { x, y, z };
  };
  const { fetch, layer, level, comp, dPdx, dPdy } = setup;
  return {
    ...(takes(fetch, 'layer') && { layer }),
    ...(takes(fetch, 'level') && { level: Math.fround(level) }),
    ...(takes(fetch, 'comp') && { comp }),
    ...(takes(fetch, 'dPdx') && { dPdx: gradient(dPdx), dPdy: gradient(dPdy) }),
  };
}

/** A coordinate as the fetch takes it: an int32 index for `tex1Dfetch`, otherwise a float32. */
export function asCoordinate(setup: Setup, value: number): number {
  return setup.fetch === 'tex1Dfetch' ? Math.floor(value) | 0 : Math.fround(value);
}

/** The arguments of the fetch under inspection, by name and in CUDA's order. */
export function probeArguments(setup: Setup, shape: Shape): [name: string, value: Argument][] {
  const coordinates = coordinateRows(setup, shape).map((row) => asCoordinate(setup, evaluate(row, setup.probe)));
  const constants = constantsOf(setup, shape);
  // Coordinates come first in every fetch.
  return FETCHES[setup.fetch].args.map((name, index) => [name, coordinates[index] ?? constants[name]]);
}
