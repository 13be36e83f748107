import { quote } from '@subtexel/core/internal';
import { concat, latin1Bytes, littleEndianCopy, type OwnBytes, swapBytes } from '../bytes/bytes.js';
import type { TextScanner } from '../bytes/text-scanner.js';
import { cannotWrite, corrupt, truncated } from '../errors.js';
import type { Context } from '../options.js';
import { expandToBytes, unpackBits } from '../texels/bit-depth.js';
import { checkRaster, checkSides, type FileTexture, imageExtent, toHostTexture } from '../texels/raster.js';
import { sampleRange } from '../texels/sample-range.js';
import { imageSize, keepChannels, type Samples, withoutAlpha } from '../texels/samples.js';
import { bitsOf, SCALARS, sizeOf } from '../texels/scalars.js';
import { binarySamples, checkEnd, openHeader, wholeNumber } from './header.js';

interface Header {
  width: number;
  height: number;
  channels: number;
  maxval: number;
}

const DIGIT_ZERO = 48;

function readPamHeader(scanner: TextScanner): Header {
  const fields = new Map<string, number>();
  for (let key; (key = scanner.word('ENDHDR')) !== 'ENDHDR';) {
    if (key === 'TUPLTYPE') scanner.line();
    else fields.set(key, wholeNumber(scanner, quote(key)));
  }
  const [width, height, channels, maxval] = ['WIDTH', 'HEIGHT', 'DEPTH', 'MAXVAL'].map((key) => {
    const value = fields.get(key);
    if (!value) throw corrupt(`its header gives no ${key} above 0`);
    return value;
  });
  return { width, height, channels, maxval };
}

function readHeader(scanner: TextScanner, magic: string): Header {
  if (magic === 'P7') return readPamHeader(scanner);
  const width = wholeNumber(scanner, 'its width');
  const height = wholeNumber(scanner, 'its height');
  const maxval = magic === 'P1' || magic === 'P4' ? 1 : wholeNumber(scanner, 'its maxval');
  return { width, height, channels: magic === 'P3' || magic === 'P6' ? 3 : 1, maxval };
}

function checkSample(value: number, maxval: number): number {
  if (value < 0 || value > maxval) throw corrupt(`a sample is ${value}, but maxval is ${maxval}`);
  return value;
}

/** In a text bitmap each digit is a sample, with or without spaces. */
function nextBit(scanner: TextScanner): number {
  scanner.skipSpace();
  if (!scanner.remaining) throw truncated('it ends before its last sample');
  return scanner.bytes[scanner.position++] - DIGIT_ZERO;
}

function readText(scanner: TextScanner, length: number, size: number, maxval: number, bitmap: boolean): OwnBytes {
  if (length / size > scanner.remaining) throw truncated(`it is too short for ${length / size} samples`);
  const samples = new Uint8Array(length);
  const values = bitsOf(samples, size);
  for (let index = 0; index < values.length; index++) {
    values[index] = checkSample(bitmap ? nextBit(scanner) : wholeNumber(scanner, 'a sample'), maxval);
  }
  return samples;
}

function readPackedBits(scanner: TextScanner, { width, height }: Header): OwnBytes {
  const rowBytes = Math.ceil(width / 8);
  const packed = binarySamples(scanner, rowBytes * height);
  const samples = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    unpackBits(packed.subarray(y * rowBytes), 1, samples.subarray(y * width, (y + 1) * width));
  }
  return samples;
}

/** Reads PBM, PGM and PPM, as text or binary, and PAM. */
export function readPnm(bytes: Uint8Array, context: Context): FileTexture {
  const { scanner, magic } = openHeader(bytes);
  const header = readHeader(scanner, magic);
  const { width, height, channels, maxval } = header;
  checkSides(width, height);
  if (maxval < 1 || maxval > 65535) throw corrupt(`its maxval is ${maxval}, but must be 1 to 65535`);
  const type = maxval > 255 ? 'uint16' : 'uint8';
  const shape = { type, channels, extent: imageExtent(width, height) } as const;
  const length = checkRaster(shape, context);
  const size = sizeOf(type);
  const fullScale = SCALARS[type].opaqueBits;

  let samples: OwnBytes;
  if (magic <= 'P3') samples = readText(scanner, length, size, maxval, magic === 'P1');
  else if (magic === 'P4') samples = readPackedBits(scanner, header);
  else {
    samples = littleEndianCopy(binarySamples(scanner, length), size, false);
    if (maxval < fullScale) for (const value of bitsOf(samples, size)) checkSample(value, maxval);
  }
  checkEnd(scanner, context);

  // A bitmap's 1 is ink, so black.
  if (magic === 'P1' || magic === 'P4') samples = samples.map((bit) => 1 - bit);
  const bits = Math.log2(maxval + 1);
  const expands = bits < 8 && Number.isInteger(bits);
  if (expands) expandToBytes(samples, bits);
  return { ...toHostTexture(shape, [samples], context), ...(!expands && sampleRange(maxval, type, context)) };
}

function writePnm(magic: string, format: string, samples: Samples): OwnBytes {
  const { width, height } = imageSize(samples, format, ['uint8', 'uint16']);
  const header = latin1Bytes(`${magic}\n${width} ${height}\n${SCALARS[samples.type].opaqueBits}\n`);
  const file = concat([header, samples.bytes]);
  swapBytes(file.subarray(header.length), sizeOf(samples.type));
  return file;
}

/** Writes a binary PGM of 8 or 16 bits. */
export function writePgm(samples: Samples, context: Context): OwnBytes {
  if (samples.channels > 2) throw cannotWrite('PGM holds one channel, but this texture has colour', 'write PPM or PNG');
  return writePnm('P5', 'PGM', withoutAlpha(samples, 'PGM', context));
}

/** Writes a binary PPM of 8 or 16 bits. Grey goes to all three channels. */
export function writePpm(samples: Samples, context: Context): OwnBytes {
  const opaque = withoutAlpha(samples, 'PPM', context);
  return writePnm('P6', 'PPM', opaque.channels === 1 ? keepChannels(opaque, [0, 0, 0]) : opaque);
}
