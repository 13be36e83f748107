import { PIECE_LENGTH, type RowCodec } from './row-codec.js';

/** The size of an image or volume in texels. An unused axis is 1. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/** Returns the address of a row in device memory. Row numbers continue from one slice to the next. */
export type RowAddress = (row: number) => number;

/**
 * The box filter's weight of source texel `2 * index + tap` in result texel `index`. A result's weights sum to `size`.
 * An axis of odd size needs three taps: halving 5 texels gives the weights 2 2 1 and 1 2 2.
 */
function coverage(size: number, index: number, tap: number): number {
  if (size % 2 === 0) return size / 2;
  const half = size >> 1;
  return size === 1 ? 1 : tap === 0 ? half - index : tap === 1 ? half : index + 1;
}

const tapCount = (size: number) => Math.min(size, 2 + (size % 2));

/** The size of the next mip level. */
export function halve({ width, height, depth }: Size): Size {
  return { width: width >> 1 || 1, height: height >> 1 || 1, depth: depth >> 1 || 1 };
}

/**
 * Computes the next mip level from stored rows, or from the values that the last call returned. Each of its texels is
 * the mean of the area that it covers. The level is stored at `target`, and its values are returned unrounded.
 */
export function boxFilter(
  codec: RowCodec,
  source: RowAddress | Float64Array,
  size: Size,
  target: RowAddress,
): Float64Array {
  const { channels, engine } = codec;
  const [sums, copied, halved] = codec.buffers;
  const { width, height, depth } = halve(size);
  const result = new Float64Array(width * height * depth * channels);
  const volume = size.width * size.height * size.depth;
  const texelsAtOnce = PIECE_LENGTH / 2 / channels;

  function addRow(row: number, first: number, count: number, weight: number): void {
    if (typeof source === 'function') return codec.add(sums, source(row), first, count, weight);
    const start = (row * size.width + first) * channels;
    codec.view(copied, count * channels).set(source.subarray(start, start + count * channels));
    engine.kernels.addValues(sums, copied, count * channels, weight);
  }

  for (let row = 0; row < height * depth; row++) {
    const y = row % height;
    const z = (row - y) / height;
    for (let x = 0; x < width; x += texelsAtOnce) {
      const count = Math.min(texelsAtOnce, width - x);
      const covered = 2 * count - 2 + tapCount(size.width);
      engine.kernels.clearSums(sums, covered * channels);
      for (let dz = 0; dz < tapCount(size.depth); dz++) {
        for (let dy = 0; dy < tapCount(size.height); dy++) {
          const weight = coverage(size.depth, z, dz) * coverage(size.height, y, dy);
          addRow((2 * z + dz) * size.height + 2 * y + dy, 2 * x, covered, weight);
        }
      }
      engine.kernels.halveRow(halved, sums, x, count * channels, size.width, channels, volume);
      result.set(codec.view(halved, count * channels), (row * width + x) * channels);
      codec.store(halved, target(row), x, count);
    }
  }
  return result;
}
