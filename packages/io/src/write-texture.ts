import type { HostTexture } from '@subtexel/core';
import type { OwnBytes } from './bytes/bytes.js';
import { FileError } from './errors.js';
import { writePfm } from './netpbm/pfm.js';
import { writePgm, writePpm } from './netpbm/pnm.js';
import { writeNpy } from './npy/npy.js';
import { type Context, type FileOptions, withContext } from './options.js';
import { writePng } from './png/write.js';
import { writeRaw } from './raw.js';
import { type Samples, samplesOf } from './texels/samples.js';

const WRITERS = {
  png: writePng,
  pgm: writePgm,
  ppm: writePpm,
  pfm: writePfm,
  npy: writeNpy,
  raw: writeRaw,
} satisfies Record<string, (samples: Samples, context: Context) => OwnBytes>;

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
 * Writes a texture's first level. Values are never converted, and a texture whose `sourceChannels` is 3 is written
 * with three channels.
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
    return WRITERS[format](samplesOf(host, context), context);
  });
}
