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
import type { DeviceSymbol } from '@subtexel/core/internal';
import type { DeviceKernel, DeviceModule } from '../device/index.js';
import { layoutOf } from '../headers/layout.js';
import type { AddressSpace } from './address-space.js';
import { ValueReader } from './read-values.js';

/** The first word of a fat binary's wrapper is a magic number and the second a version. The third points to its data. */
const FAT_BINARY_DATA = 8;
/** Each launch looks at this much of every stand-in, which is enough to notice a table that the host has filled. */
const WATCHED_BYTES = 256;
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
  /** The stand-ins of device variables that the host has not written to, by address. */
  readonly #untouched = new Map<number, DeviceSymbol>();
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

  /** Returns the name of a device variable whose stand-in the host has written to. Each is returned once. */
  takeOverwritten(): string | undefined {
    for (const [address, symbol] of this.#untouched) {
      if (!this.#isZero(address, symbol) && this.#untouched.delete(address)) return symbol.name;
    }
    return undefined;
  }

  #isZero(address: number, { bytes }: DeviceSymbol): boolean {
    return this.#space.context.heap.bytesAt(address, Math.min(bytes, WATCHED_BYTES)).every((byte) => byte === 0);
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
      __cudaRegisterVar: (module: number, standIn: number, name: number) => {
        const symbol = loaded[module].symbols.get(text(name));
        if (!symbol) return;
        this.symbols.set(standIn >>> 0, symbol);
        // A managed variable has no stand-in, and that of a const variable may hold its value.
        if (symbol.pointer.kind === 'device memory' && this.#isZero(standIn >>> 0, symbol))
          this.#untouched.set(standIn >>> 0, symbol);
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
