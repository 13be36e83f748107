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

/**
 * A pointer into device, pinned or managed memory. `Number(pointer)` gives its address.
 *
 * Disposing of the pointer that an allocation returned (as `using` does) frees the allocation. Disposing of a pointer
 * at any other offset, made with `add`, does nothing.
 */
export interface DevicePointer extends Disposable {
  /** Returns a pointer that is `bytes` further on, like `(char *)p + bytes`. */
  add(bytes: number): DevicePointer;
  /**
   * Returns a typed array over the memory at this pointer, without copying. It has `length` elements, or by default as
   * many as fit in the rest of the allocation.
   *
   * On a page without cross-origin isolation, a view is emptied when device memory grows.
   */
  view<Type extends TypedArrayConstructor>(type: Type, length?: number): Type['prototype'];
}

/** The source or destination of a copy: a device pointer, a typed array for host memory, or `null`. */
export type AnyPointer = DevicePointer | ArrayBufferView | null;

/**
 * CUDA's `cudaPitchedPtr`. `pitch` is the bytes from one row to the next, and `ysize` is the number of rows in a slice.
 */
export interface PitchedPointer<Pointer extends AnyPointer = AnyPointer> {
  ptr: Pointer;
  pitch: number;
  xsize?: number;
  ysize?: number;
}

/** The format, size and flags of an array, as `cudaArrayGetInfo` returns them. */
export interface ArrayInfo<Format extends FormatName = FormatName> {
  readonly desc: ChannelDesc<Format>;
  readonly extent: Extent;
  readonly flags: number;
}

/**
 * CUDA's `cudaArray_t`: opaque texel storage, which copies fill and textures and surfaces read. Disposing of it frees
 * it.
 */
export interface CudaArray<Format extends FormatName = FormatName> extends ArrayInfo<Format>, Disposable {
  readonly kind: 'array';
}

/** CUDA's `cudaMipmappedArray_t`: an array with mip levels. Disposing of it frees every level. */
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

/**
 * CUDA's `cudaResourceDesc`, which names the memory under a texture. The union is flattened, so C's `res.array.array`
 * is just `array`.
 */
export type ResourceDesc<Format extends FormatName = FormatName> =
  ArrayResource<Format> | MipmappedResource<Format> | LinearResource<Format> | PitchedResource<Format>;

/** A `cudaResourceDesc` as C lays it out, such as `{ resType, res: { array: { array } } }`. */
export type NestedResourceDesc<Format extends FormatName = FormatName> =
  | { resType: 'cudaResourceTypeArray'; res: { array: { array: CudaArray<Format> } } }
  | { resType: 'cudaResourceTypeMipmappedArray'; res: { mipmap: { mipmap: MipmappedArray<Format> } } }
  | { resType: 'cudaResourceTypeLinear'; res: { linear: Omit<LinearResource<Format>, 'resType'> } }
  | { resType: 'cudaResourceTypePitch2D'; res: { pitch2D: Omit<PitchedResource<Format>, 'resType'> } };

/** CUDA's `cudaTextureObject_t`. `Number(texture)` gives the numeric handle, and disposing of it destroys it. */
export interface TextureObject<Read extends ReadType = ReadType, Channels extends ChannelCount = ChannelCount>
  extends Texture<Read, Channels>, Disposable {
  readonly kind: 'texture object';
  /** The resource that the texture was created over. */
  readonly resource: ResourceDesc;
}

/** CUDA's `cudaSurfaceObject_t`. `Number(surface)` gives the numeric handle, and disposing of it destroys it. */
export interface SurfaceObject extends Disposable {
  readonly kind: 'surface object';
}

/** CUDA's `cudaStream_t`. Work runs as soon as it is issued, so a stream never has any pending. */
export interface Stream extends Disposable {
  readonly kind: 'stream';
}

/** A stream, or a default stream: `null`, 0, `cudaStreamLegacy` (1) or `cudaStreamPerThread` (2). */
export type AnyStream = Stream | null | 0 | 1 | 2;

/** CUDA's `cudaEvent_t`. Disposing of it destroys it. */
export interface CudaEvent extends Disposable {
  readonly kind: 'event';
}

/** A `__device__`, `__constant__` or `__managed__` variable of a compiled module. */
export interface DeviceSymbol {
  readonly kind: 'symbol';
  /** The variable's name. */
  readonly name: string;
  /** The variable's size. */
  readonly bytes: number;
}

/** A `__global__` function of a compiled module, which `launch` takes in place of a JavaScript kernel. */
export interface ModuleKernel {
  readonly kind: 'compiled kernel';
  /** The kernel's name, as the source spells it. */
  readonly name: string;
}

/** The type of number (`'float'`, `'int'` or `'uint'`) that a fetch returns for a format and a read mode. */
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

/** The 8- and 16-bit integer formats, which can be read either as integers or as normalized floats. */
export type NarrowInteger = `${'u' | ''}${'char' | 'short'}${ChannelCount}`;

/** How many values a fetch of a format returns. */
export type ChannelsOf<Format extends FormatName> = (typeof FORMATS)[Format]['channels'];

/** The type of a texture object with the given format and read mode. */
export type TextureOf<Format extends FormatName, Mode extends ReadMode> = TextureObject<
  ReadOf<Format, Mode>,
  ChannelsOf<Format>
>;
