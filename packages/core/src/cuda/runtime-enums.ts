// The enums and flags of the runtime API that do not concern textures. In a list, a name's index is its number.

/** The flags and special numbers that the runtime's functions take. */
export const RUNTIME_FLAGS = {
  cudaStreamDefault: 0,
  cudaStreamNonBlocking: 1,
  cudaEventDefault: 0,
  cudaEventBlockingSync: 1,
  cudaEventDisableTiming: 2,
  cudaEventInterprocess: 4,
  cudaHostAllocDefault: 0,
  cudaHostAllocPortable: 1,
  cudaHostAllocMapped: 2,
  cudaHostAllocWriteCombined: 4,
  cudaHostRegisterDefault: 0,
  cudaHostRegisterPortable: 1,
  cudaHostRegisterMapped: 2,
  cudaHostRegisterIoMemory: 4,
  cudaHostRegisterReadOnly: 8,
  cudaMemAttachGlobal: 1,
  cudaMemAttachHost: 2,
  cudaMemAttachSingle: 4,
  cudaDeviceScheduleAuto: 0,
  cudaDeviceScheduleSpin: 1,
  cudaDeviceScheduleYield: 2,
  cudaDeviceScheduleBlockingSync: 4,
  cudaDeviceMapHost: 8,
  cudaDeviceLmemResizeToMax: 16,
  cudaCpuDeviceId: -1,
  cudaInvalidDeviceId: -2,
} as const;

/** The default stream, which waits for every other stream unless that is non-blocking. `null` and 0 mean the same. */
export const cudaStreamLegacy = 1;

/** The default stream of the calling thread, which behaves like a stream from `cudaStreamCreate`. */
export const cudaStreamPerThread = 2;

/** The values of `cudaLimit`. */
export const LIMITS = [
  'cudaLimitStackSize',
  'cudaLimitPrintfFifoSize',
  'cudaLimitMallocHeapSize',
  'cudaLimitDevRuntimeSyncDepth',
  'cudaLimitDevRuntimePendingLaunchCount',
  'cudaLimitMaxL2FetchGranularity',
  'cudaLimitPersistingL2CacheSize',
] as const;
/** A resource limit of the device: CUDA's `cudaLimit`. */
export type Limit = (typeof LIMITS)[number];

/** The values of `cudaFuncCache`. */
export const CACHE_CONFIGS = [
  'cudaFuncCachePreferNone',
  'cudaFuncCachePreferShared',
  'cudaFuncCachePreferL1',
  'cudaFuncCachePreferEqual',
] as const;
/** How to divide on-chip memory between the L1 cache and shared memory: CUDA's `cudaFuncCache`. */
export type CacheConfig = (typeof CACHE_CONFIGS)[number];

/** The values of `cudaSharedMemConfig`. */
export const SHARED_MEM_CONFIGS = [
  'cudaSharedMemBankSizeDefault',
  'cudaSharedMemBankSizeFourByte',
  'cudaSharedMemBankSizeEightByte',
] as const;
/** The width of a bank of shared memory: CUDA's `cudaSharedMemConfig`. */
export type SharedMemConfig = (typeof SHARED_MEM_CONFIGS)[number];

/** The values of `cudaMemoryType`. */
export const MEMORY_TYPES = [
  'cudaMemoryTypeUnregistered',
  'cudaMemoryTypeHost',
  'cudaMemoryTypeDevice',
  'cudaMemoryTypeManaged',
] as const;
/** The kind of memory that a pointer points into: CUDA's `cudaMemoryType`. */
export type MemoryType = (typeof MEMORY_TYPES)[number];

/** The values of `cudaMemLocationType`. */
export const LOCATION_TYPES = [
  'cudaMemLocationTypeInvalid',
  'cudaMemLocationTypeDevice',
  'cudaMemLocationTypeHost',
  'cudaMemLocationTypeHostNuma',
  'cudaMemLocationTypeHostNumaCurrent',
] as const;
/** A device's number, `cudaCpuDeviceId`, or the `cudaMemLocation` that CUDA 13 takes instead. */
export type MemoryLocation = number | { type: (typeof LOCATION_TYPES)[number]; id?: number };

/** The values of `cudaMemoryAdvise`, with their numbers. */
export const MEMORY_ADVICE = {
  cudaMemAdviseSetReadMostly: 1,
  cudaMemAdviseUnsetReadMostly: 2,
  cudaMemAdviseSetPreferredLocation: 3,
  cudaMemAdviseUnsetPreferredLocation: 4,
  cudaMemAdviseSetAccessedBy: 5,
  cudaMemAdviseUnsetAccessedBy: 6,
} as const;
/** A hint about the use of managed memory: CUDA's `cudaMemoryAdvise`. */
export type MemoryAdvice = keyof typeof MEMORY_ADVICE;

/** The values of `cudaFuncAttribute` that concern shared memory, with their numbers. */
export const FUNC_ATTRIBUTES = {
  cudaFuncAttributeMaxDynamicSharedMemorySize: 8,
  cudaFuncAttributePreferredSharedMemoryCarveout: 9,
} as const;
/** A setting of one kernel: CUDA's `cudaFuncAttribute`. */
export type FuncAttribute = keyof typeof FUNC_ATTRIBUTES;

/** The shapes that a surface reference can be declared with, and their numbers. */
export const SURFACE_TYPES = {
  cudaSurfaceType1D: 0x01,
  cudaSurfaceType2D: 0x02,
  cudaSurfaceType3D: 0x03,
  cudaSurfaceTypeCubemap: 0x0c,
  cudaSurfaceType1DLayered: 0xf1,
  cudaSurfaceType2DLayered: 0xf2,
  cudaSurfaceTypeCubemapLayered: 0xfc,
} as const;
/** The shape that a surface reference is declared with. */
export type SurfaceType = keyof typeof SURFACE_TYPES;
