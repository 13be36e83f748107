import { channelDescOf, type Extent, type HostTexture } from '@subtexel/core';
import type { OwnBytes } from '../bytes/bytes.js';
import { corrupt, noCudaFormat } from '../errors.js';
import { checkLimit, type Context } from '../options.js';
import { OPAQUE, pickChannels } from './channels.js';
import { isWide, SCALARS, type ScalarType, sizeOf, type TexelType, valuesOf, type WideType } from './scalars.js';

/** A typed array that fills an `ArrayBuffer` of its own, as `Blob`, `ImageData` and `postMessage` want. */
export type Level = ReturnType<Exclude<HostTexture['levels'][number], BigInt64Array | BigUint64Array>['slice']>;

/** A texture as `readTexture` returns it. */
export interface FileTexture extends HostTexture {
  levels: Level[];
  /** How many frames the file has, if it is a time series. */
  frames?: number;
  /** The value that stands for white, where that is not the type's largest: 4095 in a 12-bit TIFF. */
  maxValue?: number;
  /** With `keepFloat64`: the first level of a float64 file as it is stored, with `sourceChannels` values a texel. */
  float64?: Float64Array;
}

/** The type and shape of a file's samples, which a reader knows from the header. */
export interface RasterShape {
  type: ScalarType;
  /** Samples a texel, three included. */
  channels: number;
  extent: Extent;
  flags?: number;
  sRGB?: boolean;
}

/** A flat image's extent. */
export function imageExtent(width: number, height: number): Extent {
  return { width, height, depth: 0 };
}

/** An extent as people write it, such as `640×480`. */
export function describeExtent({ width, height, depth }: Extent): string {
  return [width, height || (depth && 1), depth].filter(Boolean).join('×');
}

/** Refuses a header's width, height or depth of 0. */
export function checkSides(...sides: number[]): void {
  if (sides.some((side) => side < 1)) throw corrupt(`its size is ${sides.join('×')}, which holds no texels`);
}

/** Checks that a texture of this shape can exist within the limit, and returns the bytes of its samples. */
export function checkRaster({ type, channels, extent }: RasterShape, context: Context): number {
  if (channels > 4) throw noCudaFormat(`${channels} channels`, 'split the data into textures of at most 4 channels');
  const channelBytes = extent.width * (extent.height || 1) * (extent.depth || 1) * sizeOf(type);
  checkLimit(context, channelBytes * (channels === 3 ? 4 : channels), `${describeExtent(extent)} texels`);
  return channelBytes * channels;
}

function narrow(samples: OwnBytes, type: WideType): OwnBytes {
  if (type === 'float64') return new Uint8Array(new Float32Array(valuesOf(samples, type)).buffer);
  const wide = valuesOf(samples, type);
  const values = new SCALARS[SCALARS[type].narrow].array(wide.length);
  for (let index = 0; index < wide.length; index++) {
    values[index] = Number(wide[index]);
    if (values[index] !== Number(wide[index])) {
      throw noCudaFormat(`${type} values that need over 32 bits, such as ${wide[index]}`, 'save the data as float32');
    }
  }
  return new Uint8Array(values.buffer);
}

/** Makes a texture of little-endian samples, which it takes over. It narrows 64-bit types and pads three channels. */
export function toHostTexture(shape: RasterShape, levels: OwnBytes[], context: Context): FileTexture {
  const { type: stored, channels, extent, flags = 0, sRGB = false } = shape;
  const type: TexelType = isWide(stored) ? SCALARS[stored].narrow : stored;
  const float64 = stored === 'float64' && context.keepFloat64 ? valuesOf(levels[0], stored) : undefined;
  if (isWide(stored)) {
    levels = levels.map((level) => narrow(level, stored));
    const message = `CUDA has no ${stored} texels, so the values were narrowed to ${type}`;
    if (!float64) context.warn('narrowed', message, `save the data as ${type}`);
  }
  if (channels === 3) levels = levels.map((level) => pickChannels(level, type, 3, [0, 1, 2, OPAQUE]));
  return {
    desc: channelDescOf(`${SCALARS[type].cuda}${channels === 1 ? 1 : channels === 2 ? 2 : 4}`),
    extent,
    flags,
    levels: levels.map((level) => valuesOf(level, type)),
    sRGB,
    sourceChannels: channels,
    ...(float64 && { float64 }),
  };
}
