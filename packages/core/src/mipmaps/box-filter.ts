/** Texels along each axis of one image or volume; 1 on an unused axis. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/** Gives the values of one row, channels interleaved. Rows count through the slices. Valid until the next call. */
export type RowReader = (row: number) => Float64Array;

/**
 * How much of texel `2 index + tap` a texel of the halved axis covers, in units that sum to `size`. An odd axis has three
 * taps: from 5 texels, the two results weigh 2 2 1 and 1 2 2.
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

/** The next mip level: each of its texels is the mean over the area that it covers. */
export function boxFilter(readRow: RowReader, size: Size, channels: number): Float64Array {
  const { width, height, depth } = halve(size);
  const result = new Float64Array(width * height * depth * channels);
  const volume = size.width * size.height * size.depth;
  const tapsAlongX = tapCount(size.width);
  const blended = new Float64Array(size.width * channels);

  for (let row = 0, end = 0; row < height * depth; row++) {
    const y = row % height;
    const z = (row - y) / height;
    // −0 is the sum's neutral value: from +0, an image of negative zeros would lose its sign.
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
