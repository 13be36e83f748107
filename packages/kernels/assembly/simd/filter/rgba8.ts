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

/** `sumRgba8Pairs` for one fetch of a tile. `lane` is the quad's address plus the fetch's offset in a buffer. @inline */
function sumFetch(lane: usize): v128 {
  const left = v128.load32_splat(lane, WEIGHT);
  const right = v128.load32_splat(lane, WEIGHT + WIDE_BUFFER);
  return sumRgba8Pairs(load<u32>(lane, TOP), load<u32>(lane, BOTTOM), left, right);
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

/** Filters fetches that have one quad, and writes normalised floats. */
export function filterRgba8(quad: usize, bytes: usize, output: usize): void {
  for (const end = quad + bytes; quad < end; quad += 16, output += 64) {
    v128.store(output, finishUnsigned8(sumFetch(quad)));
    v128.store(output, finishUnsigned8(sumFetch(quad + 4)), 16);
    v128.store(output, finishUnsigned8(sumFetch(quad + 8)), 32);
    v128.store(output, finishUnsigned8(sumFetch(quad + 12)), 48);
  }
}

/**
 * Filters fetches that have one quad, and writes bytes. For every total T, round(255 × the float result) equals (T +
 * 128) >> 8.
 */
export function filterRgba8ToBytes(quad: usize, bytes: usize, output: usize): void {
  const half = i32x4.splat(0x800080);
  for (const end = quad + bytes; quad < end; quad += 16, output += 16) {
    const first = i16x8.add(i16x8.narrow_i32x4_u(sumFetch(quad), sumFetch(quad + 4)), half);
    const second = i16x8.add(i16x8.narrow_i32x4_u(sumFetch(quad + 8), sumFetch(quad + 12)), half);
    v128.store(output, i8x16.narrow_i16x8_u(i16x8.shr_u(first, 8), i16x8.shr_u(second, 8)));
  }
}
