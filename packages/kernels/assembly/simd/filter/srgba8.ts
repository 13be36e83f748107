// The hardware's filter for RGBA8 texels with sRGB colours, in integers. A code's linear value is a whole number of
// 2^−14 that fits 16 bits, so truncating a tap clears low bits, and the sum is the dot product of filter/rgba8.ts.
// `weightBits` is 8 for weights in 256ths, and 10 for those of anisotropic probes.
import { Component } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { Texture } from '../../layout/texture';
import {
  BOTTOM,
  EXPONENT,
  QUAD_BYTES,
  SUM_HIGH,
  TAP,
  TOP,
  TOTAL,
  TOTAL_EXPONENT,
  WEIGHT,
  WIDE_BUFFER,
} from '../../layout/workspace';
import { LOWEST_SRGB_EXPONENT, SRGB_EXPONENTS, SRGB_VALUES } from '../../scalar/srgb';
import { evenLanes, oddLanes, toFloats, twoPairs, zero } from '../vector';

/** @inline */
export function isSrgba8(texture: Texture): bool {
  return texture.component == Component.U8 && texture.srgbChannels == 3;
}

/** @inline */
function zipLowBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** @inline */
function zipHighBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Stores one column of four fetches as offsets into SRGB_VALUES: [ r r′ g g′ b b′ a a′ ] for each fetch. @inline */
function storeColumn(to: usize, top: v128, bottom: v128): void {
  const low = zipLowBytes(top, bottom);
  const high = zipHighBytes(top, bottom);
  v128.store(to, i16x8.shl(zipLowBytes(low, zero()), 1));
  v128.store(to, i16x8.shl(zipHighBytes(low, zero()), 1), 16);
  v128.store(to, i16x8.shl(zipLowBytes(high, zero()), 1), 32);
  v128.store(to, i16x8.shl(zipHighBytes(high, zero()), 1), 48);
}

/** The larger code of each channel in a column of four fetches, among the taps that have weight. @inline */
function largestInColumn(top: v128, bottom: v128, weights: v128): v128 {
  const topUnused = i32x4.eq(i32x4.shl(weights, 16), zero());
  return i8x16.max_u(v128.andnot(top, topUnused), v128.and(bottom, i32x4.gt_s(weights, i32x4.splat(0xffff))));
}

/** For sixteen of SRGB_EXPONENTS, the mask of the low bits that a quad with that exponent drops. @inline */
function droppedBitsTable(exponents: usize): v128 {
  const steps = i8x16.sub(v128.load(exponents), i8x16.splat(<i8>LOWEST_SRGB_EXPONENT));
  return v128.swizzle(i8x16(0, 1, 3, 7, 15, 31, 63, 127, 0, 0, 0, 0, 0, 0, 0, 0), steps);
}

/** Loads a quad's codes into TAP, and fills EXPONENT with a byte per channel: the mask of the bits that it drops. */
function loadCodes(quad: usize, bytes: usize): void {
  const darker = droppedBitsTable(SRGB_EXPONENTS);
  const brighter = droppedBitsTable(SRGB_EXPONENTS + 16);
  for (let p = quad, end = quad + bytes, taps = quad + TAP; p < end; p += 16, taps += 64) {
    const top = twoPairs(load<u32>(p, TOP), load<u32>(p, TOP + 4));
    const nextTop = twoPairs(load<u32>(p, TOP + 8), load<u32>(p, TOP + 12));
    const bottom = twoPairs(load<u32>(p, BOTTOM), load<u32>(p, BOTTOM + 4));
    const nextBottom = twoPairs(load<u32>(p, BOTTOM + 8), load<u32>(p, BOTTOM + 12));
    const a = evenLanes(top, nextTop);
    const c = evenLanes(bottom, nextBottom);
    storeColumn(taps, a, c);
    const left = largestInColumn(a, c, v128.load(p, WEIGHT));
    const b = oddLanes(top, nextTop);
    const d = oddLanes(bottom, nextBottom);
    storeColumn(taps + WIDE_BUFFER, b, d);
    const largest = i8x16.max_u(left, largestInColumn(b, d, v128.load(p, WEIGHT + WIDE_BUFFER)));
    // Eight codes share an exponent. Alpha is given the darkest, which drops nothing.
    const group = v128.and(i32x4.shr_u(largest, 3), i32x4.splat(0x1f1f1f));
    const dropped = v128.or(v128.swizzle(darker, group), v128.swizzle(brighter, i8x16.sub(group, i8x16.splat(16))));
    v128.store(p, dropped, EXPONENT);
  }
}

