// Copies the texels of a lane side by side where the texture does not have them so.
import { Component, BatchFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import {
  BOTTOM,
  FACE,
  FIRST_INDEX,
  ORIGIN,
  PATCH,
  PATCH_ROW,
  PITCH,
  PLANE,
  POSITION,
  SEAM,
  SECOND_INDEX,
  SIZE,
  SLICE_PITCH,
  TOP,
  WEIGHT,
  WIDE_PLANE,
} from '../../layout/workspace';
import { crossEdge } from '../../scalar/cube';
import { cornerShare } from '../../scalar/quad';
import { Texture, decodedShift } from '../../layout/texture';
import { crossesFaces, isVolume } from '../coords/axes';

/** A 10-10-10-2 texel as four 16-bit channels, in the low half. Each field moves to the top, then repeats. @inline */
function unpackTexel(address: usize): v128 {
  const atTop = i32x4.mul(v128.load32_splat(address), i32x4(1 << 22, 1 << 12, 1 << 2, 1));
  const fields = i32x4.shr_u(v128.and(atTop, i32x4(-1, -1, -1, 3 << 30)), 22);
  const channels = i32x4.shr_u(i32x4.mul(fields, i32x4(16400, 16400, 16400, 21845)), 8);
  return i16x8.narrow_i32x4_u(channels, channels);
}

/** A texel in its decoded form, followed by whatever comes next. @inline */
export function loadTexel(texture: Texture, address: usize): v128 {
  return texture.component == Component.Packed && address != texture.border()
    ? unpackTexel(address)
    : v128.load(address);
}

/** `p` is the workspace's address plus the lane's offset in a plane. @inline */
function addressAt(texture: Texture, p: usize, i: i32, j: i32, k: i32): usize {
  return load<u32>(p, ORIGIN) + k * load<i32>(p, SLICE_PITCH) + j * load<i32>(p, PITCH) + (i << texture.texelShift);
}

/** @inline */
function columnOf(p: usize, tap: i32): i32 {
  return load<i32>(p + (tap & 1 ? SECOND_INDEX : FIRST_INDEX));
}

/** @inline */
function rowOf(p: usize, tap: i32): i32 {
  return load<i32>(p + (tap & 2 ? SECOND_INDEX : FIRST_INDEX), PLANE);
}

/** @inline */
function sliceOf(job: Job, p: usize, slice: i32): i32 {
  return isVolume(job) ? load<i32>(p + (slice ? SECOND_INDEX : FIRST_INDEX), 2 * PLANE) : 0;
}

/** Where the copies of a tap's row go. @inline */
function pairOf(job: Job, slice: i32, tap: i32, lane: usize): usize {
  return job.at(PATCH + <usize>(2 * slice + (tap >> 1)) * PATCH_ROW + 8 * lane);
}

/** The address of a tap beyond one edge of a cube's face. */
function addressOnNextFace(texture: Texture, p: usize, tap: i32): usize {
  const i = (load<i32>(p, POSITION) >> 8) + (tap & 1);
  const j = (load<i32>(p, POSITION + PLANE) >> 8) + (tap >> 1);
  const face = load<i32>(p, FACE);
  const texel = crossEdge(face, i, j, load<i32>(p, SIZE));
  const faces = i32x4.extract_lane(texel, 2) - face;
  return addressAt(texture, p, i32x4.extract_lane(texel, 0), i32x4.extract_lane(texel, 1), faces);
}

/** Adds to one tap's weight, and returns what it was. `lane` is the group's address plus the lane's offset. */
function addWeight(lane: usize, tap: i32, amount: f32, packed: bool): f32 {
  const address = lane + WEIGHT + (packed ? (tap & 1) * WIDE_PLANE + (tap & 2) : tap * WIDE_PLANE);
  const weight = packed ? <f32>load<u16>(address) : load<f32>(address);
  if (packed) store<u16>(address, <i32>(weight + amount));
  else store<f32>(address, weight + amount);
  return weight;
}

/** The vector path's `shareCorner`. */
function shareCorner(job: Job, lane: usize, missing: i32, packed: bool): void {
  const weight = addWeight(lane, missing, 0, packed);
  const share = <f32>cornerShare(weight, job.uses(BatchFlags.Float32));
  addWeight(lane, missing, -weight, packed);
  addWeight(lane, missing ^ 1, share, packed);
  addWeight(lane, missing ^ 2, share, packed);
  addWeight(lane, missing ^ 3, weight - 2 * share, packed);
}

/** A lane of any kind: on a cube's edge, or of texels that must be widened. */
function patchAnyLane(job: Job, group: usize, slice: i32, lane: usize, packed: bool): void {
  const texture = job.texture;
  const p = job.at(lane);
  const k = sliceOf(job, p, slice);
  for (let tap = 0; tap < 4; tap++) {
    const i = columnOf(p, tap);
    const j = rowOf(p, tap);
    let address = (i | j | k) >= 0 ? addressAt(texture, p, i, j, k) : texture.border();
    if ((i | j) < 0 && crossesFaces(job)) {
      const isCorner = (i & j) < 0;
      if (isCorner) shareCorner(job, group + lane, tap, packed);
      // The missing texel repeats the face's own, so that it cannot sway a NaN or the sign of a zero.
      address = isCorner
        ? addressAt(texture, p, columnOf(p, tap ^ 3), rowOf(p, tap ^ 3), 0)
        : addressOnNextFace(texture, p, tap);
    }
    const pair = pairOf(job, slice, tap, lane);
    v128.store(pair + ((tap & 1) << decodedShift(texture)), loadTexel(texture, address));
    store<u32>(group + lane + (tap >> 1) * PLANE, pair, TOP);
  }
}

/** Copies the two texels of row `j` on slice `k` to `pair`, and returns that. @inline */
function patchRow(texture: Texture, p: usize, j: i32, k: i32, pair: usize): usize {
  const left = load<i32>(p, FIRST_INDEX);
  const right = load<i32>(p, SECOND_INDEX);
  const shift = texture.texelShift;
  const row = addressAt(texture, p, 0, j, k);
  const first = v128.load(select(row + (left << shift), texture.border(), (left | j | k) >= 0));
  const second = v128.load(select(row + (right << shift), texture.border(), (right | j | k) >= 0));
  v128.store(pair, first);
  v128.store(pair + (1 << shift), second);
  return pair;
}

/** @inline */
function patchLane(job: Job, group: usize, slice: i32, lane: usize): void {
  const texture = job.texture;
  const p = job.at(lane);
  const k = sliceOf(job, p, slice);
  store<u32>(group + lane, patchRow(texture, p, rowOf(p, 0), k, pairOf(job, slice, 0, lane)), TOP);
  store<u32>(group + lane, patchRow(texture, p, rowOf(p, 2), k, pairOf(job, slice, 2, lane)), BOTTOM);
}

/** Points the rows of a group's lanes that have a seam at copies of their texels. */
export function patchSeams(job: Job, group: usize, slice: i32, packed: bool, from: usize, to: usize): void {
  const isPlain = !crossesFaces(job) && job.texture.component != Component.Packed;
  for (let k = from; k < to; k += 16) {
    for (let lanes = i32x4.bitmask(v128.load(job.at(k), SEAM)); lanes != 0; lanes &= lanes - 1) {
      if (isPlain) patchLane(job, group, slice, k + 4 * ctz(lanes));
      else patchAnyLane(job, group, slice, k + 4 * ctz(lanes), packed);
    }
  }
}
