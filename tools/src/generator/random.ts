/** Seeded pseudo-random numbers, the same on every platform. */
export class Random {
  #state: number;

  /** Equal seeds give equal sequences. */
  constructor(seed: string) {
    this.#state = 0;
    for (const character of seed) this.#state = this.word() ^ character.charCodeAt(0);
  }

  /** 32 random bits: a counter, scrambled by MurmurHash3's finaliser. */
  word(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** A number from `low` up to `high`. */
  between(low: number, high: number): number {
    return low + (this.word() / 2 ** 32) * (high - low);
  }

  /** An integer from `low` to `high`, both included. */
  integer(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  /** True with this probability. */
  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** One of `choices`. */
  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.integer(0, choices.length - 1)];
  }

  /** A number of either sign whose binary exponent is from `low` to `high`. */
  magnitude(low: number, high: number): number {
    return this.pick([-1, 1]) * this.between(1, 2) * 2 ** this.integer(low, high);
  }

  /** A float32 at most two steps from `value`. */
  near(value: number): number {
    const float = Float32Array.of(value);
    if (float[0] === 0) return this.pick([0, -0, this.magnitude(-40, -20)]);
    new Int32Array(float.buffer)[0] += this.integer(-2, 2);
    return float[0];
  }

  /** A float32 from the edges of its range. */
  extreme(): number {
    const size = this.pick([0, Infinity, NaN, 1e-42, 2 ** -126, 3.4e38, 2 ** 24, 2 ** 30, 2 ** 31, 65504]);
    return Math.fround(this.chance(0.7) ? this.pick([-1, 1]) * size : this.magnitude(-126, 126));
  }
}
