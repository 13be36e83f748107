import { FetchFlags, TextureFlags, Shape } from '../../../src/codes';
import { Texture } from '../../layout/texture';
import { faceOf, faceS, faceT, scaleToCube } from '../cube';
import { sanitize } from '../math';
import { add, difference, length, logarithm, multiply, toLodFloat, timesConstant } from './lod-float';
import { Fetch } from '../state';

/** 2^97. The hardware treats a gradient component of this magnitude or more as infinite. */
const OVERFLOW: f64 = 1.5845632502852868e29;
/**
 * 2^200 stands for an infinite component. Such components compare equal and outweigh finite ones, but never produce
 * NaN.
 */
const INFINITE: f64 = 1.6069380442589903e60;
/** The hardware's approximation of 1 / √2. */
const DIAGONAL: f64 = 11.0 / 16;

/** log2 of the largest anisotropy that this fetch may use, in 256ths. */
export function maxLog2Anisotropy(texture: Texture, fetchFlags: i32): i32 {
  const anisotropy = texture.maxAnisotropy;
  const layeredRow = FetchFlags.OneAxis | FetchFlags.Layered;
  if (anisotropy < 2 || texture.shape == Shape.Volume || (fetchFlags & layeredRow) == layeredRow) return 0;
  if (anisotropy < 6) return anisotropy < 4 ? 256 : 512;
  if (anisotropy < 10) return anisotropy < 8 ? 656 : 768;
  return anisotropy < 12 ? 848 : anisotropy < 16 ? 912 : 1024;
}

/** One component of a gradient, in texels of level 0. */
function inTexels(texture: Texture, axis: i32, component: f64): f64 {
  if (abs(component) >= OVERFLOW) return copysign(INFINITE, component);
  const size = texture.has(TextureFlags.NormalizedCoords) ? texture.arraySize(axis) : 1;
  return multiply(toLodFloat(component), toLodFloat(size));
}

/**
 * In 3D the GPU adds the gradient to the coordinate in float32 and subtracts the coordinate again, which loses low
 * bits.
 */
function volumeComponent(texture: Texture, axis: i32, coordinate: f32, gradient: f32): f64 {
  const moved = sanitize(coordinate + gradient);
  const start = sanitize(coordinate);
  if (abs<f64>(start) >= OVERFLOW || abs<f64>(moved) >= OVERFLOW) return INFINITE;
  return inTexels(texture, axis, difference(moved, start));
}

/** Sets the level of detail and the anisotropy from log2 of the lengths of the footprint's major and minor axes. */
function setFootprint(fetch: Fetch, texture: Texture, major: i32, minor: i32): void {
  const lod = max(minor, major - maxLog2Anisotropy(texture, fetch.fetchFlags));
  fetch.anisotropy = max(major - max(lod, 0), 0);
  fetch.lod = lod - 256 * texture.firstLevel;
}

/**
 * The major axis is the longest of the two gradients and their two diagonals. The minor axis is the area they span
 * divided by it.
 */
function measureAxes(fetch: Fetch, texture: Texture, x0: f64, x1: f64, x2: f64, y0: f64, y1: f64, y2: f64): void {
  const lengthX = length(x0, x1, x2, 1);
  const lengthY = length(y0, y1, y2, 1);
  const sign = lengthX > lengthY ? 1.0 : -1.0;
  const sum0 = add(x0, y0, 10);
  const sum1 = add(x1, y1, 10);
  const gap0 = sign * add(x0, -y0, 10);
  const gap1 = sign * add(x1, -y1, 10);
  const lengthSum = length(sum0, sum1, add(x2, y2, 10), DIAGONAL);
  const lengthGap = length(gap0, gap1, add(x2, -y2, 10), DIAGONAL);
  const longest = max(max(lengthX, lengthSum), max(lengthY, lengthGap));

  if (lengthX == longest || lengthX >= INFINITE) {
    fetch.majorX = x0;
    fetch.majorY = x1;
  } else if ((lengthY == longest && lengthSum != longest) || lengthY >= INFINITE) {
    fetch.majorX = y0;
    fetch.majorY = y1;
  } else {
    fetch.majorX = toLodFloat(timesConstant(lengthSum == longest ? sum0 : gap0, DIAGONAL));
    fetch.majorY = toLodFloat(timesConstant(lengthSum == longest ? sum1 : gap1, DIAGONAL));
  }
  const major = logarithm(longest);
  const area = logarithm(add(multiply(x0, y1), -multiply(x1, y0), 10));
  setFootprint(fetch, texture, major, min(major, area - major));
}

