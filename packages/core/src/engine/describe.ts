import { Addressing, Component, TextureFlags, Shape, type Kernels } from '@subtexel/kernels';
import { hasManyLevels } from './sampler.js';
import type { TextureSource } from './source.js';

const SHAPES = { linear: Shape.Linear, '1D': Shape.Flat, '2D': Shape.Flat, '3D': Shape.Volume, cubemap: Shape.Cube };

/** The kernels' code for each kind of channel. */
export const COMPONENTS = {
  u8: Component.U8,
  s8: Component.S8,
  u16: Component.U16,
  s16: Component.S16,
  u32: Component.U32,
  s32: Component.S32,
  f16: Component.F16,
  f32: Component.F32,
  packed: Component.Packed,
};

const MODES = { wrap: Addressing.Wrap, clamp: Addressing.Clamp, mirror: Addressing.Mirror, border: Addressing.Border };

/** The hardware treats every larger `maxAnisotropy` as 16. Clamping also keeps the value within an int32. */
const MAX_ANISOTROPY = 16;

function textureFlagsOf(source: TextureSource): number {
  const { texel, settings, mipmapped } = source;
  return (
    (texel.normalized ? TextureFlags.NormalizedRead : 0) |
    (texel.srgb ? TextureFlags.Srgb : 0) |
    (texel.opaque ? TextureFlags.Opaque : 0) |
    (mipmapped ? TextureFlags.Mipmapped : 0) |
    (hasManyLevels(source) ? TextureFlags.ManyLevels : 0) |
    (mipmapped || source.layered || source.fineCoordinates ? TextureFlags.FineCoordinates : 0) |
    (settings.normalizedCoords ? TextureFlags.NormalizedCoords : 0) |
    (settings.linear ? TextureFlags.Linear : 0) |
    (settings.linearMips ? TextureFlags.LinearMips : 0) |
    (settings.seamless ? TextureFlags.Seamless : 0) |
    (settings.disableTrilinearOptimization ? TextureFlags.PlainTrilinear : 0)
  );
}

/** Writes the texture's description at `address`, in the layout that the WebAssembly code reads. */
export function describe(kernels: Kernels, address: number, source: TextureSource, scalarOnly: boolean): void {
  const { shape, layers, levels, texel, settings } = source;
  const component = COMPONENTS[texel.component];
  kernels.describeTexture(
    address,
    SHAPES[shape],
    layers,
    levels.length,
    component,
    texel.channels,
    textureFlagsOf(source) | (scalarOnly ? TextureFlags.ScalarOnly : 0),
  );

  const array = source.array ?? { ...levels[0], firstLevel: 0 };
  kernels.describeArray(address, array.width, array.height, array.depth, array.firstLevel);

  const [x, y, z] = settings.addressing.map((mode) => MODES[mode]);
  const anisotropy = Math.min(settings.maxAnisotropy, MAX_ANISOTROPY);
  kernels.describeSampler(address, x, y, z, anisotropy, settings.levelBias, settings.minLevel, settings.maxLevel);

  for (const [index, level] of levels.entries()) {
    const { width, height, depth, pitch, slicePitch } = level;
    kernels.describeLevel(address, index, level.address, width, height, depth, pitch, slicePitch);
  }
  for (let channel = 0; channel < texel.channels; channel++) {
    kernels.describeBorder(address, channel, settings.borderColor[channel]);
  }
}
