import {
  FETCHES,
  isNormalizable,
  type AddressMode,
  type FetchName,
  type FilterMode,
  type TextureDesc,
} from '@subtexel/core';
import { choice, integer, number, numbers, text, toggle, type Flag, type FlagValues } from '../shell/flags.js';
import { readsIntegers, type Format } from './host.js';

const FILTERS = { point: 'cudaFilterModePoint', linear: 'cudaFilterModeLinear' } as const;
const READS = { element: 'cudaReadModeElementType', normalized: 'cudaReadModeNormalizedFloat' } as const;
const ADDRESSING = {
  wrap: 'cudaAddressModeWrap',
  clamp: 'cudaAddressModeClamp',
  mirror: 'cudaAddressModeMirror',
  border: 'cudaAddressModeBorder',
} as const;

/** A choice among short words for the values of a CUDA enum. */
function enumFlag<Value>(values: Readonly<Record<string, Value>>, help: string, value?: string): Flag<Value> {
  const flag = choice(Object.keys(values), help, value);
  return { ...flag, parse: (given, name) => values[flag.parse(given, name)] };
}

const oneAddressMode = enumFlag(ADDRESSING, 'wrap, clamp (default), mirror or border; x,y,z for one an axis', 'MODE');

/** One mode for each axis; the last one given stands for the rest. */
const address: Flag<AddressMode[]> = {
  ...oneAddressMode,
  parse: (given, name) => {
    const modes = given.split(',').map((word) => oneAddressMode.parse(word, name));
    return [0, 1, 2].map((axis) => modes[axis] ?? modes[modes.length - 1]);
  },
};

/** The flags that describe the texture object. */
export const SAMPLER_FLAGS = {
  filter: enumFlag(FILTERS, 'default linear, or point where the texture returns integers'),
  address,
  normalized: toggle('coordinates run from 0 to 1, not in texels'),
  srgb: toggle('decode 8-bit texels from sRGB before filtering'),
  read: enumFlag(READS, 'element, or normalized (the default for 8 and 16 bits)', 'MODE'),
  precision: choice(
    ['hardware', 'float32', 'float64'],
    "hardware (default, the GPU's bits), float32 or float64",
    'KIND',
  ),
  border: numbers('R,G,B,A', 'the border colour; implies --address border', [1, 2, 3, 4]),
  'mip-filter': enumFlag(FILTERS, 'between mip levels (default: as --filter)'),
  anisotropy: integer('N', 'maxAnisotropy', 0, 16),
  seamless: toggle("filter across a cubemap's edges"),
  desc: text('FILE', 'a JSON descriptor; the flags above override it'),
};

/** The filters of a command that makes a picture, which are not all a GPU's. */
export const PICTURE_FILTER_FLAG = enumFlag(
  { ...FILTERS, cubic: 'cubic' } as const,
  'default linear; cubic is the Catmull-Rom spline',
);

/** The values of `SAMPLER_FLAGS`. */
export type SamplerFlags = FlagValues<typeof SAMPLER_FLAGS>;

/** Arguments that are the same for every fetch. */
export const CONSTANT_FLAGS = {
  layer: integer('N', 'the layer of a layered texture', -(2 ** 31)),
  level: number('L', 'the mip level; may be a fraction'),
  comp: integer('N', 'gather this channel (tex2Dgather)', 0, 3),
};

/** Chooses the fetch function. */
export const FETCH_FLAG = choice(
  Object.keys(FETCHES) as FetchName[],
  'the fetch function, such as tex2DLod (default: by the texture and the arguments)',
  'NAME',
);

/** What a batch needs to know besides the texture. */
export interface Arithmetic {
  precision?: SamplerFlags['precision'];
  filterMode?: FilterMode;
}

/** A descriptor that CUDA accepts for this format, with a linear filter wherever it can have one. */
export function defaultTexDesc(format: Format, levels: number, flags: Partial<SamplerFlags> = {}): TextureDesc {
  const readMode = flags.read ?? (isNormalizable(format.name) ? READS.normalized : READS.element);
  const returnsIntegers = readsIntegers(format, readMode);
  const filterMode = flags.filter ?? (returnsIntegers ? FILTERS.point : FILTERS.linear);
  const mips = {
    normalizedCoords: true,
    mipmapFilterMode: returnsIntegers ? FILTERS.point : filterMode,
    maxMipmapLevelClamp: levels - 1,
  };
  const mode = flags.border ? ADDRESSING.border : ADDRESSING.clamp;
  return { addressMode: [mode, mode, mode], filterMode, readMode, sRGB: format.srgb, ...(levels > 1 && mips) };
}

/** Lays the flags over a descriptor. */
export function applyFlags(
  base: TextureDesc,
  format: Format,
  flags: Partial<SamplerFlags>,
): { texDesc: TextureDesc; arithmetic: Arithmetic } {
  const given: TextureDesc = {
    addressMode: flags.address,
    filterMode: flags.filter,
    readMode: flags.read,
    sRGB: flags.srgb,
    normalizedCoords: flags.normalized,
    borderColor: flags.border && [0, 1, 2, 3].map((channel) => flags.border?.[channel] ?? 0),
    mipmapFilterMode: flags['mip-filter'],
    maxAnisotropy: flags.anisotropy,
    seamlessCubemap: flags.seamless,
  };
  const texDesc = { ...base, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
  const { precision = 'hardware' } = flags;

  // CUDA refuses to filter integers, but the other precisions can, through the batch's own filter mode.
  const filtersIntegers = readsIntegers(format, texDesc.readMode) && texDesc.filterMode === FILTERS.linear;
  return filtersIntegers && precision !== 'hardware'
    ? { texDesc: { ...texDesc, filterMode: FILTERS.point }, arithmetic: { precision, filterMode: FILTERS.linear } }
    : { texDesc, arithmetic: { precision } };
}
