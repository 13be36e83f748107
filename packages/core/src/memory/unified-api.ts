import type { AnyPointer, AnyStream, DevicePointer } from '../cuda/handle-types.js';
import {
  LOCATION_TYPES,
  MEMORY_ADVICE,
  RUNTIME_FLAGS,
  type MemoryAdvice,
  type MemoryLocation,
  type MemoryType,
} from '../cuda/runtime-enums.js';
import type { Context } from '../device/context.js';
import { readStream } from '../device/streams.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import {
  alreadyRegistered,
  notRegistered,
  unmappableArray,
  wrongMemoryKind,
} from '../diagnostics/definitions/pointers.js';
import type { Call } from '../diagnostics/reporter.js';
import { checkDevice, readBitFlags, readEnum, readRange, readSparseEnum, readStruct } from '../validation/arguments.js';
import { checkUnpinned, type Allocation } from './heap.js';
import { describeOffDevice, Pointer, pointerAt, pointerOf, readPointer } from './pointer.js';

/** CUDA's `cudaPointerAttributes`. */
export interface PointerAttributes {
  type: MemoryType;
  /** 0, or `cudaInvalidDeviceId` for memory that CUDA does not know. */
  device: number;
  /** The pointer that the device can use, or `null`. */
  devicePointer: DevicePointer | null;
  /** The pointer that was given, unless it is device memory. */
  hostPointer: AnyPointer;
}

const TYPES: Partial<Record<Allocation['kind'], MemoryType>> = {
  device: 'cudaMemoryTypeDevice',
  pinned: 'cudaMemoryTypeHost',
  managed: 'cudaMemoryTypeManaged',
};

const SOURCES = { managed: 'cudaMallocManaged', pinned: 'cudaHostAlloc or cudaHostRegister' };

/** Returns the device that a location names, or `undefined` for the host. */
function deviceAt(call: Call, location: unknown): unknown {
  if (typeof location === 'number') return location === RUNTIME_FLAGS.cudaCpuDeviceId ? undefined : location;
  const { type, id = 0 } = readStruct(call, 'location', location, ['type', 'id']);
  return readEnum(call, 'location.type', type, LOCATION_TYPES) === 'cudaMemLocationTypeDevice' ? id : undefined;
}

