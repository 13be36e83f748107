import { quote } from '@subtexel/core/internal';
import type { OwnBytes } from './bytes/bytes.js';
import { FileError } from './errors.js';
import type { Context, ReadOptions } from './options.js';
import { arrangeAxes, MAX_CHANNELS } from './texels/axes.js';
import { checkRaster, describeExtent, type FileTexture, type RasterShape, toHostTexture } from './texels/raster.js';
import type { Samples } from './texels/samples.js';
import { isWide, SCALAR_TYPES, SCALARS, type ScalarType, sizeOf } from './texels/scalars.js';

/** Each way to name a scalar: `uint16`, `u16`, `ushort`, `unsigned short`. */
const TYPE_NAMES = new Map<string, ScalarType>([
  ...SCALAR_TYPES.flatMap((type) => {
    const names = [type, `${SCALARS[type].code}${8 * sizeOf(type)}`];
    if (!isWide(type)) names.push(SCALARS[type].cuda, SCALARS[type].cuda.replace(/^u/, 'unsigned '));
    return names.map((name) => [name, type] as const);
  }),
  ['double', 'float64'],
]);

function parseType(text: string): Pick<RasterShape, 'type' | 'channels'> {
  const name = String(text).trim().toLowerCase();
  const whole = TYPE_NAMES.get(name);
  if (whole) return { type: whole, channels: 1 };
  const [, scalar = '', channels] = /^(\D+|.+\dx)([1-4])$/.exec(name) ?? [];
  const type = TYPE_NAMES.get(scalar.replace(/x$/, ''));
  if (type) return { type, channels: Number(channels) };
  const help = 'use a CUDA type such as uchar, ushort2, half or float4, or a NumPy one such as uint16 or float32x3';
  throw new FileError('bad-option', `there is no type ${quote(name)}`, help);
}

function parseShape(shape: NonNullable<ReadOptions['shape']>): number[] {
  let sizes: number[];
  if (typeof shape === 'string')
    sizes = shape
      .trim()
      .split(/\s*[x×,]\s*|\s+/i)
      .map(Number);
  else if (typeof shape === 'object' && 'length' in shape) sizes = Array.from(shape);
  else sizes = [shape.width ?? 0, ...[shape.height || (shape.depth && 1), shape.depth].filter(Boolean).map(Number)];
  if (sizes.length > 0 && sizes.every((size) => Number.isInteger(size) && size > 0)) return sizes;
  const help = 'give whole numbers above 0, width first, such as 256x256x128';
  throw new FileError('bad-option', `the shape ${JSON.stringify(shape)} is not valid`, help);
}

function rawShape({ shape, type, layout }: ReadOptions): RasterShape {
  if (shape === undefined || type === undefined) {
    const message = 'a raw file has no header, so it needs a shape and a type';
    throw new FileError('bad-option', message, 'give both, such as --shape 256x256x128 --type uchar');
  }
  const sizes = parseShape(shape);
  const texel = parseType(type);
  const channelAxis = layout === 'image' ? 2 : 3;
  if (sizes.length === channelAxis + 1 && texel.channels === 1 && sizes[channelAxis] <= MAX_CHANNELS) {
    [texel.channels] = sizes.splice(channelAxis);
  }
  return { ...texel, ...arrangeAxes(sizes, layout) };
}

/** Whether the options describe a raw file of just this length. */
export function fitsRawOptions(fileBytes: number, context: Context): boolean {
  if (context.shape === undefined || context.type === undefined) return false;
  return checkRaster(rawShape(context), { ...context, maxBytes: Infinity }) === fileBytes;
}

/** Reads little-endian texels that have no header. Their size must be the file's, to the byte. */
export function readRaw(bytes: Uint8Array, context: Context): FileTexture {
  const shape = rawShape(context);
  const length = checkRaster(shape, context);
  if (length !== bytes.length) {
    throw new FileError(
      length > bytes.length ? 'truncated' : 'bad-option',
      `${describeExtent(shape.extent)} texels of ${context.type} take ${length} bytes, but the file has ${bytes.length}`,
      'check the shape and the type, and that the file is whole and has no header',
    );
  }
  return toHostTexture(shape, [bytes.slice()], context);
}

/** Writes little-endian texels with no header. */
export function writeRaw({ bytes }: Samples): OwnBytes {
  return bytes.slice();
}
