// The area filter for footprints that fit in 3×3 source pixels, which is where a warp has most of its pixels. It gives
// the same weights as area.ts, but in short loops over a whole tile, with no branch that depends on a footprint's place.
import { clampFloats, zero } from '../../../kernels/assembly/simd/vector';
import { Filter, Sample } from '../../src/engine/codes';
import { Job, Pixels } from '../job';
import { ACROSS_X, ACROSS_Y, DOWN_X, DOWN_Y, GROUP_BYTES, GROUPS, X, Y } from './buffers';
import { beyond, cross, extent, LEAST_WEIGHT, slopeOf, stretch, timesSign } from './edges';
import { shrinks } from './footprint';
import { addressesOf, liesInside, weighted } from './taps';

/** The footprints of four pixels, each in a window of 3×3 source pixels. */
@unmanaged
export class Windows {
  /** The address of each window's first pixel. */
  addresses: v128;
  /** The top corner, measured from the window's. */
  topX: v128;
  topY: v128;
  ax: v128;
  ay: v128;
  bx: v128;
  by: v128;
  /** Whether the fields above are set: some pixel shrinks, and all four windows suffice and lie inside the source. */
  fits: bool;

  /** The address of nine vectors of weights, row by row. @inline */
  weights(): usize {
    return changetype<usize>(this) + 128;
  }
}

/** The windows of the four pixels at `p`. @inline */
export function windowsAt(scratch: usize, p: usize): Windows {
  return changetype<Windows>(scratch + GROUPS + ((p - scratch) >> 4) * GROUP_BYTES);
}

/** Finds the windows of a tile. A lane that does not shrink gets a square of one pixel, which interpolates linearly. */
export function placeWindows(job: Job, scratch: usize, length: i32): void {
  const source = job.level(0);
  const isLinear = job.filter == Filter.Linear;
  const half = f32x4.splat(0.5);
  const two = f32x4.splat(2);
  for (let p = scratch; p < scratch + 4 * length; p += 16) {
    const windows = windowsAt(scratch, p);
    const used = shrinks(p);
    windows.fits = false;
    if (isLinear ? v128.any_true(used) : i32x4.all_true(used)) {
      const square = v128.andnot(f32x4.splat(1), used);
      let ax = v128.or(v128.and(v128.load(p, ACROSS_X), used), square);
      let ay = v128.and(v128.load(p, ACROSS_Y), used);
      let bx = v128.and(v128.load(p, DOWN_X), used);
      let by = v128.or(v128.and(v128.load(p, DOWN_Y), used), square);
      const stretchA = stretch(ax, ay);
      const stretchB = stretch(bx, by);
      ax = f32x4.mul(timesSign(ax, ay), stretchA);
      ay = extent(f32x4.mul(ay, stretchA));
      bx = f32x4.mul(timesSign(bx, by), stretchB);
      by = extent(f32x4.mul(by, stretchB));
      const width = f32x4.add(f32x4.abs(ax), f32x4.abs(bx));
      const height = f32x4.add(ay, by);
      const x = v128.load(p, X);
      const y = f32x4.sub(v128.load(p, Y), f32x4.mul(height, half));
      const left = f32x4.floor(f32x4.sub(x, f32x4.mul(width, half)));
      const top = f32x4.floor(y);
      const inColumns = liesInside(left, f32x4.add(left, two), source.width);
      const inside = v128.and(inColumns, liesInside(top, f32x4.add(top, two), source.height));
      const isSmall = f32x4.le(f32x4.pmax(width, height), f32x4.splat(2.0001));
      const isThick = f32x4.gt(f32x4.abs(cross(ax, ay, bx, by)), f32x4.splat(0.25));
      windows.fits = i32x4.all_true(v128.and(inside, v128.and(isSmall, isThick)));
      windows.addresses = addressesOf(source, left, top);
      windows.topX = f32x4.sub(f32x4.sub(x, left), f32x4.mul(f32x4.add(ax, bx), half));
      windows.topY = f32x4.sub(y, top);
      windows.ax = ax;
      windows.ay = ay;
      windows.bx = bx;
      windows.by = by;
    }
  }
}

/**
 * The share of a footprint that lies within `depth` of its end along an axis. The gradients span `short` and `long`
 * there, and `scale` is 1 / (short · long). The footprint's thickness along the axis is a trapezoid. @inline
 */
function shareWithin(depth: v128, short: v128, long: v128, scale: v128): v128 {
  return f32x4.mul(f32x4.sub(beyond(depth, short, zero()), beyond(depth, short, long)), scale);
}

/** Stores a row of weights, given the shares of the row that lie right of x = 0, x = 1 and x = 2. @inline */
function storeRow(to: usize, whole: v128, first: v128, second: v128): void {
  v128.store(to, f32x4.sub(whole, first));
  v128.store(to, f32x4.sub(first, second), 16);
  v128.store(to, second, 32);
}

