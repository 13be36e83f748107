import type { AddressMode, FetchName, FilterMode, ReadMode } from '@subtexel/core';

/** A position or a direction in the plane. */
export type Point = readonly [number, number];

/** The kinds of memory that a texture can be placed in. `array` is a mipmapped array if there are several levels. */
export const RESOURCES = ['array', 'pitch2D', 'linear'] as const;
/** The types in which a built-in texture can store a channel. */
export const CHANNEL_TYPES = ['uchar', 'ushort', 'uint', 'half', 'float'] as const;
/** What the picture is of. */
export const QUANTITIES = ['hardware', 'ideal', 'difference'] as const;
/** How fetched values become colours: with alpha, without it, one channel in false colour, or grey with alpha. */
export const COLOURINGS = ['rgba', 'rgb', 'x', 'y', 'z', 'w', 'greyAlpha'] as const;
/** The names of the built-in textures. */
export const BUILT_IN_NAMES = [
  'numbers',
  'chart',
  'mips',
  'volume',
  'cubemap',
  'layers',
  'cubemaps',
  'signal',
  'signals',
] as const;

/** The name of a built-in texture. */
export type BuiltInName = (typeof BUILT_IN_NAMES)[number];
/** The type of one channel of a built-in texture. */
export type ChannelType = (typeof CHANNEL_TYPES)[number];

/** A `cudaTextureDesc` with every field present. */
export interface Sampler {
  addressMode: readonly [AddressMode, AddressMode, AddressMode];
  filterMode: FilterMode;
  readMode: ReadMode;
  sRGB: boolean;
  borderColor: readonly [number, number, number, number];
  normalizedCoords: boolean;
  maxAnisotropy: number;
  mipmapFilterMode: FilterMode;
  mipmapLevelBias: number;
  minMipmapLevelClamp: number;
  maxMipmapLevelClamp: number;
  disableTrilinearOptimization: boolean;
  seamlessCubemap: boolean;
}

/** The part of the texture's plane that is on screen. */
export interface View {
  centre: Point;
  /** Texels across the shorter side of the picture. */
  span: number;
  /** Degrees by which the texture is turned anticlockwise. */
  angle: number;
}

/**
 * Everything that the Explore page shows. Positions and lengths are in texels of level 0, whatever unit the fetch
 * takes, so that switching `normalizedCoords` changes the arguments and leaves the picture where it is.
 */
export interface Setup extends Sampler, View {
  texture: BuiltInName;
  /** The name of the user's file. While it is not empty, the file stands in for `texture` and `channelType`. */
  file: string;
  /** The frame that is read, if the file is a time series. */
  frame: number;
  channelType: ChannelType;
  resource: (typeof RESOURCES)[number];
  fetch: FetchName;
  /** The z of the plane through a volume. */
  slice: number;
  /** The cube face whose plane is shown. */
  face: number;
  layer: number;
  level: number;
  comp: number;
  dPdx: Point;
  dPdy: Point;
  /** The point under inspection. */
  probe: Point;
  quantity: (typeof QUANTITIES)[number];
  colouring: (typeof COLOURINGS)[number];
  /** The values at the dark and the bright end of the picture. Equal ends mean that the data decides. */
  range: Point;
}

/** The descriptor that `memset` leaves. */
export const ZERO_SAMPLER: Sampler = {
  addressMode: ['cudaAddressModeWrap', 'cudaAddressModeWrap', 'cudaAddressModeWrap'],
  filterMode: 'cudaFilterModePoint',
  readMode: 'cudaReadModeElementType',
  sRGB: false,
  borderColor: [0, 0, 0, 0],
  normalizedCoords: false,
  maxAnisotropy: 0,
  mipmapFilterMode: 'cudaFilterModePoint',
  mipmapLevelBias: 0,
  minMipmapLevelClamp: 0,
  maxMipmapLevelClamp: 0,
  disableTrilinearOptimization: false,
  seamlessCubemap: false,
};

/** What a link means by leaving a field out. Links depend on these values for good; presets are the ones to tune. */
export const BLANK_SETUP: Setup = {
  texture: 'numbers',
  file: '',
  frame: 0,
  channelType: 'float',
  resource: 'array',
  fetch: 'tex2D',
  ...ZERO_SAMPLER,
  slice: 0.5,
  face: 0,
  layer: 0,
  level: 0,
  comp: 0,
  dPdx: [1, 0],
  dPdy: [0, 1],
  centre: [2, 2],
  span: 6,
  angle: 0,
  probe: [0.5, 0.5],
  quantity: 'hardware',
  colouring: 'rgba',
  range: [0, 0],
};

/** Compares two values of a set-up's field. */
export function sameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The set-up's `cudaTextureDesc`, without the fields that are zero. */
export function texDescOf(setup: Setup): Partial<Sampler> {
  const fields = Object.keys(ZERO_SAMPLER) as (keyof Sampler)[];
  const used = fields.filter((field) => !sameValue(setup[field], ZERO_SAMPLER[field]));
  return Object.fromEntries(used.map((field) => [field, setup[field]]));
}

/** The same address mode on all three axes. */
export function everyAxis(mode: AddressMode): Sampler['addressMode'] {
  return [mode, mode, mode];
}

/** An enum value without its prefix: `cudaFilterModeLinear` gives `Linear`. */
export function shortName(value: string): string {
  return value.replace(/^cuda\w+?Mode/, '');
}
