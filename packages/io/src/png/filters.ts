import { viewOf } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';

// A filter stores each byte as its difference from a guess made of three neighbours, `step` bytes being a pixel:
//   corner  above
//   left    byte
// Neighbours outside the image are 0. Each loop goes along one byte of the pixel at a time, so that the left and
// corner neighbours stay in registers.
const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** The neighbour nearest to `left + above - corner`. Masks stand in for branches, which noisy images mispredict. */
function paeth(left: number, above: number, corner: number): number {
  // Of `left` and `above`, the lower wins when the corner is high, the higher when it is low, and else the corner.
  const swap = (left ^ above) & ((above - left) >> 31);
  const low = left ^ swap;
  const high = above ^ swap;
  const threshold = 3 * corner - left - above;
  const upper = low ^ ((low ^ corner) & ((threshold - high) >> 31));
  return high ^ ((high ^ upper) & ((low - threshold) >> 31));
}

/** Turns a row from differences into pixels, in place. */
export function unfilterRow(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const end = row.length;
  if (filter > PAETH) throw corrupt(`a row has filter type ${filter}, which PNG lacks`);
  if (filter === UP) for (let i = 0; i < end; i++) row[i] += above[i];
  if (filter === NONE || filter === UP) return;
  for (let first = 0; first < step; first++) {
    let left = 0;
    if (filter === SUB) for (let i = first; i < end; i += step) row[i] = left = (row[i] + left) & 0xff;
    else if (filter === AVERAGE) {
      for (let i = first; i < end; i += step) row[i] = left = (row[i] + ((left + above[i]) >> 1)) & 0xff;
    } else {
      for (let i = first, corner = 0; i < end; i += step) {
        const up = above[i];
        row[i] = left = (row[i] + paeth(left, up, corner)) & 0xff;
        corner = up;
      }
    }
  }
}

/** Prime, so that the bytes tried fall on every channel. */
const TRIAL_STRIDE = 29;

/** Paeth takes several times longer than the others, so it must be clearly better. */
const PAETH_HANDICAP = 1.04;

/** How far a difference is from 0, as a signed byte. */
const costOf = (difference: number) => Math.abs((difference << 24) >> 24);

/** The filter whose differences are smallest on a sample of the row. */
function bestFilter(row: Uint8Array, above: Uint8Array, step: number): number {
  const costs = new Float64Array(PAETH + 1);
  for (let i = step; i < row.length; i += TRIAL_STRIDE) {
    const byte = row[i];
    const left = row[i - step];
    const up = above[i];
    costs[NONE] += costOf(byte);
    costs[SUB] += costOf(byte - left);
    costs[UP] += costOf(byte - up);
    costs[AVERAGE] += costOf(byte - ((left + up) >> 1));
    costs[PAETH] += costOf(byte - paeth(left, up, above[i - step]));
  }
  costs[PAETH] *= PAETH_HANDICAP;
  return costs.indexOf(Math.min(...costs));
}

const HIGH_BITS = 0x80808080 | 0;
const LOW_BITS = 0x7f7f7f7f;

/**
 * Takes the mean of the left and upper neighbours from each byte, four bytes to a word. The masks keep a carry from
 * reaching the next byte. A guess from one neighbour is the mean of that neighbour and itself.
 */
function subtractMeans(row: Uint8Array, first: Uint8Array, second: Uint8Array, target: Uint8Array): void {
  const [rowWords, firstWords, secondWords, targetWords] = [row, first, second, target].map(viewOf);
  let i = 0;
  for (; i + 4 <= row.length; i += 4) {
    const word = rowWords.getInt32(i, true);
    const a = firstWords.getInt32(i, true);
    const b = secondWords.getInt32(i, true);
    const mean = ((a & b) + (((a ^ b) >> 1) & LOW_BITS)) | 0;
    targetWords.setInt32(i, ((word | HIGH_BITS) - (mean & LOW_BITS)) ^ ((word ^ ~mean) & HIGH_BITS), true);
  }
  for (; i < row.length; i++) target[i] = row[i] - ((first[i] + second[i]) >> 1);
}

function subtractPaeth(row: Uint8Array, above: Uint8Array, step: number, target: Uint8Array): void {
  for (let first = 0; first < step; first++) {
    for (let i = first, left = 0, corner = 0; i < row.length; i += step) {
      const up = above[i];
      const guess = paeth(left, up, corner);
      left = row[i];
      target[i] = left - guess;
      corner = up;
    }
  }
}

/** Puts a row's differences in `target`, and returns their filter. */
export function filterRow(row: Uint8Array, above: Uint8Array, step: number, target: Uint8Array): number {
  const filter = bestFilter(row, above, step);
  if (filter === NONE) target.set(row);
  else if (filter === UP) subtractMeans(row, above, above, target);
  else if (filter === PAETH) subtractPaeth(row, above, step, target);
  else {
    for (let i = 0; i < step; i++) target[i] = row[i] - (filter === AVERAGE ? above[i] >> 1 : 0);
    subtractMeans(row.subarray(step), row, filter === AVERAGE ? above.subarray(step) : row, target.subarray(step));
  }
  return filter;
}
