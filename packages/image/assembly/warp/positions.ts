// Fills a tile's source positions and their gradients, from a matrix or from maps.
import { zero } from '../../../kernels/assembly/simd/vector';
import { Edge, Filter } from '../../src/engine/codes';
import { Job } from '../job';
import { ACROSS_X, ACROSS_Y, DOWN_X, DOWN_Y, X, Y } from './buffers';
import { squaredLength } from './edges';

/** One row of a 3×3 matrix of float64, applied to (u, v, 1). @inline */
function rowAt(row: usize, u: f64, v: f64): v128 {
  return f32x4.splat(<f32>(load<f64>(row) * u + load<f64>(row, 8) * v + load<f64>(row, 16)));
}

/** @inline */
function entry(matrix: usize, index: usize): v128 {
  return f32x4.splat(<f32>load<f64>(matrix + 8 * index));
}

/** The derivative of a quotient n / w, given those of n and w. @inline */
function slope(numerator: v128, divisor: v128, quotient: v128, reciprocal: v128): v128 {
  return f32x4.mul(f32x4.sub(numerator, f32x4.mul(divisor, quotient)), reciprocal);
}

/** Positions from the matrix at `job.first`. Where the divisor is not positive, the pixel lies beyond the horizon. */
export function projectTile(job: Job, scratch: usize, column: i32, row: i32, length: i32): void {
  const matrix = job.first;
  const u = <f64>column + 0.5;
  const v = <f64>row + 0.5;
  const startX = rowAt(matrix, u, v);
  const startY = rowAt(matrix + 24, u, v);
  const startW = rowAt(matrix + 48, u, v);
  const xu = entry(matrix, 0);
  const xv = entry(matrix, 1);
  const yu = entry(matrix, 3);
  const yv = entry(matrix, 4);
  const wu = entry(matrix, 6);
  const wv = entry(matrix, 7);
  let steps = f32x4(0, 1, 2, 3);
  for (let p = scratch; p < scratch + 4 * length; p += 16, steps = f32x4.add(steps, f32x4.splat(4))) {
    const w = f32x4.add(startW, f32x4.mul(wu, steps));
    // All ones is a NaN.
    const reciprocal = v128.or(f32x4.div(f32x4.splat(1), w), f32x4.le(w, zero()));
    const x = f32x4.mul(f32x4.add(startX, f32x4.mul(xu, steps)), reciprocal);
    const y = f32x4.mul(f32x4.add(startY, f32x4.mul(yu, steps)), reciprocal);
    v128.store(p, x, X);
    v128.store(p, y, Y);
    v128.store(p, slope(xu, wu, x, reciprocal), ACROSS_X);
    v128.store(p, slope(yu, wu, y, reciprocal), ACROSS_Y);
    v128.store(p, slope(xv, wv, x, reciprocal), DOWN_X);
    v128.store(p, slope(yv, wv, y, reciprocal), DOWN_Y);
  }
}

/** The squared length of a step, or infinity if it is NaN. @inline */
function stepSize(x: v128, y: v128): v128 {
  return f32x4.pmin(f32x4.splat(Infinity), squaredLength(x, y));
}

/**
 * Stores the gradient of the maps along one axis of the result: the mean of the steps from the previous pixel and to
 * the next. If one is over twice as long as the other it crosses a seam, such as that of a panorama, and the shorter
 * counts alone. `skips` masks the lanes whose neighbour lies outside the maps. @inline
 */
function storeGradient(to: usize, xs: usize, ys: usize, step: usize, skipsBefore: v128, skipsAfter: v128): void {
  const beforeX = v128.or(f32x4.sub(v128.load(xs), v128.load(xs - step)), skipsBefore);
  const beforeY = f32x4.sub(v128.load(ys), v128.load(ys - step));
  const afterX = v128.or(f32x4.sub(v128.load(xs + step), v128.load(xs)), skipsAfter);
  const afterY = f32x4.sub(v128.load(ys + step), v128.load(ys));
  const before = stepSize(beforeX, beforeY);
  const after = stepSize(afterX, afterY);
  const onlyAfter = f32x4.gt(before, f32x4.mul(after, f32x4.splat(4)));
  const onlyBefore = f32x4.gt(after, f32x4.mul(before, f32x4.splat(4)));
  const x = f32x4.add(v128.bitselect(afterX, beforeX, onlyAfter), v128.bitselect(beforeX, afterX, onlyBefore));
  const y = f32x4.add(v128.bitselect(afterY, beforeY, onlyAfter), v128.bitselect(beforeY, afterY, onlyBefore));
  const known = f32x4.lt(f32x4.pmin(before, after), f32x4.splat(Infinity));
  v128.store(to, v128.and(f32x4.mul(x, f32x4.splat(0.5)), known));
  v128.store(to, v128.and(f32x4.mul(y, f32x4.splat(0.5)), known), ACROSS_Y - ACROSS_X);
}

