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
  read(memory: DataView, address: number): number | Partial<Vector4>;
  write(memory: DataView, address: number, value: number | Vector4): void;
}

type Scalar = [
  get: (memory: DataView, at: number) => number,
  set: (memory: DataView, at: number, value: number) => void,
];

const U16: Scalar = [
  (memory, at) => memory.getUint16(at, true),
  (memory, at, value) => memory.setUint16(at, value, true),
];
const SCALARS: Record<Exclude<Component, 'packed'>, Scalar> = {
  u8: [(memory, at) => memory.getUint8(at), (memory, at, value) => memory.setUint8(at, value)],
  s8: [(memory, at) => memory.getInt8(at), (memory, at, value) => memory.setInt8(at, value)],
  u16: U16,
  f16: U16,
  s16: [(memory, at) => memory.getInt16(at, true), (memory, at, value) => memory.setInt16(at, value, true)],
  u32: [(memory, at) => memory.getUint32(at, true), (memory, at, value) => memory.setUint32(at, value, true)],
  s32: [(memory, at) => memory.getInt32(at, true), (memory, at, value) => memory.setInt32(at, value, true)],
  f32: [(memory, at) => memory.getFloat32(at, true), (memory, at, value) => memory.setFloat32(at, value, true)],
};

function accessType(format: FormatName): AccessType {
  const { component, channels, elementBytes: bytes } = FORMATS[format];
  const [get, set] = SCALARS[component as keyof typeof SCALARS];
  if (channels === 1) return { bytes, fields: [], read: get, write: set as AccessType['write'] };
  const step = bytes / channels;
  const fields = (['x', 'y', 'z', 'w'] as const).slice(0, channels);
  return {
    bytes,
    fields,
    read(memory, at) {
      const [x, y] = [get(memory, at), get(memory, at + step)];
      return channels === 2 ? { x, y } : { x, y, z: get(memory, at + 2 * step), w: get(memory, at + 3 * step) };
    },
    write(memory, at, value) {
      for (let channel = 0; channel < channels; channel++)
        set(memory, at + channel * step, (value as Vector4)[fields[channel]]);
    },
  };
}

/** Every type that a surface function takes, by each of its names. */
export const ACCESS_TYPES: ReadonlyMap<string, AccessType> = new Map(
  [...TYPE_NAMES]
    .filter(([, format]) => FORMATS[format].family === 'plain')
    .map(([name, format]) => [name, accessType(format)]),
);
