import { defineDiagnostic } from '../diagnostic.js';
import { nearestName, show, suggest } from '../wording.js';

/** An argument or field that C's types would not have allowed. */
export const invalidArgument = defineDiagnostic({
  id: 'invalid-argument',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, expected }: { name: string; value: unknown; expected: string }) =>
    `${name} is ${show(value)}, but must be ${expected}`,
  help: ({ name, expected }) => `give ${expected} as ${name}`,
});

/** A struct with a field that CUDA does not know. */
export const unknownField = defineDiagnostic({
  id: 'unknown-field',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, field, fields }: { name: string; field: string; fields: readonly string[] }) =>
    `${name} has no field ${show(field)}; did you mean '${nearestName(field, fields)}'?`,
  help: ({ field, fields }) => `rename it to ${nearestName(field, fields)}; the fields are ${fields.join(', ')}`,
});

/** A name or number that is not a value of its enum. */
export const invalidEnum = defineDiagnostic({
  id: 'invalid-enum',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value }: { name: string; value: unknown; names: readonly string[]; advice?: string }) =>
    `${name} is ${show(value)}, which is not one of its values`,
  help: ({ value, names, advice }) => advice ?? suggest(value, names),
});

/** A number outside its enum's range, in a field that CUDA does not check. */
export const uncheckedEnum = defineDiagnostic({
  id: 'unchecked-enum',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, actsAs }: { name: string; value: number; actsAs: string }) =>
    `${name} is ${value}, which is not one of its values; a GPU takes it as ${actsAs}`,
  help: ({ name, actsAs }) => `set ${name} to the value you mean, such as ${actsAs}`,
});

/** A handle that another runtime made. */
export const foreignHandle = defineDiagnostic({
  id: 'foreign-handle',
  severity: 'error',
  status: 'cudaErrorInvalidResourceHandle',
  problem: (name: string) => `${name} belongs to another runtime`,
  help: 'use a handle only with the runtime that made it; copy data between runtimes through host memory',
});

/** A null array, or a stream that does not exist. */
export const invalidHandle = defineDiagnostic({
  id: 'invalid-handle',
  severity: 'error',
  status: 'cudaErrorInvalidResourceHandle',
  problem: ({ name, value, expected }: { name: string; value: unknown; expected: string }) =>
    `${name} is ${show(value)}, but must be ${expected}`,
  help: ({ expected }) => `pass ${expected}; if it is null, look at the error of the call that should have made it`,
});

/** A texture or surface object on a device older than compute capability 3.0. */
export const objectsUnsupported = defineDiagnostic({
  id: 'objects-unsupported',
  severity: 'error',
  status: 'cudaErrorNotSupported',
  problem: (capability: string) =>
    `texture and surface objects need compute capability 3.0, but the device has ${capability}`,
  help: 'use a texture reference, or create the runtime with a later computeCapability',
});

/** A device number other than 0. */
export const invalidDevice = defineDiagnostic({
  id: 'invalid-device',
  severity: 'error',
  status: 'cudaErrorInvalidDevice',
  problem: (device: unknown) => `device is ${show(device)}, but a runtime has only device 0`,
  help: 'use device 0; for a second device, create a second runtime',
});

/** A limit that the device does not have. */
export const unsupportedLimit = defineDiagnostic({
  id: 'unsupported-limit',
  severity: 'error',
  status: 'cudaErrorUnsupportedLimit',
  problem: (limit: string) => `an H100 has no ${limit}`,
  help: 'remove the call; the limit went with cudaDeviceSynchronize in device code',
});

/** An index that 32 bits cannot hold, so that it wraps around. */
export const indexNotInt = defineDiagnostic({
  id: 'index-not-int',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ name, value }: { name: string; value: number }) =>
    `${name} is ${value}, which a 32-bit int cannot hold, so it is taken as ${value | 0}`,
  help: 'check the arithmetic that gave it; NaN often comes from reading past the end of an array',
});
