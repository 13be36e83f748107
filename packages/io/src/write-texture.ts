import type { HostTexture } from '@subtexel/core';
import type { OwnBytes } from './bytes/bytes.js';
import { writeKtx2 } from './containers/write-ktx2.js';
import { FileError } from './errors.js';
import { writePfm } from './netpbm/pfm.js';
import { writePgm, writePpm } from './netpbm/pnm.js';
import { writeNpy } from './npy/npy.js';
import { type Context, type FileOptions, withContext } from './options.js';
import { writePng } from './png/write.js';
import { writeRaw } from './raw.js';
import { type CheckedTexture, checkTexture, type Samples, samplesOf } from './texels/samples.js';

type Writer = (texture: CheckedTexture, context: Context) => OwnBytes;

/** The writer of a format that holds one level of plain samples. */
function ofSamples(write: (samples: Samples, context: Context) => OwnBytes): Writer {
  return (texture, context) => write(samplesOf(texture, context), context);
}

const WRITERS = {
  png: ofSamples(writePng),
  pgm: ofSamples(writePgm),
  ppm: ofSamples(writePpm),
  pfm: ofSamples(writePfm),
  npy: ofSamples(writeNpy),
  raw: ofSamples(writeRaw),
  ktx2: writeKtx2,
} satisfies Record<string, Writer>;

/** A format that `writeTexture` writes. It is also the usual extension. */
export type OutputFormat = keyof typeof WRITERS;

/** Every format that `writeTexture` writes. */
export const OUTPUT_FORMATS = Object.keys(WRITERS) as readonly OutputFormat[];

/** The format that a file's extension asks for, or `undefined` if none is written. `.bin` is raw. */
export function outputFormatOf(fileName: string): OutputFormat | undefined {
  const name = fileName.toLowerCase().replace(/\.bin$/, '.raw');
  return OUTPUT_FORMATS.find((format) => name.endsWith(`.${format}`));
}

/**
 * Writes a texture, and never converts its values. KTX2 takes every mip level and channel. The other formats take the
 * first level, with three channels if `sourceChannels` is 3.
 *
 * @throws FileError if the format cannot hold the texture.
 */
export function writeTexture(
  host: HostTexture,
  format: OutputFormat,
  options: FileOptions = {},
): Uint8Array<ArrayBuffer> {
  return withContext(options, (context) => {
    if (!OUTPUT_FORMATS.includes(format)) {
      throw new FileError('bad-option', `"${format}" files are not written`, `use one of ${OUTPUT_FORMATS.join(', ')}`);
    }
    return WRITERS[format](checkTexture(host), context);
  });
}
