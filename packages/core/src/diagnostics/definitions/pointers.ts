import { defineDiagnostic } from '../diagnostic.js';
import { show } from '../wording.js';

/** A symbol function that is given anything but a variable of a compiled module. */
export const invalidSymbol = defineDiagnostic({
  id: 'invalid-symbol',
  severity: 'error',
  status: 'cudaErrorInvalidSymbol',
  problem: (value: unknown) => `symbol is ${show(value)}, but must be a __device__ or __constant__ variable`,
  help: (value) =>
    `${typeof value === 'string' ? 'CUDA 5 removed symbols by name' : 'for memory from cudaMalloc, use cudaMemcpy'}; ` +
    "pass the variable itself, without quotes or &, which in JavaScript is module.symbol('name')",
});

/** A call that needs managed or pinned memory, and is given another kind. */
export const wrongMemoryKind = defineDiagnostic({
  id: 'wrong-memory-kind',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ found, expected }: { found: string; expected: string; from: string }) =>
    `the pointer is ${found}, but must be ${expected}`,
  help: ({ from }) => `pass memory from ${from}`,
});

/** `cudaHostRegister` on a range that overlaps a registered one. */
export const alreadyRegistered = defineDiagnostic({
  id: 'already-registered',
  severity: 'error',
  status: 'cudaErrorHostMemoryAlreadyRegistered',
  problem: () => 'part of this memory is registered already',
  help: 'register each buffer once, and call cudaHostUnregister before freeing or registering it again',
});

/** `cudaHostUnregister` on memory that is not registered. */
export const notRegistered = defineDiagnostic({
  id: 'not-registered',
  severity: 'error',
  status: 'cudaErrorHostMemoryNotRegistered',
  problem: () => 'this memory is not registered',
  help: 'unregister once, with the pointer that cudaHostRegister was given',
});

/** A device pointer to a registered typed array, which lies outside WebAssembly's memory. */
export const unmappableArray = defineDiagnostic({
  id: 'unmappable-array',
  severity: 'error',
  status: 'cudaErrorNotSupported',
  problem: () => 'a JavaScript typed array lies outside device memory, so no device pointer can reach it',
  help: 'allocate with cudaHostAlloc and use its view(), or give the typed array itself to a JavaScript kernel',
});

/** `cudaFreeAsync` on managed memory. */
export const asyncFreeOfManaged = defineDiagnostic({
  id: 'async-free-of-managed',
  severity: 'error',
  status: 'cudaErrorNotSupported',
  problem: () => 'the pointer is managed memory, which cannot be freed on a stream',
  help: 'use cudaFree',
});

/** A device pointer that is used like a typed array. */
export const indexedPointer = defineDiagnostic({
  id: 'indexed-pointer',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (key: string) =>
    `pointer${key === 'length' ? '.length' : `[${key}]`} does not exist, because a device pointer has no element type`,
  help: 'index a view of it instead, such as devPtr.view(Float32Array)',
});

/** A CUDA array where a call takes a pointer to linear memory. */
export const arrayAsPointer = defineDiagnostic({
  id: 'array-as-pointer',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (name: string) => `${name} is a CUDA array, which is opaque and has no address`,
  help: (name) =>
    ({
      dst: 'copy into an array with cudaMemcpy2DToArray, or cudaMemcpy3D with dstArray',
      src: 'copy out of an array with cudaMemcpy2DFromArray, or cudaMemcpy3D with srcArray',
      dstPtr: 'give it as dstArray',
      srcPtr: 'give it as srcArray',
    })[name] ??
    'fill an array with cudaMemcpy2DToArray, and sample it through cudaResourceTypeArray or cudaBindTextureToArray',
});
