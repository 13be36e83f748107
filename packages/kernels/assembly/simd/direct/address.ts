// The address loops of the direct path. All four taps are inside the texture, even those without weight. So a fetch
// needs only one address, TOP, and its bottom pair is one pitch further.
import { BatchState } from '../../layout/batch-state';
import { QUADS, TOP, WEIGHT, WIDE_BUFFER } from '../../layout/workspace';
import { INDEX_MAGIC, POSITION_MAGIC, withPositionBits } from '../fused/coord-mode';
import { cellCentres, gridSlope, gridStart } from '../grid';
import { zero } from '../vector';

/** Positions on an axis. Read as unsigned, they are very large before the first texel's centre, and for NaN. @inline */
function positionsOf(coordinates: v128, texel: f32): v128 {
  const positions = withPositionBits(coordinates, f32x4.splat(POSITION_MAGIC * texel));
  return i32x4.sub(positions, f32x4.splat((POSITION_MAGIC + 0.5) * texel));
}

/** The first taps' indices as `[ i i i i j j j j ]`, saturated to 16 bits so that one register serves both axes. @inline */
function packIndices(x: v128, y: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_u(x, 8), i32x4.shr_u(y, 8));
}

/** Whether all four taps are inside the texture, given the first one's packed indices. @inline */
function areIndicesInside(batch: BatchState, indices: v128): bool {
  const level = batch.texture.level(0);
  const last = i16x8.narrow_i32x4_s(i32x4.splat(level.width - 1), i32x4.splat(level.height - 1));
  return i16x8.all_true(i16x8.gt_s(last, indices));
}

/** Whether all four taps at these coordinates are inside the texture. */
export function areInside(batch: BatchState, u: v128, v: v128): bool {
  const x = positionsOf(u, batch.axisParams(0).texel);
  return areIndicesInside(batch, packIndices(x, positionsOf(v, batch.axisParams(1).texel)));
}

/** @inline */
function storeTop(p: usize, i: v128, j: v128, origin: u32, pitch: u32): void {
  const offset = i32x4.add(i32x4.shl(i, 2), i32x4.mul(j, i32x4.splat(pitch)));
  v128.store(p, i32x4.add(offset, i32x4.splat(origin)), TOP);
}

/**
 * Stores the packed weights, computing both rows at once in the halves of each word. With fractions a and b, the rows
 * weigh [ 256 − b | b ], and the right column gets a / 256 of each. Its ties go down in the top row and up in the bottom
 * row, so that it adds up to a, as in `splitFullWeight`. @inline
 */
function storeWeights(p: usize, x: v128, y: v128): void {
  const lowByteTwice = i8x16(0, -1, 0, -1, 4, -1, 4, -1, 8, -1, 8, -1, 12, -1, 12, -1);
  const rows = i16x8.add(v128.xor(i8x16.swizzle(y, lowByteTwice), i32x4.splat(255)), i32x4.splat(1));
  const products = i16x8.mul(i8x16.swizzle(x, lowByteTwice), rows);
  const right = i16x8.shr_u(i16x8.add(products, i32x4.splat(127 | (128 << 16))), 8);
  v128.store(p, i16x8.sub(rows, right), WEIGHT);
  v128.store(p, right, WEIGHT + WIDE_BUFFER);
}

/** Fills TOP and the packed weights from the columns. Returns false if a fetch turns out not to be inside. */
export function addressColumns(batch: BatchState): bool {
  const start = batch.at(QUADS);
  const toX = batch.column(0) - start;
  const toY = batch.column(1) - start;
  const texelX = batch.axisParams(0).texel;
  const texelY = batch.axisParams(1).texel;
  const origin = batch.texture.level(0).address;
  const pitch = batch.texture.level(0).pitch;
  let farthest = zero();
  for (let p = start, end = p + batch.bytes; p < end; p += 16) {
    const x = positionsOf(v128.load(p + toX), texelX);
    const y = positionsOf(v128.load(p + toY), texelY);
    farthest = i16x8.max_s(farthest, packIndices(x, y));
    storeTop(p, i32x4.shr_u(x, 8), i32x4.shr_u(y, 8), origin, pitch);
    storeWeights(p, x, y);
  }
  return areIndicesInside(batch, farthest);
}

