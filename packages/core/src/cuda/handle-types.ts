import type { ChannelDesc } from '../formats/channel-desc.js';
import type { ChannelCount } from '../formats/component.js';
import type { Extent } from '../formats/extent.js';
import type { FormatName, FORMATS } from '../formats/table.js';
import type { TypedArray } from './descriptors.js';
import type { ReadMode } from './enums.js';
import type { ReadType, Texture } from './texel-types.js';

/** The constructor of a typed array. */
export interface TypedArrayConstructor<View extends TypedArray = TypedArray> {
  new (buffer: never, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
  readonly prototype: View;
}

/** An address in device or pinned memory; `Number()` gives it. Disposing of it frees its allocation. */
export interface DevicePointer extends Disposable {
  /** The pointer `bytes` further on. */
  add(bytes: number): DevicePointer;
  /** A window on the memory from here on: `length` elements, or as many as the allocation has left. */
  view<Type extends TypedArrayConstructor>(type: Type, length?: number): Type['prototype'];
}

/** Where a copy can read or write: device memory, host memory, or the null pointer. */
export type AnyPointer = DevicePointer | ArrayBufferView | null;

/** `cudaPitchedPtr`. `pitch` is in bytes, and `ysize` is the rows of a slice. */
export interface PitchedPointer<Pointer extends AnyPointer = AnyPointer> {
  ptr: Pointer;
  pitch: number;
  xsize?: number;
  ysize?: number;
}

/** What `cudaArrayGetInfo` returns. */
export interface ArrayInfo<Format extends FormatName = FormatName> {
  readonly desc: ChannelDesc<Format>;
  readonly extent: Extent;
  readonly flags: number;
}

/** `cudaArray_t`. */
export interface CudaArray<Format extends FormatName = FormatName> extends ArrayInfo<Format>, Disposable {
  readonly kind: 'array';
}

/** `cudaMipmappedArray_t`. */
export interface MipmappedArray<Format extends FormatName = FormatName> extends ArrayInfo<Format>, Disposable {
  readonly kind: 'mipmapped array';
  /** How many levels it has, which may be fewer than were asked for. */
  readonly numLevels: number;
}

/** A `cudaResourceDesc` of an array. */
export interface ArrayResource<Format extends FormatName = FormatName> {
  resType: 'cudaResourceTypeArray';
  array: CudaArray<Format>;
}

/** A `cudaResourceDesc` of a mipmapped array. */
export interface MipmappedResource<Format extends FormatName = FormatName> {
  resType: 'cudaResourceTypeMipmappedArray';
  mipmap: MipmappedArray<Format>;
}

/** A `cudaResourceDesc` of linear memory. */
export interface LinearResource<Format extends FormatName = FormatName> {
  resType: 'cudaResourceTypeLinear';
  devPtr: DevicePointer;
  desc: ChannelDesc<Format>;
  sizeInBytes: number;
}

/** A `cudaResourceDesc` of pitched memory. `width` and `height` count texels. */
export interface PitchedResource<Format extends FormatName = FormatName> {
  resType: 'cudaResourceTypePitch2D';
  devPtr: DevicePointer;
  desc: ChannelDesc<Format>;
  width: number;
  height: number;
  pitchInBytes: number;
}

/** `cudaResourceDesc`, with its union flattened. */
export type ResourceDesc<Format extends FormatName = FormatName> =
  ArrayResource<Format> | MipmappedResource<Format> | LinearResource<Format> | PitchedResource<Format>;

/** `cudaTextureObject_t`; `Number()` gives CUDA's handle. */
export interface TextureObject<Read extends ReadType = ReadType, Channels extends ChannelCount = ChannelCount>
  extends Texture<Read, Channels>, Disposable {
  readonly kind: 'texture object';
  /** What it was created over. */
  readonly resource: ResourceDesc;
}

/** `cudaSurfaceObject_t`; `Number()` gives CUDA's handle. */
export interface SurfaceObject extends Disposable {
  readonly kind: 'surface object';
}

/** `cudaStream_t`. All work runs at once, so streams keep their order. */
export interface Stream extends Disposable {
  readonly kind: 'stream';
}

/** A stream, or the default stream. */
export type AnyStream = Stream | null | 0;

/** The kind of number that a format's texels are fetched as. */
export type ReadOf<Format extends FormatName, Mode extends ReadMode> = Format extends NarrowInteger
  ? Mode extends 'cudaReadModeNormalizedFloat'
    ? 'float'
    : Format extends `u${string}`
      ? 'uint'
      : 'int'
  : Format extends `uint${number}`
    ? 'uint'
    : Format extends `int${number}`
      ? 'int'
      : 'float';

/** The formats that have both read modes. */
export type NarrowInteger = `${'u' | ''}${'char' | 'short'}${ChannelCount}`;

/** How many values a fetch of a format returns. */
export type ChannelsOf<Format extends FormatName> = (typeof FORMATS)[Format]['channels'];

/** The texture object over a format, read in a mode. */
export type TextureOf<Format extends FormatName, Mode extends ReadMode> = TextureObject<
  ReadOf<Format, Mode>,
  ChannelsOf<Format>
>;
