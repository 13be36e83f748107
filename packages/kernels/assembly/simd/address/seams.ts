// Where a lane's left and right texels are not neighbours in memory (a seam), this copies them side by side into the
// workspace and points the lane at the copy. The filters then need no special case.
import { Component, BatchFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import {
  BOTTOM,
  FACE,
  FIRST_INDEX,
  ORIGIN,
  SEAM_COPIES,
  SEAM_COPY_ROW,
  PITCH,
  BUFFER,
  POSITION,
  SEAM,
  SECOND_INDEX,
  SIZE,
  SLICE_PITCH,
  TOP,
  WEIGHT,
  WIDE_BUFFER,
} from '../../layout/workspace';
import { crossEdge } from '../../scalar/cube';
import { cornerThird } from '../../scalar/quad';
import { Texture, decodedShift } from '../../layout/texture';
import { crossesFaces, isVolume } from '../coords/axes';

/**
 * Unpacks a 10-10-10-2 texel to four 16-bit channels in the low half. Multiplications shift each field and replicate
 * its bits. @inline
 */
function unpackTexel(address: usize): v128 {
  const atTop = i32x4.mul(v128.load32_splat(address), i32x4(1 << 22, 1 << 12, 1 << 2, 1));
  const fields = i32x4.shr_u(v128.and(atTop, i32x4(-1, -1, -1, 3 << 30)), 22);
  const channels = i32x4.shr_u(i32x4.mul(fields, i32x4(16400, 16400, 16400, 21845)), 8);
  return i16x8.narrow_i32x4_u(channels, channels);
}

/**
 * Loads 16 bytes that start with the texel, unpacking a 10-10-10-2 one. The bytes after the texel mean nothing. @inline
 */
export function loadTexel(texture: Texture, address: usize): v128 {
  return texture.component == Component.Packed && address != texture.border()
    ? unpackTexel(address)
    : v128.load(address);
}

/**
 * The address of texel (i, j, k) for one lane. `p` is the workspace's address plus the lane's offset in a buffer.
 * @inline
 */
function addressAt(texture: Texture, p: usize, i: i32, j: i32, k: i32): usize {
  return load<u32>(p, ORIGIN) + k * load<i32>(p, SLICE_PITCH) + j * load<i32>(p, PITCH) + (i << texture.texelShift);
}

/** @inline */
function columnOf(p: usize, tap: i32): i32 {
  return load<i32>(p + (tap & 1 ? SECOND_INDEX : FIRST_INDEX));
}

/** @inline */
function rowOf(p: usize, tap: i32): i32 {
  return load<i32>(p + (tap & 2 ? SECOND_INDEX : FIRST_INDEX), BUFFER);
}

/** @inline */
function sliceOf(batch: BatchState, p: usize, slice: i32): i32 {
  return isVolume(batch) ? load<i32>(p + (slice ? SECOND_INDEX : FIRST_INDEX), 2 * BUFFER) : 0;
}

/** The address at which the pair of texels in this tap's row is copied. @inline */
function pairOf(batch: BatchState, slice: i32, tap: i32, lane: usize): usize {
  return batch.at(SEAM_COPIES + <usize>(2 * slice + (tap >> 1)) * SEAM_COPY_ROW + 8 * lane);
}

/** The address of a tap beyond one edge of a cube's face. */
function addressOnNextFace(texture: Texture, p: usize, tap: i32): usize {
  const i = (load<i32>(p, POSITION) >> 8) + (tap & 1);
  const j = (load<i32>(p, POSITION + BUFFER) >> 8) + (tap >> 1);
  const face = load<i32>(p, FACE);
  const texel = crossEdge(face, i, j, load<i32>(p, SIZE));
  const faces = i32x4.extract_lane(texel, 2) - face;
  return addressAt(texture, p, i32x4.extract_lane(texel, 0), i32x4.extract_lane(texel, 1), faces);
}

/** Adds to one tap's weight, and returns what it was. `lane` is the quad's address plus the lane's offset. */
function addWeight(lane: usize, tap: i32, amount: f32, packed: bool): f32 {
  const address = lane + WEIGHT + (packed ? (tap & 1) * WIDE_BUFFER + (tap & 2) : tap * WIDE_BUFFER);
  const weight = packed ? <f32>load<u16>(address) : load<f32>(address);
  if (packed) store<u16>(address, <i32>(weight + amount));
  else store<f32>(address, weight + amount);
  return weight;
}

/** The SIMD path's version of `redistributeCorner` in scalar/quad.ts. */
function redistributeCorner(batch: BatchState, lane: usize, missing: i32, packed: bool): void {
  const weight = addWeight(lane, missing, 0, packed);
  const third = <f32>cornerThird(weight, batch.uses(BatchFlags.Float32));
  addWeight(lane, missing, -weight, packed);
  addWeight(lane, missing ^ 1, third, packed);
  addWeight(lane, missing ^ 2, third, packed);
  addWeight(lane, missing ^ 3, weight - 2 * third, packed);
}

/** The general copy, which also handles taps on another cubemap face and texels that must be unpacked. */
function copyAnyLane(batch: BatchState, quad: usize, slice: i32, lane: usize, packed: bool): void {
  const texture = batch.texture;
  const p = batch.at(lane);
  const k = sliceOf(batch, p, slice);
  for (let tap = 0; tap < 4; tap++) {
    const i = columnOf(p, tap);
    const j = rowOf(p, tap);
    let address = (i | j | k) >= 0 ? addressAt(texture, p, i, j, k) : texture.border();
    if ((i | j) < 0 && crossesFaces(batch)) {
      const isCorner = (i & j) < 0;
      if (isCorner) redistributeCorner(batch, quad + lane, tap, packed);
      // The missing tap repeats the texel on the fetch's own face, so that it cannot add a NaN or change the sign of a
      // zero.
      address = isCorner
        ? addressAt(texture, p, columnOf(p, tap ^ 3), rowOf(p, tap ^ 3), 0)
        : addressOnNextFace(texture, p, tap);
    }
    const pair = pairOf(batch, slice, tap, lane);
    v128.store(pair + ((tap & 1) << decodedShift(texture)), loadTexel(texture, address));
    store<u32>(quad + lane + (tap >> 1) * BUFFER, pair, TOP);
  }
}

/** Copies the two texels of row `j` on slice `k` to the address `pair`, and returns `pair`. @inline */
function copyRow(texture: Texture, p: usize, j: i32, k: i32, pair: usize): usize {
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
function copyLane(batch: BatchState, quad: usize, slice: i32, lane: usize): void {
  const texture = batch.texture;
  const p = batch.at(lane);
  const k = sliceOf(batch, p, slice);
  store<u32>(quad + lane, copyRow(texture, p, rowOf(p, 0), k, pairOf(batch, slice, 0, lane)), TOP);
  store<u32>(quad + lane, copyRow(texture, p, rowOf(p, 2), k, pairOf(batch, slice, 2, lane)), BOTTOM);
}

/** Copies the texels of each lane that has a seam, and points the quad's row addresses at the copies. */
export function copySeams(batch: BatchState, quad: usize, slice: i32, packed: bool, from: usize, to: usize): void {
  const isSimpleCopy = !crossesFaces(batch) && batch.texture.component != Component.Packed;
  for (let k = from; k < to; k += 16) {
    for (let lanes = i32x4.bitmask(v128.load(batch.at(k), SEAM)); lanes != 0; lanes &= lanes - 1) {
      if (isSimpleCopy) copyLane(batch, quad, slice, k + 4 * ctz(lanes));
      else copyAnyLane(batch, quad, slice, k + 4 * ctz(lanes), packed);
    }
  }
}
