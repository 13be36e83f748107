import {
  type Extent,
  type FormatName,
  formatNameOf,
  FORMATS,
  type HostTexture,
  levelExtent,
  packedSize,
} from '@subtexel/core';
import { bytesOf, type OwnBytes } from '../bytes/bytes.js';
import { cannotWrite } from '../errors.js';
import type { Context } from '../options.js';
import { isOpaque, pickChannels } from './channels.js';
import { describeExtent } from './raster.js';
import { scalarOf, sizeOf, type TexelType } from './scalars.js';

/** A texture's first level, as writers take it. `bytes` may be the caller's, so writers leave them as they are. */
export interface Samples {
  type: TexelType;
  channels: number;
  extent: Extent;
  sRGB: boolean;
  bytes: OwnBytes;
}

/** A texture whose format and extent are valid. */
export interface CheckedTexture {
  host: HostTexture;
  name: FormatName;
  extent: Extent;
}

/** Checks the format and extent of a texture that is to be written. */
export function checkTexture(host: HostTexture): CheckedTexture {
  const name = formatNameOf(host.desc);
  if (!name) throw cannotWrite(`desc ${JSON.stringify(host.desc)} is no CUDA format`);
  const { width, height = 0, depth = 0 } = host.extent;
  if (!(width > 0) || ![width, height, depth].every((side) => Number.isInteger(side) && side >= 0)) {
    throw cannotWrite(`the extent ${width}×${height}×${depth} is not valid`);
  }
  return { host, name, extent: { width, height, depth } };
}

/** The bytes of a mip level, which must have just the level's size. They are the caller's. */
export function levelBytes({ host, name, extent }: CheckedTexture, level: number): OwnBytes {
  const bytes = bytesOf(host.levels[level] ?? new Uint8Array(0));
  const size = level ? levelExtent(extent, level, host.flags) : extent;
  const expected = packedSize(name, size).bytes;
  if (bytes.length === expected) return bytes as OwnBytes;
  throw cannotWrite(
    `${describeExtent(size)} ${name} texels take ${expected} bytes, but level ${level} has ${bytes.length}`,
  );
}

/** The samples to write. The fourth channel is left out where it only pads a file's three. */
export function samplesOf(texture: CheckedTexture, context: Context): Samples {
  const { host, name, extent } = texture;
  const { family, component, channels } = FORMATS[name];
  if (family !== 'plain' && family !== 'normalized') {
    const help = 'write KTX2, or sample the texture and write the results';
    throw cannotWrite(`${name} texels cannot be written as they are`, help);
  }
  const type = scalarOf(component[0].replace('s', 'i'), host.desc.x / 8) as TexelType;
  const level = levelBytes(texture, 0);
  if (host.levels.length > 1) {
    const message = `only the first of ${host.levels.length} mip levels was written`;
    context.warn('ignored-data', message, 'write KTX2, which holds them all');
  }
  const bytes = level.byteOffset % sizeOf(type) ? level.slice() : level;
  const samples = { type, channels, extent, sRGB: Boolean(host.sRGB), bytes };
  return channels === 4 && host.sourceChannels === 3 ? keepChannels(samples, [0, 1, 2]) : samples;
}

/** The samples with the channels that `picks` lists. */
export function keepChannels(samples: Samples, picks: readonly number[]): Samples {
  return {
    ...samples,
    channels: picks.length,
    bytes: pickChannels(samples.bytes, samples.type, samples.channels, picks),
  };
}

/** Grey or RGB samples, for a format that has no alpha. */
export function withoutAlpha(samples: Samples, format: string, context: Context): Samples {
  const { bytes, type, channels } = samples;
  if (channels % 2) return samples;
  if (!isOpaque(bytes, type, channels)) {
    const message = `${format} has no alpha, so the last of ${channels} channels was left out`;
    context.warn('ignored-data', message, 'write PNG or .npy to keep it');
  }
  return keepChannels(samples, channels === 2 ? [0] : [0, 1, 2]);
}

/** The size of the one image that `format` can hold, whose samples must have one of `types`. */
export function imageSize({ type, extent }: Samples, format: string, types: readonly TexelType[]) {
  if (!types.includes(type)) {
    const why = `${format} holds ${types.join(' or ')} samples, but this texture has ${type}`;
    throw cannotWrite(why, 'write .npy, which holds every type, or convert the values first');
  }
  if (extent.depth > 1) {
    throw cannotWrite(`${format} holds one image, but this texture has ${extent.depth} slices`, 'write .npy or raw');
  }
  return { width: extent.width, height: extent.height || 1 };
}
