interface Gap {
  address: number;
  bytes: number;
  /** Its place in its bin. */
  slot: number;
}

const BINS_PER_DOUBLING = 4;
const BIN_COUNT = 33 * BINS_PER_DOUBLING;
/** How many gaps of nearly the right size to try before splitting a larger one. */
const NEAR_FIT_TRIES = 8;

const binOf = (bytes: number) => Math.floor(Math.log2(bytes) * BINS_PER_DOUBLING);

/**
 * Hands out ranges of addresses, and merges those it gets back. It touches no memory. Gaps are kept in bins by size
 * and found by either end, so both operations take constant time until the space is exhausted.
 */
export class Allocator {
  /** Nothing from here on is allocated. */
  top: number;
  readonly #bins: Gap[][] = Array.from({ length: BIN_COUNT }, () => []);
  readonly #byStart = new Map<number, Gap>();
  readonly #byEnd = new Map<number, Gap>();

  constructor(start: number) {
    this.top = start;
  }

  /** The address of `bytes` free bytes, or `undefined`. `canReach` is asked before `top` rises. */
  take(bytes: number, canReach: (top: number) => boolean): number | undefined {
    const bin = binOf(bytes);
    const fits = (gap: Gap) => gap.bytes >= bytes;
    const near = this.#bins[bin] ?? [];
    let gap = near.slice(-NEAR_FIT_TRIES).findLast(fits);
    for (let larger = bin + 1; !gap && larger < BIN_COUNT; larger++) gap = this.#bins[larger].at(-1);
    if (!gap && canReach(this.top + bytes)) {
      this.top += bytes;
      return this.top - bytes;
    }
    gap ??= near.find(fits);
    if (!gap) return undefined;
    this.#remove(gap);
    if (gap.bytes > bytes) this.#add(gap.address + bytes, gap.bytes - bytes);
    return gap.address;
  }

  /** Takes back a range that `take` returned. */
  give(address: number, bytes: number): void {
    const before = this.#byEnd.get(address);
    const after = this.#byStart.get(address + bytes);
    if (before) this.#remove(before);
    if (after) this.#remove(after);
    const start = before?.address ?? address;
    const end = address + bytes + (after?.bytes ?? 0);
    if (end === this.top) this.top = start;
    else this.#add(start, end - start);
  }

  #add(address: number, bytes: number): void {
    const bin = this.#bins[binOf(bytes)];
    const gap = { address, bytes, slot: bin.length };
    bin.push(gap);
    this.#byStart.set(address, gap);
    this.#byEnd.set(address + bytes, gap);
  }

  #remove(gap: Gap): void {
    const bin = this.#bins[binOf(gap.bytes)];
    const last = bin[bin.length - 1];
    last.slot = gap.slot;
    bin[gap.slot] = last;
    bin.pop();
    this.#byStart.delete(gap.address);
    this.#byEnd.delete(gap.address + gap.bytes);
  }
}