/**
 * `addressColumns` for a tile within one row of the grid, from cell `i` on. The coordinates are those of `fillGrid`, but
 * are never stored. Rounding keeps them monotonic along the row, so if its two ends are inside, every cell is.
 */
export function addressGridRow(batch: BatchState, row: u64, i: i32): bool {
  const slopeX = f32x4.splat(gridSlope(batch, 0));
  const slopeY = f32x4.splat(gridSlope(batch, 1));
  const startX = f32x4.splat(gridStart(batch, 0, row));
  const startY = f32x4.splat(gridStart(batch, 1, row));
  let centres = cellCentres(i);
  const ends = f32x4.replace_lane(centres, 3, <f32>(i + (batch.bytes >> 2)) - 0.5);
  if (!areInside(batch, f32x4.add(f32x4.mul(slopeX, ends), startX), f32x4.add(f32x4.mul(slopeY, ends), startY)))
    return false;

  const magicX = f32x4.splat(POSITION_MAGIC * batch.axisParams(0).texel);
  const magicY = f32x4.splat(POSITION_MAGIC * batch.axisParams(1).texel);
  const pitch = batch.texture.level(0).pitch;
  // With no range check to make, the magic numbers' bits can stay in the indices and come off the origin once.
  const excessX = reinterpret<u32>((POSITION_MAGIC + 0.5) * batch.axisParams(0).texel) >> 8;
  const excessY = reinterpret<u32>((POSITION_MAGIC + 0.5) * batch.axisParams(1).texel) >> 8;
  const origin = batch.texture.level(0).address - 4 * excessX - pitch * excessY;
  for (let p = batch.at(QUADS), end = p + batch.bytes; p < end; p += 16) {
    const x = withPositionBits(f32x4.add(f32x4.mul(slopeX, centres), startX), magicX);
    const y = withPositionBits(f32x4.add(f32x4.mul(slopeY, centres), startY), magicY);
    centres = f32x4.add(centres, f32x4.splat(4));
    storeTop(p, i32x4.shr_u(x, 8), i32x4.shr_u(y, 8), origin, pitch);
    storeWeights(p, x, y);
  }
  return true;
}

/** `addressColumns` for float32 precision. It stores the fractions along x and y in place of the weights. */
export function addressFractions(batch: BatchState): bool {
  const level = batch.texture.level(0);
  const start = batch.at(QUADS);
  const toX = batch.column(0) - start;
  const toY = batch.column(1) - start;
  const scaleX = f32x4.splat(batch.axisParams(0).scale);
  const scaleY = f32x4.splat(batch.axisParams(1).scale);
  const magic = f32x4.splat(INDEX_MAGIC);
  const pitch = level.pitch;
  const origin = level.address - reinterpret<u32>(INDEX_MAGIC) * (4 + pitch);
  let farthestX = zero();
  let farthestY = zero();
  for (let p = start, end = p + batch.bytes; p < end; p += 16) {
    const x = f32x4.sub(f32x4.mul(v128.load(p + toX), scaleX), f32x4.splat(0.5));
    const y = f32x4.sub(f32x4.mul(v128.load(p + toY), scaleY), f32x4.splat(0.5));
    // Positive floats sort like their bits, and negative ones and NaN come after them.
    farthestX = i32x4.max_u(farthestX, x);
    farthestY = i32x4.max_u(farthestY, y);
    storeTop(p, f32x4.add(f32x4.floor(x), magic), f32x4.add(f32x4.floor(y), magic), origin, pitch);
    v128.store(p, f32x4.sub(x, f32x4.floor(x)), WEIGHT);
    v128.store(p, f32x4.sub(y, f32x4.floor(y)), WEIGHT + WIDE_BUFFER);
  }
  const isInsideX = i32x4.lt_u(farthestX, f32x4.splat(<f32>(level.width - 1)));
  return i32x4.all_true(v128.and(isInsideX, i32x4.lt_u(farthestY, f32x4.splat(<f32>(level.height - 1)))));
}
