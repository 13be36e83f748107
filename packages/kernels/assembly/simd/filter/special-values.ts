// The float filters skip what is rare: NaN, infinities, tiny taps and the sign of a zero. When one suspects any of
// these, this stage settles the signs that it can, and hands the other lanes to the scalar path.

import { Addressing } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { EXPONENT, GROUP_BYTES, TAP, WEIGHT, WIDE_PLANE } from '../../layout/workspace';
import { sampleLane } from '../../scalar/lane';
import { addressingOn, crossesFaces } from '../coords/axes';
import { TINY_EXPONENT } from './float';
import { SIGN_BIT, isMinusZeroOrDenormal, notFinite, zero } from '../vector';

/** All ones where a tap counts as −0. @inline */
function isMinusZero(taps: usize): v128 {
  return isMinusZeroOrDenormal(v128.load(taps));
}

/** Redoes on the scalar path every fetch with a result that is not finite. */
export function redoNotFinite(job: Job, bytes: usize, output: usize): void {
  const channelShift = job.texture.channels >> 1;
  for (let k: usize = 0; k < bytes; k += 16) {
    let lanes = i32x4.bitmask(notFinite(v128.load(output + k)));
    while (lanes != 0) {
      const first = ctz(lanes) & -job.texture.channels;
      const offset = k + 4 * first;
      sampleLane(job, offset >> channelShift, output + offset, false);
      lanes &= -1 << (first + job.texture.channels);
    }
  }
}

/**
 * A zero is negative only if every tap that is read is −0. Taps with weight are read, and those of a group or a column
 * with none are not; where the answer hangs on one of the rest, the result becomes NaN and is redone.
 */
export function settleSuspects(
  job: Job,
  groups: usize,
  count: i32,
  isOneLevel: bool,
  bytes: usize,
  output: usize,
): void {
  // A right column without weight has fraction 0, unless the shares of levels or of a cube's corner were rounded too,
  // or a mirror has turned the ties of a volume's slices against it.
  const mayBeFlipped = count > 1 && addressingOn(job, 0) == Addressing.Mirror;
  const columnsTell = i32x4.splat(isOneLevel && !crossesFaces(job) && !mayBeFlipped ? -1 : 0);
  for (let k: usize = 0; k < bytes; k += 16) {
    let weightedNegative = i32x4.splat(-1);
    let leftNegative = i32x4.splat(-1);
    let rightNegative = i32x4.splat(-1);

    let rightWeight = zero();
    let tiny = zero();
    for (let p = groups + k, end = p + <usize>count * GROUP_BYTES; p < end; p += GROUP_BYTES) {
      const left = v128.or(v128.load(p, WEIGHT), v128.load(p, WEIGHT + 2 * WIDE_PLANE));
      const right = v128.or(v128.load(p, WEIGHT + WIDE_PLANE), v128.load(p, WEIGHT + 3 * WIDE_PLANE));
      const unread = i32x4.eq(v128.or(left, right), zero());
      for (let tap = p; tap < p + 4 * WIDE_PLANE; tap += WIDE_PLANE) {
        const negative = v128.or(isMinusZero(tap + TAP), i32x4.eq(v128.load(tap, WEIGHT), zero()));
        weightedNegative = v128.and(weightedNegative, negative);
      }
      const lefts = v128.and(isMinusZero(p + TAP), isMinusZero(p + TAP + 2 * WIDE_PLANE));
      const rights = v128.and(isMinusZero(p + TAP + WIDE_PLANE), isMinusZero(p + TAP + 3 * WIDE_PLANE));
      leftNegative = v128.and(leftNegative, v128.or(lefts, unread));
      rightNegative = v128.and(rightNegative, v128.or(rights, unread));

      rightWeight = v128.or(rightWeight, right);
      tiny = v128.or(
        tiny,
        i32x4.lt_u(i32x4.sub(v128.load(p, EXPONENT), i32x4.splat(1)), i32x4.splat(TINY_EXPONENT - 1)),
      );
    }

    rightNegative = v128.or(rightNegative, v128.and(i32x4.eq(rightWeight, zero()), columnsTell));
    const allNegative = v128.and(leftNegative, rightNegative);

    const result = v128.load(output + k);
    const undecided = v128.andnot(weightedNegative, allNegative);
    v128.store(
      output + k,
      v128.or(v128.or(result, v128.and(allNegative, i32x4.splat(SIGN_BIT))), v128.or(undecided, tiny)),
    );
  }
  redoNotFinite(job, bytes, output);
}
