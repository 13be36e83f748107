// The area filter for footprints that fit in 3×3 source pixels, which is where a warp has most of its pixels. It gives
// the same weights as area.ts, but in short loops over a whole tile, which the processor can overlap.
import { clampFloats, zero } from '../../../kernels/assembly/simd/vector';
import { Sample } from '../../src/engine/codes';
import { Job, Pixels } from '../job';
import { GROUP_BYTES, GROUPS } from './buffers';
import { beyond, cross, extent, LEAST_WEIGHT, slopeOf } from './edges';
import { windowsRgba } from './rgba';
import { weighted } from './taps';
import { placeWindows, Windows, windowsAt } from './windows';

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

/** Takes the row of weights before `to` from the row at `to`. @inline */
function subtractRowBefore(to: usize): void {
  v128.store(to, f32x4.sub(v128.load(to), v128.load(to - 48)));
  v128.store(to, f32x4.sub(v128.load(to, 16), v128.load(to - 48, 16)), 16);
  v128.store(to, f32x4.sub(v128.load(to, 32), v128.load(to - 48, 32)), 32);
}

/** Stores each column's share of the footprints, down to the line y = `line`. @inline */
function storeColumnsAbove(to: usize, windows: Windows, line: f32): void {
  const one = f32x4.splat(1);
  const two = f32x4.splat(2);
  const ay = windows.ay;
  const by = windows.by;
  const topX = windows.topX;
  const depth = f32x4.sub(f32x4.splat(line), windows.topY);
  const area = cross(windows.ax, ay, windows.bx, by);

  const slopeA = slopeOf(windows.ax, ay);
  const factorA = f32x4.div(one, f32x4.mul(f32x4.abs(slopeA), area));
  const run0 = f32x4.mul(f32x4.pmin(depth, ay), slopeA);
  const run3 = f32x4.mul(clampFloats(f32x4.sub(depth, by), zero(), ay), slopeA);
  const right0 = f32x4.add(topX, f32x4.pmax(run0, zero()));
  const right3 = f32x4.add(f32x4.add(topX, windows.bx), f32x4.pmax(run3, zero()));
  const firstA = f32x4.sub(beyond(right0, f32x4.abs(run0), one), beyond(right3, f32x4.abs(run3), one));
  const secondA = f32x4.sub(beyond(right0, f32x4.abs(run0), two), beyond(right3, f32x4.abs(run3), two));

  const slopeB = slopeOf(windows.bx, by);
  const factorB = f32x4.div(one, f32x4.mul(f32x4.abs(slopeB), area));
  const run1 = f32x4.mul(clampFloats(f32x4.sub(depth, ay), zero(), by), slopeB);
  const run2 = f32x4.mul(f32x4.pmin(depth, by), slopeB);
  const right1 = f32x4.add(f32x4.add(topX, windows.ax), f32x4.pmax(run1, zero()));
  const right2 = f32x4.add(topX, f32x4.pmax(run2, zero()));
  const firstB = f32x4.sub(beyond(right1, f32x4.abs(run1), one), beyond(right2, f32x4.abs(run2), one));
  const secondB = f32x4.sub(beyond(right1, f32x4.abs(run1), two), beyond(right2, f32x4.abs(run2), two));

  storeRow(
    to,
    shareWithin(depth, f32x4.pmin(ay, by), f32x4.pmax(ay, by), f32x4.div(one, f32x4.mul(ay, by))),
    f32x4.add(f32x4.mul(firstA, factorA), f32x4.mul(firstB, factorB)),
    f32x4.add(f32x4.mul(secondA, factorA), f32x4.mul(secondB, factorB)),
  );
}

/** Stores each column's share of the whole footprints. @inline */
function storeColumns(to: usize, windows: Windows): void {
  const one = f32x4.splat(1);
  const ax = windows.ax;
  const bx = windows.bx;
  const short = f32x4.pmin(extent(ax), extent(bx));
  const long = f32x4.pmax(extent(ax), extent(bx));
  const scale = f32x4.div(one, f32x4.mul(short, long));
  const depth = f32x4.sub(f32x4.add(windows.topX, f32x4.add(f32x4.pmax(ax, zero()), f32x4.pmax(bx, zero()))), one);
  storeRow(to, one, shareWithin(depth, short, long, scale), shareWithin(f32x4.sub(depth, one), short, long, scale));
}

/** A row's weights are the difference between the shares above its bottom and above its top. */
function weighWindows(first: usize, end: usize): void {
  for (let at = first; at < end; at += GROUP_BYTES) {
    const windows = changetype<Windows>(at);
    if (windows.fits) storeColumnsAbove(windows.weights(), windows, 1);
  }
  for (let at = first; at < end; at += GROUP_BYTES) {
    const windows = changetype<Windows>(at);
    if (windows.fits) {
      const middleRow = windows.weights() + 48;
      storeColumns(middleRow + 48 * (windows.rows - 2), windows);
      if (windows.rows == 3) {
        storeColumnsAbove(middleRow, windows, 2);
        subtractRowBefore(middleRow + 48);
      }
      subtractRowBefore(middleRow);
    }
  }
}

/** Drops the weights that are only rounding error, and makes the rest sum to 1 again. */
function dropNoise(weights: usize, end: usize): void {
  let total = zero();
  for (let p = weights; p < end; p += 16) {
    const kept = v128.and(v128.load(p), f32x4.gt(v128.load(p), f32x4.splat(LEAST_WEIGHT)));
    total = f32x4.add(total, kept);
    v128.store(p, kept);
  }
  const scale = f32x4.div(f32x4.splat(1), total);
  for (let p = weights; p < end; p += 16) v128.store(p, f32x4.mul(v128.load(p), scale));
}

/** Finds a tile's windows and their weights. */
export function weighTile(job: Job, scratch: usize, length: i32): void {
  placeWindows(job, scratch, length);
  weighWindows(scratch + GROUPS, scratch + GROUPS + <usize>((length + 3) >> 2) * GROUP_BYTES);
  if (job.level(0).sample != Sample.F32) return;
  for (let p = scratch; p < scratch + 4 * length; p += 16) {
    const windows = windowsAt(scratch, p);
    if (windows.fits) dropNoise(windows.weights(), windows.weights() + 48 * windows.rows);
  }
}

/** @inline */
function sumRow(from: usize, step: usize, weights: usize, sample: Sample): v128 {
  const first = weighted(from, v128.load32_splat(weights), sample);
  const second = weighted(from + step, v128.load32_splat(weights, 16), sample);
  return f32x4.add(f32x4.add(first, second), weighted(from + 2 * step, v128.load32_splat(weights, 32), sample));
}

/** Sums the four windows into four pixels. @inline */
export function sumWindows(source: Pixels, windows: Windows, to: usize, sample: Sample, isRgba: bool): void {
  const step = source.step;
  const pitch = source.pitch;
  const addresses = changetype<usize>(windows) + offsetof<Windows>('addresses');
  if (isRgba) {
    windowsRgba(addresses, pitch, windows.weights(), windows.rows, to);
    return;
  }
  for (let lane: usize = 0; lane < 16; lane += 4) {
    const from = load<usize>(addresses + lane);
    const weights = windows.weights() + lane;
    let sum = f32x4.add(sumRow(from, step, weights, sample), sumRow(from + pitch, step, weights + 48, sample));
    if (windows.rows == 3) sum = f32x4.add(sum, sumRow(from + 2 * pitch, step, weights + 96, sample));
    v128.store(to + 4 * lane, sum);
  }
}
