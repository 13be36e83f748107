import { channelDescOf, type FormatInfo, type FormatName } from '@subtexel/core';
import { quote, linearToSrgb } from '@subtexel/core/internal';
import { OUTPUT_FORMATS, outputFormatOf, writeNpyHeader, writeTexture, type OutputFormat } from '@subtexel/io';
import { UsageError } from '../shell/errors.js';
import { choice, required, text, type Flag } from '../shell/flags.js';
import { plural, type Terminal } from '../shell/terminal.js';
import { bytesOf } from '../texture/host.js';
import { dropAlpha, type Numbers, type Texels } from '../texture/texels.js';
import { checkFolderOf, writeWhole } from './output-file.js';

/** Where a picture goes, and in which format. */
export interface PictureTarget {
  readonly path: string;
  readonly format: OutputFormat;
}

/** How results become the samples of a file. */
export interface Encoding {
  /** Bits of a sample in PNG, PGM and PPM; the other formats keep the results as they are. */
  readonly bits: 8 | 16;
  /** The results are texel values, such as 0…255, rather than 0…1. */
  readonly integers?: boolean;
  /** The results are linear light, which a picture stores on the sRGB curve. */
  readonly srgb?: boolean;
  /** The fourth channel was added on reading, and is left out again. */
  readonly opaque?: boolean;
}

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
  bits: choice(['8', '16'], 'bits of a PNG, PGM or PPM sample (default 16 for wider integers, else 8)'),
};

/** The bits that `--bits` asks for, or else that keep what a format holds. */
export function bitsFor({ component, family }: FormatInfo, asked: string | undefined): 8 | 16 {
  const isWide = family !== 'compressed' && !component.endsWith('8') && !component.startsWith('f');
  return (asked ? asked === '16' : isWide) ? 16 : 8;
}

/** Whether a format stores unsigned samples of 8 or 16 bits. */
export function isQuantized(format: OutputFormat): boolean {
  return format === 'png' || format === 'pgm' || format === 'ppm';
}

/** What numpy calls the numbers of a batch's result. */
export function scalarTypeOf(values: Numbers) {
  if (values instanceof Float64Array) return 'float64';
  if (values instanceof Uint8Array) return 'uint8';
  return values instanceof Int32Array ? 'int32' : values instanceof Uint32Array ? 'uint32' : 'float32';
}

function quantize(
  { values, channels }: Texels,
  { bits, integers, srgb }: Encoding,
): { samples: Numbers; clipped: number } {
  if (values instanceof Uint8Array) return { samples: values, clipped: 0 };
  const samples = new (bits === 8 ? Uint8Array : Uint16Array)(values.length);
  const top = 2 ** bits - 1;
  const scale = integers ? 1 : top;
  let clipped = 0;
  for (let i = 0; i < values.length; i++) {
    const sample = Math.round(scale * (srgb && i % channels !== 3 ? linearToSrgb(values[i]) : values[i]));
    if (!(sample >= 0 && sample <= top)) clipped++;
    samples[i] = sample > top ? top : sample > 0 ? sample : 0;
  }
  return { samples, clipped };
}

function encodePicture(
  { path, format }: PictureTarget,
  texels: Texels,
  encoding: Encoding,
  terminal: Terminal,
): Uint8Array[] {
  if (format === 'npy' || format === 'raw') {
    const { size, channels, values } = encoding.opaque ? dropAlpha(texels) : texels;
    const shape = [...size.toReversed(), ...(channels > 1 ? [channels] : [])];
    return format === 'npy' ? [writeNpyHeader(scalarTypeOf(values), shape), bytesOf(values)] : [bytesOf(values)];
  }

  const { samples, clipped } = isQuantized(format)
    ? quantize(texels, encoding)
    : { samples: texels.values instanceof Float32Array ? texels.values : Float32Array.from(texels.values), clipped: 0 };
  if (clipped > 0) {
    terminal.warn({
      id: 'values-clipped',
      message: `${path}: ${plural(clipped, 'value')} lay outside 0…${encoding.integers ? 2 ** encoding.bits - 1 : 1} and had to be clipped`,
      help: 'write .npy to keep them',
    });
  }
  const type = isQuantized(format) ? { 8: 'uchar', 16: 'ushort' }[encoding.bits] : 'float';
  const [width, height = 1, depth = 1] = texels.size;
  const host = {
    desc: channelDescOf(`${type}${texels.channels}` as FormatName),
    extent: { width, height, depth: depth > 1 ? depth : 0 },
    levels: [samples],
    sourceChannels: encoding.opaque ? 3 : texels.channels,
  };
  return [writeTexture(host, format, { name: path, onWarning: terminal.warn })];
}

/** Writes a picture, and describes the file. */
export async function writePicture(target: PictureTarget, texels: Texels, encoding: Encoding, terminal: Terminal) {
  const parts = encodePicture(target, texels, encoding, terminal);
  await writeWhole(target.path, async (file) => parts.forEach((part) => file.write(part)));
  return { output: target.path, size: texels.size, channels: encoding.opaque ? 3 : texels.channels };
}

/** Writes the picture that `make` gives as a command's result, and says where. */
export async function deliverPicture(
  target: PictureTarget,
  encoding: Encoding,
  terminal: Terminal,
  make: () => Promise<Texels>,
): Promise<void> {
  checkFolderOf(target.path);
  const written = await writePicture(target, await make(), encoding, terminal);
  await terminal.report(written, [
    `wrote ${written.output} (${written.size.join('x')}, ${plural(written.channels, 'channel')})`,
  ]);
}
