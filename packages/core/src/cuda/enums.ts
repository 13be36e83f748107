import { FORMATS, type FormatName } from '../formats/table.js';

// Each list is in CUDA's order, so a name's index is its number.

/** The values of `cudaResourceType`. */
export const RESOURCE_TYPES = [
  'cudaResourceTypeArray',
  'cudaResourceTypeMipmappedArray',
  'cudaResourceTypeLinear',
  'cudaResourceTypePitch2D',
] as const;
/** The kind of memory under a texture or surface: CUDA's `cudaResourceType`. */
export type ResourceType = (typeof RESOURCE_TYPES)[number];

/** The values of `cudaTextureAddressMode`. */
export const ADDRESS_MODES = [
  'cudaAddressModeWrap',
  'cudaAddressModeClamp',
  'cudaAddressModeMirror',
  'cudaAddressModeBorder',
] as const;
/** What a fetch reads for a coordinate outside the texture: CUDA's `cudaTextureAddressMode`. */
export type AddressMode = (typeof ADDRESS_MODES)[number];

/** The values of `cudaTextureFilterMode`. */
export const FILTER_MODES = ['cudaFilterModePoint', 'cudaFilterModeLinear'] as const;
/** Whether a fetch takes the nearest texel or blends its neighbours. */
export type FilterMode = (typeof FILTER_MODES)[number];

/** The values of `cudaTextureReadMode`. */
export const READ_MODES = ['cudaReadModeElementType', 'cudaReadModeNormalizedFloat'] as const;
/** Whether integer texels are returned as they are, or as floats in [0, 1] or [−1, 1]. */
export type ReadMode = (typeof READ_MODES)[number];

/** The values of `cudaMemcpyKind`. */
export const MEMCPY_KINDS = [
  'cudaMemcpyHostToHost',
  'cudaMemcpyHostToDevice',
  'cudaMemcpyDeviceToHost',
  'cudaMemcpyDeviceToDevice',
  'cudaMemcpyDefault',
] as const;
/** The direction of a copy. */
export type MemcpyKind = (typeof MEMCPY_KINDS)[number];

/** The values of `cudaSurfaceBoundaryMode`. */
export const BOUNDARY_MODES = ['cudaBoundaryModeZero', 'cudaBoundaryModeClamp', 'cudaBoundaryModeTrap'] as const;
/** What happens to a surface access outside the array: CUDA's `cudaSurfaceBoundaryMode`. */
export type BoundaryMode = (typeof BOUNDARY_MODES)[number];

/** The shapes that a texture reference can be declared with, and their numbers. */
export const TEXTURE_TYPES = {
  cudaTextureType1D: 0x01,
  cudaTextureType2D: 0x02,
  cudaTextureType3D: 0x03,
  cudaTextureTypeCubemap: 0x0c,
  cudaTextureType1DLayered: 0xf1,
  cudaTextureType2DLayered: 0xf2,
  cudaTextureTypeCubemapLayered: 0xfc,
} as const;
/** The shape that a texture reference is declared with. */
export type TextureType = keyof typeof TEXTURE_TYPES;

/** What the bits of a channel mean: `cudaChannelFormatKind`. */
export type ChannelFormatKind = (typeof FORMATS)[FormatName]['desc']['f'] | 'cudaChannelFormatKindNone';

const [signed, unsigned, float, ...specialKinds] = new Set(Object.values(FORMATS).map(({ desc }) => desc.f));

/** The values of `cudaChannelFormatKind`. */
export const CHANNEL_KINDS: readonly ChannelFormatKind[] = [
  signed,
  unsigned,
  float,
  'cudaChannelFormatKindNone',
  ...specialKinds,
];

/** The formats that a resource view can give to an array, under the names of `cudaResourceViewFormat`. */
export const VIEW_FORMATS = {
  cudaResViewFormatNone: undefined,
  cudaResViewFormatUnsignedChar1: 'uchar1',
  cudaResViewFormatUnsignedChar2: 'uchar2',
  cudaResViewFormatUnsignedChar4: 'uchar4',
  cudaResViewFormatSignedChar1: 'char1',
  cudaResViewFormatSignedChar2: 'char2',
  cudaResViewFormatSignedChar4: 'char4',
  cudaResViewFormatUnsignedShort1: 'ushort1',
  cudaResViewFormatUnsignedShort2: 'ushort2',
  cudaResViewFormatUnsignedShort4: 'ushort4',
  cudaResViewFormatSignedShort1: 'short1',
  cudaResViewFormatSignedShort2: 'short2',
  cudaResViewFormatSignedShort4: 'short4',
  cudaResViewFormatUnsignedInt1: 'uint1',
  cudaResViewFormatUnsignedInt2: 'uint2',
  cudaResViewFormatUnsignedInt4: 'uint4',
  cudaResViewFormatSignedInt1: 'int1',
  cudaResViewFormatSignedInt2: 'int2',
  cudaResViewFormatSignedInt4: 'int4',
  cudaResViewFormatHalf1: 'half1',
  cudaResViewFormatHalf2: 'half2',
  cudaResViewFormatHalf4: 'half4',
  cudaResViewFormatFloat1: 'float1',
  cudaResViewFormatFloat2: 'float2',
  cudaResViewFormatFloat4: 'float4',
  cudaResViewFormatUnsignedBlockCompressed1: 'bc1',
  cudaResViewFormatUnsignedBlockCompressed2: 'bc2',
  cudaResViewFormatUnsignedBlockCompressed3: 'bc3',
  cudaResViewFormatUnsignedBlockCompressed4: 'bc4',
  cudaResViewFormatSignedBlockCompressed4: 'bc4s',
  cudaResViewFormatUnsignedBlockCompressed5: 'bc5',
  cudaResViewFormatSignedBlockCompressed5: 'bc5s',
  cudaResViewFormatUnsignedBlockCompressed6H: 'bc6h',
  cudaResViewFormatSignedBlockCompressed6H: 'bc6hs',
  cudaResViewFormatUnsignedBlockCompressed7: 'bc7',
} as const satisfies Record<string, FormatName | undefined>;
/** The format of a resource view. */
export type ViewFormat = keyof typeof VIEW_FORMATS;
