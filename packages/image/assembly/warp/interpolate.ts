// The nearest, linear and cubic filters, for a group of four pixels that do not shrink the source.
import { zero } from '../../../kernels/assembly/simd/vector';
import { Filter, Sample } from '../../src/engine/codes';
import { loadFour } from '../decode';
import { Job, Pixels } from '../job';
import { linearRgba } from './rgba';
import { addressesOf, addTaps, fillGroup, liesInside, spread, weighted } from './taps';

/** With floats, `b` is left out where it has no weight, so that a NaN beside a pixel does not replace it. @inline */
function lerp(a: v128, b: v128, t: v128, sample: Sample): v128 {
  if (sample == Sample.U8) return f32x4.add(a, f32x4.mul(f32x4.sub(b, a), t));
  return f32x4.add(f32x4.mul(a, f32x4.sub(f32x4.splat(1), t)), v128.and(f32x4.mul(b, t), f32x4.ne(t, zero())));
}

/** @inline */
function bilinear(top: usize, step: usize, pitch: usize, tx: v128, ty: v128, sample: Sample): v128 {
  const upper = lerp(loadFour(top, sample), loadFour(top + step, sample), tx, sample);
  const lower = lerp(loadFour(top + pitch, sample), loadFour(top + pitch + step, sample), tx, sample);
  return lerp(upper, lower, ty, sample);
}

/** Filters four pixels linearly if all their taps lie inside the source. Returns whether it did. @inline */
export function linearInside(source: Pixels, x: v128, y: v128, to: usize, sample: Sample, isRgba: bool): bool {
  const one = f32x4.splat(1);
  x = f32x4.sub(x, f32x4.splat(0.5));
  y = f32x4.sub(y, f32x4.splat(0.5));
  const left = f32x4.floor(x);
  const top = f32x4.floor(y);
  const inColumns = liesInside(left, f32x4.add(left, one), source.width);
  if (!i32x4.all_true(v128.and(inColumns, liesInside(top, f32x4.add(top, one), source.height)))) return false;
  const tx = f32x4.sub(x, left);
  const ty = f32x4.sub(y, top);
  const at = addressesOf(source, left, top);
  const step = source.step;
  const pitch = source.pitch;
  if (isRgba) {
    linearRgba(at, pitch, tx, ty, to);
    return true;
  }
  v128.store(to, bilinear(i32x4.extract_lane(at, 0), step, pitch, spread(tx, 0), spread(ty, 0), sample));
  v128.store(to, bilinear(i32x4.extract_lane(at, 1), step, pitch, spread(tx, 1), spread(ty, 1), sample), 16);
  v128.store(to, bilinear(i32x4.extract_lane(at, 2), step, pitch, spread(tx, 2), spread(ty, 2), sample), 32);
  v128.store(to, bilinear(i32x4.extract_lane(at, 3), step, pitch, spread(tx, 3), spread(ty, 3), sample), 48);
  return true;
}

/** Copies the four nearest pixels if they all lie inside the source. Returns whether it did. @inline */
export function nearestInside(source: Pixels, x: v128, y: v128, to: usize, sample: Sample): bool {
  if (!i32x4.all_true(v128.and(liesInside(x, x, source.width), liesInside(y, y, source.height)))) return false;
  const at = addressesOf(source, f32x4.floor(x), f32x4.floor(y));
  v128.store(to, loadFour(i32x4.extract_lane(at, 0), sample));
  v128.store(to, loadFour(i32x4.extract_lane(at, 1), sample), 16);
  v128.store(to, loadFour(i32x4.extract_lane(at, 2), sample), 32);
  v128.store(to, loadFour(i32x4.extract_lane(at, 3), sample), 48);
  return true;
}

