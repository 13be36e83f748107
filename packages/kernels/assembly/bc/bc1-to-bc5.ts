import { colorPalette, colorRow } from './color-block';
import { Scalar, scalarPalette, scalarRow } from './scalar-block';

/** Replaces the alpha of four RGBA texels by the low byte of each lane of `alpha`. */
/** @inline */
function withAlpha(colors: v128, alpha: v128): v128 {
  return v128.or(v128.and(colors, i32x4.splat(0xffffff)), i32x4.shl(alpha, 24));
}

/** Decodes one BC1 block to RGBA bytes. */
export function decodeBc1(block: usize, dst: usize, pitch: usize): void {
  const colors = colorPalette(block, false);
  for (let row: usize = 0; row < 4; row++) v128.store(dst + row * pitch, colorRow(block, colors, row));
}

/** Decodes one BC2 block to RGBA bytes. */
export function decodeBc2(block: usize, dst: usize, pitch: usize): void {
  const colors = colorPalette(block + 8, true);
  for (let row: usize = 0; row < 4; row++) {
    const aligned = i32x4.mul(i32x4.splat(load<u16>(block + 2 * row)), i32x4(4096, 256, 16, 1));
    const alpha = i32x4.mul(v128.and(i32x4.shr_u(aligned, 12), i32x4.splat(15)), i32x4.splat(17));
    v128.store(dst + row * pitch, withAlpha(colorRow(block + 8, colors, row), alpha));
  }
}

/** Decodes one BC3 block to RGBA bytes. */
export function decodeBc3(block: usize, dst: usize, pitch: usize): void {
  const alphas = scalarPalette(block, Scalar.Alpha8);
  const colors = colorPalette(block + 8, true);
  for (let row: usize = 0; row < 4; row++) {
    v128.store(dst + row * pitch, withAlpha(colorRow(block + 8, colors, row), scalarRow(block, alphas, row)));
  }
}

/** Decodes one BC4 block to one 16-bit integer per texel. */
export function decodeBc4(block: usize, dst: usize, pitch: usize, kind: Scalar): void {
  const palette = scalarPalette(block, kind);
  for (let row: usize = 0; row < 4; row++) {
    const x = scalarRow(block, palette, row);
    v128.store64_lane(dst + row * pitch, i16x8.narrow_i32x4_u(x, x), 0);
  }
}

/** Decodes one BC5 block to two 16-bit integers per texel. */
export function decodeBc5(block: usize, dst: usize, pitch: usize, kind: Scalar): void {
  const xs = scalarPalette(block, kind);
  const ys = scalarPalette(block + 8, kind);
  for (let row: usize = 0; row < 4; row++) {
    v128.store(dst + row * pitch, v128.or(scalarRow(block, xs, row), i32x4.shl(scalarRow(block + 8, ys, row), 16)));
  }
}
