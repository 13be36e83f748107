import type { Vector4 } from '../cuda/texel-types.js';
import { TYPE_NAMES } from '../formats/channel-desc.js';
import type { Component } from '../formats/component.js';
import { FORMATS, type FormatName } from '../formats/table.js';

/**
 * How the surface functions read and write a value of one type. Nothing is converted, and a half is passed as its bits.
 */
export interface AccessType {
  readonly bytes: number;
  /** The fields of a vector type. A scalar type has none. */
  readonly fields: readonly (keyof Vector4)[];
  /** The JavaScript type of each channel. 64-bit integers are bigints. */
  readonly channelType: 'number' | 'bigint';
  /** Whether a channel is stored unchanged, apart from the rounding of a float. */
  holds(channel: never): boolean;
  read(memory: DataView, address: number): unknown;
  write(memory: DataView, address: number, value: never): void;
}

type Scalar<Value = number> = [
  get: (memory: DataView, at: number) => Value,
  set: (memory: DataView, at: number, value: Value) => void,
  holds: (value: Value) => boolean,
];

const always = () => true;
const U16: Scalar = [
  (memory, at) => memory.getUint16(at, true),
  (memory, at, value) => memory.setUint16(at, value, true),
  (value) => (value & 0xffff) === value,
];
const SCALARS: Record<Exclude<Component, 'packed'>, Scalar> = {
  u8: [
    (memory, at) => memory.getUint8(at),
    (memory, at, value) => memory.setUint8(at, value),
    (value) => (value & 0xff) === value,
  ],
  s8: [
    (memory, at) => memory.getInt8(at),
    (memory, at, value) => memory.setInt8(at, value),
    (value) => (value << 24) >> 24 === value,
  ],
  u16: U16,
  f16: U16,
  s16: [
    (memory, at) => memory.getInt16(at, true),
    (memory, at, value) => memory.setInt16(at, value, true),
    (value) => (value << 16) >> 16 === value,
  ],
  u32: [
    (memory, at) => memory.getUint32(at, true),
    (memory, at, value) => memory.setUint32(at, value, true),
    (value) => value >>> 0 === value,
  ],
  s32: [
    (memory, at) => memory.getInt32(at, true),
    (memory, at, value) => memory.setInt32(at, value, true),
    (value) => (value | 0) === value,
  ],
  f32: [(memory, at) => memory.getFloat32(at, true), (memory, at, value) => memory.setFloat32(at, value, true), always],
};
const S64: Scalar<bigint> = [
  (memory, at) => memory.getBigInt64(at, true),
  (memory, at, value) => memory.setBigInt64(at, value, true),
  (value) => BigInt.asIntN(64, value) === value,
];
const U64: Scalar<bigint> = [
  (memory, at) => memory.getBigUint64(at, true),
  (memory, at, value) => memory.setBigUint64(at, value, true),
  (value) => BigInt.asUintN(64, value) === value,
];

function accessType<Value>([get, set, holds]: Scalar<Value>, channels: number, bytes: number): AccessType {
  const channelType = bytes / channels === 8 ? 'bigint' : 'number';
  if (channels === 1) return { bytes, fields: [], channelType, holds, read: get, write: set };
  const step = bytes / channels;
  const fields = (['x', 'y', 'z', 'w'] as const).slice(0, channels);
  return {
    bytes,
    fields,
    channelType,
    holds,
    read(memory, at) {
      const [x, y] = [get(memory, at), get(memory, at + step)];
      return channels === 2 ? { x, y } : { x, y, z: get(memory, at + 2 * step), w: get(memory, at + 3 * step) };
    },
    write(memory, at, value: Record<keyof Vector4, Value>) {
      for (let channel = 0; channel < channels; channel++) set(memory, at + channel * step, value[fields[channel]]);
    },
  };
}

function accessTypeOf(format: FormatName): AccessType {
  const { component, channels, elementBytes } = FORMATS[format];
  return accessType(SCALARS[component as keyof typeof SCALARS], channels, elementBytes);
}

/** The 64-bit integer types. No texel format has them, but a surface can be accessed as any type of the right size. */
const WIDE_TYPES = {
  'long long': accessType(S64, 1, 8),
  longlong1: accessType(S64, 1, 8),
  longlong2: accessType(S64, 2, 16),
  'unsigned long long': accessType(U64, 1, 8),
  ulonglong1: accessType(U64, 1, 8),
  ulonglong2: accessType(U64, 2, 16),
};

/** The name of a 64-bit integer type that the surface functions take. */
export type WideTypeName = keyof typeof WIDE_TYPES;

/** Every type that a surface function takes, by each of its names. */
export const ACCESS_TYPES: ReadonlyMap<string, AccessType> = new Map([
  ...[...TYPE_NAMES]
    .filter(([, format]) => FORMATS[format].family === 'plain')
    .map(([name, format]) => [name, accessTypeOf(format)] as const),
  ...Object.entries(WIDE_TYPES),
]);
