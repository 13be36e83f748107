import { bytesOf } from './bytes/bytes.js';
import { corrupt, FileError, type FileErrorId, truncated } from './errors.js';
import { foreignFormat } from './foreign-formats.js';
import { INPUT_FORMATS, type InputFormat, type InputFormatInfo } from './input-formats.js';
import { type Context, type FileBytes, type ReadOptions, withContext } from './options.js';
import { fitsRawOptions } from './raw.js';
import type { FileTexture } from './texels/raster.js';
import { checkIndex } from './texels/series.js';

const FORMAT_NAMES = Object.keys(INPUT_FORMATS) as InputFormat[];

function formatByName(name = ''): InputFormat | undefined {
  const hasExtension = (extension: string) => name.toLowerCase().endsWith(extension);
  return FORMAT_NAMES.find((format) => INPUT_FORMATS[format].extensions.some(hasExtension));
}

function findFormat(bytes: Uint8Array, context: Context, fileBytes = bytes.length): InputFormat | undefined {
  // Raw texels may happen to start like a header, so a shape and type that fit outrank a signature.
  if (fitsRawOptions(fileBytes, context)) return 'raw';
  const matched = FORMAT_NAMES.find((format) => INPUT_FORMATS[format].matches(bytes));
  if (matched) return matched;
  if (context.shape !== undefined || context.type !== undefined) return 'raw';
  const named = formatByName(context.name);
  return named === 'raw' || named === 'cube' ? named : undefined;
}

function unknownFormat(bytes: Uint8Array, name: string | undefined): FileError {
  const foreign = foreignFormat(bytes, name);
  if (foreign) return foreign;
  const named = formatByName(name);
  if (named) return corrupt(`it does not start with the ${INPUT_FORMATS[named].title} signature`);
  const titles = FORMAT_NAMES.map((format) => INPUT_FORMATS[format].title).join(', ');
  const help = `the formats read are ${titles}; a raw file needs a shape and a type`;
  return new FileError('unknown-format', 'the format of this file is unknown', help);
}

function read(bytes: Uint8Array, context: Context, fileBytes = bytes.length): FileTexture {
  if (bytes.length === 0) throw truncated('it is empty');
  const name = findFormat(bytes, context, fileBytes);
  if (!name) throw unknownFormat(bytes, context.name);
  const format: InputFormatInfo = INPUT_FORMATS[name];
  if (!format.picks?.includes('frame')) checkIndex('frame', 1, context);
  if (context.channel !== undefined && !format.picks?.includes('channel')) {
    throw new FileError('bad-option', `${context.optionName('channel')} applies to TIFF, not to ${format.title}`);
  }
  return format.read(bytes, context);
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
export function readTexture(bytes: FileBytes, options: ReadOptions = {}): FileTexture {
  return withContext(options, (context) => read(bytesOf(bytes), context));
}

/** How much of a file's start `checkFileStart` needs. */
export const FILE_START_BYTES = 2 ** 17;

/** The faults that the rest of a file cannot undo. */
const FINAL_FAULTS: readonly FileErrorId[] = ['too-large', 'no-cuda-format', 'unsupported'];

/**
 * Refuses a file from its first `FILE_START_BYTES`, so that a huge one need not be loaded to be refused. `fileBytes`
 * is the whole file's length. A file that passes may still be refused by `readTexture`.
 *
 * @throws FileError as `readTexture` would, if the header shows a texture that is too large or cannot be read.
 */
export function checkFileStart(start: FileBytes, fileBytes: number, options: ReadOptions = {}): void {
  withContext({ ...options, onWarning() {}, resolve: undefined }, (context) => {
    try {
      // The start of a JPEG would decode as a whole picture, only to be refused as cut short.
      if (findFormat(bytesOf(start), context, fileBytes) === 'jpeg') return;
      // Readers check a header before they look at the data, whose absence then stops them.
      read(bytesOf(start), context, fileBytes);
    } catch (error) {
      if (!(error instanceof FileError) || FINAL_FAULTS.includes(error.id)) throw error;
    }
  });
}
