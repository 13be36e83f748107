// Turns positions into weights and into the addresses of pairs of texels. It ignores the address mode, so the addresses
// are right only for lanes whose taps are all inside the texture. edges.ts fixes up the others.
import { Column } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import {
  BOTTOM,
  FLIPPED,
  FRACTION,
  QUAD_BYTES,
  ORIGIN,
  PITCH,
  BUFFER,
  POSITION,
  LEVEL_WEIGHT,
  SLICE_PITCH,
  TOP,
} from '../../layout/workspace';
import { isVolume } from '../coords/axes';
import { zero } from '../vector';
import { prefetch, toNextTile } from '../prefetch';
import { columnFlips, scaleWeight, splitWeight, splitFullWeight } from './weights';
import { weighSlices } from './weights-3d';

/**
 * The stride to the next row or slice, or 0 where the fraction is 0, because a row that is not read may not exist.
 * @inline
 */
export function stepIfBlended(fraction: v128, step: v128): v128 {
  return v128.and(step, i32x4.gt_s(fraction, zero()));
}

/** Stores a quad's two row addresses. @inline */
export function storeRows(quad: usize, top: v128, down: v128): void {
  v128.store(quad, top, TOP);
  v128.store(quad, i32x4.add(top, down), BOTTOM);
}

/** What the address loop stores besides the address of each lane's first texel. */
enum AddressOutputs {
  Nothing,
  Rows,
  /** The row addresses and weights of a tile on one level. A 3D tile stores its fractions for `weighSlices` instead. */
  Weights,
  /** The row addresses and weights of a 2D tile on one level, when an axis is mirrored. */
  MirroredWeights,
  /** The row addresses and weights when each lane has its own level and LEVEL_WEIGHT. */
  PerLaneWeights,
}

/** @inline */
function addressAll(batch: BatchState, firstQuad: usize, volume: bool, outputs: AddressOutputs, packed: bool): void {
  const texelBytes = i32x4.splat(1 << batch.texture.texelShift);
  const toNextX = toNextTile(batch, Column.X);
  const toNextY = toNextTile(batch, Column.Y);
  const toNextZ = toNextTile(batch, Column.Z);
  for (let p = batch.at(0), end = p + batch.bytes, quad = firstQuad; p < end; p += 16, quad += 16) {
    prefetch(p + toNextX);
    prefetch(p + toNextY);
    if (volume) prefetch(p + toNextZ);
    const x = v128.load(p, POSITION);
    const y = v128.load(p, POSITION + BUFFER);
    const z = volume ? v128.load(p, POSITION + 2 * BUFFER) : zero();
    const pitch = v128.load(p, PITCH);
    const slicePitch = volume ? v128.load(p, SLICE_PITCH) : zero();
    const inSlice = i32x4.add(i32x4.mul(i32x4.shr_u(x, 8), texelBytes), i32x4.mul(i32x4.shr_u(y, 8), pitch));
    let top = i32x4.add(inSlice, v128.load(p, ORIGIN));
    if (volume) top = i32x4.add(top, i32x4.mul(i32x4.shr_u(z, 8), slicePitch));
    const a = v128.and(x, i32x4.splat(255));
    const b = v128.and(y, i32x4.splat(255));
    const g = v128.and(z, i32x4.splat(255));
    if (outputs == AddressOutputs.Nothing) {
      v128.store(quad, top, TOP);
    } else {
      const down = stepIfBlended(b, pitch);
      storeRows(quad, top, down);
      if (volume) storeRows(quad + QUAD_BYTES, i32x4.add(top, stepIfBlended(g, slicePitch)), down);
    }

    if (outputs == AddressOutputs.PerLaneWeights) {
      const flipX = columnFlips(p, a);
      const flipDiagonal = v128.xor(flipX, v128.load(p, FLIPPED + BUFFER));
      const levelWeight = v128.load(p, LEVEL_WEIGHT);
      const upper = volume
        ? scaleWeight(levelWeight, g, i32x4.sub(i32x4.splat(127), v128.load(p, FLIPPED + 2 * BUFFER)))
        : zero();
      if (volume) splitWeight(quad + QUAD_BYTES, upper, a, b, flipX, flipDiagonal, packed);
      splitWeight(quad, volume ? i32x4.sub(levelWeight, upper) : levelWeight, a, b, flipX, flipDiagonal, packed);
    } else if (outputs == AddressOutputs.MirroredWeights) {
      splitFullWeight(quad, a, b, v128.xor(v128.load(p, FLIPPED), v128.load(p, FLIPPED + BUFFER)), packed);
    } else if (outputs == AddressOutputs.Weights && volume) {
      v128.store(p, a, FRACTION);
      v128.store(p, b, FRACTION + BUFFER);
      v128.store(p, g, FRACTION + 2 * BUFFER);
    } else if (outputs == AddressOutputs.Weights) {
      splitFullWeight(quad, a, b, zero(), packed);
    }
  }
}

/** Fills TOP for a point filter. */
export function addressFirstTexels(batch: BatchState, quad: usize): void {
  if (isVolume(batch)) addressAll(batch, quad, true, AddressOutputs.Nothing, false);
  else addressAll(batch, quad, false, AddressOutputs.Nothing, false);
}

/** Fills the row addresses of a level's one or two quads. */
export function addressRows(batch: BatchState, quad: usize): void {
  if (isVolume(batch)) addressAll(batch, quad, true, AddressOutputs.Rows, false);
  else addressAll(batch, quad, false, AddressOutputs.Rows, false);
}

/** @inline */
function addressAndWeighAs(batch: BatchState, quad: usize, packed: bool): void {
  if (batch.level == null && isVolume(batch)) addressAll(batch, quad, true, AddressOutputs.PerLaneWeights, packed);
  else if (batch.level == null) addressAll(batch, quad, false, AddressOutputs.PerLaneWeights, packed);
  else if (batch.isMirrored) addressAll(batch, quad, false, AddressOutputs.MirroredWeights, packed);
  else addressAll(batch, quad, false, AddressOutputs.Weights, packed);
}

/** Fills the row addresses and the hardware's weights of a level's one or two quads. */
export function addressAndWeigh(batch: BatchState, quad: usize, packed: bool): void {
  if (batch.level != null && isVolume(batch)) {
    addressAll(batch, quad, true, AddressOutputs.Weights, false);
    weighSlices(batch, packed, batch.isMirrored);
  } else if (packed) {
    addressAndWeighAs(batch, quad, true);
  } else {
    addressAndWeighAs(batch, quad, false);
  }
}
