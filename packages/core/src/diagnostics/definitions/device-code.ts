// Mistakes inside compiled kernels. In place of a function's name, most of their messages start with the kernel's.
import { defineDiagnostic } from '../diagnostic.js';

/** A load or store that a kernel made. */
interface Access {
  writing: boolean;
  bytes: number;
}

/** An access near a block of memory, at an offset from its start. */
interface NearbyAccess extends Access {
  offset: number;
  /** Names the block, such as `a device allocation`. */
  target: string;
  size: number;
}

const describeAccess = ({ writing, bytes }: Access) =>
  `a ${writing ? 'write' : 'read'} of ${bytes} byte${bytes === 1 ? '' : 's'}`;

const describeOverrun = (facts: NearbyAccess) =>
  `${describeAccess(facts)} at offset ${facts.offset} is ${facts.offset < 0 ? 'before the start' : 'past the end'} ` +
  `of ${facts.target} of ${facts.size} bytes`;

/** A fetch that takes the bits of integers for a float, or the reverse, or cuts integers short. */
export const fetchTypeMismatch = defineDiagnostic({
  id: 'fetch-type-mismatch',
  severity: 'silent',
  status: 'cudaErrorInvalidTexture',
  problem: ({ asked, suited }: { asked: string; suited: string; normalizable: boolean }) =>
    `the type argument is ${asked}, but this texture returns ${suited}; a GPU passes the bits on without converting them`,
  help: ({ suited, normalizable }) =>
    `fetch ${suited} and convert it${normalizable ? ', or set readMode to cudaReadModeNormalizedFloat to get floats from 0 to 1' : ''}`,
  fix: ({ normalizable }) => (normalizable ? { texDesc: { readMode: 'cudaReadModeNormalizedFloat' } } : undefined),
});

/** A fetch whose type has more or fewer channels than the texture. */
export const fetchChannelCount = defineDiagnostic({
  id: 'fetch-channel-count',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ asked, suited, fewer }: { asked: string; suited: string; fewer: boolean }) =>
    `the type argument is ${asked}, but this texture returns ${suited}, so the other channels ${fewer ? 'are dropped' : 'read as 0'}`,
  help: ({ suited }) => `fetch ${suited}, or make the texture with a channel descriptor of the type that is fetched`,
});

/** An access just outside an allocation. */
export const kernelOutOfBounds = defineDiagnostic({
  id: 'kernel-out-of-bounds',
  severity: 'silent',
  status: 'cudaErrorIllegalAddress',
  problem: describeOverrun,
  help: 'let threads whose index is out of range return early (the last valid index is n - 1), and check that the allocation counts bytes, not elements',
});

/** An access outside a `__shared__` variable, or outside the dynamic shared memory of the launch. */
export const sharedMemoryOverrun = defineDiagnostic({
  id: 'shared-memory-overrun',
  severity: 'silent',
  status: 'cudaErrorIllegalAddress',
  problem: (facts: NearbyAccess & { dynamic: boolean }) => describeOverrun(facts),
  help: ({ dynamic }) =>
    dynamic
      ? 'give the size of extern __shared__ memory, in bytes, as the third argument of <<<…>>>'
      : 'make the array large enough for the block and its halo, or launch smaller blocks',
});

/** An access to memory that has been freed. */
export const kernelUseAfterFree = defineDiagnostic({
  id: 'kernel-use-after-free',
  severity: 'silent',
  status: 'cudaErrorIllegalAddress',
  problem: (facts: Access & { size: number }) =>
    `${describeAccess(facts)} is in an allocation of ${facts.size} bytes that has been freed`,
  help: 'free the memory only after the last launch that uses it',
});

/** An access through a pointer to the host's ordinary memory. */
export const hostPointerInKernel = defineDiagnostic({
  id: 'host-pointer-in-kernel',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: (facts: Access & { parameter?: string }) =>
    `${describeAccess(facts)} is in host memory, which a kernel cannot reach` +
    (facts.parameter
      ? `; the parameter ${facts.parameter} points there`
      : "; the pointer is the host's, or the index is far out of range"),
  help: 'copy the data to memory from cudaMalloc and pass that pointer, or allocate it with cudaMallocManaged; for a __device__ variable, pass what cudaGetSymbolAddress returns',
});

/** An access through a null, uninitialised or wild pointer. */
export const illegalAddress = defineDiagnostic({
  id: 'illegal-address',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: ({ access, where }: { access?: Access; where: string }) =>
    `${access ? describeAccess(access) : 'an access'} is ${where}`,
  help: 'check that the pointer comes from a cudaMalloc that succeeded, and that the index is in range',
});

/** An access at an address that is not a multiple of its type's alignment. */
export const misalignedAddress = defineDiagnostic({
  id: 'misaligned-address',
  severity: 'error',
  status: 'cudaErrorMisalignedAddress',
  problem: (facts: Access) => `${describeAccess(facts)} is at an address that is not a multiple of its type's size`,
  help: 'cast a pointer to a wider type only at a multiple of that size, or copy the bytes with memcpy',
});