/** Stores a vector of weights for each tap on one axis. `t` is the distance past the pixel centre before. @inline */
function storeWeights(to: usize, t: v128, filter: Filter): void {
  const rest = f32x4.sub(f32x4.splat(1), t);
  if (filter == Filter.Linear) {
    v128.store(to, rest);
    v128.store(to, t, 16);
    return;
  }
  // The Catmull-Rom spline, written as corrections to the linear weights.
  const bulge = f32x4.mul(f32x4.mul(t, rest), f32x4.splat(0.5));
  const first = f32x4.neg(f32x4.mul(bulge, rest));
  const last = f32x4.neg(f32x4.mul(bulge, t));
  v128.store(to, first);
  v128.store(to, f32x4.add(f32x4.sub(f32x4.sub(rest, first), first), last), 16);
  v128.store(to, f32x4.add(f32x4.sub(f32x4.sub(t, last), last), first), 32);
  v128.store(to, last, 48);
}

/** One pixel from its 4×4 taps. `weights` points at its lane of the first vector of weights. @inline */
function bicubic(row: usize, step: usize, pitch: usize, weights: usize, sample: Sample): v128 {
  let sum = zero();
  for (let j: usize = 0; j < 64; j += 16, row += pitch) {
    let across = weighted(row, v128.load32_splat(weights), sample);
    across = f32x4.add(across, weighted(row + step, v128.load32_splat(weights, 16), sample));
    across = f32x4.add(across, weighted(row + 2 * step, v128.load32_splat(weights, 32), sample));
    across = f32x4.add(across, weighted(row + 3 * step, v128.load32_splat(weights, 48), sample));
    const weight = v128.load32_splat(weights + j, 64);
    sum = f32x4.add(sum, v128.and(f32x4.mul(across, weight), f32x4.ne(weight, zero())));
  }
  return sum;
}

function cubicInside(source: Pixels, addresses: v128, weights: usize, to: usize): void {
  for (let lane: usize = 0; lane < 16; lane += 4, to += 16) {
    const first = i32x4.extract_lane(addresses, 0);
    if (source.sample == Sample.U8)
      v128.store(to, bicubic(first, source.step, source.pitch, weights + lane, Sample.U8));
    else v128.store(to, bicubic(first, source.step, source.pitch, weights + lane, Sample.F32));
    addresses = v128.shuffle<i32>(addresses, addresses, 1, 2, 3, 0);
  }
}

/** Filters four pixels at any finite positions. `weights` is room for eight vectors. */
export function interpolate(job: Job, x: v128, y: v128, weights: usize, to: usize): void {
  const source = job.level(0);
  const filter = job.filter;
  fillGroup(to, zero());
  if (filter == Filter.Nearest) {
    addTaps(job, source, to, f32x4.floor(x), f32x4.floor(y), f32x4.splat(1));
    return;
  }
  x = f32x4.sub(x, f32x4.splat(0.5));
  y = f32x4.sub(y, f32x4.splat(0.5));
  storeWeights(weights, f32x4.sub(x, f32x4.floor(x)), filter);
  storeWeights(weights + 64, f32x4.sub(y, f32x4.floor(y)), filter);
  const taps = filter == Filter.Cubic ? 4 : 2;
  const left = f32x4.sub(f32x4.floor(x), f32x4.splat(<f32>taps / 2 - 1));
  const top = f32x4.sub(f32x4.floor(y), f32x4.splat(<f32>taps / 2 - 1));
  if (filter == Filter.Cubic) {
    const inColumns = liesInside(left, f32x4.add(left, f32x4.splat(3)), source.width);
    if (i32x4.all_true(v128.and(inColumns, liesInside(top, f32x4.add(top, f32x4.splat(3)), source.height)))) {
      cubicInside(source, addressesOf(source, left, top), weights, to);
      return;
    }
  }
  for (let j = 0; j < taps; j++) {
    for (let i = 0; i < taps; i++) {
      const weight = f32x4.mul(v128.load(weights + 16 * i), v128.load(weights + 16 * j, 64));
      addTaps(job, source, to, f32x4.add(left, f32x4.splat(<f32>i)), f32x4.add(top, f32x4.splat(<f32>j)), weight);
    }
  }
}
