import { TextureReference, type ReadMode, type SurfaceReference } from '@subtexel/core';
import { declareSurface, DeviceSymbol, stateOf } from '@subtexel/core/internal';
import type { ModuleState, Pointer, RuntimeState } from '@subtexel/core/internal';
import type { Image } from '../image.js';
import { DeviceKernel, type ArgumentEncoder } from './device-kernel.js';
import type { DeviceState } from './device-state.js';
import { LoadedCode } from './loaded-code.js';

type TextureDeclaration = ConstructorParameters<typeof TextureReference>;

/** The device code of one `.cu` file, loaded on a runtime. Its parts are found by their mangled names. */
export class DeviceModule {
  readonly state: ModuleState<RuntimeState>;
  readonly symbols = new Map<string, DeviceSymbol>();
  readonly #code: LoadedCode;
  readonly #kernels = new Map<string, DeviceKernel>();

  constructor(
    device: DeviceState,
    state: ModuleState<RuntimeState>,
    image: Image,
    placed: { module: WebAssembly.Module; variables: readonly Pointer[] },
  ) {
    this.state = state;
    this.#code = new LoadedCode(device, state, image, placed.module);
    for (const [index, { symbol, name = symbol }] of image.variables.entries()) {
      if (!symbol) continue;
      const { allocation } = placed.variables[index];
      this.symbols.set(symbol, new DeviceSymbol(state.context, name, allocation));
      this.#code.variableNames.set(allocation, name);
    }
  }

  /** Returns a kernel. Without `encode`, its one argument is the bytes of all its parameters. */
  kernel(symbol: string, encode?: ArgumentEncoder): DeviceKernel | undefined {
    const index = this.#code.image.kernels.findIndex((kernel) => kernel.symbol === symbol);
    if (index >= 0 && !this.#kernels.has(symbol))
      this.#kernels.set(symbol, new DeviceKernel(this.#code, index, encode));
    return this.#kernels.get(symbol);
  }

  /** Creates the reference that a `texture<>` variable stands for. */
  declareTexture(symbol: string, type: TextureDeclaration[0], dim: TextureDeclaration[1], readMode: ReadMode) {
    const reference = new TextureReference(type, dim, readMode);
    stateOf(reference).module = this.state;
    return this.#declare<TextureReference>(symbol, reference);
  }

  /** Creates the reference that a `surface<>` variable stands for. */
  declareSurface(symbol: string, dim: Parameters<typeof declareSurface>[1]): SurfaceReference {
    return this.#declare(symbol, declareSurface(this.state, dim));
  }

  /** Does what `cudaDeviceReset` does to device code, beyond restoring its variables. */
  reset(): void {
    this.#code.device.heap.clear();
  }

  /** A reference that no kernel uses may have no variable in the device code. */
  #declare<Reference extends TextureReference | SurfaceReference>(symbol: string, reference: Reference): Reference {
    const pointer = this.symbols.get(symbol)?.pointer;
    if (pointer) this.#code.references.push({ reference, address: pointer.address, bytes: pointer.bytes });
    return reference;
  }
}
