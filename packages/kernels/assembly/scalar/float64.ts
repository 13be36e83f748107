// Float64 precision: the filtering formulas of CUDA's manual, with the hardware's address modes but none of its
// rounding.
import { Addressing, FetchFlags, TextureFlags, Shape } from '../../src/codes';
import { Level, Texture } from '../layout/texture';
import { COORDINATE_LIMIT, clampPosition } from './address';
import { absentValue, gatheredTap } from './gather';
import { addQuad, weighQuad } from './quad';
import { chooseFloat64Level } from './lod/float64-level';
import { locate, locateElement } from './locate';
import { clampOrZero } from './math';
import { Fetch } from './state';
import { channelValue, loadChannel } from './texel';

/** The unrounded position on one axis: the first tap's index, with the second tap's weight as its fraction. */
function positionOn(fetch: Fetch, texture: Texture, level: Level, axis: i32, coordinate: f64): f64 {
  const size = level.size(axis);
  let texelSpace = clampOrZero(coordinate, -COORDINATE_LIMIT, COORDINATE_LIMIT);
  if (texture.has(TextureFlags.NormalizedCoords)) texelSpace *= size;
  // An anisotropic probe that leaves a seamless face is clamped to the edge, where the next face still blends in.
  if (texture.addressing(axis) == Addressing.Seamless) texelSpace = clampOrZero(texelSpace, 0, size);
  const position = fetch.linear || fetch.is(FetchFlags.Gather) ? texelSpace - 0.5 : floor(texelSpace);
  const coarse = <i64>(position < 0 ? floor(256 * position) : ceil(256 * position));
  const clampedValue = clampPosition(fetch, texture, axis, coarse, size);
  return clampedValue == coarse ? position : <f64>clampedValue / 256;
}

function addSlice(fetch: Fetch, texture: Texture, level: Level, x: f64, y: f64, slice: i64, weight: f64): void {
  const a = x - floor(x);
  const b = y - floor(y);
  const left = weight * (1 - a);
  const right = weight * a;
  const first = addQuad(fetch, texture, level, <i64>floor(x), <i64>floor(y), slice);
  weighQuad(fetch, texture, first, left * (1 - b), right * (1 - b), left * b, right * b, a > 0, b > 0, 1);
}

/**
 * Appends the taps on one level: evenly weighted probes along the footprint's major axis, or one probe without
 * anisotropy.
 */
function addLevelTaps(fetch: Fetch, texture: Texture, level: Level, weight: f64): void {
  const probes = fetch.anisotropy;
  for (let probe = 0; probe < probes; probe++) {
    const along = (probe + 0.5) / probes - 0.5;
    const x = positionOn(fetch, texture, level, 0, probes > 1 ? fetch.u + along * fetch.majorX : fetch.u);
    const y = positionOn(fetch, texture, level, 1, probes > 1 ? fetch.v + along * fetch.majorY : fetch.v);
    const z = texture.shape == Shape.Volume ? positionOn(fetch, texture, level, 2, fetch.w) : 0;
    const upper = z - floor(z);
    addSlice(fetch, texture, level, x, y, <i64>floor(z), (weight * (1 - upper)) / probes);
    if (upper > 0) addSlice(fetch, texture, level, x, y, <i64>floor(z) + 1, weight * upper);
  }
}

/** @inline */
function valueAt(texture: Texture, address: usize, channel: i32): f64 {
  return channelValue(texture, loadChannel(texture, address, channel), channel);
}

function weightedSum(fetch: Fetch, texture: Texture, channel: i32): f64 {
  // Starting from −0 keeps the sign of a sum of negative zeros, which starting from +0 would lose.
  let sum = -0.0;
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    if (tap.weight > 0) sum += tap.weight * valueAt(texture, tap.address, channel);
  }
  return sum;
}

/** Runs one fetch with float64 precision, and leaves a float64 per channel in the result. */
export function fetchFloat64(fetch: Fetch, texture: Texture, linear: bool): void {
  const result = fetch.resultAddress();
  if (fetch.is(FetchFlags.Index)) {
    const address = locateElement(fetch, texture);
    for (let channel = 0; channel < texture.channels; channel++) {
      store<f64>(result + 8 * channel, address ? valueAt(texture, address, channel) : 0);
    }
    return;
  }
  fetch.inFloat64 = true;
  fetch.linear = linear;
  locate(fetch, texture);

  if (fetch.is(FetchFlags.Gather)) {
    const channel = fetch.channel;
    const exists = <u32>channel < <u32>texture.channels;
    fetch.anisotropy = 1;
    addLevelTaps(fetch, texture, texture.level(0), 1);
    for (let index = 0; index < 4; index++) {
      const address = fetch.tap(gatheredTap(index)).address;
      store<f64>(result + 8 * index, exists ? valueAt(texture, address, channel) : absentValue(texture, channel));
    }
    return;
  }
  const level = chooseFloat64Level(fetch, texture);
  const coarseWeight = level - floor(level);
  addLevelTaps(fetch, texture, texture.level(<i32>level), 1 - coarseWeight);
  if (coarseWeight > 0) addLevelTaps(fetch, texture, texture.level(<i32>level + 1), coarseWeight);
  for (let channel = 0; channel < texture.channels; channel++) {
    store<f64>(result + 8 * channel, weightedSum(fetch, texture, channel));
  }
}
