// Reads and checks the image that a function is given.
import { COMPONENT_ARRAYS, formatNameOf, FORMATS, fromHalf, type FormatInfo, type HostTexture } from '@subtexel/core';
import { Sample } from '../engine/codes.js';
import { ImageError, mustBe } from '../errors.js';
import type { PixelData } from '../types.js';

/** A width and a height in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How values are stored in WebAssembly memory, and the value of white and of an opaque alpha. */
export interface Storage {
  readonly sample: Sample;
  readonly array: { new (buffer: ArrayBuffer, offset: number, length: number): PixelData; BYTES_PER_ELEMENT: number };
  readonly fullScale: number;
}

/** The storage of float32. */
export const FLOATS: Storage = { sample: Sample.F32, array: Float32Array, fullScale: 1 };

/** Each kind of array that an image may have: its constructor and its storage. */
const KINDS = {
  Uint8Array: [Uint8Array, { sample: Sample.U8, array: Uint8Array, fullScale: 255 }],
  Uint8ClampedArray: [Uint8ClampedArray, { sample: Sample.U8, array: Uint8Array, fullScale: 255 }],
  Int8Array: [Int8Array, { sample: Sample.S8, array: Int8Array, fullScale: 127 }],
  Uint16Array: [Uint16Array, { sample: Sample.U16, array: Uint16Array, fullScale: 65535 }],
  Int16Array: [Int16Array, { sample: Sample.S16, array: Int16Array, fullScale: 32767 }],
  Float32Array: [Float32Array, FLOATS],
  Float64Array: [Float64Array, FLOATS],
} as const;

/** An image that has passed its checks. */
export interface Picture extends Size {
  readonly data: PixelData;
  readonly channels: number;
  readonly storage: Storage;
  /** The constructor of the result's array. */
  readonly kind: (typeof KINDS)[keyof typeof KINDS][0];
}

/** Positions are float32, which could not tell the pixels of a longer side apart finely enough. */
const MAX_SIDE = 2 ** 20;
const MAX_PIXELS = 2 ** 28;

/** The name of a typed array's class. Unlike `instanceof`, this also knows an array from another realm. */
export const kindOf = (value: unknown): string | undefined =>
  ArrayBuffer.isView(value) ? (value as PixelData)[Symbol.toStringTag] : undefined;

/** Whether the last channel is alpha. */
export const hasAlpha = ({ channels }: { channels: number }): boolean => channels % 2 === 0;

/** Reads a width or a height. */
export function readSide(name: string, value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1) return value;
  const help = typeof value === 'number' && value >= 0.5 && value < Infinity ? `use ${Math.round(value)}` : undefined;
  throw mustBe('bad-size', name, value, 'a whole number of pixels, 1 or more', help);
}

/** Refuses a size beyond the limits. `what` is the picture's name in the message. */
export function checkLimits(what: string, { width, height }: Size): Size {
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS) return { width, height };
  const limits = `${MAX_SIDE} pixels a side and ${MAX_PIXELS} in all`;
  throw new ImageError('too-large', `${what} of ${width}×${height} pixels is too large: the limit is ${limits}`);
}

/** The first level of a 2D texture as an image. Halves become float32. */
function imageOfTexture({ desc, extent, levels }: HostTexture): Record<string, unknown> {
  const name = desc && formatNameOf(desc);
  const format: FormatInfo | undefined = name && FORMATS[name];
  if (!format || !extent || !ArrayBuffer.isView(levels?.[0]))
    throw new ImageError(
      'bad-image',
      'the image has levels, but is not a whole texture',
      'pass what readTexture returns',
    );
  if (extent.depth > 1)
    throw new ImageError('bad-image', `the image has ${extent.depth} slices or layers, but must be flat`);
  const { component, family, channels } = format;
  if ((family !== 'plain' && family !== 'normalized') || component === 'u32' || component === 's32') {
    const what = family === 'plain' ? '32-bit integers' : family;
    throw new ImageError('bad-image', `the image's pixels are ${what}, but must be bytes, 16-bit integers or floats`);
  }
  const array = COMPONENT_ARRAYS[component];
  const { buffer, byteOffset, byteLength } = levels[0];
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  const aligned = byteOffset % array.BYTES_PER_ELEMENT === 0 ? bytes : bytes.slice();
  const values = new array(aligned.buffer as ArrayBuffer, aligned.byteOffset, byteLength / array.BYTES_PER_ELEMENT);
  const data = component === 'f16' ? new Float32Array(values).map(fromHalf) : values;
  return { data, width: extent.width, height: extent.height || 1, channels };
}

/** Checks an image or a 2D texture. */
export function readPicture(value: unknown): Picture {
  const help =
    value instanceof Promise ? 'await it first' : 'decode a file with readTexture, or a canvas with getImageData';
  if (typeof value !== 'object' || value === null || !('data' in value || 'levels' in value))
    throw mustBe('bad-image', 'the image', value, '{ data, width, height }', help);
  const image: Record<string, unknown> = 'data' in value ? value : imageOfTexture(value as HostTexture);
  const row = KINDS[kindOf(image.data) as keyof typeof KINDS];
  if (!row)
    throw mustBe(
      'bad-image',
      "the image's data",
      image.data,
      'a typed array of bytes, 16-bit integers, or 32- or 64-bit floats',
    );
  const data = image.data as PixelData;
  const size = {
    width: readSide("the image's width", image.width),
    height: readSide("the image's height", image.height),
  };
  const pixels = size.width * size.height;
  const channels = data.length / pixels;
  // Some libraries' images say how many channels they have.
  const allowed = [1, 2, 3, 4].filter((count) => typeof image.channels !== 'number' || count === image.channels);
  if (!allowed.includes(channels)) {
    const needed =
      allowed.length === 1
        ? `${allowed[0] * pixels} with ${allowed[0]} channels`
        : `${pixels} for each of 1 to 4 channels`;
    throw new ImageError(
      'bad-image',
      `the image's data has ${data.length} values, but ${size.width}×${size.height} pixels need ${needed}`,
      'give decoded pixels, with no padding between rows',
    );
  }
  return { ...checkLimits('an image', size), data, channels, kind: row[0], storage: row[1] };
}
