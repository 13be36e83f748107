// The float filters ignore rare cases for speed: NaN, infinities, tiny taps and the sign of a zero. When a filter
// reports that one may be present, this stage fixes the signs that it can, and sends the other lanes to the scalar
// path.

import { Addressing } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { EXPONENT, QUAD_BYTES, TAP, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { sampleLane } from '../../scalar/lane';
import { addressingOn, crossesFaces } from '../coords/axes';
import { TINY_EXPONENT } from './float';
import { SIGN_BIT, isMinusZeroOrDenormal, notFinite, zero } from '../vector';

/** All ones where a tap counts as −0. @inline */
function isMinusZero(taps: usize): v128 {
  return isMinusZeroOrDenormal(v128.load(taps));
}

/** Recomputes, on the scalar path, every fetch that has a result that is not finite. */
export function redoNotFinite(batch: BatchState, bytes: usize, output: usize): void {
  const channelShift = batch.texture.channels >> 1;
  for (let k: usize = 0; k < bytes; k += 16) {
    let lanes = i32x4.bitmask(notFinite(v128.load(output + k)));
    while (lanes != 0) {
      const first = ctz(lanes) & -batch.texture.channels;
      const offset = k + 4 * first;
      sampleLane(batch, offset >> channelShift, output + offset, false);
      lanes &= -1 << (first + batch.texture.channels);
    }
  }
}

/**
 * Gives zero results their sign. The hardware returns −0 only if every tap that it reads is −0. A tap with weight is
 * always read, and a quad or a right column without weight is not. If the sign depends on any other tap, or the taps
 * are tiny, the result is set to NaN so that the scalar path recomputes it.
 */
export function fixUpSpecialValues(
  batch: BatchState,
  quads: usize,
  count: i32,
  isOneLevel: bool,
  bytes: usize,
  output: usize,
): void {
  // A right column without weight has fraction 0 and is not read. That does not follow if rounding may have removed its
  // weight: with two levels, at a cube's corner, or where mirroring flips the ties of a 3D fetch.
  const mayBeFlipped = count > 1 && addressingOn(batch, 0) == Addressing.Mirror;
  const zeroWeightMeansUnread = i32x4.splat(isOneLevel && !crossesFaces(batch) && !mayBeFlipped ? -1 : 0);
  for (let k: usize = 0; k < bytes; k += 16) {
    let weightedNegative = i32x4.splat(-1);
    let leftNegative = i32x4.splat(-1);
    let rightNegative = i32x4.splat(-1);

    let rightWeight = zero();
    let tiny = zero();
    for (let p = quads + k, end = p + <usize>count * QUAD_BYTES; p < end; p += QUAD_BYTES) {
      const left = v128.or(v128.load(p, WEIGHT), v128.load(p, WEIGHT + 2 * WIDE_BUFFER));
      const right = v128.or(v128.load(p, WEIGHT + WIDE_BUFFER), v128.load(p, WEIGHT + 3 * WIDE_BUFFER));
      const unread = i32x4.eq(v128.or(left, right), zero());
      for (let tap = p; tap < p + 4 * WIDE_BUFFER; tap += WIDE_BUFFER) {
        const negative = v128.or(isMinusZero(tap + TAP), i32x4.eq(v128.load(tap, WEIGHT), zero()));
        weightedNegative = v128.and(weightedNegative, negative);
      }
      const lefts = v128.and(isMinusZero(p + TAP), isMinusZero(p + TAP + 2 * WIDE_BUFFER));
      const rights = v128.and(isMinusZero(p + TAP + WIDE_BUFFER), isMinusZero(p + TAP + 3 * WIDE_BUFFER));
      leftNegative = v128.and(leftNegative, v128.or(lefts, unread));
      rightNegative = v128.and(rightNegative, v128.or(rights, unread));

      rightWeight = v128.or(rightWeight, right);
      tiny = v128.or(
        tiny,
        i32x4.lt_u(i32x4.sub(v128.load(p, EXPONENT), i32x4.splat(1)), i32x4.splat(TINY_EXPONENT - 1)),
      );
    }

    rightNegative = v128.or(rightNegative, v128.and(i32x4.eq(rightWeight, zero()), zeroWeightMeansUnread));
    const allNegative = v128.and(leftNegative, rightNegative);

    const result = v128.load(output + k);
    const undecided = v128.andnot(weightedNegative, allNegative);
    v128.store(
      output + k,
      v128.or(v128.or(result, v128.and(allNegative, i32x4.splat(SIGN_BIT))), v128.or(undecided, tiny)),
    );
  }
  redoNotFinite(batch, bytes, output);
}
