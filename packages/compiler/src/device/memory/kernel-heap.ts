import { invalidKernelFree, kernelHeapExhausted, roundUp } from '@subtexel/core/internal';
import type { Allocation, RuntimeState } from '@subtexel/core/internal';
import type { EventLog } from '@subtexel/workers/internal';

/** About what a GPU's allocator takes from the heap for a request. */
const chargeFor = (bytes: number) => roundUp(bytes, 16) + 64;

/**
 * The memory of `malloc` and `new` in kernels. Each block is an allocation of its own, so it gets the same checks as
 * memory from `cudaMalloc`.
 */
export class KernelHeap {
  readonly #context: RuntimeState;
  readonly #blocks = new Map<number, Allocation>();
  #used = 0;

  constructor(context: RuntimeState) {
    this.#context = context;
  }

  /** Returns the address of a new block, or 0 if the heap is full. */
  allocate(bytes: number, log: EventLog): number {
    const { heap, settings } = this.#context;
    const limit = settings.limits.cudaLimitMallocHeapSize!;
    if (this.#used + chargeFor(bytes) > limit) {
      log.report(kernelHeapExhausted, { bytes, limit });
      return 0;
    }
    const block = heap.allocate(this.#context.call('malloc'), Math.max(bytes, 1), 'device');
    this.#blocks.set(block.address, block);
    this.#used += chargeFor(block.bytes);
    return block.address;
  }

  release(address: number, log: EventLog): void {
    const block = this.#blocks.get(address);
    if (block) this.#free(block);
    else if (address !== 0) log.fail(invalidKernelFree, undefined);
  }

  /** Frees every block, as `cudaDeviceReset` does. */
  clear(): void {
    for (const block of this.#blocks.values()) this.#free(block);
  }

  #free(block: Allocation): void {
    this.#blocks.delete(block.address);
    this.#used -= chargeFor(block.bytes);
    this.#context.heap.free(block);
  }
}
