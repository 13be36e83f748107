// Decodes the colour block of BC1, BC2 and BC3. The hardware interpolates the palette in fixed point, not by exact
// thirds and halves, and uses different constants for green than for red and blue.

/** @inline */
function opaque(red: i32, green: i32, blue: i32): i32 {
  return red | (green << 8) | (blue << 16) | (255 << 24);
}

/** @inline */
function greenOf(color: i32): i32 {
  const green = (color >> 5) & 63;
  return (green << 2) | (green >> 4);
}

/** Interpolates red and blue, giving `c1` a weight of `weight` / 66. The caller supplies the finished green. */
/** @inline */
function mixed(c0: i32, c1: i32, weight: i32, green: i32): i32 {
  const red = ((66 - weight) * (c0 >> 11) + weight * (c1 >> 11)) >> 3;
  const blue = ((66 - weight) * (c0 & 31) + weight * (c1 & 31)) >> 3;
  return opaque(red, green, blue);
}

/** The block's four RGBA colours, one per lane. Only BC1 has the mode with three colours and transparent black. */
export function colorPalette(block: usize, alwaysFour: bool): v128 {
  const c0 = <i32>load<u16>(block);
  const c1 = <i32>load<u16>(block, 2);
  const g0 = greenOf(c0);
  const g1 = greenOf(c1);
  const span = g1 - g0;
  const quarter = span / 4;
  const first = mixed(c0, c1, 0, g0);
  const second = mixed(c0, c1, 66, g1);
  if (c0 <= c1 && !alwaysFour) {
    return i32x4(first, second, mixed(c0, c1, 33, g0 + ((128 + 128 * span + quarter) >> 8)), 0);
  }
  const third = mixed(c0, c1, 22, g0 + ((128 + 80 * span + quarter) >> 8));
  return i32x4(first, second, third, mixed(c0, c1, 44, g1 + ((128 - 80 * span - quarter) >> 8)));
}

/** Decodes one row of the block, one texel per lane. */
/** @inline */
export function colorRow(block: usize, palette: v128, row: usize): v128 {
  // Lanes cannot shift by different amounts, so a multiplication brings each lane's index to bits 6 and 7.
  const aligned = i32x4.mul(i32x4.splat(load<u8>(block + row, 4)), i32x4(64, 16, 4, 1));
  const index = v128.and(i32x4.shr_u(aligned, 6), i32x4.splat(3));
  return i8x16.swizzle(palette, i32x4.add(i32x4.mul(index, i32x4.splat(0x04040404)), i32x4.splat(0x03020100)));
}
