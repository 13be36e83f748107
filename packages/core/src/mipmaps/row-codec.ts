import type { TypedArray } from '../cuda/descriptors.js';
import { fromHalf, toHalf } from '../formats/half.js';
import { linearToSrgb, srgbToLinear } from '../formats/srgb.js';
import type { FormatInfo } from '../formats/table.js';

/** A row of texels as the array of its format's component. */
export type StoredRow = Exclude<TypedArray, BigInt64Array | BigUint64Array>;

/** Converts a row of texels to and from values that can be averaged, channels interleaved. */
export interface RowCodec {
  decode(stored: StoredRow, values: Float64Array): void;
  encode(values: Float64Array, stored: StoredRow): void;
}

type Convert = (value: number, index: number) => number;

function byValue(decode: Convert, encode: Convert): RowCodec {
  return {
    decode(stored, values) {
      for (let i = 0; i < stored.length; i++) values[i] = decode(stored[i], i);
    },
    encode(values, stored) {
      for (let i = 0; i < stored.length; i++) stored[i] = encode(values[i], i);
    },
  };
}

const FLOATS: RowCodec = {
  decode: (stored, values) => values.set(stored),
  encode: (values, stored) => stored.set(values),
};

const INTEGERS: RowCodec = {
  decode: FLOATS.decode,
  encode(values, stored) {
    for (let i = 0; i < stored.length; i++) stored[i] = Math.round(values[i]);
  },
};

const PACKED: RowCodec = {
  decode(stored, values) {
    for (let i = 0; i < values.length; i++) values[i] = (stored[i >> 2] >>> (10 * (i & 3))) & 1023;
  },
  encode(values, stored) {
    stored.fill(0);
    for (let i = 0; i < values.length; i++) stored[i >> 2] |= Math.round(values[i]) << (10 * (i & 3));
  },
};

/**
 * Converts sRGB bytes to linear light and back. As in a fetch, the curve applies to x, y and z of a four-channel texel,
 * and otherwise to x alone.
 */
function srgbCodec(channels: number): RowCodec {
  const linear = Float64Array.from({ length: 256 }, (_, code) => srgbToLinear(code / 255));
  const hasCurve = (index: number) => index % channels < (channels === 4 ? 3 : 1);
  return byValue(
    (code, index) => (hasCurve(index) ? linear[code] : code),
    (value, index) => Math.round(hasCurve(index) ? 255 * linearToSrgb(value) : value),
  );
}

/** The codec of an uncompressed format. As in a fetch, `sRGB` matters only to unsigned 8-bit texels. */
export function rowCodecOf({ component, channels }: FormatInfo, sRGB: boolean): RowCodec {
  if (component === 'u8' && sRGB) return srgbCodec(channels);
  if (component === 'f16') return byValue(fromHalf, toHalf);
  if (component === 'packed') return PACKED;
  return component === 'f32' ? FLOATS : INTEGERS;
}
