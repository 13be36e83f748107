// The exact mean of the source over a pixel's footprint, for four pixels at once.
//
// As in a font rasteriser, the footprint is cut into rows of source pixels. Within a row, the difference between the
// areas to the right of two vertical lines is one source pixel's weight. edges.ts draws the footprint.
import { clampFloats, largestLane, smallToIntegers, zero } from '../../../kernels/assembly/simd/vector';
import { Edge, Sample } from '../../src/engine/codes';
import { Job, Pixels } from '../job';
import { beyond, cross, extent, LEAST_WEIGHT, slopeOf, timesSign } from './edges';
import { addBackground, addressesOf, addTaps, fillGroup, liesInside, spread, weighted } from './taps';

/** A footprint up to this wide takes the same columns in every row. */
const NARROW = 5;

/** The largest x of the part of an edge from `before` to `after` below its start. @inline */
function rightEnd(start: v128, slope: v128, before: v128, after: v128): v128 {
  return f32x4.add(start, f32x4.pmax(f32x4.mul(slope, before), f32x4.mul(slope, after)));
}

/** `value` in the lanes where an edge has some `width` in this row, and otherwise `other`. @inline */
function ifCrossed(width: v128, value: v128, other: v128): v128 {
  return v128.bitselect(value, other, f32x4.gt(width, zero()));
}

/** @inline */
function largest(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.pmax(f32x4.pmax(a, b), f32x4.pmax(c, d));
}

/** The largest of four whole numbers. @inline */
function mostOf(counts: v128): i32 {
  return largestLane(smallToIntegers(counts));
}

/**
 * Sums the rows of four footprints. Both gradients point down, and (`topX`, `topY`) is the top corner, measured from the
 * source pixel (`left`, `top`). If `isInside`, no tap needs the edge rule. @inline
 */
function sumRows(
  job: Job,
  level: Pixels,
  to: usize,
  left: v128,
  top: v128,
  columns: i32,
  rows: i32,
  topX: v128,
  topY: v128,
  ax: v128,
  ay: v128,
  bx: v128,
  by: v128,
  isInside: bool,
  sample: Sample,
): void {
  const one = f32x4.splat(1);
  const slopeA = slopeOf(ax, ay);
  const slopeB = slopeOf(bx, by);
  const area = cross(ax, ay, bx, by);
  const factorA = timesSign(f32x4.div(one, f32x4.abs(slopeA)), area);
  const factorB = timesSign(f32x4.div(one, f32x4.abs(slopeB)), area);
  const clips = !isInside && job.edge == Edge.Background;
  const step = level.step;
  let rowAddresses = addressesOf(level, left, top);
  let sum0 = zero();
  let sum1 = zero();
  let sum2 = zero();
  let sum3 = zero();
  let total = zero();
  if (!isInside) fillGroup(to, zero());

  // How far each edge has descended at the top of the row.
  let depth = f32x4.neg(topY);
  let done0 = isInside ? zero() : clampFloats(depth, zero(), ay);
  let done1 = isInside ? zero() : clampFloats(f32x4.sub(depth, ay), zero(), by);
  let done2 = isInside ? zero() : clampFloats(depth, zero(), by);
  let done3 = isInside ? zero() : clampFloats(f32x4.sub(depth, by), zero(), ay);
  for (let row = 0; row < rows; row++) {
    depth = f32x4.add(depth, one);
    const next0 = clampFloats(depth, zero(), ay);
    const right0 = rightEnd(topX, slopeA, done0, next0);
    const width0 = f32x4.abs(f32x4.mul(f32x4.sub(next0, done0), slopeA));
    done0 = next0;
    const next1 = clampFloats(f32x4.sub(depth, ay), zero(), by);
    const right1 = rightEnd(f32x4.add(topX, ax), slopeB, done1, next1);
    const width1 = f32x4.abs(f32x4.mul(f32x4.sub(next1, done1), slopeB));
    done1 = next1;
    const next2 = clampFloats(depth, zero(), by);
    const right2 = rightEnd(topX, slopeB, done2, next2);
    const width2 = f32x4.abs(f32x4.mul(f32x4.sub(next2, done2), slopeB));
    done2 = next2;
    const next3 = clampFloats(f32x4.sub(depth, by), zero(), ay);
    const right3 = rightEnd(f32x4.add(topX, bx), slopeA, done3, next3);
    const width3 = f32x4.abs(f32x4.mul(f32x4.sub(next3, done3), slopeA));
    done3 = next3;

    let line = zero();
    let count = columns;
    let addresses = rowAddresses;
    if (columns > NARROW) {
      const none = f32x4.splat(<f32>-columns);
      const start = largest(
        ifCrossed(width0, f32x4.sub(width0, right0), none),
        ifCrossed(width1, f32x4.sub(width1, right1), none),
        ifCrossed(width2, f32x4.sub(width2, right2), none),
        ifCrossed(width3, f32x4.sub(width3, right3), none),
      );
      const end = largest(
        ifCrossed(width0, right0, zero()),
        ifCrossed(width1, right1, zero()),
        ifCrossed(width2, right2, zero()),
        ifCrossed(width3, right3, zero()),
      );
      line = f32x4.pmax(zero(), f32x4.floor(f32x4.neg(start)));
      count = mostOf(f32x4.sub(f32x4.pmin(f32x4.ceil(end), f32x4.neg(none)), line));
      addresses = i32x4.add(addresses, i32x4.mul(smallToIntegers(line), i32x4.splat(<i32>step)));
    }
    const from0: usize = i32x4.extract_lane(addresses, 0);
    const from1: usize = i32x4.extract_lane(addresses, 1);
    const from2: usize = i32x4.extract_lane(addresses, 2);
    const from3: usize = i32x4.extract_lane(addresses, 3);
    let remaining = f32x4.add(
      f32x4.mul(factorA, f32x4.sub(beyond(right0, width0, line), beyond(right3, width3, line))),
      f32x4.mul(factorB, f32x4.sub(beyond(right1, width1, line), beyond(right2, width2, line))),
    );
    for (let offset: usize = 0; count > 0; count--, offset += step) {
      let weights = remaining;
      const x = f32x4.add(left, line);
      // Unless the footprint is clipped, nothing of it lies beyond its last column.
      if (count > 1 || clips) {
        line = f32x4.add(line, one);
        remaining = f32x4.add(
          f32x4.mul(factorA, f32x4.sub(beyond(right0, width0, line), beyond(right3, width3, line))),
          f32x4.mul(factorB, f32x4.sub(beyond(right1, width1, line), beyond(right2, width2, line))),
        );
        weights = f32x4.sub(weights, remaining);
      }
      if (sample == Sample.F32) weights = v128.and(weights, f32x4.gt(weights, f32x4.splat(LEAST_WEIGHT)));
      total = f32x4.add(total, weights);
      if (isInside) {
        sum0 = f32x4.add(sum0, weighted(from0 + offset, spread(weights, 0), sample));
        sum1 = f32x4.add(sum1, weighted(from1 + offset, spread(weights, 1), sample));
        sum2 = f32x4.add(sum2, weighted(from2 + offset, spread(weights, 2), sample));
        sum3 = f32x4.add(sum3, weighted(from3 + offset, spread(weights, 3), sample));
      } else {
        addTaps(job, level, to, x, f32x4.add(top, f32x4.splat(<f32>row)), weights);
      }
    }
    rowAddresses = i32x4.add(rowAddresses, i32x4.splat(<i32>level.pitch));
  }

  if (clips) {
    // What was clipped away lies on the background.
    const missing = f32x4.sub(f32x4.abs(area), total);
    const weights = v128.and(missing, f32x4.gt(missing, f32x4.mul(f32x4.abs(area), f32x4.splat(1.0 / 1024))));
    addBackground(job, to, weights);
    total = f32x4.add(total, weights);
  }
  const scale = f32x4.div(one, total);
  v128.store(to, f32x4.mul(isInside ? sum0 : v128.load(to), spread(scale, 0)));
  v128.store(to, f32x4.mul(isInside ? sum1 : v128.load(to, 16), spread(scale, 1)), 16);
  v128.store(to, f32x4.mul(isInside ? sum2 : v128.load(to, 32), spread(scale, 2)), 32);
  v128.store(to, f32x4.mul(isInside ? sum3 : v128.load(to, 48), spread(scale, 3)), 48);
}

