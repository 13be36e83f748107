import { Addressing, StatusFlags, FetchFlags, TextureFlags } from '../../src/codes';
import { Level, Texture, depthBits } from '../layout/texture';
import { floorTo, limit } from './math';
import { Fetch } from './state';

/** The hardware limits every coordinate to ±2^30. */
export const COORDINATE_LIMIT: f64 = 1073741824;

/** Stands for an index that takes the border texel, or lies beyond a seamless face. */
export const OUTSIDE = -1;

/** A coordinate in texels. A normalised one first loses the bits that the hardware has no room for. @inline */
export function toTexelSpace(texture: Texture, level: Level, coordinate: f64, axis: i32): f64 {
  const limited = limit(coordinate, -COORDINATE_LIMIT, COORDINATE_LIMIT);
  if (!texture.has(TextureFlags.NormalizedCoords)) return limited;
  const bits = axis == 2 ? depthBits(level.depth) : 23 - ctz(level.coordinateMask);
  return floorTo(limited, -bits) * <f64>level.size(axis);
}

/** The first tap's index in 256ths, whose low byte is the share of the second tap. @inline */
export function toPosition(texelSpace: f64, blends: bool, offset: i32): i64 {
  if (blends) return <i64>floor(256 * texelSpace + 0.5) - 128 + offset;
  return (<i64>floor(256 * texelSpace) + offset) & ~255;
}

/** A seamless cube crosses its edges only under a linear filter. @inline */
export function addressingFor(texture: Texture, axis: i32, linear: bool): Addressing {
  const mode = texture.addressing(axis);
  return mode == Addressing.Seamless && !linear ? Addressing.Clamp : mode;
}

/** Notes that a position leaves the texture, and holds it back where the mode does. @inline */
export function limitPosition(fetch: Fetch, texture: Texture, axis: i32, position: i64, size: i32): i64 {
  const last = (<i64>(size - 1)) << 8;
  if (<u64>position <= <u64>last) return position;
  fetch.events |= StatusFlags.Outside << axis;
  if (position < -256 || position > last + 256) fetch.events |= StatusFlags.FarOutside << axis;
  const mode = addressingFor(texture, axis, fetch.linear);
  if (mode == Addressing.Clamp && !fetch.is(FetchFlags.Gather)) return position < 0 ? 0 : last;
  if (mode == Addressing.Seamless) return min(max(position, -last - 256), 2 * last + 256);
  return position;
}

function foldOutside(index: i64, size: i32, mode: Addressing): i32 {
  if (mode == Addressing.Clamp) return index < 0 ? 0 : size - 1;
  if (mode != Addressing.Wrap && mode != Addressing.Mirror) return OUTSIDE;
  const period = mode == Addressing.Wrap ? size : 2 * size;
  const remainder = <i32>(index % period);
  const phase = remainder < 0 ? remainder + period : remainder;
  return phase < size ? phase : period - 1 - phase;
}

/** Brings a texel index into [0, size), or returns OUTSIDE. @inline */
export function foldIndex(index: i64, size: i32, mode: Addressing): i32 {
  return <u64>index < <u64>size ? <i32>index : foldOutside(index, size, mode);
}

/** Where a texel inside the texture is stored. @inline */
export function texelAddress(texture: Texture, level: Level, x: i32, y: i32, slice: i32): u32 {
  return level.address + <u32>slice * level.slicePitch + <u32>y * level.pitch + ((<u32>x) << texture.texelShift);
}
