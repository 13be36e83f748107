import type { HostTexture } from '@subtexel/core';
import { bytesOf } from './bytes/bytes.js';
import { corrupt, FileError, noCudaFormat, truncated, unsupported } from './errors.js';
import { INPUT_FORMATS, type InputFormat, signed } from './input-formats.js';
import { type Context, type FileBytes, type ReadOptions, withContext } from './options.js';
import { fitsRawOptions } from './raw.js';

const FORMAT_NAMES = Object.keys(INPUT_FORMATS) as InputFormat[];

/** Formats that people may well try, each with what to do. */
const FOREIGN_FORMATS: [title: string, signature: string | RegExp, help: string][] = [
  ['KTX 1', '\xabKTX 11', 'convert it to KTX2 with ktx2ktx2'],
  ['OpenEXR', 'v/1\x01', 'save it as PFM, float TIFF or .npy'],
  ['GIF', 'GIF8', 'save it as PNG'],
  ['BMP', /^BM.{4}\0{4}/s, 'save it as PNG'],
  ['WebP', /^RIFF.{4}WEBP/s, 'save it as PNG'],
  ['AVIF or HEIF', /^.{4}ftyp/s, 'save it as PNG'],
  ['a ZIP or .npz archive', 'PK\x03\x04', 'unzip it, and read one of its files'],
  ['a gzip archive', '\x1f\x8b', 'gunzip it first'],
];

function formatByName(name = ''): InputFormat | undefined {
  const hasExtension = (extension: string) => name.toLowerCase().endsWith(extension);
  return FORMAT_NAMES.find((format) => INPUT_FORMATS[format].extensions.some(hasExtension));
}

function findFormat(bytes: Uint8Array, context: Context): InputFormat | undefined {
  // Raw texels may happen to start like a header, so a shape and type that fit outrank a signature.
  if (fitsRawOptions(bytes, context)) return 'raw';
  const matched = FORMAT_NAMES.find((format) => INPUT_FORMATS[format].matches(bytes));
  if (matched) return matched;
  if (context.shape !== undefined || context.type !== undefined) return 'raw';
  const named = formatByName(context.name);
  return named === 'raw' || named === 'cube' ? named : undefined;
}

function unknownFormat(bytes: Uint8Array, name: string | undefined): FileError {
  if (signed('sB\x13\0')(bytes)) return noCudaFormat('Basis Universal texels', 'transcode them to BC7 or RGBA8');
  const foreign = FOREIGN_FORMATS.find(([, signature]) => signed(signature)(bytes));
  if (foreign) return unsupported(foreign[0], foreign[2]);
  const named = formatByName(name);
  if (named) return corrupt(`it does not start with the ${INPUT_FORMATS[named].title} signature`);
  const titles = FORMAT_NAMES.map((format) => INPUT_FORMATS[format].title).join(', ');
  const help = `the formats read are ${titles}; a raw file needs a shape and a type`;
  return new FileError('unknown-format', 'the format of this file is unknown', help);
}

/** The format that `readTexture` would read the bytes as, or `undefined` if there is none. */
export function detectFormat(bytes: FileBytes, options: ReadOptions = {}): InputFormat | undefined {
  return withContext(options, (context) => findFormat(bytesOf(bytes), context));
}

/**
 * Reads an image, volume or table. The format comes from the bytes, then the name. The result shares no memory
 * with `bytes`.
 *
 * @example
 * const tex = cuda.createTexture(readTexture(bytes, { name: 'photo.png' }));
 * @throws FileError with the file's name and the cause.
 */
export function readTexture(bytes: FileBytes, options: ReadOptions = {}): HostTexture {
  return withContext(options, (context) => {
    const content = bytesOf(bytes);
    if (content.length === 0) throw truncated('it is empty');
    const format = findFormat(content, context);
    if (!format) throw unknownFormat(content, context.name);
    return INPUT_FORMATS[format].read(content, context);
  });
}
