import { bitsFrom, lowBits, texelAddress, weightOf } from './bptc';
import { anchorsOf, subsetsOf } from './partitions';

// The columns of MODES. All but the first are widths in bits.
const SUBSET_COUNT = 0;
const PARTITION = 1;
const ROTATION = 2;
const INDEX_SWAP = 3;
const COLOR = 4;
const ALPHA = 5;
const ENDPOINT_P_BITS = 6;
const SHARED_P_BITS = 7;
const INDEX = 8;
const SECOND_INDEX = 9;
const COLUMNS = 10;

// prettier-ignore
const MODES = memory.data<u8>([
  3, 4, 0, 0, 4, 0, 1, 0, 3, 0,
  2, 6, 0, 0, 6, 0, 0, 1, 3, 0,
  3, 6, 0, 0, 5, 0, 0, 0, 2, 0,
  2, 6, 0, 0, 7, 0, 1, 0, 2, 0,
  1, 0, 2, 1, 5, 6, 0, 0, 2, 3,
  1, 0, 2, 0, 7, 8, 0, 0, 2, 2,
  1, 0, 0, 0, 7, 7, 1, 0, 4, 0,
  2, 6, 0, 0, 5, 5, 1, 0, 2, 0,
]);

// A colour is held in a u64 as four 16-bit fields, [ r | b | g | a ] from the low end. One multiplication then weights
// all four channels, and `lanes | lanes >> 24` packs them as RGBA bytes.
const EACH_LANE: u64 = 0x0001000100010001;
const COLOR_LANES: u64 = 0x0000ffffffffffff;

/** @inline */
function property(mode: i32, column: i32): i32 {
  return <i32>load<u8>(MODES + <usize>(mode * COLUMNS + column));
}

/** Reads a channel of `bits` bits, appends its p-bit if it has one, and replicates its top bits to fill a byte. */
function channel(block: usize, position: i32, bits: i32, pBitCount: i32, pBit: i32): u64 {
  const width = bits + pBitCount;
  const value = ((lowBits(bitsFrom(block, position), bits) << pBitCount) | pBit) << (8 - width);
  return <u64>(value | (value >> width));
}

/** Reads endpoint `index`. From bit `start`, a block lists all reds, then all greens, blues, alphas and p-bits. */
function endpoint(block: usize, mode: i32, start: i32, index: i32): u64 {
  const count = 2 * property(mode, SUBSET_COUNT);
  const colorBits = property(mode, COLOR);
  const alphaBits = property(mode, ALPHA);
  const shared = property(mode, SHARED_P_BITS);
  const pBitCount = property(mode, ENDPOINT_P_BITS) | shared;
  const run = count * colorBits;
  const alphas = start + 3 * run;
  const pBit = lowBits(bitsFrom(block, alphas + count * alphaBits + (index >> shared)), pBitCount);
  const red = start + index * colorBits;
  return (
    channel(block, red, colorBits, pBitCount, pBit) |
    (channel(block, red + run, colorBits, pBitCount, pBit) << 32) |
    (channel(block, red + 2 * run, colorBits, pBitCount, pBit) << 16) |
    ((alphaBits ? channel(block, alphas + index * alphaBits, alphaBits, pBitCount, pBit) : 255) << 48)
  );
}

/** @inline */
function blend(from: u64, to: u64, weight: i32): u64 {
  return ((from * <u64>(64 - weight) + to * <u64>weight + 32 * EACH_LANE) >> 6) & (255 * EACH_LANE);
}

/** Swaps alpha with red, green or blue (rotation 1, 2 or 3). */
/** @inline */
function rotate(rgba: u32, rotation: i32): u32 {
  if (!rotation) return rgba;
  const shift = 8 * (rotation - 1);
  const difference = ((rgba >> shift) ^ (rgba >> 24)) & 255;
  return rgba ^ (difference << shift) ^ (difference << 24);
}

/** Decodes one BC7 block to RGBA bytes. */
export function decodeBc7(block: usize, dst: usize, pitch: usize): void {
  const mode = ctz(<i32>load<u8>(block));
  if (mode > 7) {
    for (let row: usize = 0; row < 4; row++) v128.store(dst + row * pitch, i32x4.splat(0));
    return;
  }

  let position = mode + 1;
  const partition = lowBits(bitsFrom(block, position), property(mode, PARTITION));
  position += property(mode, PARTITION);
  const rotation = lowBits(bitsFrom(block, position), property(mode, ROTATION));
  position += property(mode, ROTATION);
  // In a mode with two sets of indices, this masks the channels that the first set interpolates.
  const firstLanes = lowBits(bitsFrom(block, position), property(mode, INDEX_SWAP)) ? ~COLOR_LANES : COLOR_LANES;
  position += property(mode, INDEX_SWAP);

  const subsetCount = property(mode, SUBSET_COUNT);
  const subsets = subsetsOf(subsetCount, partition);
  const anchors = anchorsOf(subsetCount, partition);
  const from0 = endpoint(block, mode, position, 0);
  const to0 = endpoint(block, mode, position, 1);
  const from1 = subsetCount > 1 ? endpoint(block, mode, position, 2) : 0;
  const to1 = subsetCount > 1 ? endpoint(block, mode, position, 3) : 0;
  const from2 = subsetCount > 2 ? endpoint(block, mode, position, 4) : 0;
  const to2 = subsetCount > 2 ? endpoint(block, mode, position, 5) : 0;

  // The indices are the last bits of the block. Each subset's anchor index is one bit shorter than the others.
  const indexBits = property(mode, INDEX);
  const secondBits = property(mode, SECOND_INDEX);
  const secondStart = secondBits ? 129 - 16 * secondBits : 128;
  let indices = bitsFrom(block, secondStart - 16 * indexBits + subsetCount);
  let secondIndices = bitsFrom(block, secondStart);

  for (let texel = 0; texel < 16; texel++) {
    const anchor = (<i32>(anchors >> texel)) & 1;
    const subset = (subsets >> (2 * texel)) & 3;
    const from = select(from0, select(from1, from2, subset == 1), subset == 0);
    const to = select(to0, select(to1, to2, subset == 1), subset == 0);
    let lanes = blend(from, to, weightOf(lowBits(indices, indexBits - anchor), indexBits));
    indices >>= <u64>(indexBits - anchor);
    if (secondBits) {
      const second = blend(from, to, weightOf(lowBits(secondIndices, secondBits - anchor), secondBits));
      secondIndices >>= <u64>(secondBits - anchor);
      lanes = (lanes & firstLanes) | (second & ~firstLanes);
    }
    store<u32>(texelAddress(dst, pitch, texel, 4), rotate(<u32>(lanes | (lanes >> 24)), rotation));
  }
}
