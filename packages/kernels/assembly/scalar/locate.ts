import { StatusFlags, FetchFlags, Shape } from '../../src/codes';
import { Texture } from '../layout/texture';
import { texelAddress } from './address';
import { faceOf, faceS, faceT, pickFace, scaleToCube } from './cube';
import { floorTo, clampOrZero, sanitize } from './math';
import { Fetch } from './state';
import { traceSlice } from './trace';

/** The hardware runs a 1D fetch as a 2D one. It uses y = 0.5 if the fetch is layered, and y = 0 if not. @inline */
export function rowCoordinate(fetchFlags: i32): f32 {
  return fetchFlags & FetchFlags.Layered ? 0.5 : 0;
}

/**
 * Maps s from [−1, 1] to [0, 1]. The hardware's s / 2 + ½ is exact, so bits that no level can use are dropped first to
 * keep it exact here. @inline
 */
function toFaceCoordinate(s: f64): f64 {
  return floorTo(clampOrZero(sanitize(<f32>s), -1, 1), -22) / 2 + 0.5;
}

function projectLikeHardware(fetch: Fetch): void {
  const scaled = scaleToCube(fetch.x, fetch.y, fetch.z);
  const z = f32x4.extract_lane(scaled, 2);
  fetch.face = faceOf(scaled);
  fetch.u = toFaceCoordinate(faceS(fetch.face, f32x4.extract_lane(scaled, 0), z));
  fetch.v = toFaceCoordinate(faceT(fetch.face, f32x4.extract_lane(scaled, 1), z));
}

function projectInFloat64(fetch: Fetch): void {
  const largest: f64 = max(max(abs(fetch.x), abs(fetch.y)), abs(fetch.z));
  fetch.face = pickFace(fetch.x, fetch.y, fetch.z);
  fetch.u = clampOrZero(faceS(fetch.face, fetch.x, fetch.z) / largest / 2 + 0.5, 0, 1);
  fetch.v = clampOrZero(faceT(fetch.face, fetch.y, fetch.z) / largest / 2 + 0.5, 0, 1);
}

/** Turns a fetch's arguments into coordinates (u, v, w) and a slice, which is the layer or the cubemap face. */
export function locate(fetch: Fetch, texture: Texture): void {
  // The hardware clamps the layer as an unsigned number, so −1 selects the last layer.
  const layer = fetch.is(FetchFlags.Layered) ? <i32>min<u32>(fetch.layer, texture.layers - 1) : 0;
  if (texture.shape == Shape.Cube) {
    if (fetch.inFloat64) projectInFloat64(fetch);
    else projectLikeHardware(fetch);
    fetch.slice = 6 * layer + fetch.face;
  } else {
    fetch.u = sanitize(fetch.x);
    fetch.v = fetch.is(FetchFlags.OneAxis) ? rowCoordinate(fetch.fetchFlags) : sanitize(fetch.y);
    fetch.w = sanitize(fetch.z);
    fetch.slice = layer;
  }
  fetch.tapCount = 0;
  if (fetch.tracing) traceSlice(layer, fetch.face);
}

/** The address of the element that `tex1Dfetch` reads, or 0 if the index is out of range. */
export function locateElement(fetch: Fetch, texture: Texture): usize {
  const index = reinterpret<u32>(fetch.x);
  if (index < <u32>texture.level(0).width) return texelAddress(texture, texture.level(0), index, 0, 0);
  fetch.status |= StatusFlags.Outside;
  return 0;
}
