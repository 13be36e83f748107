import { invalidArgument, invalidEnum, unknownField } from '../diagnostics/definitions/arguments.js';
import { detachedView } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';

// What a C compiler checks has to be checked here: each reader takes anything, and returns a value of its type or fails.

/** Whether a value is the null pointer or handle 0. */
export function isNull(value: unknown): value is null | undefined | 0 {
  return value === null || value === undefined || value === 0;
}

/** A plain object with no fields but the given ones. */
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

/** A `size_t`. */
export function readSize(call: Call, name: string, value: unknown): number {
  const size = typeof value === 'bigint' ? Number(value) : value;
  if (typeof size === 'number' && Number.isInteger(size) && size >= 0) return size;
  return call.fail(invalidArgument, { name, value, expected: 'a whole number, 0 or more' });
}

/** A struct of sizes, in which an omitted one is `omitted`. */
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

/** A `cudaExtent`. */
export function readExtent(call: Call, value: unknown): Record<'width' | 'height' | 'depth', number> {
  return readSizes(call, 'extent', value, ['width', 'height', 'depth']);
}

/** Any number. */
export function readNumber(call: Call, name: string, value: unknown): number {
  return typeof value === 'number' ? value : call.fail(invalidArgument, { name, value, expected: 'a number' });
}

/** A C boolean, as 0 or 1. */
export function readFlag(call: Call, name: string, value: unknown = 0): 0 | 1 {
  if (typeof value === 'boolean' || Number.isInteger(value)) return value ? 1 : 0;
  return call.fail(invalidArgument, { name, value, expected: 'true, false, 1 or 0' });
}

/** A C array of `length` elements, of which the last may be omitted. */
export function readList(call: Call, name: string, value: unknown = [], length: number): unknown[] {
  const list = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as ArrayLike<unknown>) : undefined;
  if (!list || !(list.length <= length)) {
    call.fail(invalidArgument, { name, value, expected: `an array of up to ${length} values` });
  }
  return Array.from({ length }, (_, index) => list[index]);
}

/** The value of an enum, given by name or number, or `undefined` if it has none such. */
export function findEnum<Name extends string>(value: unknown, names: readonly Name[]): Name | undefined {
  return typeof value === 'number' ? names[value] : names.find((name) => name === value);
}

/** The value of an enum, given by name or number. Omitted, it is the first. */
export function readEnum<Name extends string>(call: Call, name: string, value: unknown, names: readonly Name[]): Name {
  return findEnum(value ?? 0, names) ?? call.fail(invalidEnum, { name, value, names });
}

/** One of `names`, which have no numbers. */
export function readChoice<Name extends string>(
  call: Call,
  name: string,
  value: unknown,
  names: readonly Name[],
): Name {
  return names.find((known) => known === value) ?? call.fail(invalidEnum, { name, value, names });
}

/** Fails if a typed array has lost its buffer, which would otherwise pass for an empty array. */
export function checkAttached(call: Call, name: string, view: ArrayBufferView): void {
  if (view.byteLength > 0 || view.buffer.byteLength > 0) return;
  try {
    view.buffer.slice(0);
  } catch {
    call.fail(detachedView, name);
  }
}

/** The bytes of host memory, or `undefined` if the value is not host memory. */
export function hostBytes(call: Call, name: string, value: unknown): Uint8Array | undefined {
  if (!ArrayBuffer.isView(value)) return undefined;
  checkAttached(call, name, value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}
