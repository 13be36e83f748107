// The direct path's filters for one float channel. They follow filter/float.ts, but weigh 16-bit integers with dot
// products, which suits the packed weights and leaves the floating-point adders free. `p` is the quad's address plus the
// offset of four fetches.
import { EXPONENT, TAP, TOP, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { lerpPairs } from '../filter/f32';
import { HIGH_MAGIC, hasSpecialValues, roundSum, specialValueKey, truncationScale } from '../filter/float';
import { INTEGER_MAGIC, highHalves, lowHalves, notFinite, toFloats, twoPairs, zero, zipPairs } from '../vector';

/** The pairs of two fetches, as `[ left left right right ]`, in the row `down` bytes below their first tap. @inline */
function pairsAt(p: usize, down: usize): v128 {
  return zipPairs(load<u32>(p, TOP) + down, load<u32>(p, TOP + 4) + down);
}

/** In each word, the low half of `low` and the high half of `high`. @inline */
function joinHalves(low: v128, high: v128): v128 {
  return v128.shuffle<u16>(low, high, 0, 9, 2, 11, 4, 13, 6, 15);
}

/** Packs the low halves of a column's two taps like its weights. @inline */
function packColumn(top: v128, bottom: v128): v128 {
  return joinHalves(top, i32x4.shl(bottom, 16));
}

/** Σ weight · value over two packed columns of signed values. @inline */
function weighColumns(p: usize, left: v128, right: v128): v128 {
  const leftSum = i32x4.dot_i16x8_s(left, v128.load(p, WEIGHT));
  return i32x4.add(leftSum, i32x4.dot_i16x8_s(right, v128.load(p, WEIGHT + WIDE_BUFFER)));
}

/**
 * Not 0 unless a tap is one of the 65536 whole numbers that `magic` takes to a word's low half. It rebuilds the tap from
 * that half alone, so a fraction, a number out of range, NaN and −0 all come back with other bits. @inline
 */
function misfit(taps: v128, magic: v128): v128 {
  return v128.xor(taps, f32x4.sub(joinHalves(f32x4.add(taps, magic), f32x4.splat(INTEGER_MAGIC)), magic));
}

/**
 * Filters from `start` on while every tap is a whole number from `lowest` to `lowest` + 65535, and returns where it stopped.
 * `lowest` is 0 or −32768. The hardware keeps 28 bits below the largest tap, so it truncates nothing from such taps, and
 * their weighted sum is below 2^24, so it rounds nothing either. No tap is −0, so a sum of 0 is +0.
 */
export function filterWholeNumbers(start: usize, end: usize, pitch: usize, toOutput: usize, lowest: i32): usize {
  const magic = f32x4.splat(INTEGER_MAGIC - <f32>lowest);
  // The dot product takes signed values, so they are centred, and the middle of the range is added back.
  const signs = i16x8.splat(i16.MIN_VALUE);
  const middle = i32x4.splat((lowest + 32768) << 8);
  for (let p = start; p < end; p += 16) {
    const top = pairsAt(p, 0);
    const nextTop = pairsAt(p + 8, 0);
    const bottom = pairsAt(p, pitch);
    const nextBottom = pairsAt(p + 8, pitch);
    const first = v128.xor(packColumn(f32x4.add(top, magic), f32x4.add(bottom, magic)), signs);
    const second = v128.xor(packColumn(f32x4.add(nextTop, magic), f32x4.add(nextBottom, magic)), signs);
    const sum = i32x4.add(weighColumns(p, lowHalves(first, second), highHalves(first, second)), middle);
    v128.store(p + toOutput, f32x4.mul(toFloats(sum), f32x4.splat(1.0 / 256)));
    // The test comes last, because V8 would not hoist the constants of any code after it.
    const topMisfit = v128.or(misfit(top, magic), misfit(nextTop, magic));
    if (v128.any_true(v128.or(topMisfit, v128.or(misfit(bottom, magic), misfit(nextBottom, magic))))) return p;
  }
  return end;
}

/** The exponent field in the high half of a float. */
const HALF_EXPONENT_BITS: i16 = 0x7f80;

/** The exponent fields of a column's two taps, packed like its weights. @inline */
function columnExponents(top: v128, bottom: v128): v128 {
  return v128.and(joinHalves(i32x4.shr_u(top, 16), bottom), i16x8.splat(HALF_EXPONENT_BITS));
}

/** Fills TAP and EXPONENT. Returns false if a tap is not finite, or a lane may have tiny taps or a result of −0. */
export function loadOrdinaryTaps(start: usize, end: usize, pitch: usize): bool {
  let lowest = i32x4.splat(-1);
  let highest = zero();
  for (let p = start; p < end; p += 16) {
    const top = pairsAt(p, 0);
    const nextTop = pairsAt(p + 8, 0);
    const bottom = pairsAt(p, pitch);
    const nextBottom = pairsAt(p + 8, pitch);
    const a = lowHalves(top, nextTop);
    const b = highHalves(top, nextTop);
    const c = lowHalves(bottom, nextBottom);
    const d = highHalves(bottom, nextBottom);
    v128.store(p, a, TAP);
    v128.store(p, b, TAP + WIDE_BUFFER);
    v128.store(p, c, TAP + 2 * WIDE_BUFFER);
    v128.store(p, d, TAP + 3 * WIDE_BUFFER);
    const left = columnExponents(a, c);
    const right = columnExponents(b, d);
    highest = i16x8.max_s(highest, i16x8.max_s(left, right));
    const rows = i16x8.max_s(
      v128.and(left, i16x8.gt_s(v128.load(p, WEIGHT), zero())),
      v128.and(right, i16x8.gt_s(v128.load(p, WEIGHT + WIDE_BUFFER), zero())),
    );
    const exponent = joinHalves(zero(), i16x8.max_s(rows, i32x4.shl(rows, 16)));
    v128.store(p, exponent, EXPONENT);
    lowest = i32x4.min_u(lowest, specialValueKey(exponent, a));
  }
  return !hasSpecialValues(lowest) && !v128.any_true(i16x8.eq(highest, i16x8.splat(HALF_EXPONENT_BITS)));
}

/** A float whose low half is the integer's nearest multiple of 2^14, in units of 2^14. @inline */
function highBits(integer: v128): v128 {
  return f32x4.add(integer, f32x4.splat(HIGH_MAGIC));
}

/** A float whose low half is the rest of the integer. Both subtractions are exact. @inline */
function lowBits(integer: v128): v128 {
  return f32x4.sub(integer, f32x4.sub(highBits(integer), f32x4.splat(HIGH_MAGIC + INTEGER_MAGIC)));
}

/**
 * Truncates and sums the taps, and puts the sum's high and low parts in place of the first two. A tap without weight may
 * not fit 28 bits, but whatever its halves hold is multiplied by 0.
 */
export function sumOrdinaryTaps(start: usize, end: usize): void {
  for (let p = start; p < end; p += 16) {
    const scale = truncationScale(v128.load(p, EXPONENT));
    const a = f32x4.trunc(f32x4.mul(v128.load(p, TAP), scale));
    const b = f32x4.trunc(f32x4.mul(v128.load(p, TAP + WIDE_BUFFER), scale));
    const c = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 2 * WIDE_BUFFER), scale));
    const d = f32x4.trunc(f32x4.mul(v128.load(p, TAP + 3 * WIDE_BUFFER), scale));
    const high = weighColumns(p, packColumn(highBits(a), highBits(c)), packColumn(highBits(b), highBits(d)));
    const low = weighColumns(p, packColumn(lowBits(a), lowBits(c)), packColumn(lowBits(b), lowBits(d)));
    v128.store(p, high, TAP);
    v128.store(p, low, TAP + WIDE_BUFFER);
  }
}