/** The functions of memory that the host and the device share: pinned, registered and managed memory. */
export function createUnifiedApi(context: Context) {
  const { heap, registered } = context;

  /** Finds the allocation or registered range behind a pointer or a view, and a device pointer to the same byte. */
  function locate(call: Call, value: unknown): { allocation?: Allocation; pointer?: Pointer; found: string } {
    const given = readPointer(context, call, 'the pointer', value);
    const offDevice = describeOffDevice(given);
    if (given instanceof Pointer && !offDevice)
      return { allocation: given.allocation, pointer: given, found: given.kind };
    if (!given || given instanceof Pointer) return { found: offDevice! };
    const inHeap = heap.owns(given.buffer);
    const range = registered.find(given);
    if (range) {
      const start = inHeap ? (pointerOf(range) ?? Pointer.borrow(context, 'pinned', range)) : undefined;
      return { allocation: range, pointer: start?.add(given.byteOffset - range.address), found: 'registered memory' };
    }
    const pointer = inHeap ? pointerAt(context, given.byteOffset) : undefined;
    return pointer?.bytes ? locate(call, pointer) : { found: 'ordinary host memory' };
  }

  function readKind(call: Call, value: unknown, kind: keyof typeof SOURCES) {
    const { allocation, pointer, found } = locate(call, value);
    call.reachDevice();
    if (allocation?.kind === kind) return { allocation, pointer };
    return call.fail(wrongMemoryKind, { found, expected: `${kind} memory`, from: SOURCES[kind] });
  }

  function checkManagedRange(call: Call, devPtr: unknown, count: unknown, least: number): void {
    readRange(call, 'count', count, least, readKind(call, devPtr, 'managed').pointer!.bytes);
  }

  /** Reads a typed array that is not a view of memory that CUDA allocated. */
  function readHostMemory(call: Call, value: unknown): ArrayBufferView {
    const { allocation, found } = locate(call, value);
    call.reachDevice();
    if (ArrayBuffer.isView(value) && (!allocation || registered.find(value))) return value;
    return call.fail(wrongMemoryKind, { found, expected: 'ordinary host memory', from: 'malloc, or a typed array' });
  }

  return {
    /** Says what kind of memory a pointer or a typed array is. */
    cudaPointerGetAttributes(ptr: AnyPointer): PointerAttributes {
      const { allocation, pointer } = locate(context.call('cudaPointerGetAttributes'), ptr);
      const type = allocation && TYPES[allocation.kind];
      return {
        type: type ?? 'cudaMemoryTypeUnregistered',
        device: type ? 0 : RUNTIME_FLAGS.cudaInvalidDeviceId,
        devicePointer: pointer ?? null,
        hostPointer: type === 'cudaMemoryTypeDevice' ? null : ptr,
      };
    },

    /** Pins the first `size` bytes of a typed array. Copies and fills then accept it as device memory too. */
    cudaHostRegister(ptr: ArrayBufferView, size: number, flags = 0): void {
      const call = context.call('cudaHostRegister');
      const view = readHostMemory(call, ptr);
      const bits = readBitFlags(call, flags, [
        'cudaHostRegisterPortable',
        'cudaHostRegisterMapped',
        'cudaHostRegisterIoMemory',
        'cudaHostRegisterReadOnly',
      ]);
      const range = registered.add(view, readRange(call, 'size', size, 1, view.byteLength));
      (range ?? call.fail(alreadyRegistered, undefined)).flags = bits;
    },

    /** Undoes `cudaHostRegister`. */
    cudaHostUnregister(ptr: ArrayBufferView): void {
      const call = context.call('cudaHostUnregister');
      const view = readHostMemory(call, ptr);
      const range = registered.find(view) ?? call.fail(notRegistered, undefined);
      if (range.address !== view.byteOffset) {
        call.fail(invalidArgument, { name: 'ptr', value: ptr, expected: 'the start of the registered memory' });
      }
      checkUnpinned(call, range);
      registered.delete(view.buffer, range);
      context.invalidate();
    },

    /** Returns the device's pointer to pinned memory, which has the same address. */
    cudaHostGetDevicePointer(ptr: AnyPointer, flags = 0): DevicePointer {
      const call = context.call('cudaHostGetDevicePointer');
      readBitFlags(call, flags, []);
      return readKind(call, ptr, 'pinned').pointer ?? call.fail(unmappableArray, undefined);
    },

    /** Returns the flags of pinned memory. `cudaHostAllocMapped` is always among them. */
    cudaHostGetFlags: (ptr: AnyPointer): number =>
      readKind(context.call('cudaHostGetFlags'), ptr, 'pinned').allocation.flags | RUNTIME_FLAGS.cudaHostAllocMapped,

    /** Checks a request to move managed memory. There is only one memory here, so nothing moves. */
    cudaMemPrefetchAsync(devPtr: DevicePointer, count: number, location: MemoryLocation, stream?: AnyStream): void {
      const call = context.call('cudaMemPrefetchAsync');
      readStream(context, call, stream);
      checkDevice(call, deviceAt(call, location) ?? 0);
      checkManagedRange(call, devPtr, count, 1);
    },

    /** Checks a hint about managed memory, which has no effect. */
    cudaMemAdvise(devPtr: DevicePointer, count: number, advice: MemoryAdvice, location: MemoryLocation = 0): void {
      const call = context.call('cudaMemAdvise');
      const namesPlace = /SetPreferred|AccessedBy/.test(readSparseEnum(call, 'advice', advice, MEMORY_ADVICE));
      if (namesPlace) readRange(call, 'the device', deviceAt(call, location) ?? 0, 0, 0);
      checkManagedRange(call, devPtr, count, 1);
    },

    /** Checks a request to attach managed memory to a stream, which has no effect. */
    cudaStreamAttachMemAsync(stream: AnyStream, devPtr: DevicePointer, length = 0, flags = 0): void {
      const call = context.call('cudaStreamAttachMemAsync');
      readStream(context, call, stream);
      readBitFlags(call, flags, ['cudaMemAttachGlobal', 'cudaMemAttachHost', 'cudaMemAttachSingle']);
      checkManagedRange(call, devPtr, length, 0);
    },
  };
}
