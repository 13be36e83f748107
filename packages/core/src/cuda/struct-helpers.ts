import { channelDescOf, type ChannelDesc } from '../formats/channel-desc.js';
import type { Extent } from '../formats/extent.js';
import type { AnyPointer, PitchedPointer } from './handle-types.js';
import type { Vector3 } from './texel-types.js';

/** CUDA's functions that only fill in a struct. As in CUDA, their arguments are checked by the call that uses it. */
export const STRUCT_HELPERS = {
  /** Returns a `cudaExtent`. */
  make_cudaExtent: (width: number, height: number, depth: number): Extent => ({ width, height, depth }),

  /** Returns a `cudaPos`. */
  make_cudaPos: (x: number, y: number, z: number): Vector3 => ({ x, y, z }),

  /** Returns a `cudaPitchedPtr`. `pitch` counts bytes, and `ysize` is the number of rows in a slice. */
  make_cudaPitchedPtr<Pointer extends AnyPointer>(
    ptr: Pointer,
    pitch: number,
    xsize: number,
    ysize: number,
  ): Required<PitchedPointer<Pointer>> {
    return { ptr, pitch, xsize, ysize };
  },

  /** Returns the descriptor of one half-precision channel. */
  cudaCreateChannelDescHalf: (): ChannelDesc<'half1'> => channelDescOf('half1'),

  /** Returns the descriptor of one half-precision channel. */
  cudaCreateChannelDescHalf1: (): ChannelDesc<'half1'> => channelDescOf('half1'),

  /** Returns the descriptor of two half-precision channels. */
  cudaCreateChannelDescHalf2: (): ChannelDesc<'half2'> => channelDescOf('half2'),

  /** Returns the descriptor of four half-precision channels. */
  cudaCreateChannelDescHalf4: (): ChannelDesc<'half4'> => channelDescOf('half4'),
};

/** The functions that only fill in a struct. */
export type StructHelpers = typeof STRUCT_HELPERS;

/** The same as the runtime's function of this name, which needs no runtime. */
export const { make_cudaExtent, make_cudaPos, make_cudaPitchedPtr } = STRUCT_HELPERS;
