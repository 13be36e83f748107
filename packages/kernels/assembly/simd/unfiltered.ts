// Fetches that return whole texels: point filters, index fetches and gathers.
import { Column, Component, StatusFlags, FetchFlags, BatchFlags, TextureFlags } from '../../src/codes';
import { Job } from '../layout/batch-state';
import { FIRST_INDEX, GROUPS, PLANE, SECOND_INDEX, TAP, TOP, WEIGHT, WIDE_PLANE, ZEROS } from '../layout/workspace';
import { filteredNaN } from '../scalar/filter-float';
import { absentValue, gatheredBits, gatheredTap } from '../scalar/gather';
import { channelValue, holdsFloats, loadChannel } from '../scalar/texel';
import { Texture, componentShift } from '../layout/texture';
import { addressBeyond } from './address/border-lanes';
import { applyCurve, convertChannels, needsNoConversion } from './texels/convert';
import { addressTexelsDirectly } from './fused/select';
import { addressTexelsOutside } from './fused/point';
import { addressIndices, foldIndices } from './address/edges';
import { normalDivisors } from './filter/f32';
import { addressFirstTexels } from './address/interior';
import { EXPONENT_BITS, SIGN_BIT, highHalves, lowHalves, zero, zipHigh, zipLow } from './vector';
import { loadTexel } from './address/seams';
import { findPositions } from './coords/select';
import { significantBits } from './texels/widen';

/** Where the addresses of texels wait, and where the texels are put side by side. */
const ADDRESSES = GROUPS + TOP;
const TEXELS = GROUPS + TAP;

/** @inline */
function copyOne(addresses: usize, to: usize, shift: i32): void {
  const from = load<u32>(addresses);
  if (shift == 0) store<u8>(to, load<u8>(from));
  else if (shift == 1) store<u16>(to, load<u16>(from));
  else if (shift == 2) store<u32>(to, load<u32>(from));
  else if (shift == 3) store<u64>(to, load<u64>(from));
  else v128.store(to, v128.load(from));
}

/** @inline */
function copyAll(addresses: usize, bytes: usize, to: usize, shift: i32): void {
  for (const end = addresses + bytes; addresses < end; addresses += 16, to += 4 << shift) {
    copyOne(addresses, to, shift);
    copyOne(addresses + 4, to + (1 << shift), shift);
    copyOne(addresses + 8, to + (2 << shift), shift);
    copyOne(addresses + 12, to + (3 << shift), shift);
  }
}

/** Copies 2^shift bytes from each of a plane of addresses. */
function copyFrom(addresses: usize, bytes: usize, to: usize, shift: i32): void {
  if (shift == 0) copyAll(addresses, bytes, to, 0);
  else if (shift == 1) copyAll(addresses, bytes, to, 1);
  else if (shift == 2) copyAll(addresses, bytes, to, 2);
  else if (shift == 3) copyAll(addresses, bytes, to, 3);
  else copyAll(addresses, bytes, to, 4);
}

/** An index outside linear memory reads zeros. As unsigned, a negative one is too large. */
function addressElements(job: Job): void {
  const level = job.texture.level(0);
  const texelBytes = i32x4.splat(1 << job.texture.texelShift);
  const indices = job.column(Column.X);
  let anyOutside = zero();
  for (let k: usize = 0; k < job.bytes; k += 16) {
    const index = v128.load(indices + k);
    const outside = i32x4.ge_u(index, i32x4.splat(level.width));
    const address = i32x4.add(i32x4.splat(level.address), i32x4.mul(index, texelBytes));
    anyOutside = v128.or(anyOutside, outside);
    v128.store(job.at(k), v128.bitselect(i32x4.splat(<i32>job.at(ZEROS)), address, outside), ADDRESSES);
  }
  if (v128.any_true(anyOutside)) job.events |= StatusFlags.Outside;
}

function addressTexels(job: Job): void {
  if (job.is(FetchFlags.Index)) {
    addressElements(job);
    return;
  }
  if (addressTexelsDirectly(job) || addressTexelsOutside(job)) return;
  if (findPositions(job) == 0) {
    addressFirstTexels(job, job.at(GROUPS));
  } else {
    foldIndices(job, 0, job.bytes);
    addressIndices(job, FIRST_INDEX, FIRST_INDEX + PLANE, FIRST_INDEX + 2 * PLANE, job.at(ADDRESSES), 0, job.bytes);
  }
  addressBeyond(job, 1);
}

/** Writes a block's texels as they are stored. */
export function copyBlock(job: Job, output: usize): void {
  const texture = job.texture;
  addressTexels(job);
  if (texture.component != Component.Packed) {
    copyFrom(job.at(ADDRESSES), job.bytes, output, texture.texelShift);
    return;
  }
  for (let lane: usize = 0; lane < job.bytes; lane += 4) {
    v128.store64_lane(output + 2 * lane, loadTexel(texture, load<u32>(job.at(lane), ADDRESSES)), 0);
  }
}