/** Averages a level over four footprints, given their centres and gradients in that level's pixels. */
export function averageArea(
  job: Job,
  level: Pixels,
  to: usize,
  x: v128,
  y: v128,
  ax: v128,
  ay: v128,
  bx: v128,
  by: v128,
): void {
  // Reversing a gradient leaves the footprint as it is, so both are made to point down.
  ax = timesSign(ax, ay);
  bx = timesSign(bx, by);
  ay = extent(ay);
  by = extent(by);
  const half = f32x4.splat(0.5);
  const halfWidth = f32x4.mul(f32x4.add(f32x4.abs(ax), f32x4.abs(bx)), half);
  const halfHeight = f32x4.mul(f32x4.add(ay, by), half);
  let left = f32x4.floor(f32x4.sub(x, halfWidth));
  let top = f32x4.floor(f32x4.sub(y, halfHeight));
  let right = f32x4.ceil(f32x4.add(x, halfWidth));
  let bottom = f32x4.ceil(f32x4.add(y, halfHeight));
  let columns = mostOf(f32x4.sub(right, left));
  let rows = mostOf(f32x4.sub(bottom, top));
  const inColumns = liesInside(left, f32x4.add(left, f32x4.splat(<f32>(columns - 1))), level.width);
  const inRows = liesInside(top, f32x4.add(top, f32x4.splat(<f32>(rows - 1))), level.height);
  const isInside = i32x4.all_true(v128.and(inColumns, inRows));
  if (!isInside && job.edge == Edge.Background) {
    left = f32x4.pmax(left, zero());
    top = f32x4.pmax(top, zero());
    right = f32x4.pmin(right, f32x4.splat(<f32>level.width));
    bottom = f32x4.pmin(bottom, f32x4.splat(<f32>level.height));
    const overlaps = v128.and(f32x4.lt(left, right), f32x4.lt(top, bottom));
    columns = mostOf(v128.and(f32x4.sub(right, left), overlaps));
    rows = mostOf(v128.and(f32x4.sub(bottom, top), overlaps));
  }
  const topX = f32x4.sub(f32x4.sub(x, left), f32x4.mul(f32x4.add(ax, bx), half));
  const topY = f32x4.sub(f32x4.sub(y, top), halfHeight);
  if (!isInside) sumRows(job, level, to, left, top, columns, rows, topX, topY, ax, ay, bx, by, false, level.sample);
  else if (level.sample == Sample.U8)
    sumRows(job, level, to, left, top, columns, rows, topX, topY, ax, ay, bx, by, true, Sample.U8);
  else sumRows(job, level, to, left, top, columns, rows, topX, topY, ax, ay, bx, by, true, Sample.F32);
}
