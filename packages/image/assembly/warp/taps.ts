// Reading source pixels for a group of four output pixels. Positions and weights have one output pixel in each lane,
// while a source pixel fills a vector with its channels.
import { clampFloats, smallToIntegers, zero } from '../../../kernels/assembly/simd/vector';
import { Edge, Sample } from '../../src/engine/codes';
import { loadFour } from '../decode';
import { Job, Pixels } from '../job';

/** Copies one lane to all four. `lane` must be a constant. @inline */
export function spread(values: v128, lane: i32): v128 {
  if (lane == 0) return v128.shuffle<f32>(values, values, 0, 0, 0, 0);
  if (lane == 1) return v128.shuffle<f32>(values, values, 1, 1, 1, 1);
  if (lane == 2) return v128.shuffle<f32>(values, values, 2, 2, 2, 2);
  return v128.shuffle<f32>(values, values, 3, 3, 3, 3);
}

/** A source pixel times its weight. With no weight it is 0, even if the pixel is NaN or infinite. @inline */
export function weighted(address: usize, weight: v128, sample: Sample): v128 {
  const product = f32x4.mul(loadFour(address, sample), weight);
  return sample == Sample.F32 ? v128.and(product, f32x4.ne(weight, zero())) : product;
}

/** The addresses of the pixels at whole-numbered positions inside a level. @inline */
export function addressesOf(level: Pixels, x: v128, y: v128): v128 {
  const inRow = i32x4.mul(smallToIntegers(x), i32x4.splat(<i32>level.step));
  const rows = i32x4.mul(smallToIntegers(y), i32x4.splat(<i32>level.pitch));
  return i32x4.add(i32x4.add(inRow, rows), i32x4.splat(<i32>level.address));
}

/** The mask of the lanes whose pixels from `first` to `last` all lie on an axis. @inline */
export function liesInside(first: v128, last: v128, size: i32): v128 {
  return v128.and(f32x4.ge(first, zero()), f32x4.lt(last, f32x4.splat(<f32>size)));
}

/** Brings whole-numbered positions onto an axis by the edge rule. The final clamp makes any input safe. @inline */
export function fold(index: v128, size: i32, edge: Edge): v128 {
  const last = f32x4.splat(<f32>(size - 1));
  if (edge == Edge.Wrap || edge == Edge.Mirror) {
    const period = f32x4.splat(<f32>(edge == Edge.Wrap ? size : size + size));
    index = f32x4.sub(index, f32x4.mul(f32x4.floor(f32x4.div(index, period)), period));
    if (edge == Edge.Mirror) index = f32x4.pmin(index, f32x4.sub(f32x4.splat(2 * <f32>size - 1), index));
  }
  return clampFloats(index, zero(), last);
}

/** @inline */
function addTo(sum: usize, values: v128): void {
  v128.store(sum, f32x4.add(v128.load(sum), values));
}

/** @inline */
function addFour(sums: usize, addresses: v128, weights: v128, sample: Sample): void {
  addTo(sums, weighted(i32x4.extract_lane(addresses, 0), spread(weights, 0), sample));
  addTo(sums + 16, weighted(i32x4.extract_lane(addresses, 1), spread(weights, 1), sample));
  addTo(sums + 32, weighted(i32x4.extract_lane(addresses, 2), spread(weights, 2), sample));
  addTo(sums + 48, weighted(i32x4.extract_lane(addresses, 3), spread(weights, 3), sample));
}

/** Adds the background to four sums, with a weight for each. */
export function addBackground(job: Job, sums: usize, weights: v128): void {
  addFour(sums, i32x4.splat(<i32>(changetype<usize>(job) + offsetof<Job>('background'))), weights, Sample.F32);
}

/** Adds one tap to each of four sums. The taps may lie anywhere. */
export function addTaps(job: Job, level: Pixels, sums: usize, x: v128, y: v128, weights: v128): void {
  const edge = job.edge;
  if (edge == Edge.Background) {
    const inside = v128.and(liesInside(x, x, level.width), liesInside(y, y, level.height));
    if (!i32x4.all_true(inside)) addBackground(job, sums, v128.andnot(weights, inside));
    weights = v128.and(weights, inside);
  }
  const addresses = addressesOf(level, fold(x, level.width, edge), fold(y, level.height, edge));
  if (level.sample == Sample.U8) addFour(sums, addresses, weights, Sample.U8);
  else addFour(sums, addresses, weights, Sample.F32);
}

/** Sets four pixels to one value. @inline */
export function fillGroup(to: usize, pixel: v128): void {
  v128.store(to, pixel);
  v128.store(to, pixel, 16);
  v128.store(to, pixel, 32);
  v128.store(to, pixel, 48);
}
