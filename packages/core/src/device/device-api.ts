import { DEVICE_LIMITS, maxLinearWidth, type DeviceProperties } from '../cuda/limits.js';
import { invalidDevice } from '../diagnostics/definitions/arguments.js';
import type { Call } from '../diagnostics/reporter.js';
import { cudaGetErrorName, cudaGetErrorString, type CudaStatus } from '../diagnostics/status.js';
import type { ChannelDesc } from '../formats/channel-desc.js';
import { FORMATS } from '../formats/table.js';
import { checkUnpinned } from '../memory/heap.js';
import type { RuntimeState } from '../runtime-state.js';
import { checkFormat, readChannelDesc } from '../validation/read-format.js';
import type { HandleKind } from './handle.js';

/** One entry of `listAllocations`: a resource that has not been freed. */
export interface LiveAllocation {
  readonly kind: HandleKind;
  /**
   * The bytes of device memory that it holds. For a texture object this is 0, or the size of the decoded copy of
   * compressed texels.
   */
  readonly bytes: number;
  /** The pointer, array, object or stream itself. */
  readonly handle: Disposable;
}

function checkDevice(call: Call, device: unknown): void {
  if (device !== 0) call.fail(invalidDevice, device);
}

/** Creates the functions that concern the whole device. A runtime has one device, number 0. */
export function createDeviceApi(context: RuntimeState) {
  const { reporter, heap } = context;

  return {
    /** Returns the name of a status that is given by name or number. */
    cudaGetErrorName,

    /** Returns the text that CUDA prints for a status that is given by name or number. */
    cudaGetErrorString,

    /** Returns the status of the last call that failed, and resets it to `cudaSuccess`. */
    cudaGetLastError(): CudaStatus {
      const status = reporter.lastError;
      reporter.lastError = 'cudaSuccess';
      return status;
    },

    /** Returns the status of the last call that failed, without resetting it. */
    cudaPeekAtLastError: (): CudaStatus => reporter.lastError,

    /**
     * Returns at once, because work runs when it is issued. With `strict: false`, it throws if an earlier kernel
     * faulted.
     */
    cudaDeviceSynchronize: (): void => context.call('cudaDeviceSynchronize').reachDevice(),

    /** Frees everything, unbinds every reference, and clears the last error and any fault. */
    cudaDeviceReset(): void {
      const call = context.call('cudaDeviceReset');
      const pinnable = [...context.bound, ...[...context.handles].flatMap((handle) => handle.pinnable)];
      for (const resource of pinnable) checkUnpinned(call, resource);
      for (const reference of context.bound) reference.unbind(context, call);
      for (const handle of context.handles) handle.free(call);
      reporter.fault = undefined;
      reporter.lastError = 'cudaSuccess';
    },

    /** Returns the free and total bytes of device memory. */
    cudaMemGetInfo(): { free: number; total: number } {
      context.call('cudaMemGetInfo').reachDevice();
      return { free: heap.total - heap.used, total: heap.total };
    },

    /** Lists every allocation, object and stream that has not been freed, oldest first. Use it to find leaks. */
    listAllocations: (): LiveAllocation[] =>
      [...context.handles].map((handle) => ({ kind: handle.kind, bytes: handle.bytes, handle })),

    /** Returns the limits of an H100, with this runtime's compute capability and memory size. */
    cudaGetDeviceProperties(device = 0): DeviceProperties {
      checkDevice(context.call('cudaGetDeviceProperties'), device);
      const [major, minor] = context.capability.split('.').map(Number);
      const limits = Object.entries(DEVICE_LIMITS).map(([name, value]) => [
        name,
        Array.isArray(value) ? [...value] : value,
      ]);
      return {
        name: 'subtexel',
        major,
        minor,
        totalGlobalMem: heap.total,
        ...(Object.fromEntries(limits) as typeof DEVICE_LIMITS),
      };
    },

    /** Returns the most texels of a format that a texture over linear memory can have. */
    cudaDeviceGetTexture1DLinearMaxWidth(desc: ChannelDesc, device = 0): number {
      const call = context.call('cudaDeviceGetTexture1DLinearMaxWidth');
      checkDevice(call, device);
      return maxLinearWidth(FORMATS[checkFormat(call, readChannelDesc(call, desc))].elementBytes);
    },

    /** Returns 1, because a runtime has one device. */
    cudaGetDeviceCount: (): number => 1,

    /** Returns 0, the number of the only device. */
    cudaGetDevice: (): number => 0,

    /** Does nothing for device 0, and throws for any other. */
    cudaSetDevice: (device: number): void => checkDevice(context.call('cudaSetDevice'), device),
  };
}
