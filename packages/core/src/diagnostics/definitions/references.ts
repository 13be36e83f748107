import { TEXTURE_ALIGNMENT } from '../../cuda/limits.js';
import { defineDiagnostic } from '../diagnostic.js';
import { show } from '../wording.js';

/** The architectures that a module was built for, and the device's compute capability. */
export interface ArchitectureMismatch {
  architectures: readonly string[];
  capability: string;
}

const deviceArchitecture = (capability: string) => `sm_${capability.replace('.', '')}`;
const mismatch = ({ architectures, capability }: ArchitectureMismatch) =>
  `was built for ${architectures.join(', ')}, and has no code for this device, ${deviceArchitecture(capability)} (compute capability ${capability})`;
const rebuild = ({ capability }: ArchitectureMismatch) =>
  `add '${deviceArchitecture(capability)}' to the module's architectures (nvcc -arch=${deviceArchitecture(capability)})`;

/** A reference's name given as a string in place of the reference. */
export const symbolAsString = defineDiagnostic({
  id: 'symbol-as-string',
  severity: 'error',
  status: 'cudaErrorInvalidTexture',
  problem: (symbol: string) =>
    `the reference is given as the string ${show(symbol)}, but CUDA 5 dropped look-up by name`,
  help: 'pass the reference itself: in C++, &tex in place of "tex"',
});

/** Something that is not a reference of any module. */
export const undeclaredReference = defineDiagnostic({
  id: 'undeclared-reference',
  severity: 'error',
  status: 'cudaErrorInvalidTexture',
  problem: (value: unknown) => `texref is ${show(value)}, not a texture reference that a module declares`,
  help: 'declare it with cuda.texture() or module.texture(); in C++, at file scope and not in a function or class',
});

/** A reference of a module that did not load. */
export const referenceWithoutCode = defineDiagnostic({
  id: 'reference-wrong-architecture',
  severity: 'error',
  status: 'cudaErrorInvalidTexture',
  problem: (facts: ArchitectureMismatch) => `the reference's module ${mismatch(facts)}`,
  help: rebuild,
});

/** A launch from a module that did not load. */
export const kernelWithoutCode = defineDiagnostic({
  id: 'kernel-wrong-architecture',
  severity: 'error',
  status: 'cudaErrorNoKernelImageForDevice',
  problem: (facts: ArchitectureMismatch) => `the kernel's module ${mismatch(facts)}`,
  help: rebuild,
});

/** A bind to host memory, freed memory or null. */
export const bindOffDevice = defineDiagnostic({
  id: 'bind-off-device',
  severity: 'error',
  status: 'cudaErrorSymbolNotFound',
  problem: (what: string) => `devPtr is ${what}, but a reference binds only to device memory`,
  help: 'allocate with cudaMalloc, copy the data there with cudaMemcpy, and bind that pointer',
});

/** A bind to a misaligned pointer, with no `offset` argument to receive the misalignment. */
export const bindOffsetRequired = defineDiagnostic({
  id: 'bind-offset-required',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (excess: number) =>
    `offset is null, but devPtr is ${excess} bytes past a multiple of ${TEXTURE_ALIGNMENT} (textureAlignment)`,
  help: 'pass { value: 0 } to receive the offset, and add offset.value / element size to every index',
});

/** A bind of pitched memory to a misaligned pointer, which shifts every row. */
export const shiftedRows = defineDiagnostic({
  id: 'bind-offset-shifts-rows',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (excess: number) =>
    `offset is ${excess}: every row starts that many bytes before devPtr, and is no wider for it`,
  help: 'bind the aligned pointer with the whole width, and add the offset to x',
});

/** A pitched bind with no texels, or with rows that overlap. */
export const invalidBindSize = defineDiagnostic({
  id: 'invalid-bind-size',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ width, height, pitch }: { width: number; height: number; pitch: number }) =>
    `width is ${width} texels and height ${height}, ${width && height ? `but such a row does not fit the pitch of ${pitch} bytes` : 'but neither may be 0'}`,
  help: 'width counts texels and the pitch bytes; a single row has height 1',
});

/** A bind whose descriptor is not that of the array or of the reference. */
export const bindFormatMismatch = defineDiagnostic({
  id: 'bind-format-mismatch',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ given, owner, expected }: { given: string; owner: string; expected: string }) =>
    `desc is ${given}, but ${owner} is ${expected}`,
  help: 'a descriptor converts nothing: declare the reference with the type of the data (a float reference also takes half)',
});

/** A reference whose `channelDesc` was overwritten so that it could be bound to data of another type. */
export const referenceTypeMismatch = defineDiagnostic({
  id: 'reference-type-mismatch',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ declared, bound }: { declared: string; bound: string }) =>
    `the reference is declared as ${declared}, so its fetches would misread the bits of ${bound} texels`,
  help: 'leave channelDesc alone, and declare the reference with the type of the data',
});

/** A fetch through a reference that is not bound. */
export const unboundReference = defineDiagnostic({
  id: 'unbound-reference',
  severity: 'silent',
  status: 'cudaErrorInvalidTextureBinding',
  problem: (name: string) => `${name} is not bound, so it reads as zeros`,
  help: 'bind it first, and look at the error of the bind: one that fails can leave the reference unbound',
});

/** A query that needs a kind of binding that the reference does not have. */
export const noBinding = defineDiagnostic({
  id: 'no-binding',
  severity: 'error',
  status: 'cudaErrorInvalidTextureBinding',
  problem: ({ name, to }: { name: string; to: string }) => `${name} is not bound to ${to}`,
  help: ({ to }) => `bind it to ${to} first`,
});
