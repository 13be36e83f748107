import type { Allocation, Call, RuntimeState } from '@subtexel/core/internal';
import { RECORD_BYTES } from '@subtexel/workers/internal';
import { shadowMapOf } from '../../loader/index.js';

/** The record and the stacks of one executor, which it uses for the kernels of every module. */
export class ExecutorArea {
  readonly #context: RuntimeState;
  #record: Allocation | undefined;
  #stacks: Allocation | undefined;

  constructor(context: RuntimeState) {
    this.#context = context;
  }

  /** Makes sure of `bytes` for arguments and stacks, and returns the addresses. */
  reserve(call: Call, bytes: number): { record: number; stacks: number } {
    const { heap } = this.#context;
    this.#record ??= heap.allocate(call, RECORD_BYTES);
    if (!this.#stacks || this.#stacks.bytes < bytes) {
      const shadow = shadowMapOf(this.#context);
      const [old, larger] = [this.#stacks, heap.allocate(call, bytes)];
      larger.touch();
      shadow.openToDevice(larger.address, bytes);
      this.#stacks = larger;
      if (old) {
        shadow.closeToDevice(old.address, old.bytes);
        heap.free(old);
      }
    }
    return { record: this.#record.address, stacks: this.#stacks.address };
  }
}
