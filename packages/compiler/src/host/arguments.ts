import {
  badPointerArgument,
  createReport,
  invalidKernel,
  uninitialisedStruct,
  type Call,
} from '@subtexel/core/internal';
import type { Declaration } from '../headers/declaration.js';
import { sizeOf } from '../headers/layout.js';
import { STRUCTS } from '../headers/structs.js';
import type { AddressSpace } from './address-space.js';
import type { Host } from './host.js';
import type { ValueReader } from './read-values.js';
import { fieldsThatMatter } from './unset-fields.js';

/** An argument as WebAssembly passes it. A struct passed by value arrives as the address of a copy. */
export type RawArgument = number | bigint;

/** Returns the type that an output parameter points to, or `undefined` for an input. */
export function outputType({ type }: Declaration): string | undefined {
  if (type.endsWith('**')) return type.slice(0, -1);
  return /^(?!const|void|address)(.+) \*$/.exec(type)?.[1];
}

/** Returns the C identifier at an address, if there is one. Before CUDA 5, symbols could be named by strings. */
export function nameAt(space: AddressSpace, address: number): string | undefined {
  return /^[A-Za-z_][\w:]+$/.exec(space.stringAt(address))?.[0];
}

/** Fails unless an address holds a `type` in host memory, or is null where the parameter allows that. */
export function checkOnHost({ space }: Host, call: Call, parameter: Declaration, type: string, address: number): void {
  if ((address === 0 && parameter.optional) || space.isOnHost(address, sizeOf(type))) return;
  const output = outputType(parameter) !== undefined;
  call.fail(badPointerArgument, { name: parameter.name, target: space.describe(address), output });
}

/** Converts one input for core. `earlier` holds the inputs before it. */
export function readInput(
  host: Host,
  call: Call,
  reader: ValueReader,
  parameter: Declaration,
  raw: RawArgument,
  earlier: unknown[],
): unknown {
  if (typeof raw === 'bigint') return Number(BigInt.asUintN(64, raw));
  const { space, registry } = host;
  const { type, name } = parameter;
  const address = raw >>> 0;
  // Core words the error for something that is not a symbol or a reference.
  const unregistered = () => nameAt(space, address) ?? reader.fromWord('void *', address, name);

  if (type.startsWith('address')) return address;
  if (type === 'kernel')
    return registry.kernels.get(address) ?? call.fail(invalidKernel, nameAt(space, address) ?? address);
  if (type === 'symbol') return registry.symbols.get(address) ?? unregistered();
  if (type === 'const textureReference *') return registry.currentTextures().get(address) ?? unregistered();
  if (type === 'const surfaceReference *') return registry.surfaces.get(address) ?? unregistered();
  if (type in STRUCTS) return reader.read(type, address, name);

  const struct = /^const (cuda\w+) \*$/.exec(type)?.[1];
  if (!struct) return reader.fromWord(type, raw, name);
  checkOnHost(host, call, parameter, struct, address);
  if (address === 0) return undefined;
  const { value, unset } = reader.readDescriptor(struct, address);
  const fields = fieldsThatMatter(struct, unset, value, earlier);
  if (fields.length > 0) host.report(createReport(call.name, uninitialisedStruct, { name, type: struct, fields }));
  return value;
}
