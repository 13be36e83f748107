// Checks JavaScript values against a kernel's parameters, and lays them out as C++ does.
import { toHalf } from '@subtexel/core';
import * as core from '@subtexel/core/internal';
import type { CppType, KernelInfo } from '../image.js';

/** Where a value goes, and what to call it in a message. */
interface Target {
  readonly context: core.RuntimeState;
  readonly call: core.Call;
  readonly view: DataView;
  readonly offset: number;
  /** The parameter's name, with the fields and indices that lead from it to the value. */
  readonly path: string;
  readonly type: CppType;
}

const nameOf = ({ path, type }: Target) => `the argument ${path} (${type.name})`;

function refuse(target: Target, value: unknown, expected: string): never {
  return target.call.fail(core.invalidArgument, { name: nameOf(target), value, expected });
}

function writeBits({ view, offset, type }: Target, bits: bigint): void {
  for (let byte = 0; byte < type.bytes; byte++) view.setUint8(offset + byte, Number((bits >> BigInt(8 * byte)) & 255n));
}

function writeInteger(target: Target, value: unknown): void {
  const { kind, bytes } = target.type;
  const span = 1n << BigInt(8 * bytes);
  const [least, most] = kind === 'signed' ? [-span / 2n, span / 2n - 1n] : [0n, span - 1n];
  const whole = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof whole !== 'bigint' || whole < least || whole > most)
    refuse(target, value, `a whole number${bytes > 4 ? ' or a bigint' : ''} from ${least} to ${most}`);
  writeBits(target, whole);
}

function writeFloat(target: Target, value: unknown): void {
  const { view, offset, type } = target;
  if (typeof value !== 'number') refuse(target, value, 'a number');
  if (type.bytes === 2) view.setUint16(offset, toHalf(value), true);
  else if (type.bytes === 4) view.setFloat32(offset, value, true);
  else view.setFloat64(offset, value, true);
}

function addressOf(target: Target, value: unknown): number {
  const { context, call } = target;
  if (value === null || value === 0) return 0;
  const pointer = value instanceof core.DeviceSymbol ? value.pointer : value;
  if (pointer instanceof core.Pointer) {
    return context.own(call, nameOf(target), pointer).live
      ? pointer.address
      : call.fail(core.freedPointer, nameOf(target));
  }
  if (!ArrayBuffer.isView(value)) return refuse(target, value, 'a device pointer or null');
  core.checkAttached(call, nameOf(target), value);
  if (context.heap.owns(value.buffer)) return value.byteOffset;
  return refuse(target, value, 'a device pointer (from cudaMalloc, filled by cudaMemcpy)');
}

function writeObjectHandle(target: Target, value: unknown, kind: 'texture' | 'surface'): void {
  const { context, call } = target;
  const isObject = value instanceof (kind === 'texture' ? core.TextureHandle : core.SurfaceHandle);
  if (!isObject) return value === null || value === 0 ? undefined : refuse(target, value, `a ${kind} object`);
  // A destroyed object's number may belong to another by now, so the kernel gets the null object instead.
  const object = (kind === 'texture' ? context.textures : context.surfaces).use(call, value);
  if (object?.live) writeBits(target, BigInt(object.number));
}

/** A struct's data members, including those of its base classes. */
function membersOf(type: CppType, start = 0): { name: string; offset: number; type: CppType }[] {
  return (type.fields ?? []).flatMap((field) =>
    field.name ? [{ ...field, offset: start + field.offset }] : membersOf(field.type, start + field.offset),
  );
}

function writeStruct(target: Target, value: unknown): void {
  const { call, type, path, offset } = target;
  const members = membersOf(type);
  const names = members.map(({ name }) => name);
  if (typeof value !== 'object' || value === null || Array.isArray(value) || value instanceof core.Handle)
    refuse(target, value, `an object { ${names.join(', ')} } or the struct's ${type.bytes} bytes`);
  const fields = core.readStruct(call, nameOf(target), value, names);
  for (const member of members) {
    // An omitted field is zero, except that the sizes in a dim3 are 1.
    const field = fields[member.name] ?? (type.name.endsWith('dim3') ? 1 : undefined);
    if (field !== undefined)
      write({ ...target, offset: offset + member.offset, path: `${path}.${member.name}`, type: member.type }, field);
  }
}

function writeArray(target: Target, value: unknown): void {
  const type = target.type.element!;
  const length = target.type.bytes / type.bytes;
  const items = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as ArrayLike<unknown>) : undefined;
  if (items?.length !== length) refuse(target, value, `an array of ${length}`);
  for (let index = 0; index < length; index++)
    write(
      { ...target, offset: target.offset + index * type.bytes, path: `${target.path}[${index}]`, type },
      items[index],
    );
}

function write(target: Target, value: unknown): void {
  const { call, view, offset, type } = target;
  const isNamed = (name: string) => type.aliases.includes(name) || type.name.replace('const ', '') === name;
  if (type.kind === 'unsigned' && isNamed('cudaTextureObject_t')) return writeObjectHandle(target, value, 'texture');
  if (type.kind === 'unsigned' && isNamed('cudaSurfaceObject_t')) return writeObjectHandle(target, value, 'surface');
  if (type.kind === 'struct' && isNamed('__half') && typeof value === 'number') return writeFloat(target, value);
  switch (type.kind) {
    case 'signed':
    case 'unsigned':
      return writeInteger(target, value);
    case 'boolean':
      return view.setUint8(offset, core.readFlag(call, nameOf(target), value ?? null));
    case 'float':
      return writeFloat(target, value);
    case 'pointer':
      return view.setUint32(offset, addressOf(target, value), true);
    case 'array':
      return writeArray(target, value);
    case 'struct': {
      const bytes = core.hostBytes(call, nameOf(target), value);
      if (!bytes) return writeStruct(target, value);
      if (bytes.length !== type.bytes) refuse(target, value, `${type.bytes} bytes, not ${bytes.length}`);
      return new Uint8Array(view.buffer).set(bytes, offset);
    }
  }
}

/** Returns the bytes of a launch's arguments, or fails with a message that names the wrong one and its C++ type. */
export function encodeArguments(
  context: core.RuntimeState,
  call: core.Call,
  { name, parameters, argumentBytes }: KernelInfo,
  args: readonly unknown[],
): Uint8Array {
  if (args.length !== parameters.length) {
    const list = parameters.map((parameter) => `${parameter.type.name} ${parameter.name}`.replace('* ', '*').trim());
    const expected = `${parameters.length}, for ${name}(${list.join(', ')})`;
    call.fail(core.invalidArgument, { name: 'the number of arguments', value: args.length, expected });
  }
  const view = new DataView(new ArrayBuffer(argumentBytes));
  for (const [index, { name: path, offset, type }] of parameters.entries())
    write({ context, call, view, offset, path: path || String(index + 1), type }, args[index]);
  return new Uint8Array(view.buffer);
}
