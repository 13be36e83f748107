import { channelDescOf, type FormatName } from '@subtexel/core';
import { quote } from '@subtexel/core/internal';
import { OUTPUT_FORMATS, outputFormatOf, writeNpyHeader, writeTexture, type OutputFormat } from '@subtexel/io';
import { UsageError } from '../shell/errors.js';
import { choice, numbers, required, text, toggle, type Flag } from '../shell/flags.js';
import { plural, type Terminal } from '../shell/terminal.js';
import { bytesOf } from '../texture/host.js';
import { withMipChain } from '../texture/mip-chain.js';
import { dropAlpha, scalarTypeOf, type Numbers, type Texels } from '../texture/texels.js';
import { createSamples, quantize, throughWindow, type Encoding, type EncodingFlags } from './encoding.js';
import { checkOutput, writeWhole } from './output-file.js';

/** Where a picture goes, and in which format. */
export interface PictureTarget {
  readonly path: string;
  readonly format: OutputFormat;
}

/** The values of `PICTURE_FLAGS` and `WINDOW_FLAG`. */
export interface PictureFlags extends EncodingFlags {
  readonly output: PictureTarget;
  readonly mips?: boolean;
}

/** A result. Unsigned values of 8 or 16 bits are the file's samples already, of which `clipped` did not fit. */
export type Picture = Texels & { readonly clipped?: number };

const EXTENSIONS = OUTPUT_FORMATS.map((format) => `.${format}`).join(' ');

/** A flag that names a picture to write. A name of no known format is refused before any work is done. */
export function pictureFlag(help: string): Flag<PictureTarget> {
  const parse = (path: string, name: string) => {
    const format = outputFormatOf(path);
    if (!format) throw new UsageError(`${name} takes a name that ends in one of ${EXTENSIONS}, not ${quote(path)}`);
    return { path, format };
  };
  return { ...text('OUT', help, 'o'), parse };
}

/** The flags of a command whose result is a picture. */
export const PICTURE_FLAGS = {
  output: required(pictureFlag(`the file to write: ${EXTENSIONS}`)),
  bits: choice(['8', '16'], 'bits of a PNG, PGM, PPM or KTX2 sample (default 16 for wider integers, else 8)'),
  mips: toggle('give a KTX2 file all its mip levels'),
};

/** The flag that maps a range of values to black and white. */
export const WINDOW_FLAG = numbers('LOW,HIGH', "show LOW as black and HIGH as white, in the file's own units", [2]);

/** Refuses flags that contradict each other, whatever the file. */
export function checkPictureFlags({ output, mips, window, srgb }: PictureFlags & { srgb?: boolean }): void {
  if (mips && output.format !== 'ktx2') throw new UsageError('--mips needs an output that ends in .ktx2');
  if (window && window[0] === window[1]) throw new UsageError('--window needs two different numbers, such as -160,240');
  if (window && srgb) throw new UsageError('--window and --srgb both say how values look', 'give only one of them');
}

/** The values that a file with texels stores, and CUDA's name for their type. */
function storedValues(
  { values, channels }: Texels,
  format: OutputFormat,
  encoding: Encoding,
): { type: string; samples: Numbers; clipped?: number } {
  if (encoding.bits) {
    const type = encoding.bits === 8 ? 'uchar' : 'ushort';
    if (values instanceof Uint8Array || values instanceof Uint16Array) return { type, samples: values };
    const samples = createSamples(encoding.bits, values.length);
    return { type, samples, clipped: quantize(values, channels, samples, encoding) };
  }
  if (format === 'ktx2' && values instanceof Int32Array) return { type: 'int', samples: values };
  if (format === 'ktx2' && values instanceof Uint32Array) return { type: 'uint', samples: values };
  return { type: 'float', samples: values instanceof Float32Array ? values : new Float32Array(values) };
}

async function encodePicture(
  { output: { path, format }, mips }: PictureFlags,
  result: Picture,
  encoding: Encoding,
  terminal: Terminal,
): Promise<Uint8Array[]> {
  const texels = encoding.window ? throughWindow(result, encoding.window) : result;
  if (format === 'npy' || format === 'raw') {
    const { size, channels, values } = encoding.opaque ? dropAlpha(texels) : texels;
    const shape = [...size.toReversed(), ...(channels > 1 ? [channels] : [])];
    return format === 'npy' ? [writeNpyHeader(scalarTypeOf(values), shape), bytesOf(values)] : [bytesOf(values)];
  }

  const { type, samples, clipped = result.clipped } = storedValues(texels, format, encoding);
  if (clipped) {
    terminal.warn({
      id: 'values-clipped',
      message: `${path}: ${plural(clipped, 'value')} lay outside 0…${encoding.integers ? 2 ** encoding.bits! - 1 : 1} and had to be clipped`,
      help: 'write .npy to keep them; warp and resize also take --window LOW,HIGH',
    });
  }
  const [width, height = 1, depth = 1] = texels.size;
  const host = {
    desc: channelDescOf(`${type}${texels.channels}` as FormatName),
    extent: { width, height, depth: depth > 1 ? depth : 0 },
    levels: [samples],
    sourceChannels: encoding.opaque ? 3 : texels.channels,
    sRGB: format === 'ktx2' && encoding.bits === 8 && Boolean(encoding.srgb || encoding.markedSrgb),
  };
  return [
    writeTexture(mips ? await withMipChain(host, terminal) : host, format, { name: path, onWarning: terminal.warn }),
  ];
}

/** Writes a picture, and describes the file. */
export async function writePicture(flags: PictureFlags, result: Picture, encoding: Encoding, terminal: Terminal) {
  const { path, format } = flags.output;
  const parts = await encodePicture(flags, result, encoding, terminal);
  await writeWhole(path, async (file) => {
    for (const part of parts) await file.write(part);
  });
  return { output: path, size: result.size, channels: encoding.opaque && format !== 'ktx2' ? 3 : result.channels };
}

/** Writes the picture that `make` gives as a command's result, and says where. */
export async function deliverPicture(
  flags: PictureFlags,
  encoding: Encoding,
  terminal: Terminal,
  make: () => Promise<Picture>,
): Promise<void> {
  checkOutput(flags.output.path);
  const written = await writePicture(flags, await make(), encoding, terminal);
  await terminal.report(written, [
    `wrote ${written.output} (${written.size.join('x')}, ${plural(written.channels, 'channel')})`,
  ]);
}
