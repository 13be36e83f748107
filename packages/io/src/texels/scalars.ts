import { COMPONENT_ARRAYS, fromHalf } from '@subtexel/core';
import type { OwnBytes } from '../bytes/bytes.js';

/**
 * The kinds of number that files hold, by their NumPy names. `code` is the letter in a NumPy type, and `cuda` starts
 * the names of the CUDA formats that hold the type. The 64-bit types have none, so they have a `narrow` type.
 */
export const SCALARS = {
  uint8: { code: 'u', array: COMPONENT_ARRAYS.u8, cuda: 'uchar', opaqueBits: 0xff },
  int8: { code: 'i', array: COMPONENT_ARRAYS.s8, cuda: 'char', opaqueBits: 0x7f },
  uint16: { code: 'u', array: COMPONENT_ARRAYS.u16, cuda: 'ushort', opaqueBits: 0xffff },
  int16: { code: 'i', array: COMPONENT_ARRAYS.s16, cuda: 'short', opaqueBits: 0x7fff },
  uint32: { code: 'u', array: COMPONENT_ARRAYS.u32, cuda: 'uint', opaqueBits: 0xffff_ffff },
  int32: { code: 'i', array: COMPONENT_ARRAYS.s32, cuda: 'int', opaqueBits: 0x7fff_ffff },
  float16: { code: 'f', array: COMPONENT_ARRAYS.f16, cuda: 'half', opaqueBits: 0x3c00 },
  float32: { code: 'f', array: COMPONENT_ARRAYS.f32, cuda: 'float', opaqueBits: 0x3f80_0000 },
  uint64: { code: 'u', array: BigUint64Array, narrow: 'uint32' },
  int64: { code: 'i', array: BigInt64Array, narrow: 'int32' },
  float64: { code: 'f', array: Float64Array, narrow: 'float32' },
} as const;

/** A kind of number that a file may hold. */
export type ScalarType = keyof typeof SCALARS;

/** The scalar types that CUDA lacks. */
export type WideType = Extract<ScalarType, `${string}64`>;

/** The scalar types that a CUDA texel can have. */
export type TexelType = Exclude<ScalarType, WideType>;

/** Every scalar type. */
export const SCALAR_TYPES = Object.keys(SCALARS) as ScalarType[];

/** Whether CUDA lacks the type. */
export function isWide(type: ScalarType): type is WideType {
  return 'narrow' in SCALARS[type];
}

/** Bytes of one value. */
export function sizeOf(type: ScalarType): number {
  return SCALARS[type].array.BYTES_PER_ELEMENT;
}

/** The unsigned (`u`), signed (`i`) or float (`f`) type of so many bytes, if there is one. */
export function scalarOf(code: string, bytes: number): ScalarType | undefined {
  return SCALAR_TYPES.find((type) => SCALARS[type].code === code && sizeOf(type) === bytes);
}

/** Aligned bytes as values of a type, on the same memory. Halves stay bits. */
export function valuesOf<Type extends ScalarType>(bytes: OwnBytes, type: Type) {
  const values = new SCALARS[type].array(bytes.buffer, bytes.byteOffset, bytes.length / sizeOf(type));
  return values as InstanceType<(typeof SCALARS)[Type]['array']>;
}

/** Aligned bytes as unsigned integers of `size` bytes. Copies made through them keep even a NaN's payload. */
export function bitsOf(bytes: OwnBytes, size: number): Uint8Array | Uint16Array | Uint32Array {
  return valuesOf(bytes, size === 1 ? 'uint8' : size === 2 ? 'uint16' : 'uint32');
}

/** The numbers that aligned, little-endian bytes stand for. */
export function numbersOf(bytes: OwnBytes, type: ScalarType): Float64Array {
  if (type === 'float64') return valuesOf(bytes, type);
  if (type === 'int64' || type === 'uint64') return Float64Array.from(valuesOf(bytes, type), Number);
  const numbers = new Float64Array(valuesOf(bytes, type));
  return type === 'float16' ? numbers.map(fromHalf) : numbers;
}
