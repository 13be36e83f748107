import { defineDiagnostic } from '../diagnostic.js';
import { show } from '../wording.js';

/** A grid, block or shared memory size that the device cannot run. */
export const invalidLaunch = defineDiagnostic({
  id: 'invalid-launch',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, least, most }: { name: string; value: number; least: number; most: number }) =>
    `${name} is ${value}, but must be from ${least} to ${most}`,
  help: ({ name }) =>
    name === 'sharedMem'
      ? 'static and dynamic shared memory count together; to pass 48 KiB, set cudaFuncAttributeMaxDynamicSharedMemorySize with cudaFuncSetAttribute'
      : 'gridDim counts blocks and blockDim the threads of one; round the grid up with Math.ceil(n / blockDim), and skip an empty launch',
});

/** A kernel that changes texels which it also fetches. */
export const writeWhileSampling = defineDiagnostic({
  id: 'write-while-sampling',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: () =>
    'the kernel wrote to memory that it also sampled; on a GPU such fetches may return the old or the new value',
  help: 'write to a second buffer, and swap the two between launches',
});

/** An atomic operation on an index outside its array. */
export const atomicOutOfBounds = defineDiagnostic({
  id: 'atomic-out-of-bounds',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: ({ index, length }: { index: number; length: number }) =>
    `index is ${index}, but the array has ${length} elements`,
  help: 'let threads past the end of the data return early, and round indices to integers',
});

/** A surface over a resource that is not an uncompressed array. */
export const surfaceNeedsArray = defineDiagnostic({
  id: 'surface-needs-array',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (what: string) => `the resource is ${what}, but a surface needs an uncompressed array`,
  help: 'use cudaMallocArray, or one level from cudaGetMipmappedArrayLevel; write linear memory through devPtr.view()',
});

/** A surface x offset that is not a multiple of the access size. */
export const surfaceMisaligned = defineDiagnostic({
  id: 'surface-x-in-texels',
  severity: 'error',
  status: 'cudaErrorMisalignedAddress',
  problem: ({ x, bytes }: { x: number; bytes: number }) =>
    `x is ${x}, but it counts bytes and must be a multiple of the access size, ${bytes}`,
  help: ({ bytes }) => `multiply the texel index by ${bytes}`,
});

/** A surface access out of bounds with `cudaBoundaryModeTrap`. */
export const surfaceOutOfBounds = defineDiagnostic({
  id: 'surface-out-of-bounds',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: ({ at, size }: { at: number[]; size: number[] }) =>
    `(${at.join(', ')}) is outside the surface of ${size[0]} bytes × ${size[1]} × ${size[2]}, and the mode is cudaBoundaryModeTrap`,
  help: 'let threads past the edge return early, or pass cudaBoundaryModeClamp or cudaBoundaryModeZero; only x counts bytes',
});

/** A surface function that does not match the shape of its array. */
export const wrongSurfaceShape = defineDiagnostic({
  id: 'wrong-surface-shape',
  severity: 'silent',
  status: 'cudaErrorInvalidSurface',
  problem: (shape: string) =>
    `the surface is over a ${shape} array, which this function does not address: it reads zeros or the wrong slice`,
  help: (shape) => `use the surf${shape === 'cubemap' ? 'Cubemap' : shape} functions`,
});

/** A launch from inside a kernel. */
export const nestedLaunch = defineDiagnostic({
  id: 'nested-launch',
  severity: 'error',
  status: 'cudaErrorNotSupported',
  problem: () => 'a kernel is already running, and there is no dynamic parallelism',
  help: 'launch the second kernel after the first has returned',
});

/** A kernel's setting, asked of something that is no kernel. */
export const invalidKernel = defineDiagnostic({
  id: 'invalid-kernel',
  severity: 'error',
  status: 'cudaErrorInvalidDeviceFunction',
  problem: (value: unknown) => `kernel is ${show(value)}, but must be a kernel`,
  help: 'pass the kernel itself, not its name',
});

/** A surface reference that is used before it is bound. */
export const unboundSurface = defineDiagnostic({
  id: 'unbound-surface',
  severity: 'silent',
  status: 'cudaErrorInvalidSurface',
  problem: (name: string) => `${name} is not bound to an array`,
  help: 'call cudaBindSurfaceToArray before the launch, and check its status',
});

/** A bind of something that is not a surface reference of a loaded module. */
export const undeclaredSurface = defineDiagnostic({
  id: 'undeclared-surface',
  severity: 'error',
  status: 'cudaErrorInvalidSurface',
  problem: (value: unknown) => `the surface reference is ${show(value)}, which no module declares`,
  help: 'declare it at file scope, or in JavaScript with cuda.surface(), and pass the reference itself, not its name',
});

/** A bind of a surface reference to an array that was not allocated for surfaces. */
export const surfaceFlagRequired = defineDiagnostic({
  id: 'surface-flag-required',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: () => 'the array was allocated without cudaArraySurfaceLoadStore, which a surface reference needs',
  help: 'pass cudaArraySurfaceLoadStore as the flags of the allocation',
});

/** A value that the type of a surface write cannot hold. */
export const surfaceValueUnfit = defineDiagnostic({
  id: 'surface-value-unfit',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ type, value }: { type: string; value: number | bigint }) =>
    type.startsWith('half')
      ? `the value is ${value}, but a ${type} is written as its 16 bits, and a surface converts nothing`
      : `the value is ${value}, which ${type} cannot hold; a surface converts nothing, so the fraction is cut off and the rest wraps around`,
  help: ({ type }) => (type.startsWith('half') ? 'write toHalf(value)' : 'scale, round and clamp the value first'),
});
