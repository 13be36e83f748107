// Finds the footprints of a tile that fit in a window of 3×3 source pixels, for the filter in small-area.ts.
import { zero } from '../../../kernels/assembly/simd/vector';
import { Filter } from '../../src/engine/codes';
import { Job, Pixels } from '../job';
import { ACROSS_X, ACROSS_Y, DOWN_X, DOWN_Y, GROUP_BYTES, GROUPS, X, Y } from './buffers';
import { cross, extent, squaredLength, stretch, timesSign } from './edges';
import { LONGEST_UNIT_STEP } from './footprint';
import { addressesOf } from './taps';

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
  /** Whether any of the four pixels shrinks. */
  shrinks: bool;
  /** 3, or 2 if no footprint reaches the last row. Unless the picture turns, that stays the same for long runs. */
  rows: usize;

  /** The address of nine vectors of weights, row by row. @inline */
  weights(): usize {
    return changetype<usize>(this) + 128;
  }
}

/** The windows of the four pixels at `p`. @inline */
export function windowsAt(scratch: usize, p: usize): Windows {
  return changetype<Windows>(scratch + GROUPS + ((p - scratch) >> 4) * GROUP_BYTES);
}

/** Finds the window that holds each of four footprints, given their centres and gradients. @inline */
function place(windows: Windows, source: Pixels, x: v128, y: v128, ax: v128, ay: v128, bx: v128, by: v128): void {
  const half = f32x4.splat(0.5);
  ax = timesSign(ax, ay);
  bx = timesSign(bx, by);
  ay = extent(ay);
  by = extent(by);
  const width = f32x4.add(f32x4.abs(ax), f32x4.abs(bx));
  const height = f32x4.add(ay, by);
  y = f32x4.sub(y, f32x4.mul(height, half));
  const left = f32x4.floor(f32x4.sub(x, f32x4.mul(width, half)));
  const top = f32x4.floor(y);
  const endsInside = v128.and(
    f32x4.le(left, f32x4.splat(<f32>source.width - 3)),
    f32x4.le(top, f32x4.splat(<f32>source.height - 3)),
  );
  const inside = v128.and(endsInside, f32x4.ge(f32x4.pmin(left, top), zero()));
  const isSmall = f32x4.le(f32x4.pmax(width, height), f32x4.splat(2.0001));
  const isThick = f32x4.gt(f32x4.abs(cross(ax, ay, bx, by)), f32x4.splat(0.25));
  windows.fits = i32x4.all_true(v128.and(inside, v128.and(isSmall, isThick)));
  windows.rows = v128.any_true(f32x4.gt(f32x4.add(f32x4.sub(y, top), height), f32x4.splat(2))) ? 3 : 2;
  windows.addresses = addressesOf(source, left, top);
  windows.topX = f32x4.sub(f32x4.sub(x, left), f32x4.mul(f32x4.add(ax, bx), half));
  windows.topY = f32x4.sub(y, top);
  windows.ax = ax;
  windows.ay = ay;
  windows.bx = bx;
  windows.by = by;
}

/** Finds a tile's windows. A lane that does not shrink gets a square of one pixel, which interpolates linearly. */
export function placeWindows(job: Job, scratch: usize, length: i32): void {
  const source = job.level(0);
  const isLinear = job.filter == Filter.Linear;
  for (let p = scratch; p < scratch + 4 * length; p += 16) {
    const windows = windowsAt(scratch, p);
    let ax = v128.load(p, ACROSS_X);
    let ay = v128.load(p, ACROSS_Y);
    let bx = v128.load(p, DOWN_X);
    let by = v128.load(p, DOWN_Y);
    const across = squaredLength(ax, ay);
    const down = squaredLength(bx, by);
    const used = f32x4.gt(f32x4.pmax(across, down), f32x4.splat(LONGEST_UNIT_STEP));
    const mayFit = i32x4.all_true(f32x4.lt(f32x4.add(across, down), f32x4.splat(8.01)));
    windows.fits = false;
    windows.shrinks = v128.any_true(used);
    if (mayFit && (isLinear ? windows.shrinks : i32x4.all_true(used))) {
      if (!i32x4.all_true(f32x4.gt(f32x4.pmin(across, down), f32x4.splat(LONGEST_UNIT_STEP)))) {
        const square = v128.andnot(f32x4.splat(1), used);
        const stretchA = v128.and(stretch(ax, ay), used);
        const stretchB = v128.and(stretch(bx, by), used);
        ax = f32x4.add(f32x4.mul(ax, stretchA), square);
        ay = f32x4.mul(ay, stretchA);
        bx = f32x4.mul(bx, stretchB);
        by = f32x4.add(f32x4.mul(by, stretchB), square);
      }
      place(windows, source, v128.load(p, X), v128.load(p, Y), ax, ay, bx, by);
    }
  }
}