/** Rounds those sums and writes the results. A loop of its own keeps the dependency chains short. */
export function roundOrdinarySums(start: usize, end: usize, toOutput: usize): void {
  for (let p = start; p < end; p += 16) {
    const high = f32x4.mul(toFloats(v128.load(p, TAP)), f32x4.splat(16384));
    v128.store(p + toOutput, roundSum(high, toFloats(v128.load(p, TAP + WIDE_BUFFER)), v128.load(p, EXPONENT)));
  }
}

/** Interpolates with float32 precision. Returns whether every result is finite. */
export function lerpDirectly(start: usize, end: usize, pitch: usize, toOutput: usize): bool {
  let all = zero();
  for (let p = start; p < end; p += 16) {
    const top = twoPairs(load<u32>(p, TOP), load<u32>(p, TOP + 4));
    const bottom = twoPairs(load<u32>(p, TOP) + pitch, load<u32>(p, TOP + 4) + pitch);
    const nextTop = twoPairs(load<u32>(p, TOP + 8), load<u32>(p, TOP + 12));
    const nextBottom = twoPairs(load<u32>(p, TOP + 8) + pitch, load<u32>(p, TOP + 12) + pitch);
    const value = lerpPairs(top, nextTop, bottom, nextBottom, v128.load(p, WEIGHT), v128.load(p, WEIGHT + WIDE_BUFFER));
    all = f32x4.add(all, value);
    // Adding 0 keeps a row without weight from deciding the sign of a zero.
    v128.store(p + toOutput, f32x4.add(value, zero()));
  }
  return !v128.any_true(notFinite(all));
}
