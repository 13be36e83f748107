// A linear filter on one float channel, for callers that have no workspace. It returns NaN unless the taps are ordinary
// finite values inside the texture.
import { Component, TextureFlags, Shape } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { filterOneQuad, filterTwoQuads, weightsOf } from './quad';

/** Returns 2 if `quickFetch2D` suits this texture, 3 if `quickFetch3D` does, and otherwise 0. */
export function hasQuickFetch(texture: Texture): i32 {
  const suits = texture.component == Component.F32 && texture.channels == 1 && texture.has(TextureFlags.Linear);
  if (!suits || texture.has(TextureFlags.NormalizedCoords)) return 0;
  return texture.shape == Shape.Flat ? 2 : texture.shape == Shape.Volume ? 3 : 0;
}

/**
 * Converts a coordinate to a position in 256ths, with a magic number. A negative, huge or NaN one gives a value above
 * 2^31. @inline
 */
function positionOf(coordinate: f32): u64 {
  const magic = 4503599627370496.0;
  return reinterpret<u64>(floor(<f64>coordinate * 256 - 127.5) + magic) - reinterpret<u64>(magic);
}

/** @inline */
function isInside(position: u64, size: i32): bool {
  return position >> 8 < <u64>(size - 1);
}

/** @inline */
function fractionsOf(x: u64, y: u64): v128 {
  return i32x4((<i32>x) & 255, (<i32>y) & 255, 0, 0);
}

/** @inline */
function loadTaps(level: Level, address: usize): v128 {
  return v128.load64_lane(address + level.pitch, v128.load64_zero(address), 1);
}

/** `tex2D`, or NaN if the fetch needs `fetchOne`. */
export function quickFetch2D(texture: Texture, u: f32, v: f32): f32 {
  const level = texture.level(0);
  const x = positionOf(u);
  const y = positionOf(v);
  if (!isInside(x, level.width) || !isInside(y, level.height)) return NaN;
  const taps = loadTaps(level, level.address + ((<u32>y) >> 8) * level.pitch + ((<u32>x) >> 8) * 4);
  return filterOneQuad(taps, weightsOf(256, fractionsOf(x, y)));
}

/** `tex3D`, or NaN if the fetch needs `fetchOne`. */
export function quickFetch3D(texture: Texture, u: f32, v: f32, w: f32): f32 {
  const level = texture.level(0);
  const x = positionOf(u);
  const y = positionOf(v);
  const z = positionOf(w);
  if (!isInside(x, level.width) || !isInside(y, level.height) || !isInside(z, level.depth)) return NaN;
  const address =
    level.address + ((<u32>z) >> 8) * level.slicePitch + ((<u32>y) >> 8) * level.pitch + ((<u32>x) >> 8) * 4;
  const lower = weightsOf(256 - ((<i32>z) & 255), fractionsOf(x, y));
  const upper = weightsOf((<i32>z) & 255, fractionsOf(x, y));
  return filterTwoQuads(loadTaps(level, address), lower, loadTaps(level, address + level.slicePitch), upper);
}
