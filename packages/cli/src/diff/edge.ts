import { plural } from '../shell/terminal.js';
import type { Cause } from './cause.js';
import { gap, positionOf, type Grid } from './grid.js';

/** A shorter axis has no inside to speak of. */
const MIN_LENGTH = 4;

/** The widest band that counts as the edge of an axis. */
const bandOf = (length: number) => Math.max(length < 8 ? 1 : 2, Math.floor(length / 16));

/**
 * Whether all errors above `threshold` lie where an address mode acts: in a thin band along the sides or, as in a
 * turned picture, in all four corners beyond the inscribed circle.
 */
export function edgeOnly(a: Grid, b: Grid, threshold: number): Cause | undefined {
  const [width, height] = a.size;
  const axes = [0, 1, 2].filter((axis) => a.size[axis] >= MIN_LENGTH);
  const radius = Math.min(width, height) / 2 - 1;
  const corners = new Set<number>();
  let [inBand, inCorners, thickness] = [true, radius >= MIN_LENGTH, 0];

  // The search starts in the middle, where the first difference ends it.
  const { length } = a.values;
  for (
    let passed = 0, index = Math.floor(length / 2);
    passed < length;
    passed++, index = index + 1 < length ? index + 1 : 0
  ) {
    if (gap(a.values[index], b.values[index]) <= threshold) continue;
    const position = positionOf(a, index);
    let depth = Infinity;
    for (const axis of axes) {
      const fromSide = 1 + Math.min(position[axis], a.size[axis] - 1 - position[axis]);
      if (fromSide <= bandOf(a.size[axis])) depth = Math.min(depth, fromSide);
    }
    const [dx, dy] = [position[0] + 0.5 - width / 2, position[1] + 0.5 - height / 2];
    inBand &&= depth < Infinity;
    inCorners &&= Math.hypot(dx, dy) >= radius;
    if (!inBand && !inCorners) return undefined;
    thickness = Math.max(thickness, depth);
    corners.add(Number(dx > 0) + 2 * Number(dy > 0));
  }

  if (thickness === 0) return undefined;
  if (inBand) {
    const message = `the edge only: the inside agrees, but for a band of ${plural(thickness, 'element')} along the sides`;
    return { id: 'edge-only', message, details: { thickness } };
  }
  const message = 'the edge only: the inside agrees, but for the corners, where a turned picture leaves its source';
  return corners.size === 4 ? { id: 'edge-only', message } : undefined;
}
