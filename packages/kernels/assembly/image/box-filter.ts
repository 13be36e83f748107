// Filters on rows of float64 values with interleaved channels, two values at a time.
import { twoPairs } from '../simd/vector';

/**
 * Box-filters a row along x. A result's weights sum to `size`, so they are whole numbers. An odd size needs
 * three taps: halving 5 texels gives the weights 2 2 1 and 1 2 2.
 */
export function halveRow(to: usize, sums: usize, first: i32, count: i32, size: i32, channels: i32, volume: f64): void {
  const step: usize = 8 * channels;
  const isOdd = (size & 1) != 0;
  const half = f64x2.splat(<f64>max(size >> 1, 1));
  // With one channel the two lanes are neighbouring results, and otherwise two channels of one result.
  const laneStep: usize = channels == 1 ? 16 : 8;
  const laneIndex = channels == 1 ? f64x2(0, 1) : f64x2(0, 0);
  for (let value = 0; value < count; value += 2, to += 16) {
    const texel = value >> (channels >> 1);
    const from = sums + 8 * <usize>(value + texel * channels);
    const index = f64x2.add(f64x2.splat(<f64>(first + texel)), laneIndex);
    let sum = f64x2.mul(isOdd ? f64x2.sub(half, index) : half, twoPairs(from, from + laneStep));
    if (size > 1) sum = f64x2.add(sum, f64x2.mul(half, twoPairs(from + step, from + step + laneStep)));
    if (size > 1 && isOdd) {
      const third = twoPairs(from + 2 * step, from + 2 * step + laneStep);
      sum = f64x2.add(sum, f64x2.mul(f64x2.add(index, f64x2.splat(1)), third));
    }
    v128.store(to, f64x2.div(sum, f64x2.splat(volume)));
  }
}

/** Multiplies colours by their alpha, the last of two or four channels. */
export function premultiplyValues(values: usize, count: i32, channels: i32, opaque: f64): void {
  for (const end = values + 8 * count; values < end; values += 8 * channels) {
    const last = values + 8 * channels - 16;
    const alpha = v128.load64_splat(last, 8);
    if (channels == 4) v128.store(values, f64x2.div(f64x2.mul(v128.load(values), alpha), f64x2.splat(opaque)));
    v128.store64_lane(last, f64x2.div(f64x2.mul(v128.load(last), alpha), f64x2.splat(opaque)), 0);
  }
}
