// Four unsigned bytes are the commonest texel, and a pair of them is one load: here loading and filtering are one loop.
import { Job } from '../../layout/batch-state';
import { BOTTOM, TOP, TOTAL, WEIGHT, WIDE_PLANE } from '../../layout/workspace';
import { finishUnsigned8 } from './integer';
import { zero } from '../vector';

/**
 * T for the four channels of one fetch. `lane` is the group's address plus the fetch's offset in a plane.
 *   rows zipped  [ r r′ g g′ b b′ a a′ ] for the left column and the right, to meet weights packed as [ w w′ ]
 * @inline */
function sumFetch(lane: usize): v128 {
  const top = v128.load64_zero(load<u32>(lane, TOP));
  const bottom = v128.load64_zero(load<u32>(lane, BOTTOM));
  const zipped = v128.shuffle<u8>(top, bottom, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const left = v128.shuffle<u8>(zipped, zero(), 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const right = v128.shuffle<u8>(zipped, zero(), 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  const leftSum = i32x4.dot_i16x8_s(left, v128.load32_splat(lane, WEIGHT));
  return i32x4.add(leftSum, i32x4.dot_i16x8_s(right, v128.load32_splat(lane, WEIGHT + WIDE_PLANE)));
}

/** Adds a group to TOTAL. */
export function sumRgba8(job: Job, group: usize, isFirst: bool): void {
  for (let total = job.at(TOTAL), end = group + job.bytes; group < end; group += 8, total += 32) {
    const first = sumFetch(group);
    const second = sumFetch(group + 4);
    v128.store(total, isFirst ? first : i32x4.add(first, v128.load(total)));
    v128.store(total, isFirst ? second : i32x4.add(second, v128.load(total, 16)), 16);
  }
}

/** Filters a fetch's only group to floats. */
export function filterRgba8(group: usize, bytes: usize, output: usize): void {
  for (const end = group + bytes; group < end; group += 16, output += 64) {
    v128.store(output, finishUnsigned8(sumFetch(group)));
    v128.store(output, finishUnsigned8(sumFetch(group + 4)), 16);
    v128.store(output, finishUnsigned8(sumFetch(group + 8)), 32);
    v128.store(output, finishUnsigned8(sumFetch(group + 12)), 48);
  }
}

/** Filters a fetch's only group to bytes. For every T, rounding 255 times the float result gives (T + 128) >> 8. */
export function filterRgba8ToBytes(group: usize, bytes: usize, output: usize): void {
  const half = i32x4.splat(0x800080);
  for (const end = group + bytes; group < end; group += 16, output += 16) {
    const first = i16x8.add(i16x8.narrow_i32x4_u(sumFetch(group), sumFetch(group + 4)), half);
    const second = i16x8.add(i16x8.narrow_i32x4_u(sumFetch(group + 8), sumFetch(group + 12)), half);
    v128.store(output, i8x16.narrow_i16x8_u(i16x8.shr_u(first, 8), i16x8.shr_u(second, 8)));
  }
}
