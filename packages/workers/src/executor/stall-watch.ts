/** How long a block may do nothing but spin before it is suspected of waiting for ever. */
const STALL_MS = 2000;

/** The most states that are compared. A wait goes round far fewer. */
const MOST_STATES = 4096;

/**
 * Tells an endless wait from a long loop that happens to poll memory. A suspended thread keeps all its variables on its
 * stack, so threads that only wait bring their stacks back to an earlier state, while a loop that counts does not.
 */
export class StallWatch {
  readonly #states = new Set<number>();
  #since = 0;

  /** Starts timing again, after the block has made progress. */
  restart(): void {
    this.#since = performance.now();
    this.#states.clear();
  }

  /** Looks at the stacks of a block that is still spinning, and returns whether it is going round in a circle. */
  isEndless(stacks: Uint32Array): boolean {
    if (performance.now() - this.#since < STALL_MS) return false;
    if (this.#states.size >= MOST_STATES) this.#states.clear();
    // Two multiplicative hashes give 53 bits, so that different states are not taken for the same.
    let [low, high] = [0, 0];
    for (const word of stacks) {
      low = Math.imul(((low << 5) | (low >>> 27)) ^ word, 0x01000193);
      high = Math.imul(((high << 13) | (high >>> 19)) + word, 0x5bd1e995);
    }
    const before = this.#states.size;
    return this.#states.add((high >>> 11) * 2 ** 32 + (low >>> 0)).size === before;
  }
}
