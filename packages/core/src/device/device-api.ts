import { attributeOf, DEVICE_ATTRIBUTES, type DeviceAttribute } from '../cuda/attributes.js';
import { maxLinearWidth } from '../cuda/limits.js';
import { CUDA_VERSION, DEVICE_PROPERTIES, type DeviceProperties } from '../cuda/properties.js';
import type { Call } from '../diagnostics/reporter.js';
import { cudaGetErrorName, cudaGetErrorString, type CudaStatus } from '../diagnostics/status.js';
import type { ChannelDesc } from '../formats/channel-desc.js';
import { FORMATS } from '../formats/table.js';
import { checkUnpinned } from '../memory/heap.js';
import type { RuntimeState } from '../runtime-state.js';
import { checkDevice, readSparseEnum } from '../validation/arguments.js';
import { checkFormat, readChannelDesc } from '../validation/read-format.js';
import type { HandleKind } from './handle.js';
import { DeviceSettings } from './settings-api.js';

/** One entry of `listAllocations`: a resource that has not been freed. */
export interface LiveAllocation {
  readonly kind: HandleKind;
  /**
   * The bytes of device memory that it holds. For a texture object this is 0, or the size of the decoded copy of
   * compressed texels.
   */
  readonly bytes: number;
  /** The pointer, array, object, stream or event itself. */
  readonly handle: Disposable;
}

/** Creates the functions that concern the whole device. A runtime has one device, number 0. */
export function createDeviceApi(context: RuntimeState) {
  const { reporter, heap } = context;

  function synchronize(name: string): void {
    context.call(name).reachDevice();
    context.streams.waitForAll();
  }

  function reset(name: string): void {
    const call = context.call(name);
    const owners = [...context.handles, ...[...context.symbols].map(({ pointer }) => pointer)];
    for (const resource of [...context.bound, ...owners.flatMap((handle) => handle.pinnable)])
      checkUnpinned(call, resource);
    for (const reference of context.bound) reference.unbind(context, call);
    for (const handle of context.handles) handle.free(call);
    for (const symbol of context.symbols) symbol.reset();
    context.registered.clear();
    context.streams.waitForAll();
    context.settings = new DeviceSettings();
    reporter.fault = undefined;
    reporter.lastError = 'cudaSuccess';
  }

  function propertiesOf(call: Call, device: unknown): DeviceProperties {
    checkDevice(call, device);
    const [major, minor] = context.capability.split('.').map(Number);
    return { name: 'subtexel', major, minor, totalGlobalMem: heap.total, ...DEVICE_PROPERTIES };
  }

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
    cudaDeviceSynchronize: (): void => synchronize('cudaDeviceSynchronize'),

    /** The old name of `cudaDeviceSynchronize`. */
    cudaThreadSynchronize: (): void => synchronize('cudaThreadSynchronize'),

    /**
     * Frees everything, unbinds every reference, restores the settings and the variables of compiled modules, and
     * clears the last error and any fault.
     */
    cudaDeviceReset: (): void => reset('cudaDeviceReset'),

    /** The old name of `cudaDeviceReset`. */
    cudaThreadExit: (): void => reset('cudaThreadExit'),

    /** Returns the free and total bytes of device memory. */
    cudaMemGetInfo(): { free: number; total: number } {
      context.call('cudaMemGetInfo').reachDevice();
      return { free: heap.total - heap.used, total: heap.total };
    },

    /** Lists every allocation, object, stream and event that has not been freed, oldest first. Use it to find leaks. */
    listAllocations: (): LiveAllocation[] =>
      [...context.handles].map((handle) => ({ kind: handle.kind, bytes: handle.bytes, handle })),

    /** Returns the properties of an H100, with this runtime's compute capability and memory size. */
    cudaGetDeviceProperties(device = 0): DeviceProperties {
      const entries = Object.entries(propertiesOf(context.call('cudaGetDeviceProperties'), device));
      const copies = entries.map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
      return Object.fromEntries(copies) as DeviceProperties;
    },

    /** Returns one property by its `cudaDeviceAttr`, such as `'cudaDevAttrMaxTexture2DWidth'`. */
    cudaDeviceGetAttribute(attribute: DeviceAttribute, device = 0): number {
      const call = context.call('cudaDeviceGetAttribute');
      return attributeOf(propertiesOf(call, device), readSparseEnum(call, 'attribute', attribute, DEVICE_ATTRIBUTES));
    },

    /** Returns 13000, for CUDA 13.0, whose behaviour this runtime follows. */
    cudaRuntimeGetVersion: (): number => CUDA_VERSION,

    /** Returns 13000, as `cudaRuntimeGetVersion` does. */
    cudaDriverGetVersion: (): number => CUDA_VERSION,

    /** Returns 0, the number of the only device. */
    cudaChooseDevice: (_properties?: Partial<DeviceProperties>): number => 0,

    /** Returns 0, because a device is not its own peer. */
    cudaDeviceCanAccessPeer(device: number, peerDevice: number): number {
      for (const each of [device, peerDevice]) checkDevice(context.call('cudaDeviceCanAccessPeer'), each);
      return 0;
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
