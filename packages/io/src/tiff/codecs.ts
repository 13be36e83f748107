import { inflateNatively } from '#zlib';
import { concat, type OwnBytes } from '../bytes/bytes.js';
import { DEFLATE_MAX_RATIO, Inflater } from '../bytes/inflate.js';
import { unzstd, ZSTD_MAX_RATIO } from '../bytes/zstd.js';
import { corrupt, unsupported } from '../errors.js';
import { decodeJpeg } from '../jpeg/libjpeg.js';
import { JPEG_MAX_RATIO, parseJpeg } from '../jpeg/segments.js';
import type { Context } from '../options.js';
import type { Directory } from './directories.js';
import { decodeLzw, LZW_MAX_RATIO } from './lzw.js';

/** The strips or tiles of one image, as far as a codec cares. */
export interface CodecInput {
  directory: Directory;
  blockWidth: number;
  /** Samples a pixel in one strip or tile. */
  blockSamples: number;
  /** The samples are luma and chroma. */
  ycbcr: boolean;
}

/** One of TIFF's compression schemes. */
export interface Codec {
  /** The most bytes that one stored byte can decode to. */
  maxRatio: number;
  /** Whether the Predictor tag applies. */
  predicts: boolean;
  /** Decodes a strip or tile into `target`, and returns how many bytes it made. */
  decode(stored: Uint8Array, target: OwnBytes, page: CodecInput, context: Context): number;
}

function copy(stored: Uint8Array, target: OwnBytes): number {
  target.set(stored.subarray(0, target.length));
  return stored.length;
}

function decodePackBits(stored: Uint8Array, target: OwnBytes): number {
  let filled = 0;
  for (let offset = 0; offset + 1 < stored.length && filled < target.length;) {
    const code = stored[offset++];
    if (code < 128) {
      filled += copy(stored.subarray(offset, (offset += code + 1)), target.subarray(filled));
    } else if (code > 128) target.fill(stored[offset++], filled, (filled += 257 - code));
  }
  return filled;
}

function inflate(stored: Uint8Array, target: OwnBytes): number {
  const whole = inflateNatively([stored], target.length);
  if (whole) return copy(whole, target);
  const inflater = new Inflater([stored], 'a strip or tile');
  const filled = inflater.readSome(target);
  inflater.finish();
  return filled;
}

/** The tables that all strips share are a JPEG of their own, which each strip continues. */
function decodeJpegBlock(stored: Uint8Array, target: OwnBytes, page: CodecInput, context: Context): number {
  const { directory, blockWidth, blockSamples, ycbcr } = page;
  const tables = directory.has('JPEGTables') && directory.values('JPEGTables').bytes;
  const jpeg = parseJpeg(tables ? concat([tables.subarray(0, -2), stored.subarray(2)]) : stored, ycbcr);
  const length = jpeg.width * jpeg.height * blockSamples;
  if (jpeg.width !== blockWidth || jpeg.components !== blockSamples || length > target.length) {
    throw corrupt('a JPEG strip or tile has another size than the TIFF declares');
  }
  // Four components come out as stored, whether they are inks or RGBA.
  decodeJpeg(
    jpeg,
    blockSamples === 1 ? 'grey' : blockSamples === 3 ? 'rgb' : 'cmyk',
    target.subarray(0, length),
    context,
  );
  return length;
}

const RECOMPRESS = 'save it with Deflate, LZW or no compression, for example with tiffcp -c zip';
const DEFLATE: Codec = { maxRatio: DEFLATE_MAX_RATIO, predicts: true, decode: inflate };

/** Samples as they are. */
export const UNCOMPRESSED: Codec = { maxRatio: 1, predicts: false, decode: copy };

/** The one codec that turns luma and chroma into RGB. */
export const JPEG: Codec = { maxRatio: JPEG_MAX_RATIO, predicts: false, decode: decodeJpegBlock };

/** By the value of the Compression tag: a codec, or the name of one that is not read. */
const CODECS: Partial<Record<number, Codec | string>> = {
  1: UNCOMPRESSED,
  2: 'CCITT run-length',
  3: 'CCITT Group 3',
  4: 'CCITT Group 4',
  5: { maxRatio: LZW_MAX_RATIO, predicts: true, decode: decodeLzw },
  6: 'old-style JPEG',
  7: JPEG,
  8: DEFLATE,
  32773: { maxRatio: 64, predicts: false, decode: decodePackBits },
  32946: DEFLATE,
  34676: 'SGI LogLuv',
  34712: 'JPEG 2000',
  34887: 'LERC',
  34925: 'LZMA',
  50000: {
    maxRatio: ZSTD_MAX_RATIO,
    predicts: true,
    decode: (stored, target) => unzstd(stored, target, 'a strip or tile'),
  },
  50001: 'WebP',
};

/** The codec of an image. */
export function codecOf(directory: Directory): Codec {
  const scheme = directory.value('Compression', 1);
  const codec = CODECS[scheme] ?? `scheme ${scheme}`;
  if (typeof codec === 'string') throw unsupported(`a TIFF with ${codec} compression`, RECOMPRESS);
  return codec;
}
