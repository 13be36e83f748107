import { corrupt } from '../errors.js';

// A filter stores each byte as its difference from a guess made of three neighbours, `step` bytes being a pixel:
//   corner  above
//   left    byte
// Rows here start with `step` zero bytes, which are the neighbours that the first pixel lacks.
const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** The neighbour nearest to `left + above - corner`. Masks stand in for branches, which noisy images mispredict. */
function paeth(left: number, above: number, corner: number): number {
  const toLeft = distance(above - corner);
  const toAbove = distance(left - corner);
  const toCorner = distance(left + above - 2 * corner);
  const aboveWins = (toAbove - toLeft) >> 31;
  const nearer = left ^ ((left ^ above) & aboveWins);
  const cornerWins = (toCorner - (toLeft ^ ((toLeft ^ toAbove) & aboveWins))) >> 31;
  return nearer ^ ((nearer ^ corner) & cornerWins);
}

function distance(difference: number): number {
  return (difference ^ (difference >> 31)) - (difference >> 31);
}

/** Sets `to[i]` to `from[i]` plus `sign` times the filter's guess, for every `stride`th byte of a row. */
function applyGuess(
  filter: number,
  sign: number,
  { row, above, step }: Neighbours,
  from: Uint8Array,
  to: Uint8Array,
  stride = 1,
): void {
  const end = row.length;
  if (filter === NONE) for (let i = step; i < end; i += stride) to[i] = from[i];
  else if (filter === SUB) for (let i = step; i < end; i += stride) to[i] = from[i] + sign * row[i - step];
  else if (filter === UP) for (let i = step; i < end; i += stride) to[i] = from[i] + sign * above[i];
  else if (filter === AVERAGE) {
    for (let i = step; i < end; i += stride) to[i] = from[i] + sign * ((row[i - step] + above[i]) >> 1);
  } else if (filter === PAETH) {
    for (let i = step; i < end; i += stride) to[i] = from[i] + sign * paeth(row[i - step], above[i], above[i - step]);
  } else throw corrupt(`a row has filter type ${filter}, which PNG lacks`);
}

/** A row and the one above it, each after `step` zero bytes. */
export class Neighbours {
  row: Uint8Array<ArrayBuffer>;
  above: Uint8Array<ArrayBuffer>;
  /** Bytes of a pixel, or 1 if it is smaller. */
  readonly step: number;

  constructor(rowBytes: number, step: number) {
    this.row = new Uint8Array(step + rowBytes);
    this.above = new Uint8Array(step + rowBytes);
    this.step = step;
  }

  /** Moves down a row, and returns the new row's bytes to be filled. */
  advance(): Uint8Array<ArrayBuffer> {
    [this.row, this.above] = [this.above, this.row];
    return this.row.subarray(this.step);
  }
}

/** Turns the current row from differences into pixels. */
export function unfilterRow(filter: number, rows: Neighbours): void {
  applyGuess(filter, 1, rows, rows.row, rows.row);
}

/** Prime, so that the bytes tried fall on every channel. */
const TRIAL_STRIDE = 13;

/** Puts the current row's differences in `target`, and returns their filter: the one that did best on a trial. */
export function filterRow(rows: Neighbours, target: Uint8Array): number {
  const costs = [NONE, SUB, UP, AVERAGE, PAETH].map((filter) => {
    applyGuess(filter, -1, rows, rows.row, target, TRIAL_STRIDE);
    let cost = 0;
    for (let i = rows.step; i < target.length; i += TRIAL_STRIDE) cost += distance((target[i] << 24) >> 24);
    return cost;
  });
  const best = costs.indexOf(Math.min(...costs));
  applyGuess(best, -1, rows, rows.row, target);
  return best;
}
