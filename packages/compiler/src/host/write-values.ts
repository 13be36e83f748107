import { Handle, Pointer } from '@subtexel/core/internal';
import { ENUMS } from '../headers/enums.js';
import { layoutOf, sizeOf } from '../headers/layout.js';
import { STRUCTS } from '../headers/structs.js';
import type { AddressSpace } from './address-space.js';
import type { Fields } from './read-values.js';

function toWord(space: AddressSpace, type: string, value: unknown): number {
  if (value instanceof Pointer) return space.give(value);
  if (value instanceof Handle) return space.numberOf(value);
  if (ArrayBuffer.isView(value)) return value.byteOffset;
  if (typeof value === 'string') return ENUMS[type][value];
  // A size past 4 GiB does not fit a 32-bit size_t.
  return Math.min(Number(value ?? 0), 2 ** 32 - 1);
}

/** Puts the fields of core's flat `cudaResourceDesc` back into the member of the union that `resType` selects. */
function nestResourceDesc({ resType, ...fields }: Fields): Fields {
  const member = layoutOf('__cudaResource').fields[ENUMS.cudaResourceType[resType as string]];
  return { resType, res: { [member.name]: fields } };
}

function writeStruct(space: AddressSpace, type: string, address: number, fields: Fields): void {
  const layout = layoutOf(type);
  space.context.heap.bytesAt(address, layout.bytes).fill(0);
  for (const { type: fieldType, name, offset, length } of layout.fields) {
    const value = fields[name];
    if (value === undefined) continue;
    const list = typeof value === 'string' ? new TextEncoder().encode(value) : (value as number[]);
    const elements = length ? Array.from(list).slice(0, length) : [value];
    elements.forEach((element, index) =>
      writeValue(space, fieldType, address + offset + index * sizeOf(fieldType), element),
    );
  }
}

/** Stores one of core's results in host memory as a C value. A field that the result lacks is zero. */
export function writeValue(space: AddressSpace, type: string, address: number, value: unknown): void {
  const { view } = space;
  if (type === 'cudaResourceDesc') writeStruct(space, type, address, nestResourceDesc(value as Fields));
  else if (type === 'cudaUUID_t') writeStruct(space, type, address, { bytes: value });
  else if (type in STRUCTS) writeStruct(space, type, address, value as Fields);
  else if (sizeOf(type) === 8) view.setBigUint64(address, BigInt(Number(value)), true);
  else if (type === 'float') view.setFloat32(address, value as number, true);
  else if (type === 'char') view.setInt8(address, value as number);
  else view.setUint32(address, toWord(space, type, value), true);
}
