import { FetchFlags, TextureFlags, Shape } from '../../../src/codes';
import { Texture } from '../../layout/texture';
import { faceS, faceT } from '../cube';
import { maxLog2Anisotropy } from './gradient';
import { BIAS_LIMIT, levelStatus, toFixedLevel } from './level';
import { clampOrZero, log2 } from '../math';
import { Fetch } from '../state';

const MAX_PROBES = 16;
/** A gradient this long selects the last level of any texture, and can still be squared without overflow. */
const GRADIENT_LIMIT: f64 = 1e30;

/** @inline */
function finite(gradient: f64): f64 {
  return clampOrZero(gradient, -GRADIENT_LIMIT, GRADIENT_LIMIT);
}

/** The derivative of the face coordinates (u, v) as the direction moves along (x, y, z), by the quotient rule. */
function onFace(fetch: Fetch, x: f64, y: f64, z: f64): v128 {
  const face = fetch.face;
  const major: f64 = face < 2 ? fetch.x : face < 4 ? fetch.y : fetch.z;
  const growth = (face < 2 ? x : face < 4 ? y : z) / major;
  const s = faceS(face, x, z) - faceS(face, fetch.x, fetch.z) * growth;
  const t = faceT(face, y, z) - faceT(face, fetch.y, fetch.z) * growth;
  return f64x2(finite(s / abs(major) / 2), finite(t / abs(major) / 2));
}

/** A gradient's first two components, in the units of the fetch's coordinates. */
function gradientXY(fetch: Fetch, texture: Texture, x: f64, y: f64, z: f64): v128 {
  if (texture.shape == Shape.Cube) return onFace(fetch, x, y, z);
  return f64x2(finite(x), fetch.is(FetchFlags.OneAxis) ? 0 : finite(y));
}

function lengthInTexels(texture: Texture, gradient: v128, depth: f64): f64 {
  const normalized = texture.has(TextureFlags.NormalizedCoords);
  const x = f64x2.extract_lane(gradient, 0) * (normalized ? texture.arraySize(0) : 1);
  const y = f64x2.extract_lane(gradient, 1) * (normalized ? texture.arraySize(1) : 1);
  const z = texture.shape == Shape.Volume ? finite(depth) * (normalized ? texture.arraySize(2) : 1) : 0;
  return sqrt(x * x + y * y + z * z);
}

/**
 * Returns the level of detail: log2 of the longer gradient divided by the number of probes. Stores that gradient in
 * `majorX` and `majorY`, and the number of probes in `anisotropy`.
 */
function measureGradients(fetch: Fetch, texture: Texture): f64 {
  const alongX = gradientXY(fetch, texture, fetch.dxX, fetch.dxY, fetch.dxZ);
  const alongY = gradientXY(fetch, texture, fetch.dyX, fetch.dyY, fetch.dyZ);
  const lengthX = lengthInTexels(texture, alongX, fetch.dxZ);
  const lengthY = lengthInTexels(texture, alongY, fetch.dyZ);
  const major = max(lengthX, lengthY);
  if (major == 0) return -Infinity;
  if (maxLog2Anisotropy(texture, fetch.fetchFlags) > 0) {
    const wanted = ceil(major / max(min(lengthX, lengthY), 1));
    fetch.anisotropy = <i32>min<f64>(wanted, min(texture.maxAnisotropy, MAX_PROBES));
    fetch.majorX = f64x2.extract_lane(lengthX >= lengthY ? alongX : alongY, 0);
    fetch.majorY = f64x2.extract_lane(lengthX >= lengthY ? alongX : alongY, 1);
  }
  return log2(major / fetch.anisotropy) - texture.firstLevel;
}

/** The mip level of a fetch after `locate`. It is rounded only if the mipmap filter is point. */
export function chooseFloat64Level(fetch: Fetch, texture: Texture): f64 {
  fetch.anisotropy = 1;
  let wanted = 0.0;
  if (fetch.is(FetchFlags.Level | FetchFlags.Gradients)) {
    const lod = fetch.is(FetchFlags.Level) ? clampOrZero(fetch.level, -256, 256) : measureGradients(fetch, texture);
    wanted = lod + clampOrZero(texture.levelBias, -BIAS_LIMIT, BIAS_LIMIT);
    fetch.status |= levelStatus(texture, toFixedLevel(<f32>wanted));
  }
  const clamped = max(min(wanted, clampOrZero(texture.maxLevel, -256, 256)), clampOrZero(texture.minLevel, -256, 256));
  const level = clampOrZero(clamped, 0, texture.levelCount - 1);
  return texture.has(TextureFlags.LinearMips) ? level : floor(level + 0.5);
}
