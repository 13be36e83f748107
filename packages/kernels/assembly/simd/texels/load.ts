// Loads each fetch's pairs of texels into the TAP buffers. From here on a lane is one channel of one fetch, in output
// order. Loading has its own loop because that keeps more cache misses in flight than a loop that also computes.
import { BOTTOM, TAP, TOP, WIDE_BUFFER } from '../../layout/workspace';
import { Texture, componentShift } from '../../layout/texture';
import { evenLanes, highHalves, lowHalves, oddLanes, twoPairs, zipPairs } from '../vector';

/**
 * Separates the left texels (L) from the right ones (R). The two vectors hold the pairs of 4 / channels fetches:
 *   1 channel   [ L R L R ] [ L R L R ]
 *   2 channels  [ L L R R ] [ L L R R ]
 *   4 channels  [ L L L L ] [ R R R R ]
 * @inline
 */
function storeColumns(to: usize, first: v128, second: v128, channels: i32): void {
  const left = channels == 1 ? evenLanes(first, second) : channels == 2 ? lowHalves(first, second) : first;
  const right = channels == 1 ? oddLanes(first, second) : channels == 2 ? highHalves(first, second) : second;
  v128.store(to, left, TAP);
  v128.store(to, right, TAP + WIDE_BUFFER);
}

/** @inline */
function loadWordRow(rows: usize, to: usize, channels: i32): void {
  const first = load<u32>(rows);
  if (channels == 4) storeColumns(to, v128.load(first), v128.load(first, 16), 4);
  else if (channels == 2) storeColumns(to, v128.load(first), v128.load(load<u32>(rows, 4)), 2);
  else storeColumns(to, zipPairs(first, load<u32>(rows, 4)), zipPairs(load<u32>(rows, 8), load<u32>(rows, 12)), 2);
}

/** Loads one row's pairs of texels for 4 / channels fetches, as eight 16-bit values. @inline */
function loadI16Row(rows: usize, channels: i32): v128 {
  if (channels == 4) return v128.load(load<u32>(rows));
  if (channels == 2) return twoPairs(load<u32>(rows), load<u32>(rows, 4));
  const two = v128.load32_lane(load<u32>(rows, 4), v128.load32_zero(load<u32>(rows)), 1);
  return v128.load32_lane(load<u32>(rows, 12), v128.load32_lane(load<u32>(rows, 8), two, 2), 3);
}

/** Loads one row's pairs of 8-bit texels for 4 / channels fetches, zero-extended to eight 16-bit values. @inline */
function loadByteRow(rows: usize, channels: i32): v128 {
  if (channels == 4) return v128.load8x8_u(load<u32>(rows));
  let bytes = v128.load32_zero(load<u32>(rows));
  if (channels == 2) {
    bytes = v128.load32_lane(load<u32>(rows, 4), bytes, 1);
  } else {
    bytes = v128.load16_lane(load<u32>(rows, 8), v128.load16_lane(load<u32>(rows, 4), bytes, 1), 2);
    bytes = v128.load16_lane(load<u32>(rows, 12), bytes, 3);
  }
  return i16x8.extend_low_i8x16_u(bytes);
}

/** @inline */
function loadQuad(quad: usize, bytes: usize, channels: i32, shift: i32): void {
  for (let rows = quad, to = quad, end = quad + bytes; rows < end; rows += 16 / channels, to += 16) {
    if (shift == 2) {
      loadWordRow(rows + TOP, to, channels);
      loadWordRow(rows + BOTTOM, to + 2 * WIDE_BUFFER, channels);
    } else {
      const top = shift == 1 ? loadI16Row(rows + TOP, channels) : loadByteRow(rows + TOP, channels);
      const bottom = shift == 1 ? loadI16Row(rows + BOTTOM, channels) : loadByteRow(rows + BOTTOM, channels);
      const first = v128.shuffle<u16>(top, bottom, 0, 8, 1, 9, 2, 10, 3, 11);
      storeColumns(to, first, v128.shuffle<u16>(top, bottom, 4, 12, 5, 13, 6, 14, 7, 15), channels);
    }
  }
}

/** @inline */
function loadQuadOf(quad: usize, bytes: usize, channels: i32, shift: i32): void {
  if (channels == 1) loadQuad(quad, bytes, 1, shift);
  else if (channels == 2) loadQuad(quad, bytes, 2, shift);
  else loadQuad(quad, bytes, 4, shift);
}

/** Loads a quad's taps. 32-bit channels fill four buffers, and narrower ones fill two, packed like the weights. */
export function loadTaps(texture: Texture, quad: usize, bytes: usize): void {
  const shift = componentShift(texture.component);
  if (shift == 2) loadQuadOf(quad, bytes, texture.channels, 2);
  else if (shift == 1) loadQuadOf(quad, bytes, texture.channels, 1);
  else loadQuadOf(quad, bytes, texture.channels, 0);
}
