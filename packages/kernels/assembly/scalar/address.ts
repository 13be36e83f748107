import { Addressing, StatusFlags, FetchFlags, TextureFlags } from '../../src/codes';
import { Level, Texture, depthBits } from '../layout/texture';
import { floorTo, clampOrZero } from './math';
import { Fetch } from './state';

/** The hardware limits every coordinate to ±2^30. */
export const COORDINATE_LIMIT: f64 = 1073741824;

/** Stands for an index that takes the border texel, or lies beyond a seamless face. */
export const OUTSIDE = -1;

/**
 * Converts a coordinate to texels. A normalised one is first floored to the fraction bits that the hardware keeps.
 * @inline
 */
export function toTexelSpace(texture: Texture, level: Level, coordinate: f64, axis: i32): f64 {
  const clampedValue = clampOrZero(coordinate, -COORDINATE_LIMIT, COORDINATE_LIMIT);
  if (!texture.has(TextureFlags.NormalizedCoords)) return clampedValue;
  const bits = axis == 2 ? depthBits(level.depth) : 23 - ctz(level.coordinateMask);
  return floorTo(clampedValue, -bits) * <f64>level.size(axis);
}

/**
 * Converts texels to a position: fixed point with the first tap's index above the low byte, and the second tap's weight
 * in it. @inline
 */
export function toPosition(texelSpace: f64, blends: bool, offset: i32): i64 {
  if (blends) return <i64>floor(256 * texelSpace + 0.5) - 128 + offset;
  return (<i64>floor(256 * texelSpace) + offset) & ~255;
}

/** A seamless cube crosses its edges only under a linear filter. @inline */
export function addressingFor(texture: Texture, axis: i32, linear: bool): Addressing {
  const mode = texture.addressing(axis);
  return mode == Addressing.Seamless && !linear ? Addressing.Clamp : mode;
}

/**
 * Sets the status flags if a position is outside the texture, and limits it in the clamp and seamless modes. @inline
 */
export function clampPosition(fetch: Fetch, texture: Texture, axis: i32, position: i64, size: i32): i64 {
  const last = (<i64>(size - 1)) << 8;
  if (<u64>position <= <u64>last) return position;
  fetch.status |= StatusFlags.Outside << axis;
  if (position < -256 || position > last + 256) fetch.status |= StatusFlags.FarOutside << axis;
  const mode = addressingFor(texture, axis, fetch.linear);
  if (mode == Addressing.Clamp && !fetch.is(FetchFlags.Gather)) return position < 0 ? 0 : last;
  if (mode == Addressing.Seamless) return min(max(position, -last - 256), 2 * last + 256);
  return position;
}

/** @inline */
function foldOutside(index: i64, size: i32, mode: Addressing): i32 {
  if (mode == Addressing.Clamp) return index < 0 ? 0 : size - 1;
  if (mode != Addressing.Wrap && mode != Addressing.Mirror) return OUTSIDE;
  const period = mode == Addressing.Wrap ? size : 2 * size;
  // Most indices are within a period of 0, and those need no division.
  const remainder = <i32>(index < period && index > -period ? index : index % period);
  const phase = remainder < 0 ? remainder + period : remainder;
  return phase < size ? phase : period - 1 - phase;
}

/** Applies the address mode to a texel index. The result is in [0, size), or is OUTSIDE. @inline */
export function foldIndex(index: i64, size: i32, mode: Addressing): i32 {
  return <u64>index < <u64>size ? <i32>index : foldOutside(index, size, mode);
}

/** Where a texel inside the texture is stored. @inline */
export function texelAddress(texture: Texture, level: Level, x: i32, y: i32, slice: i32): u32 {
  return level.address + <u32>slice * level.slicePitch + <u32>y * level.pitch + ((<u32>x) << texture.texelShift);
}
