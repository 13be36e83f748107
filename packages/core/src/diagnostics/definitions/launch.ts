import { defineDiagnostic } from '../diagnostic.js';

/** A grid, block or shared memory size that the device cannot run. */
export const invalidLaunch = defineDiagnostic({
  id: 'invalid-launch',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, least, most }: { name: string; value: number; least: number; most: number }) =>
    `${name} is ${value}, but must be from ${least} to ${most}`,
  help: 'gridDim counts blocks and blockDim the threads of one; round the grid up with Math.ceil(n / blockDim), and skip an empty launch',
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
