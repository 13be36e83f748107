interface Gap {
  address: number;
  bytes: number;
  /** The gap's index in its bin, which allows removal in constant time. */
  slot: number;
}

const BINS_PER_DOUBLING = 4;
const BIN_COUNT = 33 * BINS_PER_DOUBLING;
/** How many gaps in the request's own size bin are tried before a larger gap is split. */
const NEAR_FIT_TRIES = 8;

const binOf = (bytes: number) => Math.floor(Math.log2(bytes) * BINS_PER_DOUBLING);

/**
 * A segregated-fit allocator of address ranges; it never touches the memory itself. Free gaps are binned by size and
 * indexed by both ends, so allocating and coalescing take constant time until the space is nearly exhausted.
 */
export class Allocator {
  /** The high-water mark: every address from here on is free. */
  top: number;
  readonly #bins: Gap[][] = Array.from({ length: BIN_COUNT }, () => []);
  readonly #byStart = new Map<number, Gap>();
  readonly #byEnd = new Map<number, Gap>();

  constructor(start: number) {
    this.top = start;
  }

  /**
   * Allocates `bytes` and returns their address, or `undefined` if there is no room. It asks `canReach` before raising
   * `top`.
   */
  take(bytes: number, canReach: (top: number) => boolean): number | undefined {
    let gap = this.findGap(bytes);
    if (!gap && canReach(this.top + bytes)) {
      this.top += bytes;
      return this.top - bytes;
    }
    gap ??= this.#bins[binOf(bytes)]?.find((near) => near.bytes >= bytes);
    if (!gap) return undefined;
    this.#remove(gap);
    if (gap.bytes > bytes) this.#add(gap.address + bytes, gap.bytes - bytes);
    return gap.address;
  }

  /** Looks in constant time for a gap that holds `bytes`. It can miss one that only just fits. */
  findGap(bytes: number): Gap | undefined {
    const bin = binOf(bytes);
    let gap = this.#bins[bin]?.slice(-NEAR_FIT_TRIES).findLast((near) => near.bytes >= bytes);
    for (let larger = bin + 1; !gap && larger < BIN_COUNT; larger++) gap = this.#bins[larger].at(-1);
    return gap;
  }

  /** Frees a range that `take` returned, and merges it with the gaps on either side. */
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
