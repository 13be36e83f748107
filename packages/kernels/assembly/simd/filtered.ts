// The order of the stages for fetches that blend texels.
import { Component, BatchFlags, TextureFlags } from '../../src/codes';
import { Job } from '../layout/batch-state';
import { EXPONENT, GROUPS, GROUP_BYTES, SUM_HIGH, TOTAL, TOTAL_EXPONENT } from '../layout/workspace';
import { holdsFloats, largestValue } from '../scalar/texel';
import { Texture, componentShift } from '../layout/texture';
import { crossesFaces, isLinear, isVolume } from './coords/axes';
import { addressBeyond } from './address/border-lanes';
import { addressFractionsDirectly, addressPairsDirectly } from './fused/select';
import { addressEdges } from './address/edges';
import { findExponents, loadAndFindExponents, loadSlicesAndFindExponents, roundSums, sumTaps } from './filter/float';
import { finishIntegers, sumNarrowGroup, sumWideGroup } from './filter/integer';
import { addPlainGroup, lerpFloats } from './filter/f32';
import { filterRgba8, filterRgba8ToBytes, sumRgba8 } from './filter/rgba8';
import { finishShorts, shortKeptBits, sumShortGroup } from './filter/half-srgb';
import { useLaneLevels } from './lod/geometry';
import { addressAndWeigh, addressRows } from './address/interior';
import { JOIN_BITS, joinFloats, joinShorts } from './filter/accumulate';
import { loadTaps } from './texels/load';
import { findPositions } from './coords/select';
import { redoNotFinite, settleSuspects } from './filter/special-values';
import { findPlainWeights, spreadWeights } from './address/weights';
import { widenTaps } from './texels/widen';

/** @inline */
function isRgba8(texture: Texture): bool {
  return texture.component == Component.U8 && texture.channels == 4 && texture.curvedChannels == 0;
}

/** Mends the rows of the lanes that have a tap outside on one of the axes in `outside`, or lie beyond a border. */
function mendRows(job: Job, group: usize, packed: bool, outside: i32): void {
  if (outside != 0 || job.texture.component == Component.Packed) addressEdges(job, group, packed, outside);
  addressBeyond(job, isVolume(job) ? 4 : 2);
}

/** Fills the rows and weights of the one or two groups on the level in use. */
function addressLevel(job: Job, group: usize, packed: bool): void {
  const isPacked = job.texture.component == Component.Packed;
  const triesDirect = !job.uses(BatchFlags.Float32) && !isPacked && isLinear(job);
  if (triesDirect && addressPairsDirectly(job, packed)) return;
  const outside = findPositions(job);
  if (job.uses(BatchFlags.Float32)) {
    findPlainWeights(job, group);
    addressRows(job, group);
  } else {
    addressAndWeigh(job, group, packed);
  }
  mendRows(job, group, packed, outside);
}

/** Readies the group with this index, addressing its level if it is the level's first. Returns its address. */
function prepareGroup(job: Job, index: i32, packed: bool): usize {
  const group = job.at(GROUPS + <usize>index * GROUP_BYTES);
  if (isVolume(job) && (index & 1) != 0) return group;
  if (index > 0) useLaneLevels(job, true);
  addressLevel(job, group, packed);
  return group;
}

/** As `prepareGroup`, and loads the taps. */
function loadGroup(job: Job, index: i32, packed: bool): usize {
  const texture = job.texture;
  const group = prepareGroup(job, index, packed);
  loadTaps(texture, group, job.bytes);
  spreadWeights(group, job.bytes, texture.channels, packed);
  const lowest = texture.has(TextureFlags.NormalizedRead) ? -largestValue(texture) : i32.MIN_VALUE;
  if (!packed) widenTaps(job, group, job.bytes * texture.channels, lowest);
  return group;
}

