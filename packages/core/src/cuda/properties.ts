import { DEVICE_LIMITS } from './limits.js';

/** The fields of `cudaDeviceProp` that are the same in every runtime, with an H100's values. */
export const DEVICE_PROPERTIES = {
  ...DEVICE_LIMITS,
  luidDeviceNodeMask: 0,
  integrated: 0,
  concurrentKernels: 1,
  ECCEnabled: 1,
  pciBusID: 0,
  pciDeviceID: 6,
  pciDomainID: 0,
  tccDriver: 0,
  asyncEngineCount: 3,
  memoryBusWidth: 5120,
  l2CacheSize: 52428800,
  persistingL2CacheMaxSize: 32768000,
  maxThreadsPerMultiProcessor: 2048,
  streamPrioritiesSupported: 1,
  globalL1CacheSupported: 1,
  localL1CacheSupported: 1,
  sharedMemPerMultiprocessor: 233472,
  regsPerMultiprocessor: 65536,
  isMultiGpuBoard: 0,
  multiGpuBoardGroupID: 0,
  hostNativeAtomicSupported: 0,
  concurrentManagedAccess: 1,
  computePreemptionSupported: 1,
  canUseHostPointerForRegisteredMem: 1,
  cooperativeLaunch: 1,
  pageableMemoryAccessUsesHostPageTables: 0,
  directManagedMemAccessFromHost: 0,
  maxBlocksPerMultiProcessor: 32,
  accessPolicyMaxWindowSize: 134217728,
  reservedSharedMemPerBlock: 1024,
  hostRegisterSupported: 1,
  sparseCudaArraySupported: 1,
  hostRegisterReadOnlySupported: 1,
  timelineSemaphoreInteropSupported: 1,
  memoryPoolsSupported: 1,
  gpuDirectRDMASupported: 1,
  gpuDirectRDMAFlushWritesOptions: 1,
  gpuDirectRDMAWritesOrdering: 100,
  memoryPoolSupportedHandleTypes: 9,
  deferredMappingCudaArraySupported: 1,
  ipcEventSupported: 1,
  clusterLaunch: 1,
  unifiedFunctionPointers: 1,
  deviceNumaConfig: 0,
  deviceNumaId: -1,
  mpsEnabled: 0,
  hostNumaId: 0,
  gpuPciDeviceID: 590352606,
  gpuPciSubsystemID: 381685982,
  hostNumaMultinodeIpcSupported: 0,
  // An emulated device has no identity, so these are zeros.
  uuid: Array.from({ length: 16 }, () => 0),
  luid: Array.from({ length: 8 }, () => 0),
  // CUDA 13 removed the fields below, which older programs still read. Their values are those of the attributes.
  clockRate: 1980000,
  memoryClockRate: 2619000,
  deviceOverlap: 1,
  kernelExecTimeoutEnabled: 0,
  computeMode: 0,
  maxTexture1DLinear: 268435456,
  singleToDoublePrecisionPerfRatio: 2,
  cooperativeMultiDeviceLaunch: 0,
};

/** CUDA's `cudaDeviceProp`. */
export type DeviceProperties = typeof DEVICE_PROPERTIES & {
  name: string;
  major: number;
  minor: number;
  totalGlobalMem: number;
};

/** The fields of `cudaDeviceProp` that C declares as `size_t`. */
export const PROPERTY_SIZE_FIELDS: readonly (keyof DeviceProperties)[] = [
  'totalGlobalMem',
  'sharedMemPerBlock',
  'memPitch',
  'totalConstMem',
  'textureAlignment',
  'texturePitchAlignment',
  'surfaceAlignment',
  'sharedMemPerMultiprocessor',
  'sharedMemPerBlockOptin',
  'reservedSharedMemPerBlock',
];

/** What `cudaRuntimeGetVersion` and `cudaDriverGetVersion` return: 1000 times the major version, plus 10 times the minor. */
export const CUDA_VERSION = 13000;
