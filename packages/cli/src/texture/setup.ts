import {
  channelDescOf,
  checkDescriptor,
  CudaError,
  FETCHES,
  formatNameOf,
  type FetchName,
  type HostTexture,
  type ResourceType,
  type TextureDesc,
  type TextureDescriptor,
} from '@subtexel/core';
import { decodeTexture, isHeaderless, readFileBytes, type FileFlags } from '../files/texture-file.js';
import type { Terminal } from '../shell/terminal.js';
import { describedTexels } from './described-texels.js';
import { bytesOf, formatOf, type SourceTexture } from './host.js';
import { applyFlags, defaultTexDesc, type Arithmetic, type SamplerFlags } from './sampler-flags.js';

/** All that is needed to make a texture object and fetch from it. */
export interface Setup {
  readonly host: SourceTexture;
  readonly texDesc: TextureDesc;
  readonly arithmetic: Arithmetic;
  /** Only if a descriptor file names it. */
  readonly resType?: ResourceType;
  readonly view?: TextureDescriptor['resViewDesc'];
}

function descriptorOf({ desc, extent, flags, levels }: HostTexture): TextureDescriptor {
  const resType = levels.length > 1 ? 'cudaResourceTypeMipmappedArray' : 'cudaResourceTypeArray';
  return { resType, desc, extent, flags, numLevels: levels.length };
}

/** The set-up that suits a texture, changed by the flags. */
export function setupFor(host: HostTexture, flags: Partial<SamplerFlags>): Setup {
  const format = formatOf(host.desc);
  return { host, ...applyFlags(defaultTexDesc(format, host.levels.length, flags), format, flags) };
}

/** Reads a texture file, and sets it up as the flags and any descriptor file ask. */
export async function loadSetup(path: string, flags: FileFlags & SamplerFlags, terminal: Terminal): Promise<Setup> {
  // The JSON parser loads only for a command line that needs it.
  const described = flags.desc
    ? await (await import('../descriptor/descriptor-file.js')).readDescriptor(flags.desc)
    : undefined;
  // A descriptor's extent is that of the texels as they are stored.
  const fileFlags = described?.extent ? { ...flags, orientation: 'stored' as const } : flags;
  const file = await readFileBytes(path, flags);
  if (!described) return setupFor(decodeTexture(file, flags, terminal), flags);

  const describesRaw = described.desc && described.extent && isHeaderless(file) && !flags.shape;
  const decoded = describesRaw ? undefined : decodeTexture(file, fileFlags, terminal);
  const descriptor = { ...(decoded && descriptorOf(decoded)), ...described } as TextureDescriptor;
  // With an invalid format any will do here, for the check below refuses it.
  const format = formatOf(channelDescOf(formatNameOf(descriptor.desc) ?? 'float1'));
  const base = descriptor.texDesc ?? defaultTexDesc(format, descriptor.numLevels ?? 1, flags);
  const { texDesc, arithmetic } = applyFlags(base, format, flags);
  const { error } = checkDescriptor({ ...descriptor, texDesc });
  if (error) throw new CudaError({ ...error.toJSON(), message: `${flags.desc}: ${error.message}` });

  const host: SourceTexture = describedTexels(decoded?.levels.map(bytesOf) ?? [file.bytes], descriptor, path);
  const [stored, meant] = [decoded ?? host, host].map(({ desc }) => formatOf(desc).name);
  if (stored === meant)
    Object.assign(host, {
      sourceChannels: decoded?.sourceChannels,
      maxValue: decoded?.maxValue,
      rescale: decoded?.rescale,
    });
  else
    terminal.warn({
      id: 'texels-reinterpreted',
      message: `${path}: its ${stored} texels are read as ${meant}, as ${flags.desc} says`,
    });
  return { host, texDesc, arithmetic, resType: described.resType, view: descriptor.resViewDesc };
}

/** Says so when coordinates are normalised although the user has not asked for it. */
export function noteImpliedNormalization(
  { host }: Setup,
  fetch: FetchName,
  flags: SamplerFlags,
  terminal: Terminal,
): void {
  const takesPositions = ['flat', 'rows', 'volume'].includes(FETCHES[fetch].family);
  if (!takesPositions || host.levels.length === 1 || flags.normalized || flags.desc) return;
  terminal.warn({
    id: 'mipmaps-are-normalized',
    message: 'the file has mip levels, so coordinates run from 0 to 1, as on a GPU',
    help: 'pass --normalized to say that you expect this',
  });
}
