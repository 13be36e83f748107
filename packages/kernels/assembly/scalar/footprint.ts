import { Addressing, FetchFlags, Shape } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { addressingFor, clampPosition, toPosition, toTexelSpace } from './address';
import { addQuad, weighQuad } from './quad';
import { roundShift8 } from './math';
import { Fetch, FULL_WEIGHT } from './state';
import { traceAxis } from './trace';

/**
 * Converts the fetch's coordinate on one axis to a position. `offset` moves an anisotropic probe, in 256ths of a texel.
 */
export function positionOn(fetch: Fetch, texture: Texture, level: Level, axis: i32, offset: i32): i64 {
  const coordinate = axis == 0 ? fetch.u : axis == 1 ? fetch.v : fetch.w;
  const size = level.size(axis);
  const texelSpace = toTexelSpace(texture, level, coordinate, axis);
  const unclamped = toPosition(texelSpace, fetch.linear || fetch.is(FetchFlags.Gather), offset);
  const position = clampPosition(fetch, texture, axis, unclamped, size);
  if (fetch.tracing) traceAxis(axis, level.index, coordinate, texelSpace + <f64>offset / 256, <f64>position);
  return position;
}

/**
 * Appends one quad, which gets `weight` / `fullWeight` of the fetch. As in the hardware, that weight is split along x
 * and then along y, with a rounding at each step, so the four parts add up exactly.
 */
function addWeightedQuad(
  fetch: Fetch,
  texture: Texture,
  level: Level,
  x: i64,
  y: i64,
  slice: i64,
  weight: i32,
  fullWeight: i32,
): void {
  const a = <i32>(x & 255);
  const b = <i32>(y & 255);
  const right = roundShift8(weight * a);
  const left = weight - right;
  const w11 = roundShift8(right * b);
  const w00 = roundShift8(left * (256 - b));
  const first = addQuad(fetch, texture, level, x >> 8, y >> 8, slice);
  weighQuad(fetch, texture, first, w00, right - w11, left - w00, w11, a > 0, b > 0, FULL_WEIGHT >> ctz(fullWeight));
}

/** How many of a position's two texels lie outside the face. @inline */
function texelsOutside(position: i64, size: i32): i32 {
  return i32(<u64>(position >> 8) >= <u64>size) + i32(<u64>((position >> 8) + 1) >= <u64>size);
}

/** A cubemap has no texels diagonally beyond a face, so a position that strays there is pulled back to the corner. */
function avoidCorner(position: i64, other: i64, size: i32): i64 {
  if (texelsOutside(position, size) < 2 || texelsOutside(other, size) == 0) return position;
  return position < 0 ? -256 : 256 * size - 1;
}

/** Appends the quad of a 1D, 2D or cubemap fetch on one level, moved by an offset in 256ths of a texel. */
export function addFlatTaps(
  fetch: Fetch,
  texture: Texture,
  level: Level,
  offsetX: i32,
  offsetY: i32,
  weight: i32,
  fullWeight: i32,
): void {
  const x = positionOn(fetch, texture, level, 0, offsetX);
  const y = positionOn(fetch, texture, level, 1, offsetY);
  if (addressingFor(texture, 0, fetch.linear) == Addressing.Seamless) {
    const size = level.width;
    addWeightedQuad(fetch, texture, level, avoidCorner(x, y, size), avoidCorner(y, x, size), 0, weight, fullWeight);
  } else {
    addWeightedQuad(fetch, texture, level, x, y, 0, weight, fullWeight);
  }
}

/** Appends the taps on one level, whose weight in the fetch is `weight` / 256. */
export function addLevelTaps(fetch: Fetch, texture: Texture, level: Level, weight: i32): void {
  const first = fetch.tapCount;
  if (texture.shape != Shape.Volume) {
    addFlatTaps(fetch, texture, level, 0, 0, weight, 256);
    fetch.tap(first).startsRound = first == 0;
    return;
  }
  const x = positionOn(fetch, texture, level, 0, 0);
  const y = positionOn(fetch, texture, level, 1, 0);
  const z = positionOn(fetch, texture, level, 2, 0);
  const lower = roundShift8(weight * (256 - <i32>(z & 255)));
  addWeightedQuad(fetch, texture, level, x, y, z >> 8, lower, 256);
  addWeightedQuad(fetch, texture, level, x, y, (z >> 8) + 1, weight - lower, 256);
  fetch.tap(first).startsRound = true;
}
