import { byName } from './by-name.js';
import {
  CACHE_CONFIGS,
  FUNC_ATTRIBUTES,
  LIMITS,
  MEMORY_ADVICE,
  MEMORY_TYPES,
  RUNTIME_FLAGS,
  SURFACE_TYPES,
} from './runtime-enums.js';

export { cudaStreamLegacy, cudaStreamPerThread } from './runtime-enums.js';

/** A flag or a special device number, with CUDA's value. */
export const {
  cudaStreamDefault,
  cudaStreamNonBlocking,
  cudaEventDefault,
  cudaEventBlockingSync,
  cudaEventDisableTiming,
  cudaEventInterprocess,
  cudaHostAllocDefault,
  cudaHostAllocPortable,
  cudaHostAllocMapped,
  cudaHostAllocWriteCombined,
  cudaHostRegisterDefault,
  cudaHostRegisterPortable,
  cudaHostRegisterMapped,
  cudaHostRegisterIoMemory,
  cudaHostRegisterReadOnly,
  cudaMemAttachGlobal,
  cudaMemAttachHost,
  cudaMemAttachSingle,
  cudaDeviceScheduleAuto,
  cudaDeviceScheduleSpin,
  cudaDeviceScheduleYield,
  cudaDeviceScheduleBlockingSync,
  cudaDeviceMapHost,
  cudaDeviceLmemResizeToMax,
  cudaCpuDeviceId,
  cudaInvalidDeviceId,
} = RUNTIME_FLAGS;

/** A value of `cudaLimit`. */
export const {
  cudaLimitStackSize,
  cudaLimitPrintfFifoSize,
  cudaLimitMallocHeapSize,
  cudaLimitDevRuntimeSyncDepth,
  cudaLimitDevRuntimePendingLaunchCount,
  cudaLimitMaxL2FetchGranularity,
  cudaLimitPersistingL2CacheSize,
} = byName(LIMITS);

/** A value of `cudaFuncCache`. */
export const { cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual } =
  byName(CACHE_CONFIGS);

/** A value of `cudaFuncAttribute`. */
export const { cudaFuncAttributeMaxDynamicSharedMemorySize, cudaFuncAttributePreferredSharedMemoryCarveout } =
  byName(FUNC_ATTRIBUTES);

/** A value of `cudaMemoryType`. */
export const { cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged } =
  byName(MEMORY_TYPES);

/** A value of `cudaMemoryAdvise`. */
export const {
  cudaMemAdviseSetReadMostly,
  cudaMemAdviseUnsetReadMostly,
  cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation,
  cudaMemAdviseSetAccessedBy,
  cudaMemAdviseUnsetAccessedBy,
} = byName(MEMORY_ADVICE);

/** A shape that a surface reference can be declared with. */
export const {
  cudaSurfaceType1D,
  cudaSurfaceType2D,
  cudaSurfaceType3D,
  cudaSurfaceTypeCubemap,
  cudaSurfaceType1DLayered,
  cudaSurfaceType2DLayered,
  cudaSurfaceTypeCubemapLayered,
} = byName(SURFACE_TYPES);
