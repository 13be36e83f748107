import { bestOf, type Cause, type Fit } from './cause.js';
import { AXES, rankOf, valueAt, type Grid } from './grid.js';
import { residueOf, type Direction, type Probe } from './probes.js';

/** Whole steps tried each way, by the number of axes. Half a texel is 4 cells in a picture zoomed 8 times. */
const REACH = [8, 8, 2];
const FINER_STEPS = [1 / 2, 1 / 4, 1 / 8, 1 / 16];
/** On a ramp, any small error looks like a small shift. */
const MIN_OFFSET = 1 / 6;
/** A search tries its many guesses on so many probes only. */
export const QUICK_PROBES = 256;
/** Interpolating between results only approximates sampling between them, so a shift may leave more than other causes. */
export const FAIR_FIT = 0.6;
/** A shift by a fraction also blurs. A blur fits either way equally well; a true shift fits one way only. */
export const MAX_SHARE_OF_OPPOSITE = 0.4;

/** Linear interpolation between cells; NaN outside, where the address mode would decide. */
export function interpolate(grid: Grid, at: readonly number[], channel: number): number {
  if (at.some((place, axis) => place < 0 || place > grid.size[axis] - 1)) return NaN;
  const [x, y, z] = at;
  let sum = 0;
  for (let k = Math.floor(z); k < z + 1; k++) {
    for (let j = Math.floor(y); j < y + 1; j++) {
      for (let i = Math.floor(x); i < x + 1; i++) {
        const weight = (1 - Math.abs(i - x)) * (1 - Math.abs(j - y)) * (1 - Math.abs(k - z));
        sum += weight * valueAt(grid, i, j, k, channel);
      }
    }
  }
  return sum;
}

/** The offsets up to `reach` steps from `centre` along the grid's axes, the shortest first. */
function around(centre: readonly number[], step: number, reach: number, { size }: Grid): number[][] {
  const moves = Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) * step);
  let offsets: number[][] = [[]];
  for (const [axis, start] of centre.entries()) {
    offsets = offsets.flatMap((offset) => (size[axis] > 1 ? moves : [0]).map((move) => [...offset, start + move]));
  }
  return offsets.toSorted((first, second) => Math.hypot(...first) - Math.hypot(...second));
}

function causeOf(offset: readonly number[], rank: number): Cause {
  const near = (unit: number) => offset.every((move) => Math.abs(move - Math.round(move / unit) * unit) <= 1 / 8);
  const unit = [1, 1 / 2].find((size) => near(size) && offset.some((move) => Math.abs(move) > size / 2));
  const moves = offset.slice(0, rank).map((move) => (unit ? Math.round(move / unit) * unit : move) + 0);
  const terms = moves.map((move, axis) =>
    move === 0 ? AXES[axis] : `${AXES[axis]} ${move < 0 ? '-' : '+'} ${Math.abs(move)}`,
  );
  const formula = `B(${AXES.slice(0, rank).join(', ')}) is A(${terms.join(', ')})`;
  const details = { offset: moves };
  if (unit === 1) return { id: 'whole-texel-shift', message: `a whole-texel shift: ${formula}`, details };
  if (unit) return { id: 'half-texel-shift', message: `a half-texel shift: ${formula}`, details };
  return { id: 'shift', message: `a shift, perhaps by half a texel of the source: ${formula}`, details };
}

/** Searches for an offset, first in whole cells and then in ever finer steps. */
export function fitShift({ source, target, probes, targetName }: Direction): Fit | undefined {
  const residueAt = (offset: readonly number[], some: readonly Probe[]) =>
    residueOf(some, ({ position, channel }) =>
      interpolate(source, [position[0] + offset[0], position[1] + offset[1], position[2] + offset[2]], channel),
    );
  const quick = probes.slice(0, QUICK_PROBES);
  // On a ramp many offsets fit alike but for rounding; the handicap picks the shortest.
  const pick = (offsets: number[][]) =>
    bestOf(offsets.map((offset) => ({ offset, residue: residueAt(offset, quick) + 1e-3 * Math.hypot(...offset) })))
      ?.offset;

  const rank = rankOf(target);
  const origin = [0, 0, 0];
  let offset = pick([...around(origin, 1 / 2, 1, target), ...around(origin, 1, REACH[rank - 1], target)]) ?? origin;
  for (const step of FINER_STEPS) offset = pick(around(offset, step, 1, target)) ?? offset;

  const residue = residueAt(offset, probes);
  const opposite = offset.map((move) => -move);
  const isWhole = offset.every(Number.isInteger);
  const isOneWay = residue < MAX_SHARE_OF_OPPOSITE * residueAt(opposite, probes) || (isWhole && residue === 0);
  if (!(residue < FAIR_FIT && isOneWay) || Math.hypot(...offset) < MIN_OFFSET) return undefined;
  return { cause: causeOf(targetName === 'B' ? offset : opposite, rank), residue };
}
