import type { ExplainedTap, Explanation } from '@subtexel/core';
import { directionAt, pointOnFace } from '../shared/cube.js';
import type { Point, Setup } from '../shared/setup.js';
import { isRow, levelSize, type Shape } from '../shared/shape.js';

/** A texel to light up. Taps that fall on it from different slices, or twice at an edge, share it. */
export interface TapMark {
  /** In texels of level 0. */
  corners: Point[];
  weights: number[];
  /** It belongs to the coarser of two mip levels. */
  coarse: boolean;
}

/** Of all the copies of a texel that wrapping or mirroring makes, the index of the one nearest to `position`. */
function nearestCopy(index: number, size: number, addressing: string | undefined, position: number): number {
  const repeat = (start: number, period: number) => start + period * Math.round((position - 0.5 - start) / period);
  if (addressing === 'wrap') return repeat(index, size);
  if (addressing !== 'mirror') return index;
  const [upright, flipped] = [repeat(index, 2 * size), repeat(-1 - index, 2 * size)];
  return Math.abs(upright + 0.5 - position) <= Math.abs(flipped + 0.5 - position) ? upright : flipped;
}

function cornersOf(tap: ExplainedTap, { axes }: Explanation, setup: Setup, shape: Shape): Point[] {
  const { width, height } = levelSize(shape, tap.level);
  const [scaleX, scaleY] = [shape.width / width, shape.height / height];
  const square = (x: number, y: number) =>
    [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ].map(([i, j]): Point => [i * scaleX, j * scaleY]);

  if (shape.kind === 'cubemap') {
    const corners = square(tap.x, tap.y).map((corner) =>
      pointOnFace(setup.face, shape.width, directionAt(tap.z % 6, shape.width, corner)),
    );
    return corners.every((corner) => corner !== undefined) ? corners : [];
  }
  const addressing = (name: string) => axes.find(({ axis }) => axis === name)?.addressing;
  const x = nearestCopy(tap.x, width, addressing('x'), setup.probe[0] / scaleX);
  // Every y of the picture shows the one row of a 1D texture, so its taps are drawn level with the probe.
  const y = isRow(shape) ? setup.probe[1] - 0.5 : nearestCopy(tap.y, height, addressing('y'), setup.probe[1] / scaleY);
  return square(x, y);
}

/** Where the taps of a fetch lie in the picture's plane. */
export function tapMarks(explanation: Explanation, setup: Setup, shape: Shape): TapMark[] {
  const marks = new Map<string, TapMark>();
  for (const tap of explanation.taps) {
    const corners = cornersOf(tap, explanation, setup, shape);
    if (corners.length === 0) continue;
    const key = corners.join();
    const mark = marks.get(key) ?? { corners, weights: [], coarse: tap.level > explanation.taps[0].level };
    marks.set(key, mark);
    if (tap.weight > 0) mark.weights.push(tap.weight);
  }
  return [...marks.values()];
}
