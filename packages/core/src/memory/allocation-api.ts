import type { AnyStream, DevicePointer, PitchedPointer } from '../cuda/handle-types.js';
import { roundUp, TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import { RUNTIME_FLAGS } from '../cuda/runtime-enums.js';
import type { Context } from '../device/context.js';
import { readStream } from '../device/streams.js';
import { freedPointer, invalidFree } from '../diagnostics/definitions/memory.js';
import { asyncFreeOfManaged } from '../diagnostics/definitions/pointers.js';
import type { Call } from '../diagnostics/reporter.js';
import { show } from '../diagnostics/wording.js';
import type { Extent } from '../formats/extent.js';
import { isNull, readBitFlags, readExtent, readRange, readSize } from '../validation/arguments.js';
import { Pointer, type PointerKind } from './pointer.js';

/** The functions that allocate and free linear memory. */
export function createAllocationApi(context: Context) {
  function allocate(call: Call, kind: PointerKind, bytes: number): DevicePointer {
    // An empty allocation returns null, as in CUDA. The type omits that case so that callers need no null check for the
    // others.
    return bytes === 0
      ? (null as never)
      : new Pointer(context, `${kind} memory`, context.heap.allocate(call, bytes, kind));
  }

  function allocateRows(call: Call, rowBytes: number, rows: number) {
    const pitch = rows && roundUp(rowBytes, TEXTURE_ALIGNMENT);
    return { devPtr: allocate(call, 'device', pitch * rows), pitch };
  }

  function allocatePinned(call: Call, bytes: unknown, flags: unknown): DevicePointer {
    const bits = readBitFlags(call, flags, [
      'cudaHostAllocPortable',
      'cudaHostAllocMapped',
      'cudaHostAllocWriteCombined',
    ]);
    const pointer = allocate(call, 'pinned', readSize(call, 'bytes', bytes));
    if (pointer instanceof Pointer) pointer.allocation.flags = bits;
    return pointer;
  }

  /** `cudaFree` also takes managed memory. */
  function free(call: Call, kind: 'device memory' | 'pinned memory', pointer: unknown): void {
    call.reachDevice();
    if (isNull(pointer)) return;
    if (!(pointer instanceof Pointer) || pointer.kind.replace('managed', 'device') !== kind)
      call.fail(invalidFree, `${show(pointer)}, not ${kind}`);
    if (!context.own(call, 'the pointer', pointer).live) call.fail(freedPointer, 'the pointer');
    if (pointer.offset !== 0) call.fail(invalidFree, `${pointer.offset} bytes from the start of its allocation`);
    if (!context.handles.has(pointer)) call.fail(invalidFree, "a module's variable or registered host memory");
    pointer.free(call);
  }

  /** As in CUDA, a free that is not on a stream waits for the whole device. */
  function freeNow(name: string, kind: 'device memory' | 'pinned memory', pointer: unknown): void {
    free(context.call(name), kind, pointer);
    if (!isNull(pointer)) context.streams.waitForAll();
  }

  return {
    /** Allocates zeroed device memory, aligned to 512 bytes. A size of 0 gives `null`. */
    cudaMalloc(bytes: number): DevicePointer {
      const call = context.call('cudaMalloc');
      return allocate(call, 'device', readSize(call, 'bytes', bytes));
    },

    /** Allocates pinned host memory, which the device can also use. Read and write it through the pointer's `view`. */
    cudaMallocHost(bytes: number): DevicePointer {
      return allocatePinned(context.call('cudaMallocHost'), bytes, 0);
    },

    /** Allocates pinned host memory, as `cudaMallocHost` does. It is mapped to the device whatever the flags. */
    cudaHostAlloc: (bytes: number, flags = 0): DevicePointer =>
      allocatePinned(context.call('cudaHostAlloc'), bytes, flags),

    /** Allocates zeroed managed memory, which host and device both use. `cudaFree` frees it. */
    cudaMallocManaged(bytes: number, flags: number = RUNTIME_FLAGS.cudaMemAttachGlobal): DevicePointer {
      const call = context.call('cudaMallocManaged');
      readRange(call, 'flags', flags, RUNTIME_FLAGS.cudaMemAttachGlobal, RUNTIME_FLAGS.cudaMemAttachHost);
      return allocate(call, 'managed', readSize(call, 'bytes', bytes));
    },

    /** Allocates device memory in the order of a stream, which here is at once. */
    cudaMallocAsync(bytes: number, stream?: AnyStream): DevicePointer {
      const call = context.call('cudaMallocAsync');
      readStream(context, call, stream);
      return allocate(call, 'device', readSize(call, 'bytes', bytes));
    },

    /** Frees device memory in the order of a stream, which here is at once. */
    cudaFreeAsync(devPtr: DevicePointer | null, stream?: AnyStream): void {
      const call = context.call('cudaFreeAsync');
      readStream(context, call, stream);
      if (devPtr instanceof Pointer && devPtr.kind === 'managed memory') call.fail(asyncFreeOfManaged, undefined);
      free(call, 'device memory', devPtr);
    },

    /** Allocates `height` rows of `widthInBytes`, and returns the pointer with a `pitch` that textures accept. */
    cudaMallocPitch(widthInBytes: number, height: number): { devPtr: DevicePointer; pitch: number } {
      const call = context.call('cudaMallocPitch');
      return allocateRows(call, readSize(call, 'widthInBytes', widthInBytes), readSize(call, 'height', height));
    },

    /** Allocates a volume of padded rows, and returns a pitched pointer. The extent's `width` is in bytes. */
    cudaMalloc3D(extent: Extent): Required<PitchedPointer<DevicePointer>> {
      const call = context.call('cudaMalloc3D');
      const { width, height, depth } = readExtent(call, extent);
      const { devPtr, pitch } = allocateRows(call, width, height * depth);
      return { ptr: devPtr, pitch, xsize: width, ysize: height };
    },

    /** Frees device or managed memory, given the pointer that the allocation returned. `null` is ignored. */
    cudaFree(devPtr: DevicePointer | null): void {
      freeNow('cudaFree', 'device memory', devPtr);
    },

    /** Frees memory from `cudaMallocHost` or `cudaHostAlloc`. `null` is ignored. */
    cudaFreeHost(ptr: DevicePointer | null): void {
      freeNow('cudaFreeHost', 'pinned memory', ptr);
    },
  };
}
