import { cudaArrayLayered, type Extent } from '@subtexel/core';
import { section, viewOf } from '../bytes/bytes.js';
import { corrupt, noCudaFormat } from '../errors.js';
import type { Context } from '../options.js';
import { cubemapFlags } from '../texels/axes.js';
import { checkSides, type FileTexture } from '../texels/raster.js';
import { dx9Encoding, dxgiEncoding } from './dds-formats.js';
import { ddsLevels } from './dds-levels.js';
import type { Encoding } from './encoding.js';

/** Byte offsets in the file. The DX10 header starts where the DX9 one ends. */
const AT = { flags: 8, height: 12, width: 16, pitch: 20, depth: 24, levels: 28, pixelFormat: 76, caps2: 112 };
const DX10_AT = { format: 128, dimension: 132, misc: 136, arraySize: 140 };
const [TEXTURE_2D, HAS_PITCH] = [3, 8];
const [DX9_BYTES, DX10_BYTES] = [128, 148];
const [HAS_DEPTH, CAPS_CUBEMAP, CAPS_ALL_FACES, CAPS_VOLUME, MISC_CUBEMAP] = [0x80_0000, 0x200, 0xfc00, 0x20_0000, 4];

interface Header {
  encoding: Encoding;
  axes: number;
  cubemap: boolean;
  layers: number;
  dataOffset: number;
}

function readHeader(bytes: Uint8Array, word: (offset: number) => number, context: Context): Header {
  const encoding = dx9Encoding(section(bytes, 0, DX9_BYTES, 'the header').subarray(AT.pixelFormat), context);
  if (encoding) {
    const caps = word(AT.caps2);
    const cubemap = Boolean(caps & CAPS_CUBEMAP);
    if (cubemap && (caps & CAPS_ALL_FACES) !== CAPS_ALL_FACES) {
      throw noCudaFormat('a cubemap that lacks some faces', 'save all six faces');
    }
    const volume = caps & CAPS_VOLUME || (word(AT.flags) & HAS_DEPTH && word(AT.depth) > 1);
    return { encoding, axes: volume && !cubemap ? 3 : 2, cubemap, layers: 1, dataOffset: DX9_BYTES };
  }
  section(bytes, 0, DX10_BYTES, 'the header');
  const axes = (word(DX10_AT.dimension) || TEXTURE_2D) - 1; // some writers leave it 0
  if (axes < 1 || axes > 3) throw corrupt(`its resource dimension is ${axes + 1}, which is no texture`);
  return {
    encoding: dxgiEncoding(word(DX10_AT.format)),
    axes,
    cubemap: axes === 2 && Boolean(word(DX10_AT.misc) & MISC_CUBEMAP),
    layers: word(DX10_AT.arraySize) || 1,
    dataOffset: DX10_BYTES,
  };
}

function shapeOfHeader(
  header: Header,
  width: number,
  height: number,
  depth: number,
): { extent: Extent; flags: number } {
  const { encoding, axes, cubemap, layers } = header;
  if (axes === 1 && height <= 1) {
    checkSides(width);
    height = encoding.blockSize > 1 ? 1 : 0; // CUDA has no compressed 1D arrays
  } else checkSides(width, height);
  if (cubemap) {
    if (width !== height) throw corrupt(`its cubemap's faces are ${width}×${height}, not squares`);
    return { extent: { width, height, depth: 6 * layers }, flags: cubemapFlags(6 * layers) };
  }
  if (layers === 1) return { extent: { width, height, depth: axes === 3 ? depth || 1 : 0 }, flags: 0 };
  if (axes === 3) throw corrupt(`it declares an array of ${layers} volumes`);
  return { extent: { width, height, depth: layers }, flags: cudaArrayLayered };
}

/** Reads a DDS texture of any shape, with its mip levels. */
export function readDds(bytes: Uint8Array, context: Context): FileTexture {
  const word = (offset: number) => viewOf(bytes).getUint32(offset, true);
  const header = readHeader(bytes, word, context);
  const { extent, flags } = shapeOfHeader(header, word(AT.width), word(AT.height), word(AT.depth));
  const { encoding, dataOffset } = header;
  const pitch = word(AT.flags) & HAS_PITCH ? word(AT.pitch) : 0;
  const declared = { encoding, extent, flags, pitch, levels: word(AT.levels) || 1 };
  return encoding.toTexture(ddsLevels(bytes.subarray(dataOffset), declared, context), extent, flags, context);
}
