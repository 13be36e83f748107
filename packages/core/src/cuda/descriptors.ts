import type { ChannelDesc } from '../formats/channel-desc.js';
import type { Extent } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';
import type { AddressMode, FilterMode, ReadMode, ResourceType, ViewFormat } from './enums.js';
import type { FetchName } from './fetch-table.js';

/** A boolean as C takes it: `true`, `false` or an integer. */
export type Flag = boolean | number;

/** Any typed array. Typed arrays stand for host memory. */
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

/**
 * A typed array with an `ArrayBuffer` of its own, as `ImageData` and `Blob` require. `Owned<Uint8Array>` is
 * `Uint8Array<ArrayBuffer>`, written so that TypeScript before 5.7 can read it too.
 */
export type Owned<View extends TypedArray> = View extends unknown ? ReturnType<View['slice']> : never;

/**
 * CUDA's `cudaTextureDesc`, which says how a texture is sampled. An omitted field is zero, as after `memset`: wrap
 * addressing, point filtering and `cudaReadModeElementType`.
 */
export interface TextureDesc<Mode extends ReadMode = ReadMode> {
  /**
   * What happens outside the texture, for x, y and z. Wrap and mirror need normalized coordinates, and otherwise clamp.
   */
  addressMode?: readonly AddressMode[];
  /** Whether a fetch takes the nearest texel or interpolates. Linear filtering needs a texture that returns floats. */
  filterMode?: FilterMode;
  /** Whether 8- and 16-bit integers are returned as they are, or as floats in [0, 1] or [−1, 1]. */
  readMode?: Mode;
  /** Converts unsigned 8-bit texels from sRGB to linear when they are read as floats. */
  sRGB?: Flag;
  /** The four channels that `cudaAddressModeBorder` reads outside the texture. */
  borderColor?: readonly number[];
  /** Coordinates run from 0 to 1 instead of from 0 to the size in texels. */
  normalizedCoords?: Flag;
  /** The largest anisotropy ratio that gradient fetches use. Values above 16 act as 16. */
  maxAnisotropy?: number;
  /** Whether a fetch takes the nearest mip level or blends two. */
  mipmapFilterMode?: FilterMode;
  /** An offset that is added to the mip level. */
  mipmapLevelBias?: number;
  /** The lowest mip level that a fetch may read. */
  minMipmapLevelClamp?: number;
  /** The highest mip level that a fetch may read. With the default of 0, only level 0 is read. */
  maxMipmapLevelClamp?: number;
  /**
   * Turns off the steeper blend between mip levels that anisotropic gradient fetches use so that more of them read one
   * level.
   */
  disableTrilinearOptimization?: Flag;
  /** Filters across the edges of a cubemap's faces. */
  seamlessCubemap?: Flag;
}

/**
 * CUDA's `cudaResourceViewDesc`. A view samples an array in another format, or exposes a range of its mip levels or
 * layers. Both ranges include their last index.
 */
export interface ResourceViewDesc<Format extends ViewFormat = ViewFormat> {
  /** The format to sample as. Its elements must be as large as the array's. */
  format?: Format;
  /** The array's width, or 4 times that for a block-compressed view. The same goes for `height`. */
  width?: number;
  height?: number;
  /** The array's depth. */
  depth?: number;
  firstMipmapLevel?: number;
  lastMipmapLevel?: number;
  firstLayer?: number;
  lastLayer?: number;
}

/** A texture's format, size and texels in host memory. The file readers return one, and `createTexture` takes one. */
export interface HostTexture<Format extends FormatName = FormatName> {
  /** The texel format. */
  desc: ChannelDesc<Format>;
  /** The size of level 0 in texels, as `cudaMalloc3DArray` takes it: an unused axis is 0. */
  extent: Extent;
  /** Array flags, such as `cudaArrayLayered` or `cudaArrayCubemap`. */
  flags?: number;
  /**
   * One typed array for each mip level, starting with level 0. Each is tightly packed with x varying fastest. Halves
   * are given as their bits in a `Uint16Array`, and compressed formats as rows of 4×4 blocks.
   */
  levels: TypedArray[];
  /**
   * Whether the file marked its texels as sRGB. This is information only: fetches convert from sRGB when `texDesc.sRGB`
   * is set.
   */
  sRGB?: boolean;
  /** How many channels the file had, before any padding to 1, 2 or 4. */
  sourceChannels?: number;
  /** The distance between texel centres along x, y and z, where a file gives it. This is information only. */
  spacing?: { x: number; y: number; z?: number; unit?: string };
  /** The value that a texel stands for is `texel * slope + intercept`, where a file says so. This is information only. */
  rescale?: { slope: number; intercept: number };
}

/**
 * Everything about a texture except its texels, as plain data. Descriptor files hold one, and `checkDescriptor` takes
 * one.
 */
export interface TextureDescriptor {
  /** The kind of memory under the texture. The default is an array. */
  resType?: ResourceType;
  /** The texel format. */
  desc: ChannelDesc;
  /** The size in texels, also for linear and pitched memory. */
  extent: Partial<Extent>;
  /** Array flags, such as `cudaArrayLayered`. */
  flags?: number;
  /** The number of mip levels of a mipmapped array. */
  numLevels?: number;
  /** The bytes from one row of pitched memory to the next. */
  pitchInBytes?: number;
  /** The size of linear memory in bytes, as an alternative to `extent`. */
  sizeInBytes?: number;
  texDesc?: TextureDesc;
  resViewDesc?: ResourceViewDesc | null;
}

/**
 * A change to a descriptor that corrects a mistake; `applyFix` applies it. The fields of `texDesc` are merged into the
 * old `texDesc`, and any other field replaces the old one.
 */
export interface DescriptorPatch extends Partial<TextureDescriptor> {
  /** The fetch function to call instead, if the mistake was the choice of function. */
  fetch?: FetchName;
}