/** A thread that has used up its stack. */
export const kernelStackOverflow = defineDiagnostic({
  id: 'kernel-stack-overflow',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: () => 'the thread has run out of stack',
  help: 'check that the recursion ends, or replace it with a loop',
});

/** An integer division by zero. */
export const kernelDivisionByZero = defineDiagnostic({
  id: 'kernel-division-by-zero',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: () => 'an integer is divided by zero; a GPU goes on with a result whose bits are all ones',
  help: 'test the divisor first',
});

/** An `assert` that failed in a kernel. */
export const kernelAssertion = defineDiagnostic({
  id: 'kernel-assertion-failed',
  severity: 'error',
  status: 'cudaErrorAssert',
  problem: (condition: string) => `the assertion \`${condition}\` failed`,
  help: 'find out why the condition is false in this thread; -D NDEBUG turns assertions off',
});

/** A kernel that ended itself, or reached code that has no meaning. */
export const kernelTrap = defineDiagnostic({
  id: 'kernel-trap',
  severity: 'error',
  status: 'cudaErrorLaunchFailure',
  problem: (cause: string) => `the thread ${cause}`,
  help: 'find out why this thread gets here; the launch ends, and later calls fail until cudaDeviceReset',
});

/** Lanes of a warp that wait for each other in different places. */
export const deadlock = defineDiagnostic({
  id: 'deadlock',
  severity: 'silent',
  status: 'cudaErrorLaunchTimeout',
  problem: (other: string) =>
    `this thread waits for a lane of its mask, which itself waits ${other}; the threads wait for each other for ever`,
  help: 'let every lane of the mask make the call with the same mask, or get the mask from __ballot_sync before the branch',
});

/** Threads that spin on memory which nothing will change. */
export const endlessWait = defineDiagnostic({
  id: 'endless-wait',
  severity: 'silent',
  status: 'cudaErrorLaunchTimeout',
  problem: () => 'every thread of the block that can run is waiting for memory to change, and nothing changes it',
  help: 'release each lock on every path; a block cannot rely on a later block or on the host running meanwhile, so split the kernel into two launches there',
});

/** Threads of a block that meet at different calls of `__syncthreads`. */
export const divergentBarrier = defineDiagnostic({
  id: 'divergent-barrier',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (other: string) =>
    `this thread waits at a barrier here while others of its block wait ${other}; an H100 lets them all pass, but CUDA leaves that undefined`,
  help: 'move __syncthreads() out of the branch or loop that only some threads take',
});

/** Two threads of a block that use one address of shared memory, with no barrier in between. */
export const sharedMemoryRace = defineDiagnostic({
  id: 'shared-memory-race',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (facts: { use: string; otherUse: string; otherThread: number[]; otherPlace: string; sameWarp: boolean }) =>
    `this thread ${facts.use} shared memory that threadIdx (${facts.otherThread.join(', ')}) ${facts.otherUse} at ${facts.otherPlace}, ` +
    "with no barrier in between; threads run one after another here, so the results may differ from a GPU's",
  help: ({ sameWarp }) =>
    `put __syncthreads() between the two${sameWarp ? ', or __syncwarp() if only the lanes of one warp share the data' : ''}`,
});

/** A warp function whose mask leaves out the calling lane. */
export const laneNotInMask = defineDiagnostic({
  id: 'lane-not-in-mask',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ lane, mask }: { lane: number; mask: number }) =>
    `lane ${lane} calls a warp function with the mask 0x${mask.toString(16).padStart(8, '0')}, which leaves it out; an H100 may let it take part, but CUDA leaves that undefined`,
  help: 'the mask comes first and has a bit for each lane that makes the call: 0xffffffff for a whole warp',
});

/** A shuffle that reads a lane which does not take part. */
export const shuffleFromInactiveLane = defineDiagnostic({
  id: 'shuffle-from-inactive-lane',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (source: number) =>
    `a shuffle reads lane ${source}, which has exited or is not in the mask; an H100 gives 0, but CUDA leaves the value undefined`,
  help: 'keep every lane alive and give the spare ones a neutral value, or make sure that the result is not used',
});

/** A kernel's `free` of something that a kernel's `malloc` did not return. */
export const invalidKernelFree = defineDiagnostic({
  id: 'invalid-kernel-free',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: () => "the pointer that is freed did not come from a kernel's malloc or new, or was already freed",
  help: 'free each allocation once, and free memory from cudaMalloc with cudaFree on the host',
});

/** A kernel's `malloc` that found the heap full. */
export const kernelHeapExhausted = defineDiagnostic({
  id: 'kernel-heap-exhausted',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ bytes, limit }: { bytes: number; limit: number }) =>
    `an allocation of ${bytes} bytes does not fit in the kernels' heap of ${limit} bytes, and returns null`,
  help: 'free what is no longer needed, or raise cudaLimitMallocHeapSize with cudaDeviceSetLimit before the first launch',
});

/** A launch that prints more than can be held. */
export const printfOverflow = defineDiagnostic({
  id: 'printf-overflow',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (limit: number) => `the launch printed more than ${limit} bytes, and the rest is dropped`,
  help: 'print from fewer threads, or copy the values to the host and print them there',
});