/** @inline */
function weighWindows(windows: Windows): void {
  const one = f32x4.splat(1);
  const two = f32x4.splat(2);
  const ax = windows.ax;
  const ay = windows.ay;
  const bx = windows.bx;
  const by = windows.by;
  const topX = windows.topX;
  const slopeA = slopeOf(ax, ay);
  const slopeB = slopeOf(bx, by);
  const area = cross(ax, ay, bx, by);
  const factorA = f32x4.div(one, f32x4.mul(f32x4.abs(slopeA), area));
  const factorB = f32x4.div(one, f32x4.mul(f32x4.abs(slopeB), area));
  const shortY = f32x4.pmin(ay, by);
  const longY = f32x4.pmax(ay, by);
  const scaleY = f32x4.div(one, f32x4.mul(ay, by));
  const to = windows.weights();

  // The shares above y = 1 and above y = 2, each whole and right of the two lines. Rows are differences of these.
  let whole = zero();
  let first = zero();
  let second = zero();
  for (let row = to, depth = f32x4.sub(one, windows.topY); row < to + 96; row += 48, depth = f32x4.add(depth, one)) {
    const run0 = f32x4.mul(f32x4.pmin(depth, ay), slopeA);
    const run1 = f32x4.mul(clampFloats(f32x4.sub(depth, ay), zero(), by), slopeB);
    const run2 = f32x4.mul(f32x4.pmin(depth, by), slopeB);
    const run3 = f32x4.mul(clampFloats(f32x4.sub(depth, by), zero(), ay), slopeA);
    const right0 = f32x4.add(topX, f32x4.pmax(run0, zero()));
    const right3 = f32x4.add(f32x4.add(topX, bx), f32x4.pmax(run3, zero()));
    const firstA = f32x4.sub(beyond(right0, f32x4.abs(run0), one), beyond(right3, f32x4.abs(run3), one));
    const secondA = f32x4.sub(beyond(right0, f32x4.abs(run0), two), beyond(right3, f32x4.abs(run3), two));
    const right1 = f32x4.add(f32x4.add(topX, ax), f32x4.pmax(run1, zero()));
    const right2 = f32x4.add(topX, f32x4.pmax(run2, zero()));
    const firstB = f32x4.sub(beyond(right1, f32x4.abs(run1), one), beyond(right2, f32x4.abs(run2), one));
    const secondB = f32x4.sub(beyond(right1, f32x4.abs(run1), two), beyond(right2, f32x4.abs(run2), two));
    const nextWhole = shareWithin(depth, shortY, longY, scaleY);
    const nextFirst = f32x4.add(f32x4.mul(firstA, factorA), f32x4.mul(firstB, factorB));
    const nextSecond = f32x4.add(f32x4.mul(secondA, factorA), f32x4.mul(secondB, factorB));
    storeRow(row, f32x4.sub(nextWhole, whole), f32x4.sub(nextFirst, first), f32x4.sub(nextSecond, second));
    whole = nextWhole;
    first = nextFirst;
    second = nextSecond;
  }

  const shortX = f32x4.pmin(extent(ax), extent(bx));
  const longX = f32x4.pmax(extent(ax), extent(bx));
  const scaleX = f32x4.div(one, f32x4.mul(shortX, longX));
  const right = f32x4.add(topX, f32x4.add(f32x4.pmax(ax, zero()), f32x4.pmax(bx, zero())));
  const allFirst = shareWithin(f32x4.sub(right, one), shortX, longX, scaleX);
  const allSecond = shareWithin(f32x4.sub(right, two), shortX, longX, scaleX);
  storeRow(to + 96, f32x4.sub(one, whole), f32x4.sub(allFirst, first), f32x4.sub(allSecond, second));
}

/** Drops the weights that are only rounding error, and makes the rest sum to 1 again. */
function dropNoise(weights: usize): void {
  let total = zero();
  for (let p = weights; p < weights + 144; p += 16) {
    const kept = v128.and(v128.load(p), f32x4.gt(v128.load(p), f32x4.splat(LEAST_WEIGHT)));
    total = f32x4.add(total, kept);
    v128.store(p, kept);
  }
  const scale = f32x4.div(f32x4.splat(1), total);
  for (let p = weights; p < weights + 144; p += 16) v128.store(p, f32x4.mul(v128.load(p), scale));
}

/** Computes the weights of a tile's windows. */
export function weighTile(job: Job, scratch: usize, length: i32): void {
  const hasFloats = job.level(0).sample == Sample.F32;
  for (let p = scratch; p < scratch + 4 * length; p += 16) {
    const windows = windowsAt(scratch, p);
    if (windows.fits) weighWindows(windows);
    if (windows.fits && hasFloats) dropNoise(windows.weights());
  }
}

/** @inline */
function sumRow(from: usize, step: usize, weights: usize, sample: Sample): v128 {
  const first = weighted(from, v128.load32_splat(weights), sample);
  const second = weighted(from + step, v128.load32_splat(weights, 16), sample);
  return f32x4.add(f32x4.add(first, second), weighted(from + 2 * step, v128.load32_splat(weights, 32), sample));
}

/** Sums the four windows into four pixels. @inline */
export function sumWindows(source: Pixels, windows: Windows, to: usize, sample: Sample): void {
  const step = source.step;
  const pitch = source.pitch;
  for (let lane: usize = 0; lane < 16; lane += 4) {
    const from = load<usize>(changetype<usize>(windows) + lane, offsetof<Windows>('addresses'));
    const weights = windows.weights() + lane;
    const upper = f32x4.add(sumRow(from, step, weights, sample), sumRow(from + pitch, step, weights + 48, sample));
    v128.store(to + 4 * lane, f32x4.add(upper, sumRow(from + 2 * pitch, step, weights + 96, sample)));
  }
}
