import { CudaError, TextureReference } from '@subtexel/core';
import { Call, Reporter, resolveSurface, resolveTexture, SurfaceHandle, TextureHandle } from '@subtexel/core/internal';
import type { Diagnostic, SurfaceLayout } from '@subtexel/core/internal';
import { REFERENCE_HANDLES, type ResourceTable, type TextureFacts } from '@subtexel/workers/internal';
import type { LoadedCode } from '../loaded-code.js';

/** A call that keeps warnings to itself, so that they are still there to be given when the resource is really used. */
class MutedCall extends Call {
  override report<Facts>(diagnostic: Diagnostic<Facts>, facts: Facts): void {
    if (diagnostic.severity === 'error') this.fail(diagnostic, facts);
  }
}

/** Returns the aligned 32-bit words of a kernel's arguments, among which are its pointers. */
export function wordsOf({ buffer, length }: Uint8Array): Uint32Array {
  return new Uint32Array(buffer, 0, length >> 2);
}

/** Finds the textures and surfaces of one launch by the handles that its kernel holds. */
export class LaunchResources {
  readonly #code: LoadedCode;
  readonly #arguments: Uint8Array;
  #table: ResourceTable | undefined;

  constructor(code: LoadedCode, args: Uint8Array) {
    this.#code = code;
    this.#arguments = args;
    // A reference's number is its variable's address. It is written for each launch, since a reset clears the variable.
    const { buffer } = code.device.context.heap;
    for (const { address, bytes } of code.references) new Uint32Array(buffer, address, bytes >> 2).fill(address);
  }

  /** Returns what core takes for a handle: a reference, or an object's number. */
  valueOf(handle: string): unknown {
    const bits = BigInt(handle);
    const address = Number(bits - REFERENCE_HANDLES);
    return this.#code.references.find((declared) => declared.address === address)?.reference ?? bits;
  }

  /** Describes a texture without reporting anything, or returns `undefined` if it reads zeros. */
  peekTexture(handle: string): TextureFacts | undefined {
    const { context } = this.#code.device;
    const { sampler, texels } = this.#quietly((call) => resolveTexture(context, call, this.valueOf(handle))) ?? {};
    const { address = 0, bytes = 0 } = texels?.allocation ?? {};
    // The kernel could write what it samples if one of its arguments points there.
    if (texels && wordsOf(this.#arguments).some((word) => word >= address && word < address + bytes))
      context.hazards?.watch(texels, true);
    if (!sampler?.family) return undefined;
    const suspect = { layouts: texels?.layouts, allocation: { unwritten: texels?.allocation?.unwritten ?? [] } };
    return { source: sampler.source, ...(sampler.suspect && { suspect }) };
  }

  /** Describes a surface without reporting anything, or returns `undefined` if it reads zeros. */
  peekSurface(handle: string): SurfaceLayout | undefined {
    return this.#quietly((call) => resolveSurface(this.#code.device.context, call, this.valueOf(handle)))?.layout;
  }

  /** Describes them all, for workers. A kernel can load a handle from memory, so its arguments do not tell which it uses. */
  get table(): ResourceTable {
    if (this.#table) return this.#table;
    const { textures, surfaces }: ResourceTable = (this.#table = { textures: {}, surfaces: {} });
    for (const object of this.#code.device.context.handles) {
      if (object instanceof TextureHandle) textures[object.number] = this.peekTexture(String(object.number));
      if (object instanceof SurfaceHandle) surfaces[object.number] = this.peekSurface(String(object.number));
    }
    for (const { reference, address } of this.#code.references) {
      const handle = String(REFERENCE_HANDLES + BigInt(address));
      if (reference instanceof TextureReference) textures[handle] = this.peekTexture(handle);
      else surfaces[handle] = this.peekSurface(handle);
    }
    return this.#table;
  }

  /** Runs core's checks so that they leave no trace: no warning, no last error and no record of a use. */
  #quietly<Result>(resolve: (call: Call) => Result): Result | undefined {
    const { context } = this.#code.device;
    const { hazards } = context;
    context.hazards = undefined;
    try {
      return resolve(new MutedCall('launch', new Reporter()));
    } catch (error) {
      if (error instanceof CudaError) return undefined;
      throw error;
    } finally {
      context.hazards = hazards;
    }
  }
}
