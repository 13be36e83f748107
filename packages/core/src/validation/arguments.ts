import { RUNTIME_FLAGS } from '../cuda/runtime-enums.js';
import {
  indexNotInt,
  invalidArgument,
  invalidDevice,
  invalidEnum,
  unknownField,
} from '../diagnostics/definitions/arguments.js';
import { detachedView, freedPointer } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import { isViewOfFreed } from '../memory/views.js';

// JavaScript callers can pass anything, so the checks that a C compiler would make are made here. Each `read` function
// takes an unknown value and either returns it with its type or fails the call.

/** Whether a value is the null pointer or handle 0. */
export function isNull(value: unknown): value is null | undefined | 0 {
  return value === null || value === undefined || value === 0;
}

/** Reads a struct: a plain object that has no fields other than `fields`. */
export function readStruct<Field extends string>(
  call: Call,
  name: string,
  value: unknown,
  fields: readonly Field[],
): Partial<Record<Field, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || ArrayBuffer.isView(value)) {
    call.fail(invalidArgument, { name, value, expected: `an object { ${fields.join(', ')} }` });
  }
  const field = Object.keys(value).find((key) => !(fields as readonly string[]).includes(key));
  if (field !== undefined) call.fail(unknownField, { name, field, fields });
  return value;
}

/** Reads a `size_t`: a non-negative integer, as a number or a bigint. */
export function readSize(call: Call, name: string, value: unknown): number {
  const size = typeof value === 'bigint' ? Number(value) : value;
  if (typeof size === 'number' && Number.isInteger(size) && size >= 0) return size;
  return call.fail(invalidArgument, { name, value, expected: 'a whole number, 0 or more' });
}

/** Reads a struct whose fields are all sizes. A missing field takes the value `omitted`. */
export function readSizes<Field extends string>(
  call: Call,
  name: string,
  value: unknown,
  fields: readonly Field[],
  omitted = 0,
): Record<Field, number> {
  const struct = readStruct(call, name, value, fields);
  const entries = fields.map((field) => [field, readSize(call, `${name}.${field}`, struct[field] ?? omitted)]);
  return Object.fromEntries(entries) as Record<Field, number>;
}

/** Reads a `cudaExtent`, in which a missing size is 0. */
export function readExtent(call: Call, value: unknown): Record<'width' | 'height' | 'depth', number> {
  return readSizes(call, 'extent', value, ['width', 'height', 'depth']);
}

/** Reads any number, including NaN and the infinities. */
export function readNumber(call: Call, name: string, value: unknown): number {
  return typeof value === 'number' ? value : call.fail(invalidArgument, { name, value, expected: 'a number' });
}

/** Whether a number converts to a signed or unsigned 32-bit integer without wrapping around. */
export function fitsInt(value: number): boolean {
  return value > -(2 ** 31) - 1 && value < 2 ** 32;
}

/** Reads an `int`. A fraction is cut off, as in C, and a number that wraps around gives one warning for each `seen`. */
export function readIndex(call: Call, name: string, value: unknown, seen: Set<string>): number {
  const index = readNumber(call, name, value);
  if (!fitsInt(index)) call.report(indexNotInt, { name, value: index }, seen);
  return index | 0;
}

/** Reads a whole number from `least` to `most`. */
export function readRange(call: Call, name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  return call.fail(invalidArgument, { name, value, expected: `a whole number from ${least} to ${most}` });
}

/** Reads a `flags` argument that may combine the named flags. */
export function readBitFlags(call: Call, value: unknown, names: readonly (keyof typeof RUNTIME_FLAGS)[]): number {
  const known = names.reduce((bits, name) => bits | RUNTIME_FLAGS[name], 0);
  if (typeof value === 'number' && (value & known) === value) return value;
  return call.fail(invalidArgument, { name: 'flags', value, expected: ['0', ...names].join(' or ') });
}

/** Fails for any device but 0, the only one that a runtime has. */
export function checkDevice(call: Call, device: unknown): void {
  if (device !== 0) call.fail(invalidDevice, device);
}

/** Reads a callback. */
export function readFunction(call: Call, name: string, value: unknown): (...args: unknown[]) => unknown {
  if (typeof value !== 'function') call.fail(invalidArgument, { name, value, expected: 'a function' });
  return value as () => unknown;
}

/** Reads a boolean or an integer, and returns 0 or 1. */
export function readFlag(call: Call, name: string, value: unknown = 0): 0 | 1 {
  if (typeof value === 'boolean' || Number.isInteger(value)) return value ? 1 : 0;
  return call.fail(invalidArgument, { name, value, expected: 'true, false, 1 or 0' });
}

/** Reads a C array of `length` elements. Trailing elements may be omitted, and come back as `undefined`. */
export function readList(call: Call, name: string, value: unknown = [], length: number): unknown[] {
  const list = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as ArrayLike<unknown>) : undefined;
  if (!list || !(list.length <= length)) {
    call.fail(invalidArgument, { name, value, expected: `an array of up to ${length} values` });
  }
  return Array.from({ length }, (_, index) => list[index]);
}

/** Looks up an enum value by name or number, and returns `undefined` if there is none. */
export function findEnum<Name extends string>(value: unknown, names: readonly Name[]): Name | undefined {
  return typeof value === 'number' ? names[value] : names.find((name) => name === value);
}

/** Reads an enum value given by name or number. An omitted value is the first, as in a zeroed C struct. */
export function readEnum<Name extends string>(call: Call, name: string, value: unknown, names: readonly Name[]): Name {
  return findEnum(value ?? 0, names) ?? call.fail(invalidEnum, { name, value, names });
}

/** Reads an enum value given by name or number, where the numbers do not count up from 0. */
export function readSparseEnum<Name extends string>(
  call: Call,
  name: string,
  value: unknown,
  numbers: Readonly<Record<Name, number>>,
): Name {
  const names = Object.keys(numbers) as Name[];
  const found = names.find((known) => known === value || numbers[known] === value);
  return found ?? call.fail(invalidEnum, { name, value, names });
}

/** Reads a string option that must be one of `names`. Unlike an enum, it cannot be given by number. */
export function readChoice<Name extends string>(
  call: Call,
  name: string,
  value: unknown,
  names: readonly Name[],
): Name {
  return names.find((known) => known === value) ?? call.fail(invalidEnum, { name, value, names });
}

/**
 * Fails if a typed array no longer has its memory: it is a view of freed device memory, or its buffer is detached,
 * which would otherwise make it look empty.
 */
export function checkAttached(call: Call, name: string, view: ArrayBufferView): void {
  if (isViewOfFreed(view)) call.fail(freedPointer, name);
  if (view.byteLength > 0 || view.buffer.byteLength > 0) return;
  try {
    view.buffer.slice(0);
  } catch {
    call.fail(detachedView, name);
  }
}

/** Returns the bytes of a typed array or `DataView`, or `undefined` for any other value. */
export function hostBytes(call: Call, name: string, value: unknown): Uint8Array | undefined {
  if (!ArrayBuffer.isView(value)) return undefined;
  checkAttached(call, name, value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}
