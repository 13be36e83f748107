// The entry for single fetches, from JavaScript and from compiled kernels. The most common kinds of texture have a
// routine of their own, which is the general one's steps inlined with constant arguments.
import { Column, Component, FetchFlags, Shape } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { Filter, Routine } from '../layout/fetch-plan';
import { Texture } from '../layout/texture';
import { SINGLE_QUADS } from '../layout/workspace';
import { fetchHardware } from '../scalar/hardware';
import { innerRowCoordinate } from '../simd/coords/axes';
import { finishUnsigned8 } from '../simd/filter/integer';
import { coordinateStatus } from './address';
import { convertTexel, filterOneFloat, sumIntegerQuad } from './filters';
import { fetchElement, fetchInVectors } from './general';
import { planFetches } from './plan';
import { listQuads, positionsOn, texelAt } from './taps';

function fetchAny(
  batch: BatchState,
  texture: Texture,
  fetchFlags: i32,
  index: i32,
  coordinates: v128,
  level: f32,
): f32 {
  const fetch = batch.fetch();
  if (texture.plan().routine == Routine.Unplanned) planFetches(texture);
  v128.store(fetch.argument(Column.X), coordinates);
  fetch.layer = index;
  fetch.channel = index;
  fetch.level = level;
  fetch.fetchFlags = fetchFlags;
  fetch.status = texture.shape == Shape.Cube ? 0 : coordinateStatus(texture, coordinates);
  if (fetch.is(FetchFlags.Index)) {
    store<i32>(fetch.argument(Column.X), index);
    if (texture.plan().filter == Filter.Scalar) fetchHardware(fetch, texture);
    else fetchElement(batch, texture);
  } else if (!fetchInVectors(batch, texture, coordinates)) {
    fetchHardware(fetch, texture);
  }
  return load<f32>(fetch.resultAddress());
}

/** Lists the quads of a linear filter on level 0, and returns the first. @inline */
function listBaseQuads(batch: BatchState, texture: Texture, origin: u32, coordinates: v128, volume: bool): usize {
  const level = texture.level(0);
  const quad = batch.at(SINGLE_QUADS);
  listQuads(quad, batch.fetch(), texture, level, origin, positionsOn(texture, level, coordinates, true), 256, volume);
  return quad;
}

/** @inline */
function setResult(batch: BatchState, result: v128): f32 {
  batch.fetch().result = result;
  return f32x4.extract_lane(result, 0);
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
  const fetch = batch.fetch();
  const base = texture.level(0);
  const routine = texture.plan().routine;
  if (fetchFlags & FetchFlags.OneAxis) y = innerRowCoordinate(texture, fetchFlags);
  const coordinates = f32x4.replace_lane(f32x4.replace_lane(f32x4.splat(x), 1, y), 2, z);
  if (routine < Routine.General && (fetchFlags & ~(FetchFlags.OneAxis | FetchFlags.Layered)) == 0) {
    let origin = base.address;
    if (fetchFlags & FetchFlags.Layered) origin += min<u32>(index, texture.layers - 1) * base.slicePitch;
    fetch.status = coordinateStatus(texture, coordinates);
    if (routine <= Routine.Texel2D) {
      const address = texelAt(fetch, texture, base, origin, coordinates);
      return setResult(batch, routine == Routine.Words2D ? v128.load(address) : convertTexel(batch, texture, address));
    }
    if (routine == Routine.Unsigned8In2D) {
      const quad = listBaseQuads(batch, texture, origin, coordinates, false);
      return setResult(batch, finishUnsigned8(sumIntegerQuad(quad, Component.U8)));
    }
    const value =
      routine == Routine.OneFloat2D
        ? filterOneFloat(listBaseQuads(batch, texture, origin, coordinates, false), 1)
        : filterOneFloat(listBaseQuads(batch, texture, origin, coordinates, true), 2);
    store<f32>(fetch.resultAddress(), value);
    if (!isNaN(value)) return value;
  }
  return fetchAny(batch, texture, fetchFlags, index, coordinates, level);
}