/** Writes the results of a block of point or index fetches. */
export function readBlock(job: Job, output: usize): void {
  const texture = job.texture;
  const bytes = job.bytes * texture.channels;
  copyBlock(job, needsNoConversion(job) ? output : job.at(TEXELS));
  if (needsNoConversion(job)) return;
  convertChannels(job, job.at(TEXELS), output, bytes, significantBits(texture), normalDivisors(texture));
  applyCurve(job, job.at(TEXELS), output, bytes / 4);
}

/** Four planes of texel addresses, in the order of a gather's results. */
const CORNERS = GROUPS + WEIGHT;
/** The address of each gathered channel, in the order of the output. */
const CHANNELS = CORNERS + WIDE_PLANE;

/** Whether a gathered channel converts as all the format's channels do in a point fetch. @inline */
function gathersPlainly(texture: Texture): bool {
  const component = texture.component;
  return (
    texture.curvedChannels == 0 &&
    !texture.has(TextureFlags.Opaque) &&
    component != Component.Packed &&
    component != Component.S8
  );
}

function gatherOddFormat(job: Job, output: usize): void {
  const texture = job.texture;
  for (let lane: usize = 0; lane < job.bytes; lane += 4) {
    const channel = load<i32>(job.column(Column.Channel) + lane);
    for (let corner: usize = 0; corner < 4; corner++, output += 4) {
      const address = load<u32>(job.at(lane + corner * PLANE), CORNERS);
      if (!job.uses(BatchFlags.Float32)) store<i32>(output, gatheredBits(texture, address, channel));
      else if (<u32>channel >= <u32>texture.channels) store<f32>(output, absentValue(texture, channel));
      else store<f32>(output, <f32>channelValue(texture, loadChannel(texture, address, channel), channel));
    }
  }
}

function addressChannels(job: Job): void {
  const channelBytes = i32x4.splat(1 << componentShift(job.texture.component));
  const zeros = i32x4.splat(<i32>job.at(ZEROS));
  for (let k: usize = 0; k < job.bytes; k += 16) {
    const channel = v128.load(job.column(Column.Channel) + k);
    const exists = i32x4.lt_u(channel, i32x4.splat(job.texture.channels));
    const offset = v128.bitselect(i32x4.mul(channel, channelBytes), zeros, exists);
    const a = i32x4.add(v128.and(v128.load(job.at(k), CORNERS), exists), offset);
    const b = i32x4.add(v128.and(v128.load(job.at(k), CORNERS + PLANE), exists), offset);
    const c = i32x4.add(v128.and(v128.load(job.at(k), CORNERS + 2 * PLANE), exists), offset);
    const d = i32x4.add(v128.and(v128.load(job.at(k), CORNERS + 3 * PLANE), exists), offset);
    v128.store(job.at(4 * k), lowHalves(zipLow(a, b), zipLow(c, d)), CHANNELS);
    v128.store(job.at(4 * k), highHalves(zipLow(a, b), zipLow(c, d)), CHANNELS + 16);
    v128.store(job.at(4 * k), lowHalves(zipHigh(a, b), zipHigh(c, d)), CHANNELS + 32);
    v128.store(job.at(4 * k), highHalves(zipHigh(a, b), zipHigh(c, d)), CHANNELS + 48);
  }
}

/** What a filter does to one float at full weight: denormals become zeros, and every NaN the same one. */
function passThroughFilter(texture: Texture, results: usize, bytes: usize): void {
  const nan = i32x4.splat(filteredNaN(texture));
  for (const end = results + bytes; results < end; results += 16) {
    const values = v128.load(results);
    const denormal = i32x4.eq(v128.and(values, i32x4.splat(EXPONENT_BITS)), zero());
    const flushed = v128.andnot(values, v128.andnot(denormal, i32x4.splat(SIGN_BIT)));
    v128.store(results, v128.bitselect(flushed, nan, f32x4.eq(values, values)));
  }
}

/** Writes the four results of each fetch of a block of gathers. */
export function gatherBlock(job: Job, output: usize): void {
  const texture = job.texture;
  const bytes = 4 * job.bytes;
  findPositions(job);
  foldIndices(job, 0, job.bytes);
  for (let corner = 0; corner < 4; corner++) {
    const tap = gatheredTap(corner);
    const rows = (tap & 2 ? SECOND_INDEX : FIRST_INDEX) + PLANE;
    addressIndices(
      job,
      tap & 1 ? SECOND_INDEX : FIRST_INDEX,
      rows,
      0,
      job.at(CORNERS + <usize>corner * PLANE),
      0,
      job.bytes,
    );
  }
  if (!gathersPlainly(texture)) {
    gatherOddFormat(job, output);
    return;
  }
  addressChannels(job);
  copyFrom(
    job.at(CHANNELS),
    bytes,
    needsNoConversion(job) ? output : job.at(TEXELS),
    componentShift(texture.component),
  );
  if (!needsNoConversion(job))
    convertChannels(job, job.at(TEXELS), output, bytes, i32x4.splat(-1), normalDivisors(texture));
  if (holdsFloats(texture) && !job.uses(BatchFlags.Float32)) passThroughFilter(texture, output, bytes);
}
