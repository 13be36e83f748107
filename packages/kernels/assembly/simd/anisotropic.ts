// Filters a tile of anisotropic fetches. Each probe is a quad that goes through the ordinary address, load and filter
// stages, and is then added to the totals.
import { BatchFlags, Component, TextureFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { Texture, componentShift, decodedShift } from '../layout/texture';
import { LOG2_ANISOTROPY, QUADS, QUAD_BYTES, SUM_HIGH, TAP, TOTAL, WEIGHT, WIDE_BUFFER } from '../layout/workspace';
import { holdsFloats, isSigned } from '../scalar/texel';
import { addressEdges } from './address/edges';
import { addressAndWeigh } from './address/interior';
import { crossesFaces } from './coords/axes';
import { accumulateRound, clearTotals } from './filter/accumulate';
import { TINY_EXPONENT, largestExponent, specialValueKey } from './filter/float';
import { flipOffset, sumNarrowQuad } from './filter/integer';
import { sumRgba8 } from './filter/rgba8';
import { redoNotFinite } from './filter/special-values';
import { accumulateSrgba8, finishSrgba8, isSrgba8, sumSrgba8 } from './filter/srgba8';
import { isRgba8, loadAddressedQuad } from './filtered';
import { finishHalfTotals, sumFloatQuad } from './float-quads';
import { useLaneLevels } from './lod/geometry';
import { WEIGHT_UNIT, placeProbes, planLines } from './lod/probes';
import { EXPONENT_BITS, toFloats } from './vector';

/** Whether the stages here suit the batch. The totals of 32-bit integers would overflow in 1024ths. */
export function hasAnisotropicStages(batch: BatchState): bool {
  const texture = batch.texture;
  if (batch.uses(BatchFlags.Float32 | BatchFlags.Float64) || crossesFaces(batch)) return false;
  if (texture.srgbChannels > 0) return isSrgba8(texture);
  return holdsFloats(texture) || componentShift(texture.component) < 2;
}

/** Whether any lane of the tile needs more than one probe. */
export function isAnisotropic(batch: BatchState): bool {
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    if (v128.any_true(v128.load(p, LOG2_ANISOTROPY))) return true;
  }
  return false;
}

/** Addresses a probe. Packed weights come out in 1024ths, and float ones in 256ths with a fraction. */
function addressProbe(batch: BatchState, quad: usize, probe: i32, packed: bool): void {
  const outside = placeProbes(batch, probe);
  addressAndWeigh(batch, quad, packed);
  if (outside != 0 || batch.texture.component == Component.Packed) addressEdges(batch, quad, packed, outside);
  for (let weights = quad + WEIGHT; weights < quad + WEIGHT + (packed ? 2 : 4) * WIDE_BUFFER; weights += WIDE_BUFFER) {
    for (let p = weights, end = p + batch.bytes, units = batch.at(WEIGHT_UNIT); p < end; p += 16, units += 16) {
      const unit = v128.load(units);
      if (packed) v128.store(p, i32x4.mul(v128.load(p), unit));
      else v128.store(p, f32x4.mul(v128.load(p), f32x4.mul(toFloats(unit), f32x4.splat(0.25))));
    }
  }
}

/** Sets a quad's sum to NaN where its taps are tiny or may be −0, so that the scalar path recomputes those lanes. */
function poisonSpecialValues(quad: usize, bytes: usize): void {
  for (let p = quad, end = quad + bytes; p < end; p += 16) {
    const key = specialValueKey(largestExponent(p, i32x4.splat(EXPONENT_BITS)), v128.load(p, TAP));
    v128.store(p, v128.or(v128.load(p, SUM_HIGH), i32x4.lt_u(key, i32x4.splat(TINY_EXPONENT - 1))), SUM_HIGH);
  }
}

function sumProbe(batch: BatchState, quad: usize, probe: i32, isFirst: bool): void {
  const texture = batch.texture;
  const bytes = batch.bytes * texture.channels;
  const packed = !holdsFloats(texture);
  addressProbe(batch, quad, probe, packed);
  if (isSrgba8(texture)) {
    sumSrgba8(quad, batch.bytes);
  } else if (isRgba8(texture)) {
    sumRgba8(batch, quad, isFirst);
  } else {
    loadAddressedQuad(batch, quad, packed);
    if (packed) sumNarrowQuad(batch, quad, bytes, isFirst);
    else if (sumFloatQuad(batch, quad, bytes)) poisonSpecialValues(quad, bytes);
  }
}

/** The SIMD version of `finishIntegerSum`, for totals in 1024ths. @inline */
function finishTotals(texture: Texture, totals: v128): v128 {
  const isNormalized = texture.has(TextureFlags.NormalizedRead);
  if (isNormalized && texture.component == Component.U8) totals = i32x4.add(i32x4.shl(totals, 8), totals);
  let rounded = i32x4.shr_s(i32x4.add(totals, i32x4.splat(512)), 10);
  if (!isNormalized) return rounded;
  if (texture.component == Component.S8) {
    const correction = i32x4.add(i32x4.add(i32x4.shr_s(totals, 6), i32x4.shr_s(totals, 14)), i32x4.splat(4));
    rounded = i32x4.shr_s(i32x4.add(i32x4.add(totals, totals), correction), 3);
  }
  return f32x4.div(toFloats(i32x4.max_s(rounded, i32x4.splat(-32767))), f32x4.splat(isSigned(texture) ? 32767 : 65535));
}

function finishProbes(batch: BatchState, bytes: usize, output: usize): void {
  const texture = batch.texture;
  if (isSrgba8(texture)) {
    finishSrgba8(batch.at(TOTAL), bytes, output, 10);
  } else if (holdsFloats(texture)) {
    if (texture.component == Component.F16) finishHalfTotals(batch, bytes, output);
    redoNotFinite(batch, bytes, output);
  } else {
    // `sumNarrowQuad` has made up for its offset on 256 of the 1024 parts.
    const offset = i32x4.splat(768 * flipOffset(texture.component));
    for (let k: usize = 0; k < bytes; k += 16) {
      v128.store(output + k, finishTotals(texture, i32x4.add(v128.load(batch.at(k), TOTAL), offset)));
    }
  }
}

/** Filters a tile on one or two mip levels, and writes a word per channel. */
export function filterAnisotropicTile(batch: BatchState, levels: i32, output: usize): void {
  const texture = batch.texture;
  const bytes = batch.bytes * texture.channels;
  const inRounds = holdsFloats(texture) || isSrgba8(texture);
  const perRound = !inRounds ? 1 : decodedShift(texture) <= 2 ? 4 : 2;
  if (holdsFloats(texture)) clearTotals(batch, bytes);
  for (let level = 0; level < levels; level++) {
    useLaneLevels(batch, level == 1);
    // The float adder takes quads in pairs.
    const probes = (planLines(batch, level == 1) + i32(inRounds)) & ~i32(inRounds);
    for (let first = 0; first < probes; first += perRound) {
      const count = min(perRound, probes - first);
      const isFirst = level + first == 0;
      for (let k = 0; k < count; k++) sumProbe(batch, batch.at(QUADS + <usize>k * QUAD_BYTES), first + k, isFirst);
      if (isSrgba8(texture)) accumulateSrgba8(batch, batch.at(QUADS), count, isFirst, 10);
      else if (inRounds) accumulateRound(batch, count, bytes, output, level + 1 == levels && first + count == probes);
    }
  }
  finishProbes(batch, bytes, output);
}
