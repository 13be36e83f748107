import type { ChannelCount, Component } from './component.js';

/** A block-compression scheme; a trailing `s` means signed. */
export type Codec = 'bc1' | 'bc2' | 'bc3' | 'bc4' | 'bc4s' | 'bc5' | 'bc5s' | 'bc6h' | 'bc6hs' | 'bc7';

/** One texel format. */
export interface FormatInfo<Kind extends string = string, C = Component, Channels = ChannelCount> {
  /** The channel descriptor of this format. */
  readonly desc: Readonly<{ x: number; y: number; z: number; w: number; f: `cudaChannelFormatKind${Kind}` }>;
  /**
   * `plain` formats have the Signed, Unsigned or Float kind, and `normalized` ones a Normalized kind. `packed` is
   * 10-10-10-2, and `compressed` is BC1 to BC7. `planar` is NV12, which no array can hold.
   */
  readonly family: 'plain' | 'normalized' | 'packed' | 'compressed' | 'planar';
  /** The type of one stored channel. For a compressed format, it is the type after decoding. */
  readonly component: C;
  /** How many values a fetch returns. */
  readonly channels: Channels;
  /** Bytes of one texel, or of one block of a compressed format. */
  readonly elementBytes: number;
  /** The width and height of one element in texels: 4 for a compressed format, and otherwise 1. */
  readonly blockSize: 1 | 4;
  /** The block compression scheme, if the format is compressed. */
  readonly codec?: Codec;
  /** Whether CUDA requires `sRGB` to be set in the texture descriptor for this format. */
  readonly srgb: boolean;
}

/**
 * The typed array that holds each type of channel (or a whole packed texel) on the host. Halves are held as their bits.
 */
export const COMPONENT_ARRAYS = {
  u8: Uint8Array,
  s8: Int8Array,
  u16: Uint16Array,
  s16: Int16Array,
  u32: Uint32Array,
  s32: Int32Array,
  f16: Uint16Array,
  f32: Float32Array,
  packed: Uint32Array,
} as const satisfies Record<Component, unknown>;

function descOf<Kind extends string>(kind: Kind, bits: number, channels: number): FormatInfo<Kind>['desc'] {
  const [x, y, z, w] = [0, 1, 2, 3].map((channel) => (channel < channels ? bits : 0));
  return { x, y, z, w, f: `cudaChannelFormatKind${kind}` };
}

function plain<Kind extends string, C extends Component, Channels extends ChannelCount>(
  kind: Kind,
  component: C,
  channels: Channels,
): FormatInfo<Kind, C, Channels> {
  const bytes = COMPONENT_ARRAYS[component].BYTES_PER_ELEMENT;
  const desc = descOf(kind, 8 * bytes, channels);
  return { desc, family: 'plain', component, channels, elementBytes: bytes * channels, blockSize: 1, srgb: false };
}

const normalized: typeof plain = (...row) => ({ ...plain(...row), family: 'normalized' });

function compressed<Kind extends string, C extends Component, Channels extends ChannelCount>(
  kind: Kind,
  codec: Codec,
  elementBytes: number,
  component: C,
  channels: Channels,
): FormatInfo<Kind, C, Channels> {
  // CUDA describes BC6H as three halves, and every other scheme as bytes, whatever it decodes to.
  const desc = component === 'f16' ? descOf(kind, 16, 3) : descOf(kind, 8, channels);
  const srgb = kind.endsWith('SRGB');
  return { desc, family: 'compressed', component, channels, elementBytes, blockSize: 4, codec, srgb };
}

