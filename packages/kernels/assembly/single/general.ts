// A single fetch of any kind, from any texture. It hands the rare cases to the scalar path.
import { Addressing, Column, FetchFlags, TextureFlags, Shape } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { Filter, Routine } from '../layout/fetch-plan';
import { Texture } from '../layout/texture';
import { SINGLE_QUADS, SINGLE_QUAD_BYTES } from '../layout/workspace';
import { gatheredBits, gatheredTap } from '../scalar/gather';
import { fetchHardware } from '../scalar/hardware';
import { locate } from '../scalar/locate';
import { levelStatus, snapLevel, steepen, toFixedLevel } from '../scalar/lod/level';
import { Fetch } from '../scalar/state';
import { isOrdinary, positionOf, toFixed } from './address';
import { convertTexel, filterQuads } from './filters';
import { measureFootprint, sampleProbes } from './gradients';
import { planFetches } from './plan';
import { usualTies } from './quad';
import { coordinateStatus } from './routines';
import { areInside, listEdgeQuads, listInnerQuads } from './taps';

/** `chooseLevel`, with the constants of the plan. @inline */
function levelOf(fetch: Fetch, texture: Texture): i32 {
  const plan = texture.plan();
  if (texture.levelCount == 1 || fetch.is(FetchFlags.Gather)) return 0;
  if (!fetch.is(FetchFlags.Level | FetchFlags.Gradients)) return snapLevel(texture, plan.lowestLevel);
  const lod = fetch.is(FetchFlags.Level) ? toFixedLevel(fetch.level) : fetch.lod;
  const wanted = steepen(lod + plan.levelBias, plan.levelSlope);
  if (wanted > plan.highestLevel) fetch.status |= levelStatus(texture, wanted);
  return snapLevel(texture, min(max(wanted, plan.lowestLevel), plan.highestLevel));
}

/**
 * Lists the quads on the levels around `level`, for fixed-point coordinates. Returns their number, or 0 if a tap may be
 * on another face of a cube. @inline
 */
function listLevels(batch: BatchState, texture: Texture, u: i64, v: i64, w: i64, slice: i32, level: i32): i32 {
  const fetch = batch.fetch();
  const volume = texture.shape == Shape.Volume;
  const blends = fetch.linear || fetch.is(FetchFlags.Gather);
  let count = 0;
  for (let index = level >> 8, weight = 256 - (level & 255), rest = 256; rest > 0; index++, weight = rest) {
    const mip = texture.level(index);
    const x = positionOf(texture, mip, 0, u, blends);
    const y = positionOf(texture, mip, 1, v, blends);
    const z = volume ? positionOf(texture, mip, 2, w, blends) : 0;
    if (texture.addressingX == Addressing.Seamless && blends && !areInside(mip, x | 1, y | 1, 0, false)) return 0;
    const quad = batch.at(SINGLE_QUADS + <usize>count * SINGLE_QUAD_BYTES);
    const origin = mip.address + <u32>slice * mip.slicePitch;
    if (areInside(mip, x, y, z, volume) && !fetch.is(FetchFlags.Gather))
      listInnerQuads(quad, texture, mip, origin, x, y, z, weight, usualTies(), volume);
    else listEdgeQuads(quad, fetch, texture, mip, origin, x, y, z, weight);
    count += volume ? 2 : 1;
    rest -= weight;
  }
  return count;
}

/** @inline */
function gatherListed(batch: BatchState, texture: Texture): void {
  const fetch = batch.fetch();
  for (let index = 0; index < 4; index++) {
    const address = load<u32>(batch.at(SINGLE_QUADS + 4 * gatheredTap(index)));
    store<i32>(fetch.resultAddress() + 4 * index, gatheredBits(texture, address, fetch.channel));
  }
}

/** Runs a fetch that has coordinates. Returns false if it needs the scalar path. @inline */
function sample(batch: BatchState, texture: Texture): bool {
  const fetch = batch.fetch();
  let u = toFixed(fetch.x);
  let v = toFixed(fetch.y);
  const w = texture.shape == Shape.Volume ? toFixed(fetch.z) : 0;
  let slice = fetch.is(FetchFlags.Layered) ? <i32>min<u32>(fetch.layer, texture.layers - 1) : 0;
  if (texture.shape == Shape.Cube) {
    fetch.inFloat64 = false;
    locate(fetch, texture);
    u = toFixed(<f32>fetch.u);
    v = toFixed(<f32>fetch.v);
    slice = fetch.slice;
  }
  const filter = texture.plan().filter;
  if (filter == Filter.Scalar || !isOrdinary(u) || !isOrdinary(v) || !isOrdinary(w)) return false;
  if (fetch.is(FetchFlags.Gradients)) {
    measureFootprint(batch, texture);
    if (fetch.anisotropy > 0) return sampleProbes(batch);
  }
  const count = listLevels(batch, texture, u, v, w, slice, levelOf(fetch, texture));
  if (count == 0) return false;
  if (fetch.is(FetchFlags.Gather)) gatherListed(batch, texture);
  else if (filter <= Filter.Texel) fetch.result = convertTexel(batch, texture, load<u32>(batch.at(SINGLE_QUADS)));
  else return filterQuads(batch, texture, count);
  return true;
}

/** Stores the arguments of `fetchTexel` where the scalar path reads them. @inline */
export function storeArguments(fetch: Fetch, fetchFlags: FetchFlags, index: i32, coordinates: v128, level: f32): void {
  v128.store(fetch.argument(Column.X), coordinates);
  fetch.layer = index;
  fetch.channel = index;
  fetch.level = level;
  fetch.fetchFlags = fetchFlags;
}

/** Runs the fetch whose arguments are stored, and returns the first result word. */
export function fetchAny(batch: BatchState, texture: Texture): f32 {
  const fetch = batch.fetch();
  if (texture.plan().routine == Routine.Unplanned) {
    planFetches(texture);
    fetch.status = coordinateStatus(texture, v128.load(fetch.argument(Column.X)));
  }
  fetch.linear = texture.has(TextureFlags.Linear);
  if (fetch.is(FetchFlags.Index)) store<i32>(fetch.argument(Column.X), fetch.layer);
  if (fetch.is(FetchFlags.Index) || !sample(batch, texture)) fetchHardware(fetch, texture);
  return load<f32>(fetch.resultAddress());
}

/** Finishes the fetch whose arguments are stored and whose quads are listed, and returns the first result word. */
export function filterListed(batch: BatchState, texture: Texture, count: i32): f32 {
  if (!filterQuads(batch, texture, count)) fetchHardware(batch.fetch(), texture);
  return load<f32>(batch.fetch().resultAddress());
}
