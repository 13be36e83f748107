import type { ReadMode } from '../cuda/enums.js';
import type { CudaArray, DevicePointer, MipmappedArray } from '../cuda/handle-types.js';
import type { ReadType } from '../cuda/texel-types.js';
import { noBinding } from '../diagnostics/definitions/references.js';
import { Reporter } from '../diagnostics/reporter.js';
import type { ChannelDesc } from '../formats/channel-desc.js';
import type { ChannelCount } from '../formats/component.js';
import type { FormatName } from '../formats/table.js';
import { readSize } from '../validation/arguments.js';
import { bindArray, bindLinear, bindPitched, readReference } from './bind.js';
import { migrate, type Migration } from './migrate.js';
import type { ReferenceContext } from './reference-state.js';
import type { TextureReference } from './texture-reference.js';

/**
 * The `offset` output of a bind. `value` receives the bytes from the aligned start of the texture to the bound pointer.
 * Pass `null` if the pointer is aligned.
 */
export type BindOffset = { value: number } | null;

/**
 * The two forms of `cudaBindTexture`. `desc` defaults to the reference's `channelDesc`, and `size` to the rest of the
 * allocation.
 */
export interface BindTexture {
  (offset: BindOffset, ref: TextureReference, devPtr: DevicePointer, desc?: ChannelDesc, size?: number): void;
  (offset: BindOffset, ref: TextureReference, devPtr: DevicePointer, size: number): void;
}

/** The two forms of `cudaBindTexture2D`. `width` and `height` count texels, and `pitch` bytes. */
export interface BindTexture2D {
  (
    offset: BindOffset,
    ref: TextureReference,
    devPtr: DevicePointer,
    desc: ChannelDesc | undefined,
    width: number,
    height: number,
    pitch: number,
  ): void;
  (
    offset: BindOffset,
    ref: TextureReference,
    devPtr: DevicePointer,
    width: number,
    height: number,
    pitch: number,
  ): void;
}

/** Inserts an `undefined` descriptor if the call used the C++ overload that has none. */
function withDesc(args: unknown[]): unknown[] {
  return typeof args[0] === 'number' || typeof args[0] === 'bigint' ? [undefined, ...args] : args;
}

/** The functions of texture references. */
export function createReferenceApi(context: ReferenceContext) {
  return {
    /** Binds a reference to linear memory, for `tex1Dfetch`. */
    cudaBindTexture: ((offset: unknown, ref: unknown, devPtr: unknown, ...rest: unknown[]) => {
      const call = context.call('cudaBindTexture');
      const [desc, size] = withDesc(rest);
      bindLinear(context, call, readReference(context, call, ref), { offset, devPtr, desc }, size);
    }) as BindTexture,

    /** Binds a reference to pitched memory. */
    cudaBindTexture2D: ((offset: unknown, ref: unknown, devPtr: unknown, ...rest: unknown[]) => {
      const call = context.call('cudaBindTexture2D');
      const state = readReference(context, call, ref);
      const [desc, ...sizes] = withDesc(rest);
      const [width, height, pitch] = ['width', 'height', 'pitch'].map((name, index) =>
        readSize(call, name, sizes[index]),
      );
      bindPitched(context, call, state, { offset, devPtr, desc }, { width, height, pitch });
    }) as BindTexture2D,

    /** Binds a reference to an array. */
    cudaBindTextureToArray(ref: TextureReference, array: CudaArray, desc?: ChannelDesc): void {
      const call = context.call('cudaBindTextureToArray');
      bindArray(context, call, readReference(context, call, ref), 'array', array, desc);
    },

    /** Binds a reference to a mipmapped array. */
    cudaBindTextureToMipmappedArray(ref: TextureReference, mipmap: MipmappedArray, desc?: ChannelDesc): void {
      const call = context.call('cudaBindTextureToMipmappedArray');
      bindArray(context, call, readReference(context, call, ref), 'mipmapped array', mipmap, desc);
    },

    /** Unbinds a reference, if it is bound. */
    cudaUnbindTexture(ref: TextureReference): void {
      const call = context.call('cudaUnbindTexture');
      const state = readReference(context, call, ref);
      call.reachDevice();
      state.unbind(context, call);
    },

    /** Returns the reference if a loaded module declares it. Looking one up by name fails, as it has since CUDA 5. */
    cudaGetTextureReference<Reference extends TextureReference>(symbol: Reference): Reference {
      // CUDA leaves the last error alone when it refuses a string.
      const reporter = typeof symbol === 'string' ? new Reporter() : context.reporter;
      readReference(context, reporter.call('cudaGetTextureReference'), symbol);
      return symbol;
    },

    /** Returns the offset in bytes that the reference received when it was bound to linear or pitched memory. */
    cudaGetTextureAlignmentOffset(ref: TextureReference): number {
      const call = context.call('cudaGetTextureAlignmentOffset');
      const { binding, name } = readReference(context, call, ref);
      return binding?.offset ?? call.fail(noBinding, { name, to: 'linear or pitched memory' });
    },

    /**
     * Helps to port a bound reference to a texture object. It returns descriptors that give the same bits, and the C++
     * that creates the object.
     */
    migrate<Format extends FormatName, Mode extends ReadMode>(
      ref: TextureReference<Format, Mode, ReadType, ChannelCount>,
    ): Migration<Format, Mode> {
      const call = context.call('migrate');
      return migrate(call, readReference(context, call, ref)) as Migration<Format, Mode>;
    },
  };
}
