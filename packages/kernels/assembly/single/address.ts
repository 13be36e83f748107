// Takes the coordinates of a single fetch to positions, on any mip level and in any address mode.
import { TextureFlags } from '../../src/codes';
import { Level, Texture, depthBits } from '../layout/texture';

/** 1 in the fixed point of `toFixed`. */
const ONE: i64 = 1 << 23;

/** Floors a coordinate to 23 fraction bits, the most that the hardware keeps. NaN becomes 0. @inline */
export function toFixed(coordinate: f32): i64 {
  return <i64>floor(coordinate * <f32>ONE);
}

/**
 * Whether `positionOf` can take a coordinate. From 2^22 up its product could overflow, and −1 may come from a denormal,
 * which the hardware reads as 0. @inline
 */
export function isOrdinary(fixed: i64): bool {
  return <u64>((fixed >> 45) + 1) < 2 && fixed != -1;
}

/** The position on an axis, reduced to one period if the axis repeats. @inline */
export function positionOf(texture: Texture, level: Level, axis: i32, fixed: i64, blends: bool): i64 {
  const fraction = axis == 2 ? -1 << (23 - depthBits(level.depth)) : level.coordinateMask;
  const scale = select(level.size(axis), 1, texture.has(TextureFlags.NormalizedCoords));
  const texels = (fixed & (fraction & texture.plan().periodMask(axis))) * scale;
  return blends ? (texels + (ONE / 512 - ONE / 2)) >> 15 : (texels >> 23) << 8;
}

/** Whether every tap that is read at this position is inside the axis. @inline */
export function isInside(position: i64, size: i32): bool {
  return <u64>position <= <u64>(<u32>((size - 1) << 8));
}
