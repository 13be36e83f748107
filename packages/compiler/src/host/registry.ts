import {
  formatNameOf,
  READ_MODES,
  type ChannelDesc,
  type SurfaceDim,
  type SurfaceReference,
  type TextureDim,
  type FormatName,
  type TextureReference,
} from '@subtexel/core';
import { DeviceSymbol } from '@subtexel/core/internal';
import type { DeviceKernel, DeviceModule } from '../device/index.js';
import { layoutOf } from '../headers/layout.js';
import type { AddressSpace } from './address-space.js';
import { ValueReader } from './read-values.js';

/** The first word of a fat binary's wrapper is a magic number and the second a version. The third points to its data. */
const FAT_BINARY_DATA = 8;
const DECLARED_FORMAT = layoutOf('textureReference').fields.find(({ name }) => name === '__declared')!;

/**
 * Maps the host's stand-ins for kernels, device variables and references to the real ones. Clang gives each .cu file a
 * constructor that registers them by address and mangled name.
 */
export class Registry {
  readonly kernels = new Map<number, DeviceKernel>();
  readonly symbols = new Map<number, DeviceSymbol>();
  readonly surfaces = new Map<number, SurfaceReference>();
  readonly #textures = new Map<number, TextureReference>();
  /** A reference's texel type is known only once its own constructor has run, which may be after its registration. */
  readonly #undeclared = new Map<number, (format: FormatName) => TextureReference>();
  readonly #space: AddressSpace;

  constructor(space: AddressSpace) {
    this.#space = space;
  }

  /** Whether the program declares references, and so can only have been built with CUDA 11 or earlier. */
  get isLegacy(): boolean {
    return this.#textures.size + this.#undeclared.size + this.surfaces.size > 0;
  }

  /** Returns the texture references, each with the fields that the program's struct holds now. */
  currentTextures(): ReadonlyMap<number, TextureReference> {
    const reader = new ValueReader(this.#space);
    for (const [address, declare] of this.#undeclared) {
      const format = formatNameOf(
        reader.read(DECLARED_FORMAT.type, address + DECLARED_FORMAT.offset, '') as ChannelDesc,
      );
      if (!format) continue;
      this.#textures.set(address, declare(format));
      this.#undeclared.delete(address);
    }
    for (const [address, texture] of this.#textures)
      Object.assign(texture, reader.read('textureReference', address, ''));
    return this.#textures;
  }

  /** Creates the registration functions. `modules` holds each .cu file's device code under the name of its fat binary. */
  imports(modules: ReadonlyMap<string, DeviceModule>) {
    const space = this.#space;
    const loaded: DeviceModule[] = [];
    const text = (address: number) => space.stringAt(address >>> 0);

    return {
      __cudaRegisterFatBinary: (wrapper: number) =>
        loaded.push(modules.get(text(space.view.getUint32((wrapper >>> 0) + FAT_BINARY_DATA, true)))!) - 1,
      __cudaRegisterFatBinaryEnd() {},
      __cudaUnregisterFatBinary() {},
      __cudaRegisterFunction: (module: number, stub: number, name: number) => {
        const kernel = loaded[module].kernel(text(name));
        if (kernel) this.kernels.set(stub >>> 0, kernel);
      },
      __cudaRegisterVar: (
        module: number,
        standIn: number,
        name: number,
        _name: number,
        _extern: number,
        bytes: number,
      ) => {
        const { context } = space;
        // The linker drops a variable that no kernel uses, but the host may still copy to it and from it.
        const allocate = () => context.heap.allocate(context.call('__cudaRegisterVar'), bytes || 1, 'device');
        this.symbols.set(
          standIn >>> 0,
          loaded[module].symbols.get(text(name)) ?? new DeviceSymbol(context, text(name), allocate()),
        );
      },
      __cudaRegisterTexture: (module: number, address: number, name: number, _: number, dim: number, mode: number) => {
        this.#undeclared.set(address >>> 0, (format) =>
          loaded[module].declareTexture(text(name), format, dim as TextureDim, READ_MODES[mode]),
        );
      },
      __cudaRegisterSurface: (module: number, address: number, name: number, _: number, dim: number) => {
        this.surfaces.set(address >>> 0, loaded[module].declareSurface(text(name), dim as SurfaceDim));
      },
    };
  }
}
