import { Addressing, Shape } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { OUTSIDE, addressingFor, foldIndex, texelAddress } from './address';
import { crossEdge } from './cube';
import { Fetch, Tap } from './state';

/** @inline */
function setTap(tap: Tap, texture: Texture, level: Level, x: i32, y: i32, z: i32): void {
  tap.x = x;
  tap.y = y;
  tap.z = z;
  tap.level = level.index;
  tap.address = texelAddress(texture, level, x, y, z);
}

/** @inline */
function setBorderTap(tap: Tap, texture: Texture, level: Level, x: i64, y: i64, z: i64): void {
  setTap(tap, texture, level, <i32>x, <i32>y, <i32>z);
  tap.address = <u32>texture.border();
}

/**
 * Appends the 2×2 taps that start at (i, j), on slice `k` of a 3D texture or else on the fetch's own slice. Returns the
 * index of the first tap.
 */
export function addQuad(fetch: Fetch, texture: Texture, level: Level, i: i64, j: i64, k: i64): i32 {
  const first = fetch.tapCount;
  const modeX = addressingFor(texture, 0, fetch.linear);
  const modeY = addressingFor(texture, 1, fetch.linear);
  const isVolume = texture.shape == Shape.Volume;
  const z = isVolume ? foldIndex(k, level.depth, texture.addressingZ) : fetch.slice;

  for (let corner = 0; corner < 4; corner++) {
    const tap = fetch.tap(first + corner);
    const column = i + (corner & 1);
    const row = j + (corner >> 1);
    const x = foldIndex(column, level.width, modeX);
    const y = foldIndex(row, level.height, modeY);
    if (x != OUTSIDE && y != OUTSIDE && z != OUTSIDE) {
      setTap(tap, texture, level, x, y, z);
    } else if (modeX != Addressing.Seamless || (x == OUTSIDE && y == OUTSIDE)) {
      setBorderTap(tap, texture, level, x == OUTSIDE ? column : x, y == OUTSIDE ? row : y, z == OUTSIDE ? k : z);
    } else {
      const texel = crossEdge(fetch.face, <i32>column, <i32>row, level.width);
      const slice = z - fetch.face + i32x4.extract_lane(texel, 2);
      setTap(tap, texture, level, i32x4.extract_lane(texel, 0), i32x4.extract_lane(texel, 1), slice);
    }
    tap.startsRound = false;
  }
  fetch.tapCount = first + 4;
  return first;
}

/** The part of a missing corner tap's weight that goes to each of the two neighbouring faces. @inline */
export function cornerThird(weight: f64, inFloat64: bool): f64 {
  return inFloat64 ? weight / 3 : floor((weight + 1) / 3);
}

/**
 * Only three faces meet at a cube's corner, so the fourth tap has no texel. Its weight goes to the other three, which
 * all count as read.
 */
function redistributeCorner(fetch: Fetch, texture: Texture, first: i32): void {
  for (let corner = 0; corner < 4; corner++) {
    const missing = fetch.tap(first + corner);
    if (missing.address != texture.border()) continue;
    const third = cornerThird(missing.weight, fetch.inFloat64);
    for (let flip = 1; flip < 4; flip++) {
      const tap = fetch.tap(first + (corner ^ flip));
      tap.weight += flip == 3 ? missing.weight - 2 * third : third;
      tap.read = true;
    }
    missing.weight = 0;
    missing.read = false;
  }
}

/**
 * Sets a quad's weights, scaled by `unit`, and marks the taps that are read. `blendsX` and `blendsY` say whether the
 * fraction on that axis is above 0. @inline
 */
export function weighQuad(
  fetch: Fetch,
  texture: Texture,
  first: i32,
  w00: f64,
  w10: f64,
  w01: f64,
  w11: f64,
  blendsX: bool,
  blendsY: bool,
  unit: f64,
): void {
  const live = w00 + w10 + w01 + w11 > 0;
  fetch.tap(first).weight = w00;
  fetch.tap(first + 1).weight = w10;
  fetch.tap(first + 2).weight = w01;
  fetch.tap(first + 3).weight = w11;
  fetch.tap(first).read = live;
  fetch.tap(first + 1).read = live && blendsX;
  fetch.tap(first + 2).read = live && blendsY;
  fetch.tap(first + 3).read = live && blendsX && blendsY;
  if (live && texture.addressingX == Addressing.Seamless) redistributeCorner(fetch, texture, first);
  for (let corner = 0; corner < 4; corner++) fetch.tap(first + corner).weight *= unit;
}
