import { inflateNatively } from '#zlib';
import { type OwnBytes, swapBytes, viewOf } from '../bytes/bytes.js';
import { checkExpansion, DEFLATE_MAX_RATIO, Inflater } from '../bytes/inflate.js';
import { corrupt } from '../errors.js';
import type { Context } from '../options.js';
import { expandToBytes, expansionTable, unpackBits } from '../texels/bit-depth.js';
import { OPAQUE, padRgb, pickChannels } from '../texels/channels.js';
import { orient } from '../texels/orientation.js';
import { applyPalette } from '../texels/palette.js';
import { checkRaster, type FileTexture, imageExtent, toHostTexture } from '../texels/raster.js';
import { valuesOf } from '../texels/scalars.js';
import { exifOrientation } from '../tiff/exif.js';
import { parsePng, type Png } from './chunks.js';
import { unfilterRow } from './filters.js';

/** A pass holds the pixels from (left, top) on, in steps of (dx, dy). */
type Pass = readonly [left: number, top: number, dx: number, dy: number];

const ONE_PASS: Pass[] = [[0, 0, 1, 1]];
const ADAM7: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** The pixel data of `size` bytes, inflated. */
function inflatePixels({ data }: Png, size: number, context: Context): OwnBytes {
  const stored = data.reduce((sum, piece) => sum + piece.length, 0);
  checkExpansion(stored, size, DEFLATE_MAX_RATIO, 'the pixel data');
  const whole = inflateNatively(data, size);
  if (whole) return whole;
  const inflater = new Inflater(data, 'the pixel data');
  const bytes = new Uint8Array(size);
  inflater.read(bytes);
  inflater.finishLoosely(context);
  return bytes;
}

/**
 * Inflates and unfilters the rows. Each sample of the result has one byte, or two in little-endian order. If `padded`,
 * pixels of three bytes get an opaque fourth on the way, which saves a pass over the commonest kind of PNG.
 */
function decodeSamples(png: Png, padded: boolean, context: Context): OwnBytes {
  const { width, height, depth, samples, interlaced } = png;
  const passes = (interlaced ? ADAM7 : ONE_PASS).map(([left, top, dx, dy]) => {
    const columns = Math.ceil((width - left) / dx);
    const rows = columns > 0 ? Math.ceil((height - top) / dy) : 0;
    return { left, top, dx, dy, columns, rows, rowBytes: Math.ceil((columns * samples * depth) / 8) };
  });
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const filtered = inflatePixels(png, size, context);
  const pixelBytes = samples * Math.ceil(depth / 8);
  const texelBytes = padded ? 4 : pixelBytes;
  const image = new Uint8Array(width * height * texelBytes);
  let offset = 0;
  for (const { left, top, dx, dy, columns, rows, rowBytes } of passes) {
    let above = new Uint8Array(rowBytes);
    const unpacked = depth < 8 ? new Uint8Array(columns) : undefined;
    for (let index = 0; index < rows; index++, offset += 1 + rowBytes) {
      const row = filtered.subarray(offset + 1, offset + 1 + rowBytes);
      unfilterRow(filtered[offset], row, above, pixelBytes);
      above = row;
      if (unpacked) unpackBits(row, depth, unpacked);
      const target = image.subarray(((top + index * dy) * width + left) * texelBytes);
      if (padded) padRgb(row, target);
      else placePixels(unpacked ?? row, pixelBytes, target, dx);
    }
  }
  return depth === 16 ? swapBytes(image, 2) : image;
}

function placePixels(pixels: Uint8Array, pixelBytes: number, target: Uint8Array, dx: number): void {
  if (dx === 1) return target.set(pixels);
  for (let start = 0; start < pixels.length; start += pixelBytes) {
    for (let byte = 0; byte < pixelBytes; byte++) target[start * dx + byte] = pixels[start + byte];
  }
}

function paletteOf({ palette, transparency }: Png): Uint8Array {
  if (!palette?.length || palette.length % 3) throw corrupt('its PLTE chunk is missing, or not a list of colours');
  if (!transparency) return palette;
  const colours = pickChannels(palette.slice(), 'uint8', 3, [0, 1, 2, OPAQUE]);
  transparency.subarray(0, palette.length / 3).forEach((alpha, index) => (colours[4 * index + 3] = alpha));
  return colours;
}

/** Adds an alpha channel that is 0 wherever a pixel has the colour that the tRNS chunk names. */
function applyColourKey(image: OwnBytes, type: 'uint8' | 'uint16', { samples, depth }: Png, chunk: Uint8Array) {
  if (chunk.length !== 2 * samples) throw corrupt(`its tRNS chunk has ${chunk.length} bytes, not ${2 * samples}`);
  const colourChannels = Array.from({ length: samples }, (_, channel) => channel);
  const key = colourChannels
    .map((channel) => viewOf(chunk).getUint16(2 * channel) % 2 ** depth)
    .map((value) => (depth < 8 ? expansionTable(depth)[value] : value));
  const texels = pickChannels(image, type, samples, [...colourChannels, OPAQUE]);
  const values = valuesOf(texels, type);
  for (let start = 0; start < values.length; start += samples + 1) {
    let channel = 0;
    while (channel < samples && values[start + channel] === key[channel]) channel++;
    if (channel === samples) values[start + samples] = 0;
  }
  return texels;
}

/** Reads a PNG of any colour type, depth and interlace. A tRNS chunk becomes an alpha channel. */
export function readPng(bytes: Uint8Array, context: Context): FileTexture {
  const png = parsePng(bytes);
  const { depth, indexed, sRGB } = png;
  const colours = indexed ? 3 : png.samples;
  const transparency = colours % 2 ? png.transparency : undefined;
  const channels = transparency ? colours + 1 : colours;
  const type = depth === 16 ? 'uint16' : 'uint8';
  const shape = { type, channels, extent: imageExtent(png.width, png.height), sRGB } as const;
  checkRaster(shape, context);

  const padded = png.samples === 3 && depth === 8 && !transparency && !png.interlaced;
  let texels = decodeSamples(png, padded, context);
  if (indexed) texels = applyPalette(texels, paletteOf(png), channels);
  else {
    if (depth < 8) expandToBytes(texels, depth);
    if (transparency) texels = applyColourKey(texels, type, png, transparency);
  }
  if (png.animated) {
    context.warn('ignored-data', 'only the still image of this animated PNG was read', 'save each frame by itself');
  }
  const texture = toHostTexture({ ...shape, channels: padded ? 4 : channels }, [texels], context);
  return orient({ ...texture, sourceChannels: channels }, exifOrientation(png.exif), 'its EXIF orientation', context);
}
