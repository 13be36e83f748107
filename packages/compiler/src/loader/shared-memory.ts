import type { RuntimeState } from '@subtexel/core/internal';
import { GRANULE_BYTES, MAX_DYNAMIC_SHARED_BYTES, type Image, type SharedVariable } from '../image.js';
import { shadowMapOf, type ShadowMap } from './shadow-map.js';

/** The shared memory of the blocks that one thread runs. The gaps between its variables are closed to kernels. */
export class SharedMemory {
  readonly address: number;
  readonly #image: Image;
  readonly #shadow: ShadowMap;
  #dynamicBytes = 0;

  constructor(context: RuntimeState, image: Image) {
    this.#image = image;
    this.#shadow = shadowMapOf(context);
    // A closed granule comes first, so that a negative index is caught too.
    const bytes = GRANULE_BYTES + image.dynamicSharedOffset + MAX_DYNAMIC_SHARED_BYTES;
    this.address = context.heap.allocate(context.call('launch'), bytes).address + GRANULE_BYTES;
    for (const variable of image.sharedVariables)
      this.#shadow.openToDevice(this.address + variable.offset, variable.bytes);
  }

  /** Opens as much `extern __shared__` memory as a launch asks for. */
  setDynamicBytes(bytes: number): void {
    const start = this.address + this.#image.dynamicSharedOffset;
    this.#shadow.closeToDevice(start, this.#dynamicBytes);
    this.#shadow.openToDevice(start, (this.#dynamicBytes = bytes));
  }

  /** The variable that an address is in or nearest to, or `undefined` if it is not in this memory. */
  describe(address: number): SharedVariable | 'dynamic' | undefined {
    const { sharedVariables, dynamicSharedOffset } = this.#image;
    const offset = address - this.address;
    if (offset < -GRANULE_BYTES || offset >= dynamicSharedOffset + MAX_DYNAMIC_SHARED_BYTES) return undefined;
    // The last half of the gap before a variable counts as lying before that variable.
    const shifted = Math.max(0, offset + GRANULE_BYTES / 2);
    return shifted >= dynamicSharedOffset ? 'dynamic' : sharedVariables.findLast((each) => each.offset <= shifted);
  }
}
