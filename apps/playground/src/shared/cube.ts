import type { Point } from './setup.js';
import { evaluate, type Row } from './view.js';

/** A position or a direction in space. */
export type Direction = readonly [number, number, number];

/** For each face in CUDA's order: its name, the way out through it, and the ways in which its x and y grow. */
export const FACES: readonly { name: string; out: Direction; right: Direction; down: Direction }[] = [
  { name: '+X', out: [1, 0, 0], right: [0, 0, -1], down: [0, -1, 0] },
  { name: '−X', out: [-1, 0, 0], right: [0, 0, 1], down: [0, -1, 0] },
  { name: '+Y', out: [0, 1, 0], right: [1, 0, 0], down: [0, 0, 1] },
  { name: '−Y', out: [0, -1, 0], right: [1, 0, 0], down: [0, 0, -1] },
  { name: '+Z', out: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0] },
  { name: '−Z', out: [0, 0, -1], right: [-1, 0, 0], down: [0, -1, 0] },
];

/** The x, y and z of the direction through a point in the plane of a face `size` wide. The plane has no edge. */
export function directionRows(face: number, size: number): Row[] {
  const { out, right, down } = FACES[face];
  return out.map((_, axis) => [
    (2 * right[axis]) / size,
    (2 * down[axis]) / size,
    out[axis] - right[axis] - down[axis],
  ]);
}

/** The direction through a point in the plane of a face. */
export function directionAt(face: number, size: number, point: Point): Direction {
  const [x, y, z] = directionRows(face, size).map((row) => evaluate(row, point));
  return [x, y, z];
}

/** Where a direction meets the plane of a face, or undefined if it points away. */
export function pointOnFace(face: number, size: number, direction: Direction): Point | undefined {
  const along = (axis: Direction) => axis[0] * direction[0] + axis[1] * direction[1] + axis[2] * direction[2];
  const { out, right, down } = FACES[face];
  const distance = along(out);
  if (distance <= 0) return undefined;
  return [((along(right) / distance + 1) * size) / 2, ((along(down) / distance + 1) * size) / 2];
}
