import { concat, littleEndianCopy, type OwnBytes, section } from '../bytes/bytes.js';
import { noCudaFormat } from '../errors.js';
import type { Context, Layout } from '../options.js';
import { arrangeAxes, MAX_CHANNELS, transpose } from '../texels/axes.js';
import { checkRaster, type FileTexture, toHostTexture } from '../texels/raster.js';
import type { Samples } from '../texels/samples.js';
import { parseNpyHeader, writeNpyHeader } from './header.js';

function lastAxisIsChannels(shape: readonly number[], layout: Layout | undefined): boolean {
  if (shape.length < 3 || shape[shape.length - 1] > MAX_CHANNELS) return false;
  return shape.length > 3 || layout === undefined || layout === 'image';
}

/** Reads an array shaped (w), (h, w), (h, w, channels), (d, h, w) or (d, h, w, channels). */
export function readNpy(bytes: Uint8Array, context: Context): FileTexture {
  const { type, bytesPerValue, littleEndian, fortranOrder, shape, dataOffset } = parseNpyHeader(bytes);
  if (shape.includes(0)) throw noCudaFormat(`an empty array of shape (${shape.join(', ')})`, 'save at least one value');
  const sizes = shape.toReversed();
  const [channels = 1] = lastAxisIsChannels(shape, context.layout) ? sizes.splice(0, 1) : [];
  const raster = { type, channels, ...arrangeAxes(sizes, context.layout) };
  const data = section(bytes, dataOffset, checkRaster(raster, context), 'the array');
  const rest = bytes.length - dataOffset - data.length;
  if (rest) context.warn('ignored-data', `${rest} bytes after the first array were not read`, 'save one array a file');
  const samples = littleEndianCopy(data, bytesPerValue, littleEndian);
  const lastAxisFirst = [...shape.keys()].toReversed();
  return toHostTexture(
    raster,
    [fortranOrder ? transpose(samples, bytesPerValue, shape, lastAxisFirst) : samples],
    context,
  );
}

/** Writes an array whose shape reads back as the same texels. */
export function writeNpy({ type, channels, extent: { width, height, depth }, bytes }: Samples): OwnBytes {
  // Without its channel axis, a narrow volume would read back as an image.
  const channelAxis = channels > 1 || (depth > 0 && height > 0 && width <= MAX_CHANNELS) ? [channels] : [];
  const grid = [depth, height, width].filter(Boolean);
  if (channels > 1 && grid.length === 1) grid.unshift(1);
  return concat([writeNpyHeader(type, [...grid, ...channelAxis]), bytes]);
}
