import { Pointer, type Heap } from '@subtexel/core/internal';
import { shadowMapOf, type ShadowMap } from '../loader/index.js';
import type { AddressSpace } from './address-space.js';

/** How many words of a buffer are compared before and after a launch, to find out what the kernel wrote. */
const SAMPLES = 64;

const isOnBothSides = (pointer: unknown): pointer is Pointer =>
  pointer instanceof Pointer && pointer.live && pointer.kind !== 'device memory';

/**
 * The results in managed and pinned memory that the host has not waited for. They are ready at once here, but on a GPU
 * the host would race with the work that writes them. They stay closed in the shadow map until the host waits.
 */
export class UnawaitedResults {
  readonly #space: AddressSpace;
  readonly #heap: Heap;
  readonly #shadow: ShadowMap;
  /** The size of each result, by address. */
  readonly #ranges = new Map<number, number>();

  constructor(space: AddressSpace) {
    this.#space = space;
    this.#heap = space.context.heap;
    this.#shadow = shadowMapOf(space.context);
  }

  /** Notes the destination of an asynchronous copy. */
  addCopy(dst: unknown, bytes: number): void {
    if (isOnBothSides(dst)) this.#add(dst.address, bytes);
  }

  /** Runs a launch, and notes what it changed behind the pointers among its arguments. */
  addLaunch(addresses: readonly number[], launch: () => void): void {
    const wordAt = (address: number) => this.#heap.dataView.getUint32(address);
    const buffers = addresses
      .map((address) => this.#space.cudaPointerAt(address))
      .filter(isOnBothSides)
      .map(({ address, bytes }) => {
        const step = 4 * Math.ceil(bytes / 4 / SAMPLES);
        const places = Array.from({ length: Math.ceil((bytes - 3) / step) }, (_, index) => address + index * step);
        return { places, before: places.map(wordAt) };
      });
    launch();
    for (const { places, before } of buffers) {
      const changed = places.filter((place, index) => wordAt(place) !== before[index]);
      if (changed.length > 0) this.#add(changed[0], changed.at(-1)! + 4 - changed[0]);
    }
  }

  /** Whether an access touches one of the results. */
  includes(address: number, bytes: number): boolean {
    for (const [start, size] of this.#ranges) if (address < start + size && start < address + bytes) return true;
    return false;
  }

  /** Opens every result to the host. Any wait counts for every stream, so that a correct program is never blamed. */
  release(): void {
    for (const [address, bytes] of this.#ranges) this.#shadow.setOpenToHost(address, bytes, true);
    this.#ranges.clear();
  }

  #add(address: number, bytes: number): void {
    if (bytes <= (this.#ranges.get(address) ?? 0)) return;
    this.#ranges.set(address, bytes);
    this.#shadow.setOpenToHost(address, bytes, false);
  }
}
