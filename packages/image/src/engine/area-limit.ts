// Chooses how many source pixels one pixel of a warp may average before it turns to a mip level.
//
// The footprints of an ordinary warp do not overlap, so averaging all of them exactly costs one pass over the source.
// But they can overlap without limit, as on a tiled floor or in a map that scatters its pixels. A sample of the
// footprints tells which limit keeps the whole job within a budget.
import { project, type Placement } from '../geometry.js';
import type { Size } from '../input/picture.js';

/** With a lower limit, a mip level would blur sharp edges by more than a few levels. */
const LOWEST_LIMIT = 256;
/** A float32 sum of more pixels would lose precision, and a mip level is then accurate to a level or two. */
const HIGHEST_LIMIT = 16384;
const SAMPLES = 1024;
/** The source pixels that any job may read, which takes a few tenths of a second. */
const BASE_BUDGET = 2 ** 27;

/** The source position of a result pixel's centre. It is NaN outside a map. */
function positionOf(placement: Placement, i: number, j: number): { x: number; y: number } {
  if ('matrix' in placement) return project(placement.matrix, i + 0.5, j + 0.5);
  const index = i >= 0 && i < placement.width ? j * placement.width + i : -1;
  return { x: placement.x[index] ?? NaN, y: placement.y[index] ?? NaN };
}

/** About how many source pixels a result pixel touches. As in the kernels, a step across a seam does not count. */
function touchedBy(placement: Placement, source: Size, isClipped: boolean, i: number, j: number): number {
  const { x, y } = positionOf(placement, i, j);
  if (isClipped && !(x >= 0 && x <= source.width && y >= 0 && y <= source.height)) return 0;
  const stepTo = (di: number, dj: number) => {
    const next = positionOf(placement, i + di, j + dj);
    return Math.abs(next.x - x) + Math.abs(next.y - y);
  };
  const shorter = (a: number, b: number) => (a < b || Number.isNaN(b) ? a : b) || 0;
  return (1 + shorter(stepTo(1, 0), stepTo(-1, 0))) * (1 + shorter(stepTo(0, 1), stepTo(0, -1)));
}

/** The largest footprint, in source pixels, that is averaged exactly. `isClipped` says that only the source is read. */
export function areaLimit(placement: Placement, source: Size, isClipped: boolean): number {
  const { width, height } = placement;
  const budgetEach = (BASE_BUDGET + 16 * source.width * source.height) / (width * height) + LOWEST_LIMIT;
  if (budgetEach >= HIGHEST_LIMIT) return HIGHEST_LIMIT;
  // Multiples of the golden ratio spread evenly over the columns.
  const areas = Array.from({ length: SAMPLES }, (_, n) =>
    touchedBy(
      placement,
      source,
      isClipped,
      Math.floor(((n * 0.618034) % 1) * width),
      Math.floor(((n + 0.5) / SAMPLES) * height),
    ),
  );
  let limit = HIGHEST_LIMIT;
  const meanCost = () => areas.reduce((sum, area) => sum + Math.min(area, limit), limit) / SAMPLES;
  while (limit > LOWEST_LIMIT && meanCost() > budgetEach) limit /= 2;
  return limit;
}
