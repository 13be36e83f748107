// Runs the filter for floats, half floats or sRGB codes on quads whose taps and weights are loaded. `bytes` is the
// length of their buffers. Each function returns whether any lane may have a special value.
import { Component } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { EXPONENT, QUADS, SUM_HIGH, TOTAL, TOTAL_EXPONENT } from '../layout/workspace';
import { ACCUMULATOR_BITS, accumulateFloats, accumulateHalves } from './filter/accumulate';
import { findExponents, roundSums, sumTaps } from './filter/float';
import { finishHalves, halfOrSrgbKeptBits, sumHalfOrSrgbQuad } from './filter/half-srgb';

/** Fills a quad's sum and exponent. @inline */
export function sumFloatQuad(batch: BatchState, quad: usize, bytes: usize): bool {
  if (batch.texture.component != Component.F32) return sumHalfOrSrgbQuad(batch, quad, bytes);
  const special = findExponents(quad, bytes);
  sumTaps(quad, bytes);
  return special;
}

/** Rounds the accumulated totals of half floats or sRGB codes, and writes the results. */
export function finishHalfTotals(batch: BatchState, bytes: usize, output: usize): bool {
  const shift = halfOrSrgbKeptBits(batch.texture) + ACCUMULATOR_BITS;
  return finishHalves(batch, batch.at(TOTAL), batch.at(TOTAL_EXPONENT), shift, bytes, output);
}

/** Adds up the sums of the first 1, 2 or 4 quads, and writes the results. @inline */
export function finishFloatQuads(batch: BatchState, count: i32, bytes: usize, output: usize): bool {
  const first = batch.at(QUADS);
  if (batch.texture.component == Component.F32)
    return count == 1 ? roundSums(first, bytes, output) : accumulateFloats(batch, first, count, bytes, output);
  if (count == 1)
    return finishHalves(
      batch,
      first + SUM_HIGH,
      first + EXPONENT,
      halfOrSrgbKeptBits(batch.texture) + 8,
      bytes,
      output,
    );
  accumulateHalves(batch, first, count, bytes);
  return finishHalfTotals(batch, bytes, output);
}
