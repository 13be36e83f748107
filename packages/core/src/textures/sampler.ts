import type { Context } from '../context.js';
import type { Call } from '../diagnostics/reporter.js';
import { fetchFromHostMemory, freedResource } from '../diagnostics/rows/textures.js';
import type { AddressMode, ReadMode } from '../enums.js';
import { formatInfo, isInteger, isNormalizable } from '../formats/channel-desc.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import type { Sampler } from '../sampling/sampler.js';
import type { Addressing, SamplerSettings, TexelLayout } from '../sampling/source.js';
import type { Texels } from './texels.js';
import type { FullTextureDesc } from './texture-desc.js';

const ADDRESSING: Record<AddressMode, Addressing> = {
  cudaAddressModeWrap: 'wrap',
  cudaAddressModeClamp: 'clamp',
  cudaAddressModeMirror: 'mirror',
  cudaAddressModeBorder: 'border',
};

function texelLayout(format: FormatName, { readMode, sRGB }: FullTextureDesc): TexelLayout {
  const { family, component, channels, codec } = formatInfo(format);
  const asksFloats = family !== 'plain' || readMode === 'cudaReadModeNormalizedFloat';
  const normalized = family === 'packed' || (isNormalizable(format) && asksFloats);
  const srgb = Boolean(sRGB) && normalized && component === 'u8';
  return { component, channels, normalized, srgb, opaque: codec !== undefined && component !== 'u8' };
}

function samplerSettings(desc: FullTextureDesc): SamplerSettings {
  const [x, y, z] = desc.addressMode.map((mode) => ADDRESSING[mode]);
  const [red, green, blue, alpha] = desc.borderColor;
  return {
    addressing: [x, y, z],
    normalizedCoords: Boolean(desc.normalizedCoords),
    linear: desc.filterMode === 'cudaFilterModeLinear',
    borderColor: [red, green, blue, alpha],
    maxAnisotropy: desc.maxAnisotropy,
    linearMips: desc.mipmapFilterMode === 'cudaFilterModeLinear',
    levelBias: desc.mipmapLevelBias,
    minLevel: desc.minMipmapLevelClamp,
    maxLevel: desc.maxMipmapLevelClamp,
    disableTrilinearOptimization: Boolean(desc.disableTrilinearOptimization),
    seamless: Boolean(desc.seamlessCubemap),
  };
}

/** The sampler that reads zeros in the shape of a format's texels. */
export function blankSampler(context: Context, format: FormatName, readMode: ReadMode): Sampler {
  const { component, channels } = FORMATS[format];
  const integers = isInteger(format) && !(isNormalizable(format) && readMode === 'cudaReadModeNormalizedFloat');
  return context.engine.blankSampler(integers ? (component[0] === 'u' ? 'uint' : 'int') : 'float', channels);
}

/** The sampler of some texels under a descriptor. It takes over what `previous` has already warned of. */
export function createSampler(
  context: Context,
  { format, geometry }: Texels,
  desc: FullTextureDesc,
  previous?: Sampler,
): Sampler {
  if (!geometry) return blankSampler(context, format, desc.readMode);
  return context.engine.createSampler(
    { ...geometry, texel: texelLayout(format, desc), settings: samplerSettings(desc) },
    previous,
  );
}

/** Brings texels up to date for a fetch. Returns `false` if they are gone, and the policy lets that read as zeros. */
export function prepareTexels(call: Call, { allocation, decoded }: Texels, kind: string, warned: Set<string>): boolean {
  if (!allocation) call.fail(fetchFromHostMemory, undefined);
  if (allocation.live) decoded?.refresh();
  else call.report(freedResource, kind, warned);
  return allocation.live;
}
