// The entry for single fetches, from JavaScript and from compiled kernels. Its calls all come last, because a value that
// outlives a call is kept on the stack, and that slows the paths that make no call too.
import { FetchFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { Routine } from '../layout/fetch-plan';
import { Texture } from '../layout/texture';
import { innerRowCoordinate } from '../simd/coords/axes';
import { convertTexel } from './filters';
import { fetchAny, filterListed, storeArguments } from './general';
import { planFetches } from './plan';
import { LISTED, STORED, coordinateStatus, sampleAs } from './routines';

const NO_WORKSPACE = changetype<BatchState>(0);

/** @inline */
function vectorOf(x: f32, y: f32, z: f32): v128 {
  return f32x4.replace_lane(f32x4.replace_lane(f32x4.splat(x), 1, y), 2, z);
}

/**
 * Runs one fetch with the hardware's bits. It leaves the result and the `StatusFlags` in the workspace, and returns the
 * first result word. `index` is the layer, the gathered channel or the element.
 */
export function fetchTexel(
  batch: BatchState,
  texture: Texture,
  fetchFlags: FetchFlags,
  index: i32,
  x: f32,
  y: f32,
  z: f32,
  level: f32,
): f32 {
  let routine = texture.plan().routine;
  let origin = texture.level(0).address;
  if (fetchFlags != 0) {
    if (routine == Routine.Element && <u32>index < <u32>texture.level(0).width) {
      batch.fetch().status = 0;
      batch.fetch().result = convertTexel(batch, texture, origin + <u32>index * texture.plan().texelBytes);
      return load<f32>(batch.fetch().resultAddress());
    }
    if (fetchFlags & FetchFlags.OneAxis) y = innerRowCoordinate(texture, fetchFlags);
    if (fetchFlags & FetchFlags.Layered) origin += min<u32>(index, texture.layers - 1) * texture.level(0).slicePitch;
    // Any level of detail selects level 0 of a texture that has no other.
    const ignored = FetchFlags.OneAxis | FetchFlags.Layered | (texture.levelCount == 1 ? FetchFlags.Level : 0);
    if (fetchFlags & ~ignored) routine = Routine.General;
  }
  const coordinates = vectorOf(x, y, z);
  batch.fetch().status = coordinateStatus(texture, coordinates);
  let first: f32 = NaN;
  switch (routine) {
    case Routine.OneFloat2D:
      first = sampleAs(Routine.OneFloat2D, batch, texture, origin, coordinates);
      break;
    case Routine.OneFloat3D:
      first = sampleAs(Routine.OneFloat3D, batch, texture, origin, coordinates);
      break;
    case Routine.OneFloatPoint2D:
    case Routine.Point2D:
      first = sampleAs(Routine.Point2D, batch, texture, origin, coordinates);
      if (first == STORED) return load<f32>(batch.fetch().resultAddress());
      break;
    case Routine.Rgba8In2D:
      first = sampleAs(Routine.Rgba8In2D, batch, texture, origin, coordinates);
      if (first == STORED) return load<f32>(batch.fetch().resultAddress());
      break;
    case Routine.Listed2D:
    case Routine.Listed3D:
      if (routine == Routine.Listed2D) first = sampleAs(Routine.Listed2D, batch, texture, origin, coordinates);
      else first = sampleAs(Routine.Listed3D, batch, texture, origin, coordinates);
      if (first == STORED) return load<f32>(batch.fetch().resultAddress());
      if (first != LISTED) break;
      storeArguments(batch.fetch(), fetchFlags, index, coordinates, level);
      return filterListed(batch, texture, routine == Routine.Listed2D ? 1 : 2);
  }
  if (!isNaN(first)) {
    store<f32>(batch.fetch().resultAddress(), first);
    return first;
  }
  storeArguments(batch.fetch(), fetchFlags, index, coordinates, level);
  return fetchAny(batch, texture);
}

/** Returns 2 if `quickFetch2D` suits this texture, 3 if `quickFetch3D` does, and otherwise 0. */
export function hasQuickFetch(texture: Texture): i32 {
  planFetches(texture);
  const routine = texture.plan().routine;
  return routine == Routine.OneFloat3D ? 3 : routine <= Routine.OneFloatPoint2D ? 2 : 0;
}

/**
 * `tex2D` of one float channel. Returns NaN if the fetch needs `fetchTexel`, as it does whenever it has a status. With no
 * call and no workspace, it saves a JavaScript caller about a quarter of the time.
 */
export function quickFetch2D(texture: Texture, x: f32, y: f32): f32 {
  const coordinates = f32x4.replace_lane(f32x4.splat(x), 1, y);
  const routine = texture.plan().routine;
  const origin = texture.level(0).address;
  if (coordinateStatus(texture, coordinates) != 0) return NaN;
  if (routine == Routine.OneFloat2D) return sampleAs(Routine.OneFloat2D, NO_WORKSPACE, texture, origin, coordinates);
  return routine == Routine.OneFloatPoint2D
    ? sampleAs(Routine.OneFloatPoint2D, NO_WORKSPACE, texture, origin, coordinates)
    : NaN;
}

/** A linear `tex3D` of one float channel, in the manner of `quickFetch2D`. */
export function quickFetch3D(texture: Texture, x: f32, y: f32, z: f32): f32 {
  const coordinates = vectorOf(x, y, z);
  if (texture.plan().routine != Routine.OneFloat3D || coordinateStatus(texture, coordinates) != 0) return NaN;
  return sampleAs(Routine.OneFloat3D, NO_WORKSPACE, texture, texture.level(0).address, coordinates);
}
