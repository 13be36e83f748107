// Converts rows of texels to and from float64 values that can be averaged, four values at a time.
//
// `srgbTables` is 0, or the address of 256 float64 with the linear light of each sRGB byte, followed by 256 with the
// least linear light that rounds to each byte. As in a fetch, the curve applies to every channel but alpha.
import { Component } from '../../src/codes';
import {
  evenLanes,
  EXPONENT_BITS,
  fillBuffer,
  fromDoubles,
  highDoubles,
  highHalves,
  lowDoubles,
  twoPairs,
} from '../simd/vector';
import { colorLanes } from './color';

/** log2 of the bytes of four values. @inline */
function groupShift(component: Component): i32 {
  if (component <= Component.S8 || component == Component.Packed) return 2;
  return component <= Component.S16 || component == Component.F16 ? 3 : 4;
}

/** Moving a half's fields to a float's places divides its value by this, 2^112, even if it is a denormal. */
const HALF_BIAS = 0x77800000;

/** @inline */
function fromHalves(halves: v128): v128 {
  const fields = i32x4.shl(v128.and(halves, i32x4.splat(0x7fff)), 13);
  const special = v128.and(i32x4.ge_s(fields, i32x4.splat(0x7c00 << 13)), i32x4.splat(EXPONENT_BITS));
  const sign = i32x4.shl(i32x4.shr_u(halves, 15), 31);
  return v128.or(v128.or(f32x4.mul(fields, i32x4.splat(HALF_BIAS)), special), sign);
}

/** Four stored values as 32-bit integers or floats. @inline */
function loadWords(from: usize, component: Component): v128 {
  if (component == Component.U8) return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(from)));
  if (component == Component.S8) return i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(from)));
  if (component == Component.U16) return v128.load16x4_u(from);
  if (component == Component.S16) return v128.load16x4_s(from);
  if (component == Component.F16) return fromHalves(v128.load16x4_u(from));
  if (component != Component.Packed) return v128.load(from);
  const word = load<u32>(from);
  return v128.and(i32x4(word, word >> 10, word >> 20, word >> 30), i32x4.splat(1023));
}

/** Starts `count` sums from −0, because +0 + −0 is +0, which would lose the sign of an image of negative zeros. */
export function clearSums(sums: usize, count: i32): void {
  fillBuffer(sums, 8 * count, f64x2.splat(-0.0));
}

/** @inline */
function addPair(sums: usize, values: v128, weight: f64): void {
  v128.store(sums, f64x2.add(v128.load(sums), f64x2.mul(values, f64x2.splat(weight))));
}

/** Adds `count` stored values, times `weight`, to the sums. */
export function addTexels(
  sums: usize,
  from: usize,
  count: i32,
  weight: f64,
  component: Component,
  channels: i32,
  srgbTables: usize,
): void {
  for (const end = sums + 8 * count; sums < end; sums += 32, from += 1 << groupShift(component)) {
    const words = loadWords(from, component);
    let low = f64x2.convert_low_i32x4_s(words);
    let high = f64x2.convert_low_i32x4_s(highHalves(words, words));
    if (component == Component.F16 || component == Component.F32) {
      low = lowDoubles(words);
      high = highDoubles(words);
    } else if (component == Component.U32) {
      low = f64x2.convert_low_i32x4_u(words);
      high = f64x2.convert_low_i32x4_u(highHalves(words, words));
    } else if (srgbTables) {
      const first = twoPairs(srgbTables + 8 * <usize>load<u8>(from), srgbTables + 8 * <usize>load<u8>(from, 1));
      const last = twoPairs(srgbTables + 8 * <usize>load<u8>(from, 2), srgbTables + 8 * <usize>load<u8>(from, 3));
      low = channels == 2 ? v128.shuffle<f64>(first, low, 0, 3) : first;
      high = channels == 1 ? last : v128.shuffle<f64>(last, high, 0, 3);
    }
    addPair(sums, low, weight);
    addPair(sums + 16, high, weight);
  }
}

