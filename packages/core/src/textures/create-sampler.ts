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

/** A format, and the one that it is stored as if that differs. */
type Formats = Pick<Texels, 'format' | 'storedFormat'>;

/** Narrow integers stay integers only if they are also stored as narrow integers: a view over anything else normalises. */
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

/** The fields of a descriptor that steer a fetch, in the sampler's terms. */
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

/** The sampler that reads zeros in the shape of a format's texels. */
export function blankSampler(context: Context, formats: Formats, readMode: ReadMode): Sampler {
  const { component, channels } = FORMATS[formats.format];
  const integers = isInteger(formats.format) && !isReadNormalized(formats, readMode);
  return context.engine.blankSampler(integers ? (component[0] === 'u' ? 'uint' : 'int') : 'float', channels);
}

/** The sampler of some texels under a descriptor. It takes over what `previous` has already warned of. */
export function createSampler(context: Context, texels: Texels, desc: FullTextureDesc, previous?: Sampler): Sampler {
  const { format, geometry, decoded } = texels;
  if (!geometry) return blankSampler(context, texels, desc.readMode);
  // BC6H has no fourth channel for a border to fill.
  const borderColor = decoded && FORMATS[format].component === 'f16' ? desc.borderColor.with(3, 0) : desc.borderColor;
  const settings = samplerSettings({ ...desc, borderColor });
  return context.engine.createSampler({ ...geometry, texel: texelLayout(texels, desc), settings }, previous);
}

/** Brings texels up to date for a fetch. Returns `false` if they are gone, and the policy lets that read as zeros. */
export function prepareTexels(call: Call, { allocation, decoded }: Texels, kind: string, warned: Set<string>): boolean {
  if (!allocation) call.fail(fetchFromHostMemory, undefined);
  if (allocation.live) decoded?.refresh();
  else call.report(freedResource, kind, warned);
  return allocation.live;
}
