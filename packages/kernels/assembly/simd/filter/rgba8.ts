// RGBA8 is the most common format, and a pair of its texels is one 8-byte load, so loading and filtering are fused into
// one loop.
import { BatchState } from '../../layout/batch-state';
import { BOTTOM, TOP, TOTAL, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { finishUnsigned8 } from './integer';
import { zero } from '../vector';

/**
 * The weighted sums of the four channels of one fetch. `topPair` and `bottomPair` are the addresses of its
 * rows. In each column, the top and bottom texels are interleaved to match the packed weights, for a dot product:
 *   texels   [ r r′ g g′ b b′ a a′ ]
 *   weights  [ w w′ w w′ w w′ w w′ ]
 * @inline
 */
export function sumRgba8Pairs(topPair: usize, bottomPair: usize, leftWeights: v128, rightWeights: v128): v128 {
  const top = v128.load64_zero(topPair);
  const bottom = v128.load64_zero(bottomPair);
  const zipped = v128.shuffle<u8>(top, bottom, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const left = v128.shuffle<u8>(zipped, zero(), 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const right = v128.shuffle<u8>(zipped, zero(), 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  return i32x4.add(i32x4.dot_i16x8_s(left, leftWeights), i32x4.dot_i16x8_s(right, rightWeights));
}

/**
 * `sumRgba8Pairs` for one fetch of a tile. `lane` is the quad's address plus the fetch's offset in a buffer. The direct
 * path has no BOTTOM, and gives the pitch instead. @inline
 */
function sumFetch(lane: usize, isDirect: bool = false, pitch: usize = 0): v128 {
  const left = v128.load32_splat(lane, WEIGHT);
  const right = v128.load32_splat(lane, WEIGHT + WIDE_BUFFER);
  const top = load<u32>(lane, TOP);
  return sumRgba8Pairs(top, isDirect ? top + <u32>pitch : load<u32>(lane, BOTTOM), left, right);
}

/** Adds a quad to TOTAL. */
export function sumRgba8(batch: BatchState, quad: usize, isFirst: bool): void {
  for (let total = batch.at(TOTAL), end = quad + batch.bytes; quad < end; quad += 8, total += 32) {
    const first = sumFetch(quad);
    const second = sumFetch(quad + 4);
    v128.store(total, isFirst ? first : i32x4.add(first, v128.load(total)));
    v128.store(total, isFirst ? second : i32x4.add(second, v128.load(total, 16)), 16);
  }
}

/** @inline */
function filterToFloats(quad: usize, bytes: usize, output: usize, isDirect: bool, pitch: usize): void {
  for (const end = quad + bytes; quad < end; quad += 16, output += 64) {
    v128.store(output, finishUnsigned8(sumFetch(quad, isDirect, pitch)));
    v128.store(output, finishUnsigned8(sumFetch(quad + 4, isDirect, pitch)), 16);
    v128.store(output, finishUnsigned8(sumFetch(quad + 8, isDirect, pitch)), 32);
    v128.store(output, finishUnsigned8(sumFetch(quad + 12, isDirect, pitch)), 48);
  }
}

/** Filters fetches that have one quad, and writes normalised floats. */
export function filterRgba8(quad: usize, bytes: usize, output: usize): void {
  filterToFloats(quad, bytes, output, false, 0);
}

/** For every total T, round(255 × the float result) equals (T + 128) >> 8. @inline */
function filterToBytes(quad: usize, bytes: usize, output: usize, isDirect: bool, pitch: usize): void {
  const half = i32x4.splat(0x800080);
  for (const end = quad + bytes; quad < end; quad += 16, output += 16) {
    const first = i16x8.narrow_i32x4_u(sumFetch(quad, isDirect, pitch), sumFetch(quad + 4, isDirect, pitch));
    const second = i16x8.narrow_i32x4_u(sumFetch(quad + 8, isDirect, pitch), sumFetch(quad + 12, isDirect, pitch));
    const rounded = i8x16.narrow_i16x8_u(
      i16x8.shr_u(i16x8.add(first, half), 8),
      i16x8.shr_u(i16x8.add(second, half), 8),
    );
    v128.store(output, rounded);
  }
}

/** Filters fetches that have one quad, and writes bytes. */
export function filterRgba8ToBytes(quad: usize, bytes: usize, output: usize): void {
  filterToBytes(quad, bytes, output, false, 0);
}

/** The direct path's filter, to bytes or to normalised floats. */
export function filterRgba8Directly(quad: usize, bytes: usize, pitch: usize, output: usize, asBytes: bool): void {
  if (asBytes) filterToBytes(quad, bytes, output, true, pitch);
  else filterToFloats(quad, bytes, output, true, pitch);
}
