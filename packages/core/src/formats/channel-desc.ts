import type { ChannelFormatKind } from '../cuda/enums.js';
import { FORMATS, type FormatInfo, type FormatName } from './table.js';

/**
 * CUDA's `cudaChannelFormatDesc`. `x`, `y`, `z` and `w` are the bits of each channel, and `f` says how to interpret
 * them.
 */
export interface ChannelDesc<Format extends FormatName = FormatName> {
  x: number;
  y: number;
  z: number;
  w: number;
  f: ChannelFormatKind;
  /** Exists for the type checker only; it carries the format to arrays and textures. */
  readonly texelFormat?: Format;
}

const SCALAR_NAMES = {
  char: 'char1',
  'signed char': 'char1',
  uchar: 'uchar1',
  'unsigned char': 'uchar1',
  short: 'short1',
  ushort: 'ushort1',
  'unsigned short': 'ushort1',
  int: 'int1',
  uint: 'uint1',
  unsigned: 'uint1',
  'unsigned int': 'uint1',
  half: 'half1',
  float: 'float1',
} as const satisfies Record<string, FormatName>;

type PlainKind = `cudaChannelFormatKind${'Signed' | 'Unsigned' | 'Float' | 'None'}`;

/**
 * The `T` of `cudaCreateChannelDesc<T>()`, as a string: a format such as `'uchar4'`, a C type such as `'unsigned
 * short'`, or a channel kind that has only one format.
 */
export type TypeName = FormatName | keyof typeof SCALAR_NAMES | Exclude<ChannelFormatKind, PlainKind>;

/** The format that a type's name stands for. */
export type FormatOfType<Type extends TypeName> = Type extends FormatName
  ? Type
  : Type extends keyof typeof SCALAR_NAMES
    ? (typeof SCALAR_NAMES)[Type]
    : { [Name in FormatName]: (typeof FORMATS)[Name]['desc']['f'] extends Type ? Name : never }[FormatName];

interface PlainNames {
  cudaChannelFormatKindSigned: { 8: 'char'; 16: 'short'; 32: 'int' };
  cudaChannelFormatKindUnsigned: { 8: 'uchar'; 16: 'ushort'; 32: 'uint' };
  cudaChannelFormatKindFloat: { 8: never; 16: 'half'; 32: 'float' };
}

type ChannelsOfBits<Y, Z> = number extends Y | Z ? 1 | 2 | 4 : Y extends 0 ? 1 : Z extends 0 ? 2 : 4;

/** Infers the format from the literal types of the arguments of `cudaCreateChannelDesc(x, y, z, w, f)`. */
export type FormatOfBits<X, Y, Z, Kind extends ChannelFormatKind> = Kind extends keyof PlainNames
  ? `${PlainNames[Kind][X extends 8 | 16 | 32 ? X : 8 | 16 | 32]}${ChannelsOfBits<Y, Z>}`
  : Kind extends TypeName
    ? FormatOfType<Kind>
    : FormatName;

const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/** Every name of a type, with the format it stands for. */
export const TYPE_NAMES: ReadonlyMap<string, FormatName> = new Map<string, FormatName>([
  ...FORMAT_NAMES.map((name) => [name, name] as const),
  ...Object.entries(SCALAR_NAMES),
  ...FORMAT_NAMES.filter((name) => FORMATS[name].family !== 'plain').map(
    (name) => [FORMATS[name].desc.f, name] as const,
  ),
]);

/** Returns a format's entry in `FORMATS`, widened to `FormatInfo`. */
export function formatInfo(name: FormatName): FormatInfo {
  return FORMATS[name];
}

/** Returns a new channel descriptor for a format, such as `channelDescOf('float4')`. */
export function channelDescOf<Format extends FormatName>(name: Format): ChannelDesc<Format> {
  return { ...FORMATS[name].desc };
}

/** Whether two channel descriptors agree in every field. */
export function sameChannelDesc(a: ChannelDesc, b: Partial<ChannelDesc>): boolean {
  const { x = 0, y = 0, z = 0, w = 0, f = 'cudaChannelFormatKindSigned' } = b;
  return a.x === x && a.y === y && a.z === z && a.w === w && a.f === f;
}

/** Returns the name of the format that a channel descriptor describes, or `undefined` if CUDA has no such format. */
export function formatNameOf(desc: Partial<ChannelDesc>): FormatName | undefined {
  return FORMAT_NAMES.find((name) => sameChannelDesc(FORMATS[name].desc, desc));
}

/** Whether a format has the Signed or Unsigned kind. */
export function isInteger(name: FormatName): boolean {
  const { family, component } = formatInfo(name);
  return family === 'plain' && component !== 'f16' && component !== 'f32';
}

/** Whether a format's channels are 8- or 16-bit integers, which can be read as floats in [0, 1] or [−1, 1]. */
export function isNormalizable(name: FormatName): boolean {
  return ['u8', 's8', 'u16', 's16'].includes(FORMATS[name].component);
}
