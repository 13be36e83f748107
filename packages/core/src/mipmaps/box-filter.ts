/** The size of an image or volume in texels. An unused axis is 1. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/**
 * Returns one row with its channels interleaved, valid until the next call. Row numbers continue from one slice to the
 * next.
 */
export type RowReader = (row: number) => Float64Array;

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

/** Computes the next mip level. Each of its texels is the mean of the area that it covers. */
export function boxFilter(readRow: RowReader, size: Size, channels: number): Float64Array {
  const { width, height, depth } = halve(size);
  const result = new Float64Array(width * height * depth * channels);
  const volume = size.width * size.height * size.depth;
  const tapsAlongX = tapCount(size.width);
  const blended = new Float64Array(size.width * channels);

  for (let row = 0, end = 0; row < height * depth; row++) {
    const y = row % height;
    const z = (row - y) / height;
    // Sums start from −0 because +0 + −0 is +0, which would lose the sign of an image of negative zeros.
    blended.fill(-0);
    for (let dz = 0; dz < tapCount(size.depth); dz++) {
      for (let dy = 0; dy < tapCount(size.height); dy++) {
        const weight = coverage(size.depth, z, dz) * coverage(size.height, y, dy);
        const values = readRow((2 * z + dz) * size.height + 2 * y + dy);
        for (let i = 0; i < blended.length; i++) blended[i] += weight * values[i];
      }
    }
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < channels; channel++) {
        let sum = -0;
        for (let dx = 0; dx < tapsAlongX; dx++) {
          sum += coverage(size.width, x, dx) * blended[(2 * x + dx) * channels + channel];
        }
        result[end++] = sum / volume;
      }
    }
  }
  return result;
}
