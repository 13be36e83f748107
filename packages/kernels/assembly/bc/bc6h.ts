import { DELTA_BITS, FIELDS, layoutOf } from './bc6h-modes';
import { bitsFrom, lowBits, texelAddress, weightOf } from './bptc';
import { anchorsOf, subsetsOf } from './partitions';

const HALF_ONE = 0x3c00;

function signExtend(value: i32, bits: i32): i32 {
  return (value << (32 - bits)) >> (32 - bits);
}

/** Unquantises an endpoint of `bits` bits to the full 16-bit range. */
function unquantize(value: i32, bits: i32, signed: bool): i32 {
  if (bits == 16 || value == 0) return value;
  const sizeBits = signed ? bits - 1 : bits;
  const size = abs(value);
  const largest = signed ? 0x7fff : 0xffff;
  const widened = size >= (1 << sizeBits) - 1 ? largest : (2 * size + 1) << (15 - bits);
  return value < 0 ? -widened : widened;
}

/** One channel of endpoint `index`. `stored` holds that channel of all four endpoints, 16 bits each. */
function endpointChannel(stored: u64, index: i32, channel: usize, layout: usize, signed: bool): i32 {
  const bits = <i32>load<u16>(layout);
  const deltaBits = <i32>load<u16>(layout + DELTA_BITS + 2 * channel);
  let value = lowBits(stored >> (<u64>(16 * index)), 16);
  if (index > 0 && deltaBits > 0) value = lowBits(stored + <u64>signExtend(value, deltaBits), bits);
  return unquantize(signed ? signExtend(value, bits) : value, bits, signed);
}

/** Endpoint `index` as the lanes [ r | g | b | 0 ]. */
function endpoint(red: u64, green: u64, blue: u64, index: i32, layout: usize, signed: bool): v128 {
  return i32x4(
    endpointChannel(red, index, 0, layout, signed),
    endpointChannel(green, index, 1, layout, signed),
    endpointChannel(blue, index, 2, layout, signed),
    0,
  );
}

/** Scales interpolated values by 31/64 (31/32 if signed), which gives the bits of half floats. */
/** @inline */
function toHalves(value: v128, signed: bool): v128 {
  const size = i32x4.shr_u(i32x4.mul(i32x4.abs(value), i32x4.splat(31)), signed ? 5 : 6);
  // The hardware departs from the specification here: a negative value whose magnitude scales to 0 gives +0.
  const negative = v128.and(i32x4.shr_s(value, 31), i32x4.gt_s(size, i32x4.splat(0)));
  return v128.or(size, v128.and(negative, i32x4.splat(0x8000)));
}

/** Decodes one BC6H block to four half floats per texel. Alpha is always 1. */
export function decodeBc6h(block: usize, dst: usize, pitch: usize, signed: bool): void {
  const first = <i32>load<u8>(block);
  let position = first & 2 ? 5 : 2;
  const mode = lowBits(first, position);
  const layout = layoutOf(mode);
  if (!layout) {
    for (let texel = 0; texel < 16; texel++) store<u64>(texelAddress(dst, pitch, texel, 8), (<u64>HALF_ONE) << 48);
    return;
  }

  let red: u64 = 0;
  let green: u64 = 0;
  let blue: u64 = 0;
  for (let entry = layout + FIELDS; load<u16>(entry); entry += 2) {
    const field = <i32>load<u16>(entry);
    const length = field & 15;
    const shift = 16 * (field >> 12) + ((field >> 4) & 15);
    const placed = (<u64>lowBits(bitsFrom(block, position), length)) << (<u64>shift);
    const channel = (field >> 8) & 15;
    if (channel == 0) red |= placed;
    else if (channel == 1) green |= placed;
    else blue |= placed;
    position += length;
  }

  const subsetCount = (mode & 3) == 3 ? 1 : 2;
  const partition = lowBits(bitsFrom(block, position), 5);
  const subsets = subsetsOf(subsetCount, partition);
  const anchors = anchorsOf(subsetCount, partition);
  const indexBits = subsetCount == 1 ? 4 : 3;
  for (let subset = 0; subset < subsetCount; subset++) {
    const start = endpoint(red, green, blue, 2 * subset, layout, signed);
    const span = i32x4.sub(endpoint(red, green, blue, 2 * subset + 1, layout, signed), start);
    let indices = bitsFrom(block, subsetCount == 1 ? position : position + 5);
    for (let texel = 0; texel < 16; texel++) {
      const length = indexBits - ((anchors >> texel) & 1);
      const weight = weightOf(lowBits(indices, length), indexBits);
      indices >>= <u64>length;
      if (((subsets >> (2 * texel)) & 3) != subset) continue;
      const step = i32x4.shr_s(i32x4.add(i32x4.mul(span, i32x4.splat(weight)), i32x4.splat(32)), 6);
      const halves = i32x4.replace_lane(toHalves(i32x4.add(start, step), signed), 3, HALF_ONE);
      v128.store64_lane(texelAddress(dst, pitch, texel, 8), i16x8.narrow_i32x4_u(halves, halves), 0);
    }
  }
}
