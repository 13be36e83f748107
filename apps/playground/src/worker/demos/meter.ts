/** Adds up the fetches of one frame, and the time that the library takes over them. */
export class Meter {
  readonly totals = { fetches: 0, fetchMilliseconds: 0 };

  /** Runs a batch of so many fetches. */
  time(fetches: number, batch: () => void): void {
    const start = performance.now();
    batch();
    this.totals.fetchMilliseconds += performance.now() - start;
    this.totals.fetches += fetches;
  }
}