/** Adds `count` float64 values, times `weight`, to the sums. */
export function addValues(sums: usize, from: usize, count: i32, weight: f64): void {
  for (const end = sums + 8 * count; sums < end; sums += 16, from += 16) addPair(sums, v128.load(from), weight);
}

/** Rounds halves up, as `Math.round` does. Adding 1.5 · 2^52 then leaves the integer in each lane's low word. @inline */
function toIntegers(values: v128): v128 {
  const above = f64x2.ceil(values);
  const excess = v128.and(f64x2.gt(f64x2.sub(above, f64x2.splat(0.5)), values), f64x2.splat(1));
  return f64x2.add(f64x2.sub(above, excess), f64x2.splat(6755399441055744));
}

/** Rounds magnitudes to a half's precision, ties to even, by adding and removing a number 2^42 times as large. @inline */
function toHalfPrecision(values: v128): v128 {
  const size = f64x2.pmin(f64x2.abs(values), f64x2.splat(65536));
  const power = v128.and(f64x2.pmax(size, f64x2.splat(1.0 / 16384)), f64x2.splat(Infinity));
  const magic = f64x2.mul(power, f64x2.splat(4398046511104));
  return f64x2.sub(f64x2.add(size, magic), magic);
}

/** @inline */
function toHalves(low: v128, high: v128): v128 {
  const sizes = fromDoubles(toHalfPrecision(low), toHalfPrecision(high));
  const fields = i32x4.shr_u(f32x4.div(sizes, i32x4.splat(HALF_BIAS)), 13);
  const sign = i32x4.shl(i32x4.shr_u(fromDoubles(low, high), 31), 15);
  return v128.bitselect(v128.or(fields, sign), i32x4.splat(0x7e00), f32x4.eq(sizes, sizes));
}

/** Binary search for the sRGB byte of each of four values. @inline */
function toSrgbBytes(from: usize, thresholds: usize): v128 {
  let codes = i32x4.splat(0);
  for (let step = 128; step > 0; step >>= 1) {
    const at = thresholds + 8 * step;
    const first = twoPairs(at + 8 * i32x4.extract_lane(codes, 0), at + 8 * i32x4.extract_lane(codes, 1));
    const last = twoPairs(at + 8 * i32x4.extract_lane(codes, 2), at + 8 * i32x4.extract_lane(codes, 3));
    const reached = evenLanes(f64x2.ge(v128.load(from), first), f64x2.ge(v128.load(from, 16), last));
    codes = v128.or(codes, v128.and(reached, i32x4.splat(step)));
  }
  return codes;
}

/** Rounds exactly `count` values to a component, and stores them. It overwrites the values. */
export function storeTexels(
  to: usize,
  from: usize,
  count: i32,
  component: Component,
  channels: i32,
  srgbTables: usize,
): void {
  const shift = groupShift(component);
  for (; count > 0; count -= 4, from += 32, to += 1 << shift) {
    const low = v128.load(from);
    const high = v128.load(from, 16);
    let words: v128;
    if (component == Component.F32) words = fromDoubles(low, high);
    else if (component == Component.F16) words = toHalves(low, high);
    else words = evenLanes(toIntegers(low), toIntegers(high));
    if (srgbTables) words = v128.bitselect(toSrgbBytes(from, srgbTables + 2048), words, colorLanes(channels));

    // A last group that is not full is packed over its own values, and only part of it is copied.
    const target = count < 4 ? from : to;
    if (component == Component.Packed) {
      const fields = i32x4.mul(words, i32x4(1, 1 << 10, 1 << 20, 1 << 30));
      const pairs = v128.or(fields, highHalves(fields, fields));
      store<u32>(target, i32x4.extract_lane(pairs, 0) | i32x4.extract_lane(pairs, 1));
    } else if (shift == 2) v128.store32_lane(target, i8x16.swizzle(words, i32x4.splat(0x0c080400)), 0);
    else if (shift == 3) v128.store64_lane(target, i8x16.swizzle(words, i64x2.splat(0x0d0c090805040100)), 0);
    else v128.store(target, words);
    if (count < 4) memory.copy(to, from, (count << shift) >> 2);
  }
}
