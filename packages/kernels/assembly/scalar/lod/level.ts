import { StatusFlags, FetchFlags, TextureFlags } from '../../../src/codes';
import { Texture } from '../../layout/texture';
import { clampOrZero } from '../math';
import { Fetch } from '../state';
import { traceLevel } from '../trace';

/** The hardware clamps the mipmap level bias to ±15. */
export const BIAS_LIMIT = 15;

/** Converts a mip level to fixed point, in 256ths. @inline */
export function toFixedLevel(level: f32): i32 {
  return <i32>(256 * clampOrZero(level, -256, 256));
}

/**
 * The slope of the blend between two levels, in quarters. The trilinear optimisation makes it steeper than 1, so that
 * more fetches read only one level.
 */
export function trilinearSlope(texture: Texture): i32 {
  const anisotropy = texture.maxAnisotropy;
  if (anisotropy < 2 || texture.has(TextureFlags.PlainTrilinear)) return 4;
  return anisotropy < 4 ? 6 : anisotropy < 8 ? 7 : 8;
}

/** The level bias in 256ths, including the shift that keeps a steeper blend centred between two levels. */
export function fixedBias(texture: Texture): i32 {
  const shift: f32 = (1 - 4 / <f32>trilinearSlope(texture)) / 2;
  return toFixedLevel(<f32>clampOrZero(texture.levelBias - shift, -BIAS_LIMIT, BIAS_LIMIT));
}

/** Steepens the blend between two levels by a `trilinearSlope`. @inline */
export function steepen(level: i32, slope: i32): i32 {
  return (level & ~255) + min(((level & 255) * slope) >> 2, 256);
}

/** Applies the descriptor's clamps, then the texture's own range. */
export function clampLevel(texture: Texture, level: i32): i32 {
  const clamped = max(min(level, toFixedLevel(texture.maxLevel)), toFixedLevel(texture.minLevel));
  return min(max(clamped, 0), (texture.levelCount - 1) << 8);
}

/** Rounds to the nearest level if the mipmap filter is point. @inline */
export function snapLevel(texture: Texture, level: i32): i32 {
  return texture.has(TextureFlags.LinearMips) ? level : (level + 128) & ~255;
}

/**
 * Returns `LevelCapped` if the descriptor's upper clamp keeps a fetch from the level it wanted, and that level exists.
 */
export function levelStatus(texture: Texture, wanted: i32): i32 {
  const available = snapLevel(texture, min(wanted, (texture.levelCount - 1) << 8));
  return available > snapLevel(texture, clampLevel(texture, wanted)) ? StatusFlags.LevelCapped : 0;
}

/** The mip level of a fetch in 256ths: the finer level above the low byte, and the coarser level's weight in it. */
export function chooseLevel(fetch: Fetch, texture: Texture): i32 {
  if (texture.levelCount == 1 && !fetch.tracing) return 0;
  let wanted = 0;
  if (fetch.is(FetchFlags.Level | FetchFlags.Gradients)) {
    const lod = fetch.is(FetchFlags.Level) ? toFixedLevel(fetch.level) : fetch.lod;
    wanted = steepen(lod + fixedBias(texture), trilinearSlope(texture));
    fetch.status |= levelStatus(texture, wanted);
  }
  const chosen = snapLevel(texture, clampLevel(texture, wanted));
  if (fetch.tracing) traceLevel(wanted, chosen, fetch.anisotropy);
  return chosen;
}
