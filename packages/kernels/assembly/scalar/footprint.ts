import { Addressing, FetchFlags, Shape } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { addressingFor, limitPosition, toPosition, toTexelSpace } from './address';
import { addGroup, weighGroup } from './quad';
import { up } from './math';
import { Fetch, WHOLE_WEIGHT } from './state';
import { traceAxis } from './trace';

/** From a coordinate to its position on one axis of a level. `offset` moves an anisotropic tap, in 256ths. */
export function positionOn(fetch: Fetch, texture: Texture, level: Level, axis: i32, offset: i32): i64 {
  const coordinate = axis == 0 ? fetch.u : axis == 1 ? fetch.v : fetch.w;
  const size = level.size(axis);
  const texelSpace = toTexelSpace(texture, level, coordinate, axis);
  const unlimited = toPosition(texelSpace, fetch.linear || fetch.is(FetchFlags.Gather), offset);
  const position = limitPosition(fetch, texture, axis, unlimited, size);
  if (fetch.tracing) traceAxis(axis, level.index, coordinate, texelSpace, <f64>position);
  return position;
}

/** Appends one group, whose `share` of `whole` is split first along x and then along y. */
function addWeightedGroup(
  fetch: Fetch,
  texture: Texture,
  level: Level,
  x: i64,
  y: i64,
  slice: i64,
  share: i32,
  whole: i32,
): void {
  const a = <i32>(x & 255);
  const b = <i32>(y & 255);
  const right = up(share * a);
  const left = share - right;
  const w11 = up(right * b);
  const w00 = up(left * (256 - b));
  const first = addGroup(fetch, texture, level, x >> 8, y >> 8, slice);
  weighGroup(fetch, texture, first, w00, right - w11, left - w00, w11, a > 0, b > 0, WHOLE_WEIGHT >> ctz(whole));
}

/** How many of a position's two texels lie outside the face. @inline */
function texelsOutside(position: i64, size: i32): i32 {
  return i32(<u64>(position >> 8) >= <u64>size) + i32(<u64>((position >> 8) + 1) >= <u64>size);
}

/** Nothing lies diagonally beyond a cube's face, so a position that strays there is pulled back to the corner. */
function avoidCorner(position: i64, other: i64, size: i32): i64 {
  if (texelsOutside(position, size) < 2 || texelsOutside(other, size) == 0) return position;
  return position < 0 ? -256 : 256 * size - 1;
}

/** Appends the group of a flat or cube fetch on one level, moved by an offset in 256ths of a texel. */
export function addFlatTaps(
  fetch: Fetch,
  texture: Texture,
  level: Level,
  offsetX: i32,
  offsetY: i32,
  share: i32,
  whole: i32,
): void {
  const x = positionOn(fetch, texture, level, 0, offsetX);
  const y = positionOn(fetch, texture, level, 1, offsetY);
  if (addressingFor(texture, 0, fetch.linear) == Addressing.Seamless) {
    const size = level.width;
    addWeightedGroup(fetch, texture, level, avoidCorner(x, y, size), avoidCorner(y, x, size), 0, share, whole);
  } else {
    addWeightedGroup(fetch, texture, level, x, y, 0, share, whole);
  }
}

/** Appends the taps on one level, which has `share` 256ths of the fetch. */
export function addLevelTaps(fetch: Fetch, texture: Texture, level: Level, share: i32): void {
  const first = fetch.tapCount;
  if (texture.shape != Shape.Volume) {
    addFlatTaps(fetch, texture, level, 0, 0, share, 256);
    fetch.tap(first).startsBatch = first == 0;
    return;
  }
  const x = positionOn(fetch, texture, level, 0, 0);
  const y = positionOn(fetch, texture, level, 1, 0);
  const z = positionOn(fetch, texture, level, 2, 0);
  const lower = up(share * (256 - <i32>(z & 255)));
  addWeightedGroup(fetch, texture, level, x, y, z >> 8, lower, 256);
  addWeightedGroup(fetch, texture, level, x, y, (z >> 8) + 1, share - lower, 256);
  fetch.tap(first).startsBatch = true;
}