/** Every texel format, in the order of `cudaChannelFormatKind`. Types, checks and tests derive from this table. */
export const FORMATS = {
  char1: plain('Signed', 's8', 1),
  char2: plain('Signed', 's8', 2),
  char4: plain('Signed', 's8', 4),
  short1: plain('Signed', 's16', 1),
  short2: plain('Signed', 's16', 2),
  short4: plain('Signed', 's16', 4),
  int1: plain('Signed', 's32', 1),
  int2: plain('Signed', 's32', 2),
  int4: plain('Signed', 's32', 4),
  uchar1: plain('Unsigned', 'u8', 1),
  uchar2: plain('Unsigned', 'u8', 2),
  uchar4: plain('Unsigned', 'u8', 4),
  ushort1: plain('Unsigned', 'u16', 1),
  ushort2: plain('Unsigned', 'u16', 2),
  ushort4: plain('Unsigned', 'u16', 4),
  uint1: plain('Unsigned', 'u32', 1),
  uint2: plain('Unsigned', 'u32', 2),
  uint4: plain('Unsigned', 'u32', 4),
  half1: plain('Float', 'f16', 1),
  half2: plain('Float', 'f16', 2),
  half4: plain('Float', 'f16', 4),
  float1: plain('Float', 'f32', 1),
  float2: plain('Float', 'f32', 2),
  float4: plain('Float', 'f32', 4),
  nv12: { ...plain('NV12', 'u8', 4), desc: descOf('NV12', 8, 3), family: 'planar' },
  unorm8x1: normalized('UnsignedNormalized8X1', 'u8', 1),
  unorm8x2: normalized('UnsignedNormalized8X2', 'u8', 2),
  unorm8x4: normalized('UnsignedNormalized8X4', 'u8', 4),
  unorm16x1: normalized('UnsignedNormalized16X1', 'u16', 1),
  unorm16x2: normalized('UnsignedNormalized16X2', 'u16', 2),
  unorm16x4: normalized('UnsignedNormalized16X4', 'u16', 4),
  snorm8x1: normalized('SignedNormalized8X1', 's8', 1),
  snorm8x2: normalized('SignedNormalized8X2', 's8', 2),
  snorm8x4: normalized('SignedNormalized8X4', 's8', 4),
  snorm16x1: normalized('SignedNormalized16X1', 's16', 1),
  snorm16x2: normalized('SignedNormalized16X2', 's16', 2),
  snorm16x4: normalized('SignedNormalized16X4', 's16', 4),
  bc1: compressed('UnsignedBlockCompressed1', 'bc1', 8, 'u8', 4),
  bc1srgb: compressed('UnsignedBlockCompressed1SRGB', 'bc1', 8, 'u8', 4),
  bc2: compressed('UnsignedBlockCompressed2', 'bc2', 16, 'u8', 4),
  bc2srgb: compressed('UnsignedBlockCompressed2SRGB', 'bc2', 16, 'u8', 4),
  bc3: compressed('UnsignedBlockCompressed3', 'bc3', 16, 'u8', 4),
  bc3srgb: compressed('UnsignedBlockCompressed3SRGB', 'bc3', 16, 'u8', 4),
  bc4: compressed('UnsignedBlockCompressed4', 'bc4', 8, 'u16', 1),
  bc4s: compressed('SignedBlockCompressed4', 'bc4s', 8, 's16', 1),
  bc5: compressed('UnsignedBlockCompressed5', 'bc5', 16, 'u16', 2),
  bc5s: compressed('SignedBlockCompressed5', 'bc5s', 16, 's16', 2),
  bc6h: compressed('UnsignedBlockCompressed6H', 'bc6h', 16, 'f16', 4),
  bc6hs: compressed('SignedBlockCompressed6H', 'bc6hs', 16, 'f16', 4),
  bc7: compressed('UnsignedBlockCompressed7', 'bc7', 16, 'u8', 4),
  bc7srgb: compressed('UnsignedBlockCompressed7SRGB', 'bc7', 16, 'u8', 4),
  unorm1010102: {
    ...plain('UnsignedNormalized1010102', 'packed', 4),
    desc: { x: 10, y: 10, z: 10, w: 2, f: 'cudaChannelFormatKindUnsignedNormalized1010102' },
    family: 'packed',
    elementBytes: 4,
  },
} as const satisfies Record<string, FormatInfo>;

/** The name of a texel format. */
export type FormatName = keyof typeof FORMATS;