function filterIntegers(job: Job, groups: i32, bytes: usize, output: usize): void {
  const texture = job.texture;
  if (isRgba8(texture) && groups == 1 && texture.has(TextureFlags.NormalizedRead)) {
    filterRgba8(prepareGroup(job, 0, true), job.bytes, output);
    return;
  }
  for (let index = 0; index < groups; index++) {
    if (isRgba8(texture)) sumRgba8(job, prepareGroup(job, index, true), index == 0);
    else if (componentShift(texture.component) == 2) sumWideGroup(job, loadGroup(job, index, true), bytes, index == 0);
    else sumNarrowGroup(job, loadGroup(job, index, true), bytes, index == 0);
  }
  finishIntegers(job, output, bytes);
}

/** Returns whether some lane is a suspect. */
function filterFloats(job: Job, groups: i32, bytes: usize, output: usize): bool {
  let suspect = false;
  for (let index = 0; index < groups; index++) {
    if (job.texture.channels > 1) suspect = findExponents(loadGroup(job, index, false), bytes) || suspect;
    else if (!isVolume(job)) suspect = loadAndFindExponents(prepareGroup(job, index, false), bytes) || suspect;
    else if ((index & 1) == 0) suspect = loadSlicesAndFindExponents(prepareGroup(job, index, false), bytes) || suspect;
    sumTaps(job.at(GROUPS + <usize>index * GROUP_BYTES), bytes);
  }
  const first = job.at(GROUPS);
  return (groups == 1 ? roundSums(first, bytes, output) : joinFloats(job, first, groups, bytes, output)) || suspect;
}

/** Returns whether some lane is a suspect. */
function filterShorts(job: Job, groups: i32, bytes: usize, output: usize): bool {
  const first = job.at(GROUPS);
  const keptBits = shortKeptBits(job.texture);
  let suspect = false;
  for (let index = 0; index < groups; index++) {
    suspect = sumShortGroup(job, loadGroup(job, index, false), bytes) || suspect;
  }
  if (groups == 1) return finishShorts(job, first + SUM_HIGH, first + EXPONENT, keptBits + 8, bytes, output) || suspect;
  joinShorts(job, first, groups, bytes);
  return finishShorts(job, job.at(TOTAL), job.at(TOTAL_EXPONENT), keptBits + JOIN_BITS, bytes, output) || suspect;
}

/** Returns whether some result is not finite. */
function filterPlain(job: Job, groups: i32, bytes: usize, output: usize): bool {
  const texture = job.texture;
  const isOneFloat = texture.component == Component.F32 && texture.channels == 1;
  // Lerps need no weights, which only levels and a cube's corners must have.
  if (isOneFloat && job.level != null && !crossesFaces(job)) {
    if (!addressFractionsDirectly(job)) {
      const outside = findPositions(job);
      addressRows(job, job.at(GROUPS));
      mendRows(job, job.at(GROUPS), false, outside);
    }
    return lerpFloats(job, output);
  }
  let special = false;
  for (let index = 0; index < groups; index++) {
    special = addPlainGroup(texture, loadGroup(job, index, false), bytes, output, index == 0) || special;
  }
  return special;
}

/** Filters a block on one level or two, and writes a word for each channel. The finer level is in use on entry. */
export function filterBlock(job: Job, levels: i32, output: usize): void {
  const texture = job.texture;
  const groups = isVolume(job) ? 2 * levels : levels;
  const bytes = job.bytes * texture.channels;
  if (job.uses(BatchFlags.Float32)) {
    if (filterPlain(job, groups, bytes, output)) redoNotFinite(job, bytes, output);
  } else if (!holdsFloats(texture) && texture.curvedChannels == 0) {
    filterIntegers(job, groups, bytes, output);
  } else if (
    texture.component == Component.F32
      ? filterFloats(job, groups, bytes, output)
      : filterShorts(job, groups, bytes, output)
  ) {
    settleSuspects(job, job.at(GROUPS), groups, levels == 1, bytes, output);
  }
}

/** Filters a block straight to bytes, if a stage exists for that. Returns whether it did. */
export function filterBlockToBytes(job: Job, levels: i32, output: usize): bool {
  if (!isRgba8(job.texture) || levels > 1 || isVolume(job) || job.uses(BatchFlags.Float32)) return false;
  filterRgba8ToBytes(prepareGroup(job, 0, true), job.bytes, output);
  return true;
}
