/** A range of addresses. */
export interface Range {
  readonly address: number;
  readonly bytes: number;
}

/** Ranges are kept in one sorted list for each MiB of address space, so that inserting one moves few others. */
const BUCKET_BYTES = 2 ** 20;
const LAST_ADDRESS = 2 ** 32 - 1;

const bucketOf = (address: number) => Math.floor(Math.max(0, Math.min(address, LAST_ADDRESS)) / BUCKET_BYTES);

/** Counts, by binary search, the ranges of a sorted list that start at or before an address. */
function countUpTo(ranges: readonly Range[], address: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ranges[middle].address <= address) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A set of ranges that do not overlap, searchable by address. */
export class AddressIndex<Item extends Range> {
  readonly #buckets: Item[][] = [];

  add(item: Item): void {
    const index = bucketOf(item.address);
    while (this.#buckets.length <= index) this.#buckets.push([]);
    this.#buckets[index].splice(countUpTo(this.#buckets[index], item.address), 0, item);
  }

  /** Removes a range that is in the set. */
  delete(item: Item): void {
    const bucket = this.#buckets[bucketOf(item.address)];
    bucket.splice(countUpTo(bucket, item.address) - 1, 1);
  }

  /** Lists every range, by rising address. */
  list(): Item[] {
    return this.#buckets.flat();
  }

  /** Returns the last range that starts at or before an address. It may end before the address. */
  before(address: number): Item | undefined {
    for (let index = Math.min(bucketOf(address), this.#buckets.length - 1); index >= 0; index--) {
      const count = countUpTo(this.#buckets[index], address);
      if (count > 0) return this.#buckets[index][count - 1];
    }
    return undefined;
  }

  /** Returns the first range that starts after an address. */
  after(address: number): Item | undefined {
    for (let index = bucketOf(address); index < this.#buckets.length; index++) {
      const bucket = this.#buckets[index];
      const count = countUpTo(bucket, address);
      if (count < bucket.length) return bucket[count];
    }
    return undefined;
  }

  /** Returns the range that holds an address. */
  at(address: number): Item | undefined {
    const item = this.before(address);
    return item && address < item.address + item.bytes ? item : undefined;
  }

  /** Returns the range that holds an address, or else the one that ends or starts closest to it. */
  nearest(address: number): Item | undefined {
    const [before, after] = [this.before(address), this.after(address)];
    if (!before || !after) return before ?? after;
    return address - (before.address + before.bytes) < after.address - address ? before : after;
  }
}
