import type { AddressMode, ReadMode } from '../cuda/enums.js';
import type { Context } from '../device/context.js';
import { fetchFromHostMemory, freedResource } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Sampler } from '../engine/sampler.js';
import type { Addressing, SamplerSettings, TexelLayout } from '../engine/source.js';
import { formatInfo, isInteger, isNormalizable } from '../formats/channel-desc.js';
import { FORMATS } from '../formats/table.js';
import type { FullTextureDesc } from '../validation/texture-desc.js';
import type { Texels } from './texels.js';

const ADDRESSING: Record<AddressMode, Addressing> = {
  cudaAddressModeWrap: 'wrap',
  cudaAddressModeClamp: 'clamp',
  cudaAddressModeMirror: 'mirror',
  cudaAddressModeBorder: 'border',
};

/** The format that is sampled, and the array's own format, which differs under a view. */
type Formats = Pick<Texels, 'format' | 'storedFormat'>;

/**
 * Whether fetches return normalized floats. A view with 8- or 16-bit integer channels returns integers only if the
 * array has such channels too; over any other array, the GPU normalizes whatever the read mode.
 */
function isReadNormalized({ format, storedFormat = format }: Formats, readMode: ReadMode): boolean {
  const asIntegers = isInteger(storedFormat) && isNormalizable(storedFormat) && readMode === 'cudaReadModeElementType';
  return FORMATS[format].family === 'packed' || (isNormalizable(format) && !asIntegers);
}

function texelLayout(texels: Texels, { readMode, sRGB }: FullTextureDesc): TexelLayout {
  const { component, channels, codec } = formatInfo(texels.format);
  const normalized = isReadNormalized(texels, readMode);
  const srgb = Boolean(sRGB) && normalized && component === 'u8';
  const opaque = codec !== undefined && component !== 'u8' && texels.format === texels.storedFormat;
  return { component, channels, normalized, srgb, opaque };
}

/** Translates a texture descriptor into the engine's settings. */
export function samplerSettings(desc: FullTextureDesc): SamplerSettings {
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

/** Creates a sampler that reads zeros, with the type and channel count of a format. */
export function blankSampler(context: Context, formats: Formats, readMode: ReadMode): Sampler {
  const { component, channels } = FORMATS[formats.format];
  const integers = isInteger(formats.format) && !isReadNormalized(formats, readMode);
  return context.engine.blankSampler(integers ? (component[0] === 'u' ? 'uint' : 'int') : 'float', channels);
}

/**
 * Creates the sampler for some texels and a descriptor. It inherits from `previous` the set of warnings already given.
 */
export function createSampler(context: Context, texels: Texels, desc: FullTextureDesc, previous?: Sampler): Sampler {
  const { format, geometry, decoded } = texels;
  if (!geometry) return blankSampler(context, texels, desc.readMode);
  // BC6H has no alpha channel, so the border colour's w is ignored.
  const borderColor = decoded && FORMATS[format].component === 'f16' ? desc.borderColor.with(3, 0) : desc.borderColor;
  const settings = samplerSettings({ ...desc, borderColor });
  return context.engine.createSampler({ ...geometry, texel: texelLayout(texels, desc), settings }, previous);
}

/**
 * Refreshes the decoded copy, if there is one, before a fetch. If the memory was freed, a strict runtime throws, and
 * any other returns false.
 */
export function prepareTexels(call: Call, { allocation, decoded }: Texels, kind: string, warned: Set<string>): boolean {
  if (!allocation) call.fail(fetchFromHostMemory, undefined);
  if (allocation.live) decoded?.refresh();
  else call.report(freedResource, kind, warned);
  return allocation.live;
}
