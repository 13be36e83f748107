import type { ChannelFormatKind } from '../cuda/enums.js';
import type { ArrayInfo, CudaArray, MipmappedArray } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { invalidFree, noSuchLevel } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import {
  channelDescOf,
  TYPE_NAMES,
  type ChannelDesc,
  type FormatOfBits,
  type FormatOfType,
  type TypeName,
} from '../formats/channel-desc.js';
import type { Extent } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';
import { isNull, readSize } from '../validation/arguments.js';
import { planArray } from '../validation/array-rules.js';
import { readChannelDesc, readTypeName } from '../validation/read-format.js';
import { ArrayHandle, readArray } from './array.js';

/** The two forms of `cudaCreateChannelDesc`. */
export interface CreateChannelDesc {
  /** Returns the descriptor of a type, such as 'float' or 'uchar4', or of a channel kind that has only one format. */
  <Type extends TypeName>(type: Type): ChannelDesc<FormatOfType<Type>>;
  /** Returns a descriptor with the given bits and kind. As in CUDA, it is not validated until a call uses it. */
  <X extends number, Y extends number, Z extends number, Kind extends ChannelFormatKind>(
    x: X,
    y: Y,
    z: Z,
    w: number,
    f: Kind,
  ): NoInfer<ChannelDesc<FormatOfBits<X, Y, Z, Kind>>>;
}

function descOfType(call: Call, type: string): ChannelDesc {
  // CUDA makes a descriptor for three-channel types such as float3, and only the call that uses it fails.
  const padded = TYPE_NAMES.has(type) ? undefined : TYPE_NAMES.get(type.replace(/3$/, '4'));
  return padded ? { ...channelDescOf(padded), w: 0 } : channelDescOf(readTypeName(call, type));
}

/** The functions that describe, allocate and free arrays. */
export function createArrayApi(context: Context) {
  function allocate(name: string, desc: unknown, extent: unknown, flags: unknown) {
    const call = context.call(name);
    return ArrayHandle.allocate(context, call, 'array', planArray(call, { desc, extent, flags }));
  }

  function free(call: Call, kind: ArrayHandle['kind'], value: unknown): void {
    call.reachDevice();
    if (isNull(value)) return;
    const array = readArray(context, call, 'the array', value, kind);
    if (!context.handles.has(array))
      call.fail(invalidFree, 'one level of a mipmapped array, which is freed as a whole');
    array.free(call);
    context.streams.waitForAll();
  }

  return {
    /** Makes a channel descriptor, from a type's name or from bits and a kind. */
    cudaCreateChannelDesc: ((x: unknown, y?: unknown, z?: unknown, w?: unknown, f?: unknown) => {
      const call = context.call('cudaCreateChannelDesc');
      return typeof x === 'string' ? descOfType(call, x) : readChannelDesc(call, { x, y, z, w, f });
    }) as CreateChannelDesc,

    /** Allocates a zeroed 2D array, or a 1D array if `height` is 0 or omitted. Sizes count texels. */
    cudaMallocArray<Format extends FormatName>(
      desc: ChannelDesc<Format>,
      width: number,
      height = 0,
      flags = 0,
    ): CudaArray<Format> {
      return allocate('cudaMallocArray', desc, { width, height }, flags);
    },

    /**
     * Allocates a zeroed array of any shape. An unused axis is 0. With `cudaArrayLayered` or `cudaArrayCubemap`,
     * `depth` counts layers times faces.
     */
    cudaMalloc3DArray<Format extends FormatName>(
      desc: ChannelDesc<Format>,
      extent: Partial<Extent>,
      flags = 0,
    ): CudaArray<Format> {
      return allocate('cudaMalloc3DArray', desc, extent, flags);
    },

    /**
     * Allocates a zeroed array of any shape with mip levels. `numLevels` is clamped to the length of a full mip chain.
     */
    cudaMallocMipmappedArray<Format extends FormatName>(
      desc: ChannelDesc<Format>,
      extent: Partial<Extent>,
      numLevels: number,
      flags = 0,
    ): MipmappedArray<Format> {
      const call = context.call('cudaMallocMipmappedArray');
      const plan = planArray(call, { desc, extent, flags, numLevels: readSize(call, 'numLevels', numLevels) });
      return ArrayHandle.allocate(context, call, 'mipmapped array', plan);
    },

    /**
     * Returns one mip level as an array, for copies, surfaces and textures. It is freed with the mipmapped array, not
     * on its own.
     */
    cudaGetMipmappedArrayLevel<Format extends FormatName>(
      mipmap: MipmappedArray<Format>,
      level: number,
    ): CudaArray<Format> {
      const call = context.call('cudaGetMipmappedArrayLevel');
      const array = readArray(context, call, 'mipmap', mipmap, 'mipmapped array');
      const index = readSize(call, 'level', level);
      if (index >= array.numLevels) call.fail(noSuchLevel, { level: index, levels: array.numLevels });
      return array.level(index);
    },

    /** Returns the channel descriptor, extent and flags that an array was allocated with. */
    cudaArrayGetInfo<Format extends FormatName>(array: CudaArray<Format>): ArrayInfo<Format> {
      const { desc, extent, flags } = readArray(context, context.call('cudaArrayGetInfo'), 'array', array);
      return { desc, extent, flags };
    },

    /** Returns the channel descriptor of an array. */
    cudaGetChannelDesc<Format extends FormatName>(array: CudaArray<Format>): ChannelDesc<Format> {
      return readArray(context, context.call('cudaGetChannelDesc'), 'array', array).desc;
    },

    /** Frees an array. */
    cudaFreeArray(array: CudaArray | null): void {
      free(context.call('cudaFreeArray'), 'array', array);
    },

    /** Frees a mipmapped array with all its levels. */
    cudaFreeMipmappedArray(mipmap: MipmappedArray | null): void {
      free(context.call('cudaFreeMipmappedArray'), 'mipmapped array', mipmap);
    },
  };
}
