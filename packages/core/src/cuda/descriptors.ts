import type { ChannelDesc } from '../formats/channel-desc.js';
import type { Extent } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';
import type { AddressMode, FilterMode, ReadMode, ResourceType, ViewFormat } from './enums.js';
import type { FetchName } from './fetch-table.js';

/** A C boolean. */
export type Flag = boolean | number;

/** Host memory. */
export type TypedArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array
  | BigInt64Array
  | BigUint64Array;

/** `cudaTextureDesc`. An omitted field is zero: wrap, point, element type. */
export interface TextureDesc<Mode extends ReadMode = ReadMode> {
  addressMode?: readonly AddressMode[];
  filterMode?: FilterMode;
  readMode?: Mode;
  sRGB?: Flag;
  borderColor?: readonly number[];
  normalizedCoords?: Flag;
  maxAnisotropy?: number;
  mipmapFilterMode?: FilterMode;
  mipmapLevelBias?: number;
  minMipmapLevelClamp?: number;
  maxMipmapLevelClamp?: number;
  disableTrilinearOptimization?: Flag;
  seamlessCubemap?: Flag;
}

/** `cudaResourceViewDesc`: another format for an array, or a range of its levels or layers. */
export interface ResourceViewDesc<Format extends ViewFormat = ViewFormat> {
  format?: Format;
  width?: number;
  height?: number;
  depth?: number;
  firstMipmapLevel?: number;
  lastMipmapLevel?: number;
  firstLayer?: number;
  lastLayer?: number;
}

/** A texture's texels in host memory. */
export interface HostTexture<Format extends FormatName = FormatName> {
  desc: ChannelDesc<Format>;
  /** As `cudaMalloc3DArray` takes it. */
  extent: Extent;
  /** Array flags. */
  flags?: number;
  /** The mip levels in order, each tightly packed, x fastest. Compressed formats have rows of 4×4 blocks. */
  levels: TypedArray[];
  /** The file said that its texels are sRGB. They are decoded only when `texDesc.sRGB` or the kind asks. */
  sRGB?: boolean;
  /** How many channels the file had. */
  sourceChannels?: number;
}

/** A whole texture without its texels, as plain data: what a descriptor file holds. */
export interface TextureDescriptor {
  resType?: ResourceType;
  desc: ChannelDesc;
  /** In texels, for linear and pitched memory too. */
  extent: Partial<Extent>;
  flags?: number;
  numLevels?: number;
  pitchInBytes?: number;
  /** For linear memory, in place of `extent`. */
  sizeInBytes?: number;
  texDesc?: TextureDesc;
  resViewDesc?: ResourceViewDesc | null;
}

/** A change that mends a texture. The fields of `texDesc` replace those of the old one; other fields replace whole. */
export interface DescriptorPatch extends Partial<TextureDescriptor> {
  /** The fetch function to call instead. */
  fetch?: FetchName;
}
