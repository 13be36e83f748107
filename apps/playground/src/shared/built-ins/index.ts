import { cudaArrayCubemap, cudaArrayLayered, type Extent } from '@subtexel/core';
import { type Colour, shade } from '../palettes.js';
import { type BuiltInName, type ChannelType, everyAxis, type Setup } from '../setup.js';
import { arrayShape, type TextureInfo } from '../shape.js';
import { card, gyroidDensity, skyFace, testChart } from './pictures.js';

/** A texel to be painted: its indices, and its centre as 0…1 on each axis. */
export interface Site {
  x: number;
  y: number;
  z: number;
  u: number;
  v: number;
  w: number;
  level: number;
}

/** A texture made in code. */
export type BuiltIn = {
  label: string;
  extent: Extent;
  flags?: number;
  levels?: number;
  /** What shows it at its best. */
  preset: Partial<Setup>;
} & (
  | {
      /** One channel, stored as it is in every type. */
      number(site: Site): number;
    }
  | {
      /** Four channels, scaled to the range of the type. */
      colour(site: Site): Colour;
    }
);

const NUMBERS = [1, 5, 9, 3, 12, 2, 14, 7, 6, 16, 4, 11, 10, 8, 13, 15];
const SIGNAL = [2, 9, 4, 16, 12, 1, 7, 13];

/** The built-in textures. Links name them, so their texels must not change. */
export const BUILT_INS: Record<BuiltInName, BuiltIn> = {
  numbers: {
    label: '4×4 numbers',
    extent: { width: 4, height: 4, depth: 0 },
    number: ({ x, y }) => NUMBERS[4 * y + x],
    preset: { addressMode: everyAxis('cudaAddressModeClamp'), span: 5.6, probe: [1.9, 2.25] },
  },
  chart: {
    label: 'Test chart',
    extent: { width: 256, height: 256, depth: 0 },
    colour: ({ u, v }) => testChart(u, v),
    preset: { addressMode: everyAxis('cudaAddressModeMirror'), normalizedCoords: true, span: 420, angle: 12 },
  },
  mips: {
    label: 'Mip chain',
    extent: { width: 128, height: 128, depth: 0 },
    levels: 8,
    colour: ({ u, v, level }) => card(level, u, v),
    preset: { normalizedCoords: true, mipmapFilterMode: 'cudaFilterModeLinear', maxMipmapLevelClamp: 7, level: 2.25 },
  },
  volume: {
    label: 'Volume',
    extent: { width: 64, height: 64, depth: 64 },
    colour: ({ u, v, w }) => shade('sea', gyroidDensity(u, v, w)),
    preset: { addressMode: everyAxis('cudaAddressModeClamp'), slice: 27.25 },
  },
  cubemap: {
    label: 'Cubemap',
    extent: { width: 64, height: 64, depth: 6 },
    flags: cudaArrayCubemap,
    colour: ({ u, v, z }) => skyFace(z, 0, u, v),
    preset: { addressMode: everyAxis('cudaAddressModeClamp'), seamlessCubemap: true, face: 4, span: 150 },
  },
  layers: {
    label: 'Layers',
    extent: { width: 32, height: 32, depth: 6 },
    flags: cudaArrayLayered,
    colour: ({ u, v, z }) => card(z, u, v),
    preset: { addressMode: everyAxis('cudaAddressModeClamp'), layer: 2 },
  },
  cubemaps: {
    label: 'Layered cubemap',
    extent: { width: 32, height: 32, depth: 18 },
    flags: cudaArrayCubemap | cudaArrayLayered,
    colour: ({ u, v, z }) => skyFace(z % 6, Math.floor(z / 6) / 3, u, v),
    preset: { addressMode: everyAxis('cudaAddressModeClamp'), seamlessCubemap: true, layer: 1, span: 75 },
  },
  signal: {
    label: '1D signal',
    extent: { width: 8, height: 0, depth: 0 },
    number: ({ x }) => SIGNAL[x],
    preset: { addressMode: everyAxis('cudaAddressModeClamp') },
  },
  signals: {
    label: 'Layered 1D signals',
    extent: { width: 8, height: 0, depth: 4 },
    flags: cudaArrayLayered,
    number: ({ x, z }) => SIGNAL[(x + 3 * z) % 8] + z,
    preset: { addressMode: everyAxis('cudaAddressModeClamp'), layer: 1 },
  },
};

/** The format and shape of a built-in texture. */
export function builtInInfo(builtIn: BuiltIn, type: ChannelType): TextureInfo {
  const { extent, flags, levels } = builtIn;
  return { format: `${type}${'colour' in builtIn ? 4 : 1}`, shape: arrayShape(extent, flags, levels) };
}
