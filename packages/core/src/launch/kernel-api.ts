import type { ModuleKernel } from '../cuda/handle-types.js';
import { DEVICE_LIMITS } from '../cuda/limits.js';
import { CACHE_CONFIGS, FUNC_ATTRIBUTES, type CacheConfig, type FuncAttribute } from '../cuda/runtime-enums.js';
import { invalidKernel } from '../diagnostics/definitions/launch.js';
import type { Call } from '../diagnostics/reporter.js';
import type { RuntimeState } from '../runtime-state.js';
import { readEnum, readRange, readSparseEnum } from '../validation/arguments.js';
import { CompiledKernel, staticSharedBytesOf } from './compiled-kernel.js';
import type { Kernel } from './thread.js';

/** The functions that tune one kernel. */
export function createKernelApi(context: RuntimeState) {
  function begin(name: string, kernel: unknown): Call {
    const call = context.call(name);
    if (kernel instanceof CompiledKernel) context.own(call, 'the kernel', kernel.module).checkLaunchable(call);
    else if (typeof kernel !== 'function') call.fail(invalidKernel, kernel);
    return call;
  }

  return {
    /** Checks a kernel's preferred split between the L1 cache and shared memory, which has no effect. */
    cudaFuncSetCacheConfig(kernel: Kernel<never> | ModuleKernel, cacheConfig: CacheConfig): void {
      readEnum(begin('cudaFuncSetCacheConfig', kernel), 'cacheConfig', cacheConfig, CACHE_CONFIGS);
    },

    /**
     * Sets an attribute of a kernel. `cudaFuncAttributeMaxDynamicSharedMemorySize` is the most `sharedMem` that its
     * launches may ask for, up to 227 KiB.
     */
    cudaFuncSetAttribute(kernel: Kernel<never> | ModuleKernel, attribute: FuncAttribute, value: number): void {
      const call = begin('cudaFuncSetAttribute', kernel);
      const name = readSparseEnum(call, 'attribute', attribute, FUNC_ATTRIBUTES);
      if (name === 'cudaFuncAttributeMaxDynamicSharedMemorySize') {
        const most = DEVICE_LIMITS.sharedMemPerBlockOptin - staticSharedBytesOf(kernel);
        context.settings.dynamicSharedBytes.set(kernel, readRange(call, 'value', value, 0, most));
      } else readRange(call, 'value', value, -1, 100);
    },
  };
}
