import {
  cudaArrayLayered,
  formatNameOf,
  FORMATS,
  isInteger,
  shapeOf,
  type ChannelDesc,
  type FetchName,
  type FormatInfo,
  type FormatName,
  type HostTexture,
  type ReadMode,
} from '@subtexel/core';
import { InputError } from '../shell/errors.js';

/** A texture, and the value that stands for white if its file names one below the type's largest. */
export type SourceTexture = HostTexture & { maxValue?: number };

/** A row of the formats table, with its name. */
export type Format = FormatInfo & { name: FormatName };

/** The format that a channel descriptor stands for. */
export function formatOf(desc: ChannelDesc): Format {
  const name = formatNameOf(desc);
  if (!name) throw new InputError(`CUDA has no texel format ${JSON.stringify(desc)}`);
  return { ...FORMATS[name], name };
}

/** Whether a texture of this format returns its texels as integers under this read mode. */
export function readsIntegers({ name }: Format, readMode: ReadMode | undefined): boolean {
  return isInteger(name) && readMode !== 'cudaReadModeNormalizedFloat';
}

/** Whether a texture has layers. */
export function isLayered({ flags = 0 }: HostTexture): boolean {
  return (flags & cudaArrayLayered) !== 0;
}

/** How many layers a texture has; a cubemap's layer is a whole cube. */
export function layersOf(host: HostTexture): number {
  if (!isLayered(host)) return 1;
  return host.extent.depth / (shapeOf(host.extent, host.flags) === 'cubemap' ? 6 : 1);
}

/** The fetch function that suits a texture's shape and the arguments that the user has besides coordinates. */
export function fetchFor(host: HostTexture, given: readonly (string | undefined)[] = []): FetchName {
  const shape = shapeOf(host.extent, host.flags);
  const plain = `tex${shape === 'cubemap' ? 'Cubemap' : shape}${isLayered(host) ? 'Layered' : ''}`;
  if (plain === 'tex2D' && given.includes('comp')) return 'tex2Dgather';
  const suffix = given.includes('dPdx.x') ? 'Grad' : given.includes('level') ? 'Lod' : '';
  return `${plain}${suffix}` as FetchName;
}

/** The bytes behind a typed array. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
