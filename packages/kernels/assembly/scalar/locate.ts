import { StatusFlags, FetchFlags, Shape } from '../../src/codes';
import { Texture } from '../layout/texture';
import { texelAddress } from './address';
import { faceOf, faceS, faceT, pickFace, scaleToCube } from './cube';
import { floorTo, limit, sanitize } from './math';
import { Fetch } from './state';
import { traceSlice } from './trace';

/** The y at which a 1D fetch samples its row. Only the layered ones hit the centre. @inline */
export function rowCoordinate(form: i32): f32 {
  return form & FetchFlags.Layered ? 0.5 : 0;
}

/** The hardware's sum s / 2 + ½ is exact. Dropping what no level can use keeps it exact here too. @inline */
function toFaceCoordinate(s: f64): f64 {
  return floorTo(limit(sanitize(<f32>s), -1, 1), -22) / 2 + 0.5;
}

function projectLikeHardware(fetch: Fetch): void {
  const scaled = scaleToCube(fetch.x, fetch.y, fetch.z);
  const z = f32x4.extract_lane(scaled, 2);
  fetch.face = faceOf(scaled);
  fetch.u = toFaceCoordinate(faceS(fetch.face, f32x4.extract_lane(scaled, 0), z));
  fetch.v = toFaceCoordinate(faceT(fetch.face, f32x4.extract_lane(scaled, 1), z));
}

function projectExactly(fetch: Fetch): void {
  const largest: f64 = max(max(abs(fetch.x), abs(fetch.y)), abs(fetch.z));
  fetch.face = pickFace(fetch.x, fetch.y, fetch.z);
  fetch.u = limit(faceS(fetch.face, fetch.x, fetch.z) / largest / 2 + 0.5, 0, 1);
  fetch.v = limit(faceT(fetch.face, fetch.y, fetch.z) / largest / 2 + 0.5, 0, 1);
}

/** Turns a fetch's arguments into coordinates and a slice. */
export function locate(fetch: Fetch, texture: Texture): void {
  // Read as unsigned, so −1 is the last layer.
  const layer = fetch.is(FetchFlags.Layered) ? <i32>min<u32>(fetch.layer, texture.layers - 1) : 0;
  if (texture.shape == Shape.Cube) {
    if (fetch.ideal) projectExactly(fetch);
    else projectLikeHardware(fetch);
    fetch.slice = 6 * layer + fetch.face;
  } else {
    fetch.u = sanitize(fetch.x);
    fetch.v = fetch.is(FetchFlags.OneAxis) ? rowCoordinate(fetch.form) : sanitize(fetch.y);
    fetch.w = sanitize(fetch.z);
    fetch.slice = layer;
  }
  fetch.tapCount = 0;
  if (fetch.tracing) traceSlice(layer, fetch.face);
}

/** The address of the element that an index fetch reads, or 0 if there is none. */
export function locateElement(fetch: Fetch, texture: Texture): usize {
  const index = reinterpret<u32>(fetch.x);
  if (index < <u32>texture.level(0).width) return texelAddress(texture, texture.level(0), index, 0, 0);
  fetch.events |= StatusFlags.Outside;
  return 0;
}
