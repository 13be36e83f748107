import { roundUp } from '../cuda/limits.js';
import {
  CACHE_CONFIGS,
  LIMITS,
  RUNTIME_FLAGS,
  SHARED_MEM_CONFIGS,
  type CacheConfig,
  type Limit,
  type SharedMemConfig,
} from '../cuda/runtime-enums.js';
import { invalidArgument, unsupportedLimit } from '../diagnostics/definitions/arguments.js';
import type { Call } from '../diagnostics/reporter.js';
import { readEnum, readRange, readSize } from '../validation/arguments.js';

/** The limits that an H100 starts with. It has no `cudaLimitDevRuntimeSyncDepth`. */
const FIRST_LIMITS: Partial<Record<Limit, number>> = {
  cudaLimitStackSize: 1024,
  cudaLimitPrintfFifoSize: 8650752,
  cudaLimitMallocHeapSize: 8388608,
  cudaLimitDevRuntimePendingLaunchCount: 2048,
  cudaLimitMaxL2FetchGranularity: 64,
  cudaLimitPersistingL2CacheSize: 9830400,
};

/** The local memory of one thread. */
const MOST_STACK_BYTES = 512 * 1024;
const SCHEDULE_MASK = 7;

/** The tuning that a program has asked for. It is checked and read back as on an H100, and changes no result. */
export class DeviceSettings {
  readonly limits = { ...FIRST_LIMITS };
  cacheConfig: CacheConfig = 'cudaFuncCachePreferNone';
  flags = 0;
  /** The most dynamic shared memory of each kernel for which `cudaFuncSetAttribute` has set it. */
  readonly dynamicSharedBytes = new WeakMap<object, number>();
}

function readLimit(call: Call, value: unknown): Limit {
  const limit = readEnum(call, 'limit', value, LIMITS);
  return limit in FIRST_LIMITS ? limit : call.fail(unsupportedLimit, limit);
}

/** Creates the functions that tune the device. Those named `cudaThread…` are the names that CUDA 4 deprecated. */
export function createSettingsApi(context: { settings: DeviceSettings; call(name: string): Call }) {
  const getLimit =
    (name: string) =>
    (limit: Limit): number =>
      context.settings.limits[readLimit(context.call(name), limit)]!;

  const setLimit =
    (name: string) =>
    (limit: Limit, value: number): void => {
      const call = context.call(name);
      const known = readLimit(call, limit);
      const size = readSize(call, 'value', value);
      context.settings.limits[known] =
        known === 'cudaLimitStackSize' ? roundUp(readRange(call, 'value', size, 0, MOST_STACK_BYTES), 16) : size;
    };

  const getCacheConfig = (): CacheConfig => context.settings.cacheConfig;

  const setCacheConfig =
    (name: string) =>
    (cacheConfig: CacheConfig): void => {
      context.settings.cacheConfig = readEnum(context.call(name), 'cacheConfig', cacheConfig, CACHE_CONFIGS);
    };

  return {
    /** Returns a resource limit. */
    cudaDeviceGetLimit: getLimit('cudaDeviceGetLimit'),
    /** Sets a resource limit. */
    cudaDeviceSetLimit: setLimit('cudaDeviceSetLimit'),
    /** Returns the preferred split between the L1 cache and shared memory. */
    cudaDeviceGetCacheConfig: getCacheConfig,
    /** Sets the preferred split between the L1 cache and shared memory, which has no effect. */
    cudaDeviceSetCacheConfig: setCacheConfig('cudaDeviceSetCacheConfig'),
    /** The old name of `cudaDeviceGetLimit`. */
    cudaThreadGetLimit: getLimit('cudaThreadGetLimit'),
    /** The old name of `cudaDeviceSetLimit`. */
    cudaThreadSetLimit: setLimit('cudaThreadSetLimit'),
    /** The old name of `cudaDeviceGetCacheConfig`. */
    cudaThreadGetCacheConfig: getCacheConfig,
    /** The old name of `cudaDeviceSetCacheConfig`. */
    cudaThreadSetCacheConfig: setCacheConfig('cudaThreadSetCacheConfig'),

    /** Returns four bytes, the only bank size of an H100. */
    cudaDeviceGetSharedMemConfig: (): SharedMemConfig => 'cudaSharedMemBankSizeFourByte',

    /** Accepts a bank size and ignores it, as an H100 does. */
    cudaDeviceSetSharedMemConfig(config: SharedMemConfig): void {
      readEnum(context.call('cudaDeviceSetSharedMemConfig'), 'config', config, SHARED_MEM_CONFIGS);
    },

    /** Returns the device's flags. `cudaDeviceMapHost` is always among them. */
    cudaGetDeviceFlags: (): number => context.settings.flags | RUNTIME_FLAGS.cudaDeviceMapHost,

    /** Sets the device's flags, which have no effect. */
    cudaSetDeviceFlags(flags: number): void {
      const call = context.call('cudaSetDeviceFlags');
      const schedule = readRange(call, 'flags', flags, 0, 255) & SCHEDULE_MASK;
      if (schedule & (schedule - 1)) {
        call.fail(invalidArgument, { name: 'flags', value: flags, expected: 'at most one cudaDeviceSchedule flag' });
      }
      context.settings.flags = flags;
    },
  };
}
