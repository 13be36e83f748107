// The one-channel block of BC3's alpha, BC4 and BC5: two endpoints and sixteen 3-bit indices.

/** What a scalar block decodes to. */
export const enum Scalar {
  Alpha8,
  Unsigned16,
  Signed16,
}

/** @inline */
function widen(kind: Scalar, value: i32): i32 {
  if (kind == Scalar.Signed16) return (32767 * value + (value < 0 ? -63 : 63)) / 127;
  return kind == Scalar.Alpha8 ? value : 257 * value;
}

/**
 * Interpolates `steps` sevenths or fifths of the way between two endpoints, with the hardware's fixed-point constants.
 */
/** @inline */
function mix(kind: Scalar, from: i32, to: i32, steps: i32, sevenths: bool): i32 {
  const distance = steps * (to - from);
  if (kind == Scalar.Alpha8) return from + (((sevenths ? 289 : 385) * distance + 1024) >> 11);
  return widen(kind, from) + (sevenths ? 36 : 48) * distance;
}

/** The block's palette of eight values, one per 16-bit lane. */
export function scalarPalette(block: usize, kind: Scalar): v128 {
  const signed = kind == Scalar.Signed16;
  const a = signed ? max(<i32>load<i8>(block), -127) : <i32>load<u8>(block);
  const b = signed ? max(<i32>load<i8>(block, 1), -127) : <i32>load<u8>(block, 1);
  const sevenths = a > b;
  return i16x8(
    <i16>widen(kind, a),
    <i16>widen(kind, b),
    <i16>mix(kind, a, b, 1, sevenths),
    <i16>mix(kind, a, b, 2, sevenths),
    <i16>mix(kind, b, a, sevenths ? 4 : 2, sevenths),
    <i16>(sevenths ? mix(kind, a, b, 4, true) : mix(kind, b, a, 1, false)),
    <i16>(sevenths ? mix(kind, b, a, 2, true) : widen(kind, signed ? -127 : 0)),
    <i16>(sevenths ? mix(kind, b, a, 1, true) : widen(kind, signed ? 127 : 255)),
  );
}

/** Decodes one row of the block, with one texel in the low half of each 32-bit lane. */
/** @inline */
export function scalarRow(block: usize, palette: v128, row: usize): v128 {
  const indices = <i32>(load<u64>(block) >> (<u64>(16 + 12 * row)));
  const index = v128.and(i32x4.shr_u(i32x4.mul(i32x4.splat(indices), i32x4(512, 64, 8, 1)), 9), i32x4.splat(7));
  // A swizzle reads 0 for the out-of-range byte 0x7f, which clears the high half.
  return i8x16.swizzle(palette, i32x4.add(i32x4.mul(index, i32x4.splat(0x0202)), i32x4.splat(0x7f7f0100)));
}
