import { type Extent, formatNameOf, FORMATS, type HostTexture, packedSize } from '@subtexel/core';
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

/** The samples to write. The fourth channel is left out where it only pads a file's three. */
export function samplesOf(host: HostTexture, context: Context): Samples {
  const name = formatNameOf(host.desc);
  if (!name) throw cannotWrite(`desc ${JSON.stringify(host.desc)} is no CUDA format`);
  const { family, component, channels } = FORMATS[name];
  if (family !== 'plain' && family !== 'normalized') {
    throw cannotWrite(`${name} texels cannot be written as they are`, 'sample the texture, and write the results');
  }
  const type = scalarOf(component[0].replace('s', 'i'), host.desc.x / 8) as TexelType;
  const { width, height = 0, depth = 0 } = host.extent;
  const extent = { width, height, depth };
  if (!(width > 0) || ![width, height, depth].every((side) => Number.isInteger(side) && side >= 0)) {
    throw cannotWrite(`the extent ${width}×${height}×${depth} is not valid`);
  }
  const level = bytesOf(host.levels[0] ?? new Uint8Array(0));
  const expected = packedSize(name, extent).bytes;
  if (level.length !== expected) {
    throw cannotWrite(
      `${describeExtent(extent)} ${name} texels take ${expected} bytes, but level 0 has ${level.length}`,
    );
  }
  if (host.levels.length > 1) {
    const message = `only the first of ${host.levels.length} mip levels was written`;
    context.warn('ignored-data', message, 'write each level as a texture of its own');
  }
  const bytes = level.byteOffset % sizeOf(type) ? level.slice() : (level as OwnBytes);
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