/** Looks up the colours of one column of a fetch. The alphas stay as they are, which is doubled. @inline */
function lookUpColumn(column: usize): v128 {
  let values = v128.load16_lane(load<u16>(column), v128.load(column), 0, SRGB_VALUES);
  values = v128.load16_lane(load<u16>(column, 2), values, 1, SRGB_VALUES);
  values = v128.load16_lane(load<u16>(column, 4), values, 2, SRGB_VALUES);
  values = v128.load16_lane(load<u16>(column, 6), values, 3, SRGB_VALUES);
  values = v128.load16_lane(load<u16>(column, 8), values, 4, SRGB_VALUES);
  return v128.load16_lane(load<u16>(column, 10), values, 5, SRGB_VALUES);
}

/** Fills a quad's SUM_HIGH with an integer per channel, and its EXPONENT. Its weights must be packed. */
export function sumSrgba8(quad: usize, bytes: usize): void {
  loadCodes(quad, bytes);
  for (let p = quad, end = quad + bytes, wide = quad; p < end; p += 4, wide += 16) {
    const masks = v128.load32_zero(p, EXPONENT);
    const dropped = i16x8.extend_low_i8x16_u(zipLowBytes(masks, masks));
    const left = i32x4.dot_i16x8_s(v128.andnot(lookUpColumn(wide + TAP), dropped), v128.load32_splat(p, WEIGHT));
    const rights = v128.andnot(lookUpColumn(wide + TAP + WIDE_BUFFER), dropped);
    v128.store(wide, i32x4.add(left, i32x4.dot_i16x8_s(rights, v128.load32_splat(p, WEIGHT + WIDE_BUFFER))), SUM_HIGH);
  }
}

/**
 * Adds `count` quads to TOTAL in one round of the adder. Its unit is 2^−22 until a tap has an exponent of −2 or more, and
 * 2^−18 from then on. TOTAL_EXPONENT keeps the masks of EXPONENT so far.
 */
export function accumulateSrgba8(batch: BatchState, quads: usize, count: i32, isFirst: bool, weightBits: i32): void {
  const fine = i32x4((1 << (weightBits - 8)) - 1, (1 << (weightBits - 8)) - 1, (1 << (weightBits - 8)) - 1, 0);
  const coarse = i32x4.splat((16 << (weightBits - 8)) - 1);
  const span = <usize>count * QUAD_BYTES;
  for (let lane: usize = 0; lane < batch.bytes; lane += 4) {
    let masks = isFirst ? 0 : load<u32>(batch.at(lane), TOTAL_EXPONENT);
    for (let p = quads + lane, end = p + span; p < end; p += QUAD_BYTES) masks |= load<u32>(p, EXPONENT);
    store<u32>(batch.at(lane), masks, TOTAL_EXPONENT);
    const isCoarse = i32x4.gt_s(v128.and(i32x4.splat(masks), i32x4(8, 8 << 8, 8 << 16, 0)), zero());
    const dropped = v128.or(fine, v128.and(coarse, isCoarse));
    let total = isFirst ? zero() : v128.andnot(v128.load(batch.at(4 * lane), TOTAL), dropped);
    for (let p = quads + 4 * lane, end = p + span; p < end; p += QUAD_BYTES) {
      total = i32x4.add(total, v128.andnot(v128.load(p, SUM_HIGH), dropped));
    }
    v128.store(batch.at(4 * lane), total, TOTAL);
  }
}

/** Writes the results for the sums in the buffer `sums`. Colours are rounded to half precision, ties away from zero. */
export function finishSrgba8(sums: usize, bytes: usize, output: usize, weightBits: i32): void {
  const one = <f32>(16384 << weightBits);
  const divisors = f32x4(one, one, one, 65535);
  const half = i32x4.splat(1 << weightBits);
  for (const end = sums + bytes; sums < end; sums += 16, output += 16) {
    const sum = v128.load(sums);
    // Alpha is widened to 16 bits as in `finishUnsigned8`, and halved.
    const alpha = i32x4.shr_u(i32x4.add(i32x4.add(i32x4.shl(sum, 8), sum), half), weightBits + 1);
    const values = f32x4.div(toFloats(v128.shuffle<i32>(sum, alpha, 0, 1, 2, 7)), divisors);
    v128.store(
      output,
      v128.andnot(i32x4.add(values, i32x4(0x1000, 0x1000, 0x1000, 0)), i32x4(0x1fff, 0x1fff, 0x1fff, 0)),
    );
  }
}
