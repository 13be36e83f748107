import type { HostTexture } from '@subtexel/core';
import { type OwnBytes, swapBytes, viewOf } from '../bytes/bytes.js';
import { checkExpansion, DEFLATE_MAX_RATIO, Inflater } from '../bytes/inflate.js';
import { corrupt } from '../errors.js';
import type { Context } from '../options.js';
import { expandToBytes, expansionTable, unpackBits } from '../texels/bit-depth.js';
import { OPAQUE, pickChannels } from '../texels/channels.js';
import { applyPalette } from '../texels/palette.js';
import { checkRaster, imageExtent, toHostTexture } from '../texels/raster.js';
import { valuesOf } from '../texels/scalars.js';
import { parsePng, type Png } from './chunks.js';
import { Neighbours, unfilterRow } from './filters.js';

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

/** Inflates and unfilters a row at a time. Each sample of the result has one byte, or two in little-endian order. */
function decodeSamples({ width, height, depth, samples, interlaced, data }: Png): OwnBytes {
  const stored = data.reduce((sum, piece) => sum + piece.length, 0);
  checkExpansion(stored, Math.ceil((width * height * samples * depth) / 8), DEFLATE_MAX_RATIO, 'the pixel data');
  const inflater = new Inflater(data, 'the pixel data');
  const pixelBytes = samples * Math.ceil(depth / 8);
  const image = new Uint8Array(width * height * pixelBytes);
  const filter = new Uint8Array(1);
  for (const [left, top, dx, dy] of interlaced ? ADAM7 : ONE_PASS) {
    const columns = Math.ceil((width - left) / dx);
    if (columns <= 0) continue;
    const rows = new Neighbours(Math.ceil((columns * samples * depth) / 8), pixelBytes);
    const unpacked = depth < 8 ? new Uint8Array(columns) : undefined;
    for (let y = top; y < height; y += dy) {
      const row = rows.advance();
      inflater.read(filter);
      inflater.read(row);
      unfilterRow(filter[0], rows);
      if (unpacked) unpackBits(row, depth, unpacked);
      placePixels(unpacked ?? row, pixelBytes, image.subarray((y * width + left) * pixelBytes), dx);
    }
  }
  inflater.finish();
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
export function readPng(bytes: Uint8Array, context: Context): HostTexture {
  const png = parsePng(bytes);
  const { depth, indexed, sRGB } = png;
  const colours = indexed ? 3 : png.samples;
  const transparency = colours % 2 ? png.transparency : undefined;
  const channels = transparency ? colours + 1 : colours;
  const type = depth === 16 ? 'uint16' : 'uint8';
  const shape = { type, channels, extent: imageExtent(png.width, png.height), sRGB } as const;
  checkRaster(shape, context);

  let texels = decodeSamples(png);
  if (indexed) texels = applyPalette(texels, paletteOf(png), channels);
  else {
    if (depth < 8) expandToBytes(texels, depth);
    if (transparency) texels = applyColourKey(texels, type, png, transparency);
  }
  if (png.animated) {
    context.warn('ignored-data', 'only the still image of this animated PNG was read', 'save each frame by itself');
  }
  return toHostTexture(shape, [texels], context);
}
