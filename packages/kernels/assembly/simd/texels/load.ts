// Loads each fetch's pairs of texels into the tap planes. From here on a lane is one channel of one fetch, in the
// order of the output. A loop that only loads keeps more cache misses in flight than one that also computes.
import { BOTTOM, TAP, TOP, WIDE_PLANE } from '../../layout/workspace';
import { Texture, componentShift } from '../../layout/texture';
import { evenLanes, highHalves, lowHalves, oddLanes, twoPairs, zipPairs } from '../vector';

/**
 * Two vectors hold the pairs of 4 / channels fetches, a lane for each channel:
 *   1 channel   [ L R L R ] [ L R L R ]
 *   2 channels  [ L L R R ] [ L L R R ]
 *   4 channels  [ L L L L ] [ R R R R ]
 * @inline */
function storeColumns(to: usize, first: v128, second: v128, channels: i32): void {
  const left = channels == 1 ? evenLanes(first, second) : channels == 2 ? lowHalves(first, second) : first;
  const right = channels == 1 ? oddLanes(first, second) : channels == 2 ? highHalves(first, second) : second;
  v128.store(to, left, TAP);
  v128.store(to, right, TAP + WIDE_PLANE);
}

/** @inline */
function loadWordRow(rows: usize, to: usize, channels: i32): void {
  const first = load<u32>(rows);
  if (channels == 4) storeColumns(to, v128.load(first), v128.load(first, 16), 4);
  else if (channels == 2) storeColumns(to, v128.load(first), v128.load(load<u32>(rows, 4)), 2);
  else storeColumns(to, zipPairs(first, load<u32>(rows, 4)), zipPairs(load<u32>(rows, 8), load<u32>(rows, 12)), 2);
}

/** The pairs of 4 / channels fetches, as eight 16-bit channels. @inline */
function loadShortRow(rows: usize, channels: i32): v128 {
  if (channels == 4) return v128.load(load<u32>(rows));
  if (channels == 2) return twoPairs(load<u32>(rows), load<u32>(rows, 4));
  const two = v128.load32_lane(load<u32>(rows, 4), v128.load32_zero(load<u32>(rows)), 1);
  return v128.load32_lane(load<u32>(rows, 12), v128.load32_lane(load<u32>(rows, 8), two, 2), 3);
}

/** Likewise for 8-bit channels, which are widened without sign. @inline */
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
function loadGroup(group: usize, bytes: usize, channels: i32, shift: i32): void {
  for (let rows = group, to = group, end = group + bytes; rows < end; rows += 16 / channels, to += 16) {
    if (shift == 2) {
      loadWordRow(rows + TOP, to, channels);
      loadWordRow(rows + BOTTOM, to + 2 * WIDE_PLANE, channels);
    } else {
      const top = shift == 1 ? loadShortRow(rows + TOP, channels) : loadByteRow(rows + TOP, channels);
      const bottom = shift == 1 ? loadShortRow(rows + BOTTOM, channels) : loadByteRow(rows + BOTTOM, channels);
      const first = v128.shuffle<u16>(top, bottom, 0, 8, 1, 9, 2, 10, 3, 11);
      storeColumns(to, first, v128.shuffle<u16>(top, bottom, 4, 12, 5, 13, 6, 14, 7, 15), channels);
    }
  }
}

/** @inline */
function loadGroupOf(group: usize, bytes: usize, channels: i32, shift: i32): void {
  if (channels == 1) loadGroup(group, bytes, 1, shift);
  else if (channels == 2) loadGroup(group, bytes, 2, shift);
  else loadGroup(group, bytes, 4, shift);
}

/** 32-bit channels fill four planes. Narrower ones fill two, packed like the weights. */
export function loadTaps(texture: Texture, group: usize, bytes: usize): void {
  const shift = componentShift(texture.component);
  if (shift == 2) loadGroupOf(group, bytes, texture.channels, 2);
  else if (shift == 1) loadGroupOf(group, bytes, texture.channels, 1);
  else loadGroupOf(group, bytes, texture.channels, 0);
}