/** @inline */
function lane(vector: v128, axis: i32): f64 {
  return axis == 0
    ? f32x4.extract_lane(vector, 0)
    : axis == 1
      ? f32x4.extract_lane(vector, 1)
      : f32x4.extract_lane(vector, 2);
}

/** One component of a direction on the unit cube. The component on the major axis counts as exactly ±1. */
function onCube(scaled: v128, axis: i32): f64 {
  const face = faceOf(scaled);
  return face >> 1 == axis ? <f64>(1 - 2 * (face & 1)) : sanitize(<f32>lane(scaled, axis));
}

/**
 * The difference between two components on the unit cube, in texels. They are infinite if the direction was denormal.
 */
function stepBetween(texture: Texture, from: f64, to: f64): f64 {
  if (isFinite(from) && isFinite(to)) return inTexels(texture, 0, difference(to, from) / 2);
  return to >= from ? INFINITE : -INFINITE;
}

/** How far apart two scaled directions lie along an axis. */
function cubeStep(texture: Texture, start: v128, moved: v128, axis: i32): f64 {
  return stepBetween(texture, onCube(start, axis), onCube(moved, axis));
}

/** A scaled direction's s (axis 0) or t (axis 1) on its face. */
function onFace(scaled: v128, axis: i32): f64 {
  const z = onCube(scaled, 2);
  return axis == 0 ? faceS(faceOf(scaled), onCube(scaled, 0), z) : faceT(faceOf(scaled), onCube(scaled, 1), z);
}

/**
 * The distance between two points on the cube, in texels. If they are on different faces, the legs on either side of
 * the edge add up.
 */
function cubeDistance(texture: Texture, start: v128, moved: v128): f64 {
  const from = faceOf(start) >> 1;
  const to = faceOf(moved) >> 1;
  if (from == to) {
    const x = cubeStep(texture, start, moved, 0);
    return length(x, cubeStep(texture, start, moved, 1), cubeStep(texture, start, moved, 2), 1);
  }
  const across = add(abs(cubeStep(texture, start, moved, from)), abs(cubeStep(texture, start, moved, to)), 9);
  return length(across, cubeStep(texture, start, moved, 3 - from - to), 0, 1);
}

function measureOnCube(fetch: Fetch, texture: Texture): void {
  const start = scaleToCube(fetch.x, fetch.y, fetch.z);
  const alongX = scaleToCube(fetch.x + fetch.dxX, fetch.y + fetch.dxY, fetch.z + fetch.dxZ);
  const alongY = scaleToCube(fetch.x + fetch.dyX, fetch.y + fetch.dyY, fetch.z + fetch.dyZ);
  const face = faceOf(start);
  if (faceOf(alongX) != face || faceOf(alongY) != face) {
    const size = logarithm(max(cubeDistance(texture, start, alongX), cubeDistance(texture, start, alongY)));
    setFootprint(fetch, texture, size, size);
    return;
  }
  const s = onFace(start, 0);
  const t = onFace(start, 1);
  const x0 = stepBetween(texture, s, onFace(alongX, 0));
  const x1 = stepBetween(texture, t, onFace(alongX, 1));
  const y0 = stepBetween(texture, s, onFace(alongY, 0));
  const y1 = stepBetween(texture, t, onFace(alongY, 1));
  measureAxes(fetch, texture, x0, x1, 0, y0, y1, 0);
}

/** Computes a fetch's `lod`, `anisotropy` and major axis from its gradients, with the hardware's arithmetic. */
export function measureGradients(fetch: Fetch, texture: Texture): void {
  if (texture.shape == Shape.Cube) {
    measureOnCube(fetch, texture);
  } else if (texture.shape == Shape.Volume) {
    const x0 = volumeComponent(texture, 0, fetch.x, fetch.dxX);
    const x1 = volumeComponent(texture, 1, fetch.y, fetch.dxY);
    const x2 = volumeComponent(texture, 2, fetch.z, fetch.dxZ);
    const y0 = volumeComponent(texture, 0, fetch.x, fetch.dyX);
    const y1 = volumeComponent(texture, 1, fetch.y, fetch.dyY);
    const y2 = volumeComponent(texture, 2, fetch.z, fetch.dyZ);
    measureAxes(fetch, texture, x0, x1, x2, y0, y1, y2);
  } else {
    const isRow = fetch.is(FetchFlags.OneAxis);
    const x0 = inTexels(texture, 0, sanitize(fetch.dxX));
    const x1 = isRow ? 0 : inTexels(texture, 1, sanitize(fetch.dxY));
    const y0 = inTexels(texture, 0, sanitize(fetch.dyX));
    const y1 = isRow ? 0 : inTexels(texture, 1, sanitize(fetch.dyY));
    measureAxes(fetch, texture, x0, x1, 0, y0, y1, 0);
  }
}
