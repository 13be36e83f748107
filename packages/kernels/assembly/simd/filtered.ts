// Runs the address, load and filter stages in order, for fetches that blend texels.
import { Component, BatchFlags, TextureFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { QUADS, QUAD_BYTES, SUM_HIGH, TOTAL } from '../layout/workspace';
import { holdsFloats, largestValue } from '../scalar/texel';
import { Texture, componentShift } from '../layout/texture';
import { crossesFaces, isLinear, isVolume } from './coords/axes';
import { addressBorderLanes } from './address/border-lanes';
import { addressFractionsFused, addressPairsFused } from './fused/select';
import { addressEdges } from './address/edges';
import { findExponents, loadAndFindExponents, loadSlicesAndFindExponents, sumTaps } from './filter/float';
import { finishIntegers, sumNarrowQuad, sumWideQuad } from './filter/integer';
import { addF32Quad, lerpFloats } from './filter/f32';
import { filterRgba8, filterRgba8ToBytes, sumRgba8 } from './filter/rgba8';
import { sumHalfOrSrgbQuad } from './filter/half-srgb';
import { accumulateSrgba8, finishSrgba8, isSrgba8, sumSrgba8 } from './filter/srgba8';
import { useLaneLevels } from './lod/geometry';
import { addressAndWeigh, addressRows } from './address/interior';
import { finishFloatQuads } from './float-quads';
import { loadTaps } from './texels/load';
import { findPositions } from './coords/select';
import { redoNotFinite, fixUpSpecialValues } from './filter/special-values';
import { findF32Weights, spreadWeights } from './address/weights';
import { widenTaps } from './texels/widen';

/** @inline */
export function isRgba8(texture: Texture): bool {
  return texture.component == Component.U8 && texture.channels == 4 && texture.srgbChannels == 0;
}

/**
 * Fixes up the row addresses of the border lanes, and of lanes with a tap outside on an axis in the bit mask `outside`.
 */
function fixUpRows(batch: BatchState, quad: usize, packed: bool, outside: i32): void {
  if (outside != 0 || batch.texture.component == Component.Packed) addressEdges(batch, quad, packed, outside);
  addressBorderLanes(batch, isVolume(batch) ? 4 : 2);
}

/** Fills the row addresses and weights of the one or two quads on the current level. */
function addressLevel(batch: BatchState, quad: usize, packed: bool): void {
  const isPacked = batch.texture.component == Component.Packed;
  const triesFused = !batch.uses(BatchFlags.Float32) && !isPacked && isLinear(batch);
  if (triesFused && addressPairsFused(batch, packed)) return;
  const outside = findPositions(batch);
  if (batch.uses(BatchFlags.Float32)) {
    findF32Weights(batch, quad);
    addressRows(batch, quad);
  } else {
    addressAndWeigh(batch, quad, packed);
  }
  fixUpRows(batch, quad, packed, outside);
}

/**
 * Returns the address of a quad's buffers. If it is the first quad of its level, that level's addresses and weights are
 * computed first.
 */
function prepareQuad(batch: BatchState, index: i32, packed: bool): usize {
  const quad = batch.at(QUADS + <usize>index * QUAD_BYTES);
  if (isVolume(batch) && (index & 1) != 0) return quad;
  if (index > 0) useLaneLevels(batch, true);
  addressLevel(batch, quad, packed);
  return quad;
}

/** Loads a quad's taps as floats. */
export function loadWidenedTaps(batch: BatchState, quad: usize): void {
  const texture = batch.texture;
  const lowest = texture.has(TextureFlags.NormalizedRead) ? -largestValue(texture) : i32.MIN_VALUE;
  loadTaps(texture, quad, batch.bytes);
  widenTaps(batch, quad, batch.bytes * texture.channels, lowest);
}

/** Loads a quad's taps and gives each channel its weights. Unless `packed`, the taps are widened to floats. */
export function loadAddressedQuad(batch: BatchState, quad: usize, packed: bool): usize {
  if (packed) loadTaps(batch.texture, quad, batch.bytes);
  else loadWidenedTaps(batch, quad);
  spreadWeights(quad, batch.bytes, batch.texture.channels, packed);
  return quad;
}

/** @inline */
function loadQuad(batch: BatchState, index: i32, packed: bool): usize {
  return loadAddressedQuad(batch, prepareQuad(batch, index, packed), packed);
}

function filterSrgba8(batch: BatchState, quads: i32, bytes: usize, output: usize): void {
  const first = batch.at(QUADS);
  for (let index = 0; index < quads; index++) sumSrgba8(prepareQuad(batch, index, true), batch.bytes);
  for (let index = 0; index + 1 < quads; index += 2)
    accumulateSrgba8(batch, first + <usize>index * QUAD_BYTES, 2, index == 0, 8);
  finishSrgba8(quads == 1 ? first + SUM_HIGH : batch.at(TOTAL), bytes, output, 8);
}

function filterIntegers(batch: BatchState, quads: i32, bytes: usize, output: usize): void {
  const texture = batch.texture;
  if (isRgba8(texture) && quads == 1 && texture.has(TextureFlags.NormalizedRead)) {
    filterRgba8(prepareQuad(batch, 0, true), batch.bytes, output);
    return;
  }
  for (let index = 0; index < quads; index++) {
    if (isRgba8(texture)) sumRgba8(batch, prepareQuad(batch, index, true), index == 0);
    else if (componentShift(texture.component) == 2)
      sumWideQuad(batch, loadQuad(batch, index, true), bytes, index == 0);
    else sumNarrowQuad(batch, loadQuad(batch, index, true), bytes, index == 0);
  }
  finishIntegers(batch, output, bytes);
}

/** Filters float32 texels. Returns whether any lane may have a special value. */
function filterFloats(batch: BatchState, quads: i32, bytes: usize, output: usize): bool {
  let special = false;
  for (let index = 0; index < quads; index++) {
    if (batch.texture.channels > 1) special = findExponents(loadQuad(batch, index, false), bytes) || special;
    else if (!isVolume(batch)) special = loadAndFindExponents(prepareQuad(batch, index, false), bytes) || special;
    else if ((index & 1) == 0) special = loadSlicesAndFindExponents(prepareQuad(batch, index, false), bytes) || special;
    sumTaps(batch.at(QUADS + <usize>index * QUAD_BYTES), bytes);
  }
  return finishFloatQuads(batch, quads, bytes, output) || special;
}

/** Filters half floats or sRGB codes. Returns whether any lane may have a special value. */
function filterHalfOrSrgb(batch: BatchState, quads: i32, bytes: usize, output: usize): bool {
  let special = false;
  for (let index = 0; index < quads; index++) {
    special = sumHalfOrSrgbQuad(batch, loadQuad(batch, index, false), bytes) || special;
  }
  return finishFloatQuads(batch, quads, bytes, output) || special;
}

/** Filters with float32 precision. Returns whether any result is not finite. */
function filterF32(batch: BatchState, quads: i32, bytes: usize, output: usize): bool {
  const texture = batch.texture;
  const isOneFloat = texture.component == Component.F32 && texture.channels == 1;
  // Nested lerps use the fractions directly. Explicit weights are needed only to blend levels or to handle a cube's
  // corner.
  if (isOneFloat && batch.level != null && !crossesFaces(batch)) {
    if (!addressFractionsFused(batch)) {
      const outside = findPositions(batch);
      addressRows(batch, batch.at(QUADS));
      fixUpRows(batch, batch.at(QUADS), false, outside);
    }
    return lerpFloats(batch, output);
  }
  let special = false;
  for (let index = 0; index < quads; index++) {
    special = addF32Quad(texture, loadQuad(batch, index, false), bytes, output, index == 0) || special;
  }
  return special;
}

/**
 * Filters a tile on one or two mip levels, and writes a word per channel. On entry, the geometry buffers describe the
 * finer level.
 */
export function filterTile(batch: BatchState, levels: i32, output: usize): void {
  const texture = batch.texture;
  const quads = isVolume(batch) ? 2 * levels : levels;
  const bytes = batch.bytes * texture.channels;
  if (batch.uses(BatchFlags.Float32)) {
    if (filterF32(batch, quads, bytes, output)) redoNotFinite(batch, bytes, output);
  } else if (isSrgba8(texture)) {
    filterSrgba8(batch, quads, bytes, output);
  } else if (!holdsFloats(texture) && texture.srgbChannels == 0) {
    filterIntegers(batch, quads, bytes, output);
  } else if (
    texture.component == Component.F32
      ? filterFloats(batch, quads, bytes, output)
      : filterHalfOrSrgb(batch, quads, bytes, output)
  ) {
    fixUpSpecialValues(batch, batch.at(QUADS), quads, levels == 1, bytes, output);
  }
}

/** Filters a tile straight to bytes, if a stage exists for that. Returns whether it did. */
export function filterTileToBytes(batch: BatchState, levels: i32, output: usize): bool {
  if (!isRgba8(batch.texture) || levels > 1 || isVolume(batch) || batch.uses(BatchFlags.Float32)) return false;
  filterRgba8ToBytes(prepareQuad(batch, 0, true), batch.bytes, output);
  return true;
}
