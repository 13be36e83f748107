import { corrupt, noCudaFormat, unsupported } from '../errors.js';
import { checkSides } from '../texels/raster.js';
import { scalarOf, type ScalarType } from '../texels/scalars.js';
import { type Codec, type CodecInput, codecOf, JPEG } from './codecs.js';
import type { Directory, Tag } from './directories.js';

/** Values of the PhotometricInterpretation tag. */
export const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2, palette: 3, separated: 5, ycbcr: 6 } as const;

/** What one image's tags say. Strips and tiles are both blocks; a strip is as wide as the image. */
export interface Page extends CodecInput {
  width: number;
  height: number;
  samples: number;
  bits: number;
  /** The smallest type that holds `bits`. */
  type: ScalarType;
  photometric: number;
  codec: Codec;
  predictor: number;
  tiled: boolean;
  blockHeight: number;
  /** How far past the directory's offsets the pixels lie, in a stack whose images share one directory. */
  skippedBytes: number;
}

/** The NumPy letter for each value of the SampleFormat tag. 4 is "undefined", which is read as unsigned. */
const SAMPLE_CODES: Partial<Record<number, string>> = { 1: 'u', 2: 'i', 3: 'f', 4: 'u' };
const CONVERT = 'save it with samples of 8, 16 or 32 bits';
const SEPARATE_PLANES = 2;

/** The value of a tag that has one for each sample. */
function commonValue(directory: Directory, tag: Tag, samples: number): number {
  if (!directory.has(tag)) return 1;
  const { count, at } = directory.values(tag);
  for (let sample = 1; sample < Math.min(count, samples, 4); sample++) {
    if (at(sample) !== at(0)) throw noCudaFormat(`channels that differ in ${tag}`, CONVERT);
  }
  return at(0);
}

function sampleType(bits: number, format: number): ScalarType {
  const code = SAMPLE_CODES[format];
  if (!code) throw noCudaFormat(`TIFF sample format ${format}, complex or unknown numbers`, CONVERT);
  const roundedUp = code === 'u' && bits > 0 ? [8, 16, 32].find((size) => size >= bits) : undefined;
  const type = scalarOf(code, (roundedUp ?? bits) / 8);
  if (!type) throw noCudaFormat(`${bits}-bit samples of TIFF sample format ${format}`, CONVERT);
  return type;
}

/** Reads and checks an image's tags. */
export function parsePage(directory: Directory): Page {
  const width = directory.value('ImageWidth');
  const height = directory.value('ImageLength');
  checkSides(width, height);
  if (directory.value('ImageDepth', 1) > 1) throw unsupported('a TIFF with an ImageDepth tag', 'save one page a slice');
  const samples = directory.value('SamplesPerPixel', 1);
  const bits = commonValue(directory, 'BitsPerSample', samples);
  const type = sampleType(bits, commonValue(directory, 'SampleFormat', samples));
  const photometric = directory.value('PhotometricInterpretation', PHOTOMETRIC.blackIsZero);
  const codec = codecOf(directory);
  const blockSamples = directory.value('PlanarConfiguration', 1) === SEPARATE_PLANES ? 1 : samples;
  const ycbcr = photometric === PHOTOMETRIC.ycbcr && samples > 1;
  if (ycbcr && (codec !== JPEG || blockSamples === 1))
    throw unsupported('a YCbCr TIFF, unless it is interleaved JPEG,', 'save it as RGB');
  if (codec === JPEG && bits !== 8) throw unsupported(`JPEG of ${bits} bits a sample`, 'save it with Deflate or LZW');
  if (photometric === PHOTOMETRIC.palette && (samples !== 1 || (type !== 'uint8' && type !== 'uint16'))) {
    throw unsupported(
      'a palette TIFF with alpha, or whose indices are not unsigned of up to 16 bits,',
      'save it as RGB',
    );
  }
  const predictor = codec.predicts ? directory.value('Predictor', 1) : 1;
  if (predictor > 3 || (predictor > 1 && ![8, 16, 32, 64].includes(bits))) {
    throw unsupported(`TIFF predictor ${predictor} on ${bits}-bit samples`, 'save it without a predictor');
  }
  const tiled = directory.has('TileWidth');
  const blockWidth = tiled ? directory.value('TileWidth') : width;
  const blockHeight = tiled
    ? directory.value('TileLength')
    : Math.min(height, directory.value('RowsPerStrip', 0) || height);
  if (!samples || !blockWidth || !blockHeight) throw corrupt('its SamplesPerPixel or tile size is 0');
  const coding = { codec, predictor, ycbcr, tiled, blockWidth, blockHeight, blockSamples };
  return { directory, width, height, samples, bits, type, photometric, skippedBytes: 0, ...coding };
}