/** Stores a central difference of one map, and returns the size of the second difference. @inline */
function storeDifference(to: usize, values: usize, step: usize): v128 {
  const before = v128.load(values - step);
  const half = f32x4.mul(f32x4.sub(v128.load(values + step), before), f32x4.splat(0.5));
  v128.store(to, half);
  return f32x4.abs(f32x4.sub(f32x4.add(before, half), v128.load(values)));
}

/**
 * Stores a tile's positions, and central differences as its gradients. Returns whether the maps are smooth there, so
 * that `storeGradient` would find no seam.
 */
function mapSmoothTile(scratch: usize, xs: usize, ys: usize, pitch: usize, length: i32): bool {
  let isSmooth = i32x4.splat(-1);
  for (let p = scratch; p < scratch + 4 * length; p += 16, xs += 16, ys += 16) {
    v128.store(p, v128.load(xs), X);
    v128.store(p, v128.load(ys), Y);
    const across = f32x4.add(storeDifference(p + ACROSS_X, xs, 4), storeDifference(p + ACROSS_Y, ys, 4));
    const down = f32x4.add(storeDifference(p + DOWN_X, xs, pitch), storeDifference(p + DOWN_Y, ys, pitch));
    isSmooth = v128.and(isSmooth, f32x4.lt(f32x4.add(across, down), f32x4.splat(0.25)));
  }
  return i32x4.all_true(isSmooth);
}

/** Positions from the maps at `job.first` and `job.second`, which have a readable row before and after them. */
export function mapTile(job: Job, scratch: usize, column: i32, row: i32, length: i32): void {
  const width = job.result().width;
  const start = 4 * (<usize>row * width + column);
  const isTop = i32x4.splat(row == 0 ? -1 : 0);
  const isBottom = i32x4.splat(row == job.result().height - 1 ? -1 : 0);
  const lastColumn = i32x4.splat(width - 1);
  const needsGradients = job.largestArea > 0;
  let columns = i32x4.add(i32x4.splat(column), i32x4(0, 1, 2, 3));
  let xs = job.first + start;
  let ys = job.second + start;
  const isInterior = column > 0 && column + length < width && row > 0 && row < job.result().height - 1;
  if (needsGradients && isInterior && mapSmoothTile(scratch, xs, ys, 4 * width, length)) return;
  for (let p = scratch; p < scratch + 4 * length; p += 16, xs += 16, ys += 16) {
    v128.store(p, v128.or(v128.load(xs), i32x4.gt_s(columns, lastColumn)), X);
    v128.store(p, v128.load(ys), Y);
    if (needsGradients) {
      storeGradient(p + ACROSS_X, xs, ys, 4, i32x4.eq(columns, zero()), i32x4.ge_s(columns, lastColumn));
      storeGradient(p + DOWN_X, xs, ys, 4 * width, isTop, isBottom);
    }
    columns = i32x4.add(columns, i32x4.splat(4));
  }
}

/** Folds one coordinate of four positions, and the same component of their gradients. @inline */
function foldAxis(p: usize, size: i32, mirrors: bool): void {
  const period = f32x4.splat(<f32>(mirrors ? size + size : size));
  let position = v128.load(p, X);
  position = f32x4.sub(position, f32x4.mul(f32x4.floor(f32x4.div(position, period)), period));
  if (mirrors) {
    const flip = v128.and(f32x4.gt(position, f32x4.splat(<f32>size)), f32x4.splat(-0.0));
    position = f32x4.pmin(position, f32x4.sub(period, position));
    v128.store(p, v128.xor(v128.load(p, ACROSS_X), flip), ACROSS_X);
    v128.store(p, v128.xor(v128.load(p, DOWN_X), flip), DOWN_X);
  }
  v128.store(p, position, X);
}

/** Moves positions on a repeated copy of the source onto the source itself, where the filters need no edge rule. */
export function foldTile(job: Job, scratch: usize, length: i32): void {
  const mirrors = job.edge == Edge.Mirror;
  // A position on the line between two pixels belongs to the later one, which a reflection would change.
  if (mirrors ? job.filter == Filter.Nearest : job.edge != Edge.Wrap) return;
  for (let p = scratch; p < scratch + 4 * length; p += 16) {
    foldAxis(p, job.level(0).width, mirrors);
    foldAxis(p + Y - X, job.level(0).height, mirrors);
  }
}
