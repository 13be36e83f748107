import { StatusFlags, FetchFlags, TextureFlags } from '../../../src/codes';
import { Texture } from '../../layout/texture';
import { limit } from '../math';
import { Fetch } from '../state';
import { traceLevel } from '../trace';

/** The most levels that a bias can move a fetch. */
export const BIAS_LIMIT = 15;

/** A level in 256ths. @inline */
export function toFixedLevel(level: f32): i32 {
  return <i32>(256 * limit(level, -256, 256));
}

/** In quarters, how steeply the blend between two levels rises. Above 4, it dwells on each level. */
export function trilinearSlope(texture: Texture): i32 {
  const anisotropy = texture.maxAnisotropy;
  if (anisotropy < 2 || texture.has(TextureFlags.PlainTrilinear)) return 4;
  return anisotropy < 4 ? 6 : anisotropy < 8 ? 7 : 8;
}

/** The bias in 256ths, with the shift that centres a steeper blend. */
export function fixedBias(texture: Texture): i32 {
  const shift: f32 = (1 - 4 / <f32>trilinearSlope(texture)) / 2;
  return toFixedLevel(<f32>limit(texture.levelBias - shift, -BIAS_LIMIT, BIAS_LIMIT));
}

/** Applies the descriptor's clamps, then the texture's own range. */
export function clampLevel(texture: Texture, level: i32): i32 {
  const clamped = max(min(level, toFixedLevel(texture.maxLevel)), toFixedLevel(texture.minLevel));
  return min(max(clamped, 0), (texture.levelCount - 1) << 8);
}

/** A point mip filter takes the nearest level whole. @inline */
export function snapLevel(texture: Texture, level: i32): i32 {
  return texture.has(TextureFlags.LinearMips) ? level : (level + 128) & ~255;
}

/** What to report when some fetch wanted this level. */
export function levelEvents(texture: Texture, wanted: i32): i32 {
  const available = snapLevel(texture, min(wanted, (texture.levelCount - 1) << 8));
  return available > snapLevel(texture, clampLevel(texture, wanted)) ? StatusFlags.LevelCapped : 0;
}

/** The level of a fetch in 256ths: the finer level above the low byte, and the coarser one's share in it. */
export function chooseLevel(fetch: Fetch, texture: Texture): i32 {
  if (texture.levelCount == 1 && !fetch.tracing) return 0;
  let wanted = 0;
  if (fetch.is(FetchFlags.Level | FetchFlags.Gradients)) {
    const biased = (fetch.is(FetchFlags.Level) ? toFixedLevel(fetch.level) : fetch.lod) + fixedBias(texture);
    wanted = (biased & ~255) + min(((biased & 255) * trilinearSlope(texture)) >> 2, 256);
    fetch.events |= levelEvents(texture, wanted);
  }
  const chosen = snapLevel(texture, clampLevel(texture, wanted));
  if (fetch.tracing) traceLevel(wanted, chosen, fetch.stretch);
  return chosen;
}
