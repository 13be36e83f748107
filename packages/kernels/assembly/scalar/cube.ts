import { reciprocal } from './reciprocal';

// Cubemap faces are numbered +x, −x, +y, −y, +z, −z, so `face >> 1` is the axis and `face & 1` the sign.

/** The s coordinate of a direction on a face, before division by the major axis. @inline */
export function faceS(face: i32, x: f64, z: f64): f64 {
  return face == 0 ? -z : face == 1 ? z : face == 5 ? -x : x;
}

/** The t coordinate of a direction on a face, before division by the major axis. @inline */
export function faceT(face: i32, y: f64, z: f64): f64 {
  return face == 2 ? z : face == 3 ? -z : -y;
}

/** A component's magnitude, for choosing the major axis. The hardware ranks NaN below everything, even 0. @inline */
function sizeOf(component: f64): f64 {
  return isNaN(component) ? -1 : abs(component);
}

/** The face that a direction points at; ties go to z, then y. */
export function pickFace(x: f64, y: f64, z: f64): i32 {
  if (sizeOf(z) >= sizeOf(x) && sizeOf(z) >= sizeOf(y)) return 4 + i32(z < 0);
  return sizeOf(y) >= sizeOf(x) ? 2 + i32(y < 0) : i32(x < 0);
}

/** Projects a direction onto the unit cube with the GPU's approximate reciprocal. The result is in lanes 0 to 2. */
export function scaleToCube(x: f32, y: f32, z: f32): v128 {
  const scale = reciprocal(<f32>max(max(sizeOf(x), sizeOf(y)), sizeOf(z)));
  return f32x4(x * scale, y * scale, z * scale, 0);
}

/** The face of a direction from `scaleToCube`. @inline */
export function faceOf(scaled: v128): i32 {
  return pickFace(f32x4.extract_lane(scaled, 0), f32x4.extract_lane(scaled, 1), f32x4.extract_lane(scaled, 2));
}

/**
 * Seamless filtering: finds the texel on the neighbouring face for an index that has left its face on one axis. Returns
 * the texel's x, y and face in lanes 0 to 2.
 */
export function crossEdge(face: i32, i: i32, j: i32, size: i32): v128 {
  // The texel's centre becomes a 3D point, in half texels from the cube's centre. The part that overhangs the edge is
  // folded down the next face.
  const side = <f64>size;
  const flatS = <f64>(2 * i + 1 - size);
  const flatT = <f64>(2 * j + 1 - size);
  const s = max(min(flatS, side), -side);
  const t = max(min(flatT, side), -side);
  const height = max(2 * side - max(abs(flatS), abs(flatT)), 1 - side);
  const outward = face & 1 ? -height : height;

  const x = face < 2 ? outward : face == 5 ? -s : s;
  const y = face >> 1 == 1 ? outward : -t;
  const z = face >= 4 ? outward : face == 0 ? -s : face == 1 ? s : face == 2 ? t : -t;
  const next = pickFace(x, y, z);
  return i32x4((<i32>faceS(next, x, z) + size) >> 1, (<i32>faceT(next, y, z) + size) >> 1, next, 0);
}
