// Fetches that return whole texels: point filters, index fetches and gathers.
import { Column, Component, StatusFlags, FetchFlags, BatchFlags, TextureFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { FIRST_INDEX, QUADS, BUFFER, SECOND_INDEX, TAP, TOP, WEIGHT, WIDE_BUFFER, ZEROS } from '../layout/workspace';
import { filteredNaN } from '../scalar/filter-float';
import { absentValue, gatheredBits, gatheredTap } from '../scalar/gather';
import { channelValue, holdsFloats, loadChannel } from '../scalar/texel';
import { Texture, componentShift } from '../layout/texture';
import { addressBorderLanes } from './address/border-lanes';
import { decodeSrgbChannels, convertChannels, needsNoConversion } from './texels/convert';
import { addressTexelsFused } from './fused/select';
import { addressTexelsOutside } from './fused/point';
import { addressIndices, foldIndices } from './address/edges';
import { normalDivisors } from './filter/f32';
import { addressFirstTexels } from './address/interior';
import { EXPONENT_BITS, SIGN_BIT, highHalves, lowHalves, zero, zipHigh, zipLow } from './vector';
import { loadTexel } from './address/seams';
import { findPositions } from './coords/select';
import { significantBits } from './texels/widen';

/** Scratch space for the addresses of the texels, and for the texels once they are copied side by side. */
const ADDRESSES = QUADS + TOP;
const TEXELS = QUADS + TAP;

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

/** A gather loop: copies 2^shift bytes from each address in a buffer to consecutive places at `to`. */
function copyFrom(addresses: usize, bytes: usize, to: usize, shift: i32): void {
  if (shift == 0) copyAll(addresses, bytes, to, 0);
  else if (shift == 1) copyAll(addresses, bytes, to, 1);
  else if (shift == 2) copyAll(addresses, bytes, to, 2);
  else if (shift == 3) copyAll(addresses, bytes, to, 3);
  else copyAll(addresses, bytes, to, 4);
}

/**
 * Addresses the elements of `tex1Dfetch`. An index out of range reads zeros, and the unsigned comparison catches
 * negative ones too.
 */
function addressElements(batch: BatchState): void {
  const level = batch.texture.level(0);
  const texelBytes = i32x4.splat(1 << batch.texture.texelShift);
  const indices = batch.column(Column.X);
  let anyOutside = zero();
  for (let k: usize = 0; k < batch.bytes; k += 16) {
    const index = v128.load(indices + k);
    const outside = i32x4.ge_u(index, i32x4.splat(level.width));
    const address = i32x4.add(i32x4.splat(level.address), i32x4.mul(index, texelBytes));
    anyOutside = v128.or(anyOutside, outside);
    v128.store(batch.at(k), v128.bitselect(i32x4.splat(<i32>batch.at(ZEROS)), address, outside), ADDRESSES);
  }
  if (v128.any_true(anyOutside)) batch.status |= StatusFlags.Outside;
}

function addressTexels(batch: BatchState): void {
  if (batch.is(FetchFlags.Index)) {
    addressElements(batch);
    return;
  }
  if (addressTexelsFused(batch) || addressTexelsOutside(batch)) return;
  if (findPositions(batch) == 0) {
    addressFirstTexels(batch, batch.at(QUADS));
  } else {
    foldIndices(batch, 0, batch.bytes);
    addressIndices(
      batch,
      FIRST_INDEX,
      FIRST_INDEX + BUFFER,
      FIRST_INDEX + 2 * BUFFER,
      batch.at(ADDRESSES),
      0,
      batch.bytes,
    );
  }
  addressBorderLanes(batch, 1);
}

/** Writes a tile's texels as they are stored. */
export function copyTile(batch: BatchState, output: usize): void {
  const texture = batch.texture;
  addressTexels(batch);
  if (texture.component != Component.Packed) {
    copyFrom(batch.at(ADDRESSES), batch.bytes, output, texture.texelShift);
    return;
  }
  for (let lane: usize = 0; lane < batch.bytes; lane += 4) {
    v128.store64_lane(output + 2 * lane, loadTexel(texture, load<u32>(batch.at(lane), ADDRESSES)), 0);
  }
}

/** Writes the results of a tile of point or index fetches. */
export function readTile(batch: BatchState, output: usize): void {
  const texture = batch.texture;
  const bytes = batch.bytes * texture.channels;
  copyTile(batch, needsNoConversion(batch) ? output : batch.at(TEXELS));
  if (needsNoConversion(batch)) return;
  convertChannels(batch, batch.at(TEXELS), output, bytes, significantBits(texture), normalDivisors(texture));
  decodeSrgbChannels(batch, batch.at(TEXELS), output, bytes / 4);
}

/** Four buffers of texel addresses, in the order of a gather's results. */
const CORNERS = QUADS + WEIGHT;
/** The address of each gathered channel, in the order of the output. */
const CHANNELS = CORNERS + WIDE_BUFFER;

/** Whether a gathered channel converts as all the format's channels do in a point fetch. @inline */
function gathersLikePointFetch(texture: Texture): bool {
  const component = texture.component;
  return (
    texture.srgbChannels == 0 &&
    !texture.has(TextureFlags.Opaque) &&
    component != Component.Packed &&
    component != Component.S8
  );
}

function gatherPerLane(batch: BatchState, output: usize): void {
  const texture = batch.texture;
  for (let lane: usize = 0; lane < batch.bytes; lane += 4) {
    const channel = load<i32>(batch.column(Column.Channel) + lane);
    for (let corner: usize = 0; corner < 4; corner++, output += 4) {
      const address = load<u32>(batch.at(lane + corner * BUFFER), CORNERS);
      if (!batch.uses(BatchFlags.Float32)) store<i32>(output, gatheredBits(texture, address, channel));
      else if (<u32>channel >= <u32>texture.channels) store<f32>(output, absentValue(texture, channel));
      else store<f32>(output, <f32>channelValue(texture, loadChannel(texture, address, channel), channel));
    }
  }
}

function addressChannels(batch: BatchState): void {
  const channelBytes = i32x4.splat(1 << componentShift(batch.texture.component));
  const zeros = i32x4.splat(<i32>batch.at(ZEROS));
  for (let k: usize = 0; k < batch.bytes; k += 16) {
    const channel = v128.load(batch.column(Column.Channel) + k);
    const exists = i32x4.lt_u(channel, i32x4.splat(batch.texture.channels));
    const offset = v128.bitselect(i32x4.mul(channel, channelBytes), zeros, exists);
    const a = i32x4.add(v128.and(v128.load(batch.at(k), CORNERS), exists), offset);
    const b = i32x4.add(v128.and(v128.load(batch.at(k), CORNERS + BUFFER), exists), offset);
    const c = i32x4.add(v128.and(v128.load(batch.at(k), CORNERS + 2 * BUFFER), exists), offset);
    const d = i32x4.add(v128.and(v128.load(batch.at(k), CORNERS + 3 * BUFFER), exists), offset);
    v128.store(batch.at(4 * k), lowHalves(zipLow(a, b), zipLow(c, d)), CHANNELS);
    v128.store(batch.at(4 * k), highHalves(zipLow(a, b), zipLow(c, d)), CHANNELS + 16);
    v128.store(batch.at(4 * k), lowHalves(zipHigh(a, b), zipHigh(c, d)), CHANNELS + 32);
    v128.store(batch.at(4 * k), highHalves(zipHigh(a, b), zipHigh(c, d)), CHANNELS + 48);
  }
}

/**
 * Does what the hardware's filter does to a single float at full weight: it flushes denormals, and gives every NaN the
 * same bits.
 */
function passThroughFilter(texture: Texture, results: usize, bytes: usize): void {
  const nan = i32x4.splat(filteredNaN(texture));
  for (const end = results + bytes; results < end; results += 16) {
    const values = v128.load(results);
    const denormal = i32x4.eq(v128.and(values, i32x4.splat(EXPONENT_BITS)), zero());
    const flushed = v128.andnot(values, v128.andnot(denormal, i32x4.splat(SIGN_BIT)));
    v128.store(results, v128.bitselect(flushed, nan, f32x4.eq(values, values)));
  }
}

/** Writes the four results of each fetch of a tile of gathers. */
export function gatherTile(batch: BatchState, output: usize): void {
  const texture = batch.texture;
  const bytes = 4 * batch.bytes;
  findPositions(batch);
  foldIndices(batch, 0, batch.bytes);
  for (let corner = 0; corner < 4; corner++) {
    const tap = gatheredTap(corner);
    const rows = (tap & 2 ? SECOND_INDEX : FIRST_INDEX) + BUFFER;
    addressIndices(
      batch,
      tap & 1 ? SECOND_INDEX : FIRST_INDEX,
      rows,
      0,
      batch.at(CORNERS + <usize>corner * BUFFER),
      0,
      batch.bytes,
    );
  }
  if (!gathersLikePointFetch(texture)) {
    gatherPerLane(batch, output);
    return;
  }
  addressChannels(batch);
  copyFrom(
    batch.at(CHANNELS),
    bytes,
    needsNoConversion(batch) ? output : batch.at(TEXELS),
    componentShift(texture.component),
  );
  if (!needsNoConversion(batch))
    convertChannels(batch, batch.at(TEXELS), output, bytes, i32x4.splat(-1), normalDivisors(texture));
  if (holdsFloats(texture) && !batch.uses(BatchFlags.Float32)) passThroughFilter(texture, output, bytes);
}
