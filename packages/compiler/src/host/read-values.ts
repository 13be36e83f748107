import { ENUMS } from '../headers/enums.js';
import { layoutOf, sizeOf } from '../headers/layout.js';
import { HANDLES, STRUCTS } from '../headers/structs.js';
import { UNSET, type AddressSpace } from './address-space.js';

/** A struct as core takes it. */
export type Fields = Record<string, unknown>;

/** The numbers of the default streams, which core takes as they are. */
const LAST_DEFAULT_STREAM = 2;

const ENUM_NAMES = new Map(
  Object.entries(ENUMS).map(([type, values]) => [
    type,
    new Map(Object.entries(values).map(([name, value]) => [value, name])),
  ]),
);

/** Converts the arguments of one call from C to the values that core takes, and notes what is wrong with them. */
export class ValueReader {
  /** The first pointer or handle that leads to nothing. Core gets a stand-in, and decides the status. */
  stray: { name: string; address: number } | undefined;
  readonly #space: AddressSpace;
  readonly #overrun: boolean;
  #unset: string[] | undefined;

  /** With `overrun`, a host pointer reaches past the end of its block. */
  constructor(space: AddressSpace, overrun = false) {
    this.#space = space;
    this.#overrun = overrun;
  }

  /** Converts a value that takes one 32-bit word. An enum becomes its name, or stays a number if it has none. */
  fromWord(type: string, word: number, name: string): unknown {
    const address = word >>> 0;
    if (type.endsWith('void *')) return this.#pointer(address, name);
    if (type in HANDLES) return this.#handle(address, name);
    const names = ENUM_NAMES.get(type);
    if (names) return names.get(word | 0) ?? word | 0;
    return type === 'int' || type === 'char' ? word | 0 : address;
  }

  /** Reads a value from host memory. */
  read(type: string, address: number, name: string): unknown {
    if (type === 'cudaResourceDesc') return this.#resourceDesc(address);
    if (type in STRUCTS) return this.#struct(type, address, name && `${name}.`);
    const { view } = this.#space;
    if (type === 'char') return view.getInt8(address);
    const word = view.getUint32(address, true);
    if (word === UNSET && this.#unset) {
      this.#unset.push(name);
      return this.fromWord(type, 0, name);
    }
    return type === 'float' ? view.getFloat32(address, true) : this.fromWord(type, word, name);
  }

  /**
   * Reads a struct that the program filled in, and lists the fields that it never set, which read as zero. A single word
   * of ones is taken at its value, since a program may well mean −1.
   */
  readDescriptor(type: string, address: number): { value: Fields; unset: string[] } {
    const { view } = this.#space;
    let ones = 0;
    for (let offset = 0; offset < sizeOf(type); offset += 4) ones += Number(view.getUint32(address + offset) === UNSET);
    const unset: string[] = [];
    this.#unset = ones > 1 ? unset : undefined;
    const value = this.read(type, address, '') as Fields;
    this.#unset = undefined;
    return { value, unset };
  }

  #struct(type: string, address: number, prefix: string): Fields {
    const result: Fields = {};
    for (const { type: fieldType, name, offset, length } of layoutOf(type).fields) {
      if (name.startsWith('__')) continue;
      const element = (_: unknown, index: number) =>
        this.read(fieldType, address + offset + index * sizeOf(fieldType), `${prefix}${name}[${index}]`);
      result[name] = length ? Array.from({ length }, element) : this.read(fieldType, address + offset, prefix + name);
    }
    return result;
  }

  /** Core flattens the union, so only the member that `resType` selects is read. */
  #resourceDesc(address: number): Fields {
    const [tag, union] = layoutOf('cudaResourceDesc').fields;
    const resType = this.read(tag.type, address, tag.name);
    const member = layoutOf(union.type).fields[ENUMS.cudaResourceType[resType as string]];
    return { resType, ...(member && this.#struct(member.type, address + union.offset, `res.${member.name}.`)) };
  }

  #pointer(address: number, name: string): unknown {
    if (address === 0) return null;
    const pointer = this.#space.cudaPointerAt(address) ?? this.#space.hostBytesAt(address, this.#overrun);
    if (!pointer) this.stray ??= { name, address };
    const handle = this.#space.handleAt(address);
    // Core has advice of its own for an array in place of a pointer.
    return pointer ?? (handle?.kind === 'array' ? handle : Uint8Array.of());
  }

  #handle(number: number, name: string): unknown {
    const handle = this.#space.handleAt(number);
    if (!handle && number > LAST_DEFAULT_STREAM) this.stray ??= { name, address: number };
    return handle ?? (number || null);
  }
}
