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

/** Something that has not been freed. */
export interface LiveAllocation {
  readonly kind: HandleKind;
  /** The device memory that it holds. A texture holds only the decoded copy of compressed texels. */
  readonly bytes: number;
  readonly handle: Disposable;
}

function checkDevice(call: Call, device: unknown): void {
  if (device !== 0) call.fail(invalidDevice, device);
}

/** The functions about the device as a whole. There is one device, number 0. */
export function createDeviceApi(context: RuntimeState) {
  const { reporter, heap } = context;

  return {
    /** The name of a status, given by name or number. */
    cudaGetErrorName,

    /** The text that CUDA prints for a status, given by name or number. */
    cudaGetErrorString,

    /** The status of the newest failure, which this clears. */
    cudaGetLastError(): CudaStatus {
      const status = reporter.lastError;
      reporter.lastError = 'cudaSuccess';
      return status;
    },

    /** The status of the newest failure, which this keeps. */
    cudaPeekAtLastError: (): CudaStatus => reporter.lastError,

    /** Returns at once, since all work is done. With `strict: false`, it throws an earlier kernel's fault. */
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

    /** The bytes of device memory that are free, and that there are in all. */
    cudaMemGetInfo(): { free: number; total: number } {
      context.call('cudaMemGetInfo').reachDevice();
      return { free: heap.total - heap.used, total: heap.total };
    },

    /** Everything that has not been freed or destroyed, oldest first. */
    listAllocations: (): LiveAllocation[] =>
      [...context.handles].map((handle) => ({ kind: handle.kind, bytes: handle.bytes, handle })),

    /** The limits of an H100, with this runtime's compute capability and memory. */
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

    /** How many texels of a format a texture over linear memory can have. */
    cudaDeviceGetTexture1DLinearMaxWidth(desc: ChannelDesc, device = 0): number {
      const call = context.call('cudaDeviceGetTexture1DLinearMaxWidth');
      checkDevice(call, device);
      return maxLinearWidth(FORMATS[checkFormat(call, readChannelDesc(call, desc))].elementBytes);
    },

    /** Always 1. */
    cudaGetDeviceCount: (): number => 1,

    /** Always 0. */
    cudaGetDevice: (): number => 0,

    /** Accepts device 0. */
    cudaSetDevice: (device: number): void => checkDevice(context.call('cudaSetDevice'), device),
  };
}
