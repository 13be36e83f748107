import { type Extent, levelExtent, maxLevels } from '@subtexel/core';
import { corrupt } from '../errors.js';
import { checkLimit, type Context } from '../options.js';
import { describeExtent } from '../texels/raster.js';
import type { Encoding } from './encoding.js';

/** Checks that a chain of so many levels can exist within the limit, and returns the bytes that each has in the file. */
export function checkMipChain(
  encoding: Encoding,
  extent: Extent,
  flags: number,
  count: number,
  context: Context,
): number[] {
  if (count > maxLevels(extent, flags)) {
    throw corrupt(`it declares ${count} mip levels, more than ${describeExtent(extent)} texels can have`);
  }
  const { blockSize, storedBytes, decodedBytes } = encoding;
  const elements = Array.from({ length: count }, (_, level) => {
    const { width, height, depth } = levelExtent(extent, level, flags);
    return Math.ceil(width / blockSize) * Math.ceil((height || 1) / blockSize) * (depth || 1);
  });
  const total = elements.reduce((sum, level) => sum + level);
  checkLimit(context, total * decodedBytes, `${describeExtent(extent)} texels`);
  return elements.map((level) => level * storedBytes);
}
