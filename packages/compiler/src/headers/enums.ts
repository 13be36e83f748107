import {
  ADDRESS_MODES,
  BOUNDARY_MODES,
  CHANNEL_KINDS,
  FILTER_MODES,
  MEMCPY_KINDS,
  READ_MODES,
  RESOURCE_TYPES,
  VIEW_FORMATS,
} from '@subtexel/core';
import {
  CACHE_CONFIGS,
  DEVICE_ATTRIBUTES,
  FUNC_ATTRIBUTES,
  LIMITS,
  LOCATION_TYPES,
  MEMORY_ADVICE,
  MEMORY_TYPES,
  SHARED_MEM_CONFIGS,
  STATUSES,
} from '@subtexel/core/internal';

/** The numbers of an enum's values, by name. */
export type EnumValues = Readonly<Record<string, number>>;

function numbered(names: readonly string[]): EnumValues {
  return Object.fromEntries(names.map((name, index) => [name, index]));
}

/** The enums of the runtime API. Those that JavaScript programs also use come from core's tables. */
export const ENUMS: Readonly<Record<string, EnumValues>> = {
  cudaError: Object.fromEntries(Object.entries(STATUSES).map(([name, { code }]) => [name, code])),
  cudaDeviceAttr: DEVICE_ATTRIBUTES,
  cudaChannelFormatKind: numbered(CHANNEL_KINDS),
  cudaMemcpyKind: numbered(MEMCPY_KINDS),
  cudaResourceType: numbered(RESOURCE_TYPES),
  cudaResourceViewFormat: numbered(Object.keys(VIEW_FORMATS)),
  cudaTextureAddressMode: numbered(ADDRESS_MODES),
  cudaTextureFilterMode: numbered(FILTER_MODES),
  cudaTextureReadMode: numbered(READ_MODES),
  cudaSurfaceBoundaryMode: numbered(BOUNDARY_MODES),
  cudaMemoryType: numbered(MEMORY_TYPES),
  cudaFuncCache: numbered(CACHE_CONFIGS),
  cudaSharedMemConfig: numbered(SHARED_MEM_CONFIGS),
  cudaFuncAttribute: FUNC_ATTRIBUTES,
  cudaLimit: numbered(LIMITS),
  cudaMemoryAdvise: MEMORY_ADVICE,
  cudaMemLocationType: numbered(LOCATION_TYPES),
  cudaSurfaceFormatMode: numbered(['cudaFormatModeForced', 'cudaFormatModeAuto']),
  cudaComputeMode: numbered(
    ['Default', 'Exclusive', 'Prohibited', 'ExclusiveProcess'].map((mode) => `cudaComputeMode${mode}`),
  ),
  cudaSharedCarveout: {
    cudaSharedmemCarveoutDefault: -1,
    cudaSharedmemCarveoutMaxL1: 0,
    cudaSharedmemCarveoutMaxShared: 100,
  },
};
