// A single fetch of any kind, from any texture. It hands the rare cases to the scalar path.
import { Addressing, FetchFlags, TextureFlags, Shape } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { Filter } from '../layout/fetch-plan';
import { Level, Texture } from '../layout/texture';
import { SINGLE_QUADS, SINGLE_QUAD_BYTES, ZEROS } from '../layout/workspace';
import { gatheredBits, gatheredTap } from '../scalar/gather';
import { locate, locateElement } from '../scalar/locate';
import { measureGradients } from '../scalar/lod/gradient';
import { levelStatus, snapLevel, steepen, toFixedLevel } from '../scalar/lod/level';
import { Fetch } from '../scalar/state';
import { clampIntegers, zero } from '../simd/vector';
import { clampPositions, firstIndices, isInside } from './address';
import { convertTexel, filterFloats, filterIntegers, filterOneFloat } from './filters';
import { addressEdgeQuads, listQuads, positionsOn, texelAt } from './taps';

/** `chooseLevel`, with the constants of the plan. @inline */
function levelOf(fetch: Fetch, texture: Texture): i32 {
  const plan = texture.plan();
  if (texture.levelCount == 1) return 0;
  if (!fetch.is(FetchFlags.Level | FetchFlags.Gradients)) return snapLevel(texture, plan.lowestLevel);
  const lod = fetch.is(FetchFlags.Level) ? toFixedLevel(fetch.level) : fetch.lod;
  const wanted = steepen(lod + plan.levelBias, plan.levelSlope);
  if (wanted > plan.highestLevel) fetch.status |= levelStatus(texture, wanted);
  return snapLevel(texture, min(max(wanted, plan.lowestLevel), plan.highestLevel));
}

/** @inline */
function originOf(level: Level, slice: i32): u32 {
  return level.address + <u32>slice * level.slicePitch;
}

/** A gather reads both taps on each axis whatever the fraction is, and clamps their indices rather than the position. */
function gather(batch: BatchState, texture: Texture, coordinates: v128): void {
  const fetch = batch.fetch();
  const level = texture.level(0);
  const positions = positionsOn(texture, level, coordinates, true);
  const first = firstIndices(clampPositions(fetch, texture, level, positions));
  const next = i32x4.add(firstIndices(positions), i32x4.splat(1));
  const clamped = clampIntegers(next, zero(), i32x4.sub(level.sizes, i32x4.splat(1)));
  const second = v128.bitselect(clamped, next, texture.plan().clamps);
  const quad = batch.at(SINGLE_QUADS);
  addressEdgeQuads(quad, texture, level, level.address, first, second, false);
  for (let index = 0; index < 4; index++) {
    const address = load<u32>(quad + 4 * gatheredTap(index));
    store<i32>(fetch.resultAddress() + 4 * index, gatheredBits(texture, address, fetch.channel));
  }
}

/** Lists the quads on the levels around `level`. Returns their number, or 0 if a tap is on another face of a cube. @inline */
function listLevels(batch: BatchState, texture: Texture, coordinates: v128, slice: i32, level: i32): i32 {
  const isVolume = texture.shape == Shape.Volume;
  const blends = texture.has(TextureFlags.Linear);
  let count = 0;
  for (let index = level >> 8, weight = 256 - (level & 255), rest = 256; rest > 0; index++, weight = rest) {
    const mip = texture.level(index);
    const positions = positionsOn(texture, mip, coordinates, blends);
    if (texture.addressingX == Addressing.Seamless && blends) {
      const first = firstIndices(positions);
      if (!isInside(mip, first, i32x4.add(first, i32x4(1, 1, 0, 0)))) return 0;
    }
    const quad = batch.at(SINGLE_QUADS + <usize>count * SINGLE_QUAD_BYTES);
    listQuads(quad, batch.fetch(), texture, mip, originOf(mip, slice), positions, weight, isVolume);
    count += isVolume ? 2 : 1;
    rest -= weight;
  }
  return count;
}

/** @inline */
function filterQuads(batch: BatchState, texture: Texture, count: i32): bool {
  const filter = texture.plan().filter;
  const fetch = batch.fetch();
  if (filter == Filter.OneFloat && count <= 2) {
    const value = filterOneFloat(batch.at(SINGLE_QUADS), count);
    store<f32>(fetch.resultAddress(), value);
    return !isNaN(value);
  }
  if (filter == Filter.OneFloat || filter == Filter.Floats) return filterFloats(batch, texture, count);
  fetch.result = filterIntegers(texture, batch.at(SINGLE_QUADS), count);
  return true;
}

/**
 * Runs the workspace's `Fetch`, whose coordinates are also given as a vector. Returns false if it needs the scalar path.
 * @inline
 */
export function fetchInVectors(batch: BatchState, texture: Texture, coordinates: v128): bool {
  const fetch = batch.fetch();
  const filter = texture.plan().filter;
  if (filter == Filter.Scalar) return false;
  if (fetch.is(FetchFlags.Gather)) {
    gather(batch, texture, coordinates);
    return true;
  }
  let slice = fetch.is(FetchFlags.Layered) ? <i32>min<u32>(fetch.layer, texture.layers - 1) : 0;
  if (texture.shape == Shape.Cube) {
    fetch.inFloat64 = false;
    locate(fetch, texture);
    coordinates = f32x4(<f32>fetch.u, <f32>fetch.v, 0, 0);
    slice = fetch.slice;
  }
  if (fetch.is(FetchFlags.Gradients)) {
    measureGradients(fetch, texture);
    if (fetch.anisotropy > 0) return false;
  }
  const level = levelOf(fetch, texture);
  if (filter > Filter.Texel) {
    const count = listLevels(batch, texture, coordinates, slice, level);
    return count > 0 && filterQuads(batch, texture, count);
  }
  const mip = texture.level(level >> 8);
  fetch.result = convertTexel(batch, texture, texelAt(fetch, texture, mip, originOf(mip, slice), coordinates));
  return true;
}

/** Runs `tex1Dfetch` on the workspace's `Fetch`. @inline */
export function fetchElement(batch: BatchState, texture: Texture): void {
  const address = locateElement(batch.fetch(), texture);
  batch.fetch().result = convertTexel(batch, texture, address ? address : batch.at(ZEROS));
}
