// The bit reading and interpolation weights that BC6H and BC7 (together called BPTC) share.

/** The 64 bits of a 128-bit block from bit `position` on, with zeros past its end. */
/** @inline */
export function bitsFrom(block: usize, position: i32): u64 {
  const high = load<u64>(block, 8);
  const shift = u64(position);
  if (shift >= 64) return high >> (shift - 64);
  // A shift count is taken modulo 64, so the shift by 64 − shift is done in two steps.
  return (load<u64>(block) >> shift) | ((high << 1) << (63 - shift));
}

/** The low `count` bits, at most 31 of them. */
/** @inline */
export function lowBits(bits: u64, count: i32): i32 {
  return (<i32>bits) & ((1 << count) - 1);
}

/** Interpolation weights of the second endpoint, in 64ths. Those for indices of `n` bits start at entry 2^n. */
const WEIGHTS = memory.data<u8>([
  0, 0, 0, 0, 0, 21, 43, 64, 0, 9, 18, 27, 37, 46, 55, 64, 0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64,
]);

/** The second endpoint's weight, in 64ths, for an index of `indexBits` bits. */
/** @inline */
export function weightOf(index: i32, indexBits: i32): i32 {
  return <i32>load<u8>(WEIGHTS + <usize>((1 << indexBits) + index));
}

/** The output address of texel number `4y + x` of a block. */
/** @inline */
export function texelAddress(dst: usize, pitch: usize, texel: i32, texelBytes: usize): usize {
  return dst + <usize>(texel >> 2) * pitch + <usize>(texel & 3) * texelBytes;
}
