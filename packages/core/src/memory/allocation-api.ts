import type { DevicePointer, PitchedPointer } from '../cuda/handle-types.js';
import { roundUp, TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import type { Context } from '../device/context.js';
import { freedPointer, invalidFree } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import { show } from '../diagnostics/wording.js';
import type { Extent } from '../formats/extent.js';
import { isNull, readExtent, readSize } from '../validation/arguments.js';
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

  function free(call: Call, kind: Pointer['kind'], pointer: unknown): void {
    call.reachDevice();
    if (isNull(pointer)) return;
    if (!(pointer instanceof Pointer) || pointer.kind !== kind) call.fail(invalidFree, `${show(pointer)}, not ${kind}`);
    if (!context.own(call, 'the pointer', pointer).live) call.fail(freedPointer, 'the pointer');
    if (pointer.offset !== 0) call.fail(invalidFree, `${pointer.offset} bytes from the start of its allocation`);
    pointer.free(call);
  }

  return {
    /** Allocates zeroed device memory, aligned to 512 bytes. A size of 0 gives `null`. */
    cudaMalloc(bytes: number): DevicePointer {
      const call = context.call('cudaMalloc');
      return allocate(call, 'device', readSize(call, 'bytes', bytes));
    },

    /** Allocates pinned host memory, which the device can also use. Read and write it through the pointer's `view`. */
    cudaMallocHost(bytes: number): DevicePointer {
      const call = context.call('cudaMallocHost');
      return allocate(call, 'pinned', readSize(call, 'bytes', bytes));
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

    /** Frees device memory, given the pointer that the allocation returned. `null` is ignored. */
    cudaFree(devPtr: DevicePointer | null): void {
      free(context.call('cudaFree'), 'device memory', devPtr);
    },

    /** Frees memory from `cudaMallocHost`. `null` is ignored. */
    cudaFreeHost(ptr: DevicePointer | null): void {
      free(context.call('cudaFreeHost'), 'pinned memory', ptr);
    },
  };
}
