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
import { STATUSES } from '@subtexel/core/internal';

/** The numbers of an enum's values, by name. */
export type EnumValues = Readonly<Record<string, number>>;

function numbered(names: readonly string[], prefix = '', first = 0): EnumValues {
  return Object.fromEntries(names.map((name, index) => [prefix + name, first + index]));
}

function codesOf(table: Record<string, { code: number }>): EnumValues {
  return Object.fromEntries(Object.entries(table).map(([name, { code }]) => [name, code]));
}

/** The enums of the runtime API. Those that JavaScript programs also use come from core's tables. */
export const ENUMS: Readonly<Record<string, EnumValues>> = {
  cudaError: codesOf(STATUSES),
  cudaDeviceAttr: { cudaDevAttrMultiProcessorCount: 16 },
  cudaChannelFormatKind: numbered(CHANNEL_KINDS),
  cudaMemcpyKind: numbered(MEMCPY_KINDS),
  cudaResourceType: numbered(RESOURCE_TYPES),
  cudaResourceViewFormat: numbered(Object.keys(VIEW_FORMATS)),
  cudaTextureAddressMode: numbered(ADDRESS_MODES),
  cudaTextureFilterMode: numbered(FILTER_MODES),
  cudaTextureReadMode: numbered(READ_MODES),
  cudaSurfaceBoundaryMode: numbered(BOUNDARY_MODES),
  cudaSurfaceFormatMode: numbered(['Forced', 'Auto'], 'cudaFormatMode'),
  cudaMemoryType: numbered(['Unregistered', 'Host', 'Device', 'Managed'], 'cudaMemoryType'),
  cudaComputeMode: numbered(['Default', 'Exclusive', 'Prohibited', 'ExclusiveProcess'], 'cudaComputeMode'),
  cudaFuncCache: numbered(['None', 'Shared', 'L1', 'Equal'], 'cudaFuncCachePrefer'),
  cudaSharedMemConfig: numbered(['Default', 'FourByte', 'EightByte'], 'cudaSharedMemBankSize'),
  cudaFuncAttribute: numbered(['MaxDynamicSharedMemorySize', 'PreferredSharedMemoryCarveout'], 'cudaFuncAttribute', 8),
  cudaSharedCarveout: {
    cudaSharedmemCarveoutDefault: -1,
    cudaSharedmemCarveoutMaxL1: 0,
    cudaSharedmemCarveoutMaxShared: 100,
  },
  cudaLimit: numbered(
    [
      'StackSize',
      'PrintfFifoSize',
      'MallocHeapSize',
      'DevRuntimeSyncDepth',
      'DevRuntimePendingLaunchCount',
      'MaxL2FetchGranularity',
      'PersistingL2CacheSize',
    ],
    'cudaLimit',
  ),
  cudaMemoryAdvise: numbered(
    ['ReadMostly', 'PreferredLocation', 'AccessedBy'].flatMap((advice) => [`Set${advice}`, `Unset${advice}`]),
    'cudaMemAdvise',
    1,
  ),
  cudaMemLocationType: numbered(['Invalid', 'Device', 'Host', 'HostNuma', 'HostNumaCurrent'], 'cudaMemLocationType'),
};
