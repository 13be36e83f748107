import { defineDiagnostic } from '../diagnostic.js';

/** A load or store by host code. `target` says what lies at the address. */
interface HostAccess {
  writing: boolean;
  target: string;
}

const describeAccess = ({ writing, target }: HostAccess) =>
  `segmentation fault on a ${writing ? 'write' : 'read'} through a pointer that leads to ${target}`;

/** Host code that dereferences a pointer to device memory. */
export const devicePointerOnHost = defineDiagnostic({
  id: 'device-pointer-on-host',
  severity: 'silent',
  status: 'cudaErrorInvalidHostPointer',
  problem: describeAccess,
  help: ({ writing }) =>
    `${writing ? 'fill a host buffer and copy it to the device' : 'copy the data back'} with cudaMemcpy, or allocate with cudaMallocManaged, which both sides can use`,
});

/** Host code that dereferences a null, uninitialised, freed or stray pointer. */
export const hostSegmentationFault = defineDiagnostic({
  id: 'host-segmentation-fault',
  severity: 'silent',
  status: 'cudaErrorInvalidHostPointer',
  problem: describeAccess,
  help: 'check the index, that the pointer was given a value by a call that succeeded, and that its memory has not been freed',
});

/** A `free`, `realloc` or `delete` of something that `malloc` or `new` did not return. */
export const invalidHostFree = defineDiagnostic({
  id: 'invalid-host-free',
  severity: 'silent',
  status: 'cudaErrorInvalidHostPointer',
  problem: (target: string) => `the pointer leads to ${target}, which is not a block from malloc or new`,
  help: 'release each block once, in its own way: free for malloc, delete for new, cudaFree for cudaMalloc and cudaFreeHost for cudaMallocHost',
});

/** Host code that uses up its stack. */
export const hostStackOverflow = defineDiagnostic({
  id: 'host-stack-overflow',
  severity: 'silent',
  status: 'cudaErrorMemoryAllocation',
  problem: () => 'the stack is full, which is a segmentation fault',
  help: 'move large local arrays to std::vector or malloc, or make them static; check that recursion ends',
});

/** An integer division by zero in host code. */
export const hostDivisionByZero = defineDiagnostic({
  id: 'host-division-by-zero',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: () => 'an integer is divided by zero, which ends the program',
  help: 'test the divisor before / or %',
});

/** A call of `abort`, or a failed `assert`, in host code. */
export const hostAbort = defineDiagnostic({
  id: 'host-abort',
  severity: 'silent',
  status: 'cudaErrorUnknown',
  problem: (assertion: string | undefined) =>
    assertion
      ? `the assertion ${assertion} failed`
      : 'the program called abort, itself or through the standard library',
  help: (assertion) =>
    `find out why ${assertion ? 'the condition is false' : 'this line gives up'}; an error reported before this one is the likely cause`,
});

/** A C++ exception that nothing catches. */
export const uncaughtException = defineDiagnostic({
  id: 'uncaught-exception',
  severity: 'silent',
  status: 'cudaErrorUnknown',
  problem: ({ type, what }: { type: string; what?: string }) =>
    `nothing catches the ${type} that is thrown here${what ? `: ${what}` : ''}`,
  help: 'catch it, or correct its cause; an error reported before this one is the likely cause',
});

/** Host code that reaches a point that C++ leaves undefined. */
export const hostUndefinedBehavior = defineDiagnostic({
  id: 'host-undefined-behavior',
  severity: 'silent',
  status: 'cudaErrorUnknown',
  problem: (what: string) => `${what}, in or after the call at this line`,
  help: "look for a function that ends without returning its value, and for a null pointer or function pointer; heed the compiler's warnings",
});

/** A struct passed to a runtime function with fields that were never set. */
export const uninitialisedStruct = defineDiagnostic({
  id: 'uninitialised-struct',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, fields }: { name: string; type: string; fields: readonly string[] }) =>
    `${name} was not zeroed, and its ${fields.join(', ')} ${fields.length > 1 ? 'were' : 'was'} never set; a GPU's driver reads whatever the stack held, so the call fails or works by luck`,
  help: ({ type }) => `zero the struct before setting its fields: declare it as \`${type} name = {};\`, or use memset`,
});

/** A pointer or handle, passed to a runtime function, that leads to nothing the function can use. */
export const badPointerArgument = defineDiagnostic({
  id: 'bad-pointer-argument',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, target }: { name: string; target: string; output?: boolean }) => `${name} leads to ${target}`,
  help: ({ name, output }) =>
    output
      ? `the call stores its result through ${name}, so pass the address of a host variable, with &`
      : 'pass what the matching allocation returned, look at the error of that call, and use it before it is freed',
});

/** Host code that assigns to a `__device__` or `__constant__` variable. */
export const deviceVariableOnHost = defineDiagnostic({
  id: 'device-variable-on-host',
  severity: 'silent',
  status: 'cudaErrorInvalidSymbol',
  problem: (name: string) =>
    `before this launch the host wrote to ${name} directly, which leaves the device's copy unchanged`,
  help: (name) => `set it with cudaMemcpyToSymbol(${name}, …), and read it with cudaMemcpyFromSymbol`,
});

/** Host code that uses the result of a launch or of an asynchronous copy without waiting for it. */
export const missingSynchronization = defineDiagnostic({
  id: 'missing-synchronization',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (kind: string) =>
    `a kernel or an asynchronous copy writes this ${kind}, and nothing has waited for it; on a GPU it may still hold its old values`,
  help: 'call cudaDeviceSynchronize() or cudaStreamSynchronize(stream) first',
});

/** Text from a kernel's `printf` that no later call made appear. */
export const kernelOutputLost = defineDiagnostic({
  id: 'kernel-output-lost',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: () => 'this kernel printed, but the program ended without waiting for it, so the text is lost',
  help: 'call cudaDeviceSynchronize() after the launch',
});
