import type { Component } from './codes.js';

/** The stages that run before and after a batch, and those that prepare an array's texels. Counts are of values. */
export interface ImageKernels {
  /**
   * Writes one coordinate of `count` cells of a projective grid as floats, and may write one too many. Unless `across`
   * is 0, its derivatives along u and v go to `across` and `down`. `rows` are the eight factors of the dividend and the
   * divisor.
   */
  projectGrid(
    coordinates: number,
    across: number,
    down: number,
    firstCell: number,
    count: number,
    width: number,
    height: number,
    ...rows: number[]
  ): void;
  /** Applies `EncodeFlags` in place to the results of the `fetches` that have just run. It may touch 12 bytes more. */
  encodeResults(workspace: number, results: number, fetches: number, channels: number, flags: number): void;

  /** Starts `count` float64 sums. */
  clearSums(sums: number, count: number): void;
  /**
   * Adds `count` stored values, times `weight`, to float64 sums. The number of sums is rounded up to a multiple of 4.
   * Unless `srgbTables` is 0, colours are first looked up there.
   */
  addTexels(
    sums: number,
    from: number,
    count: number,
    weight: number,
    component: Component,
    channels: number,
    srgbTables: number,
  ): void;
  /** The same for values that are float64 already. */
  addValues(sums: number, from: number, count: number, weight: number): void;
  /**
   * Box-filters float64 sums along an axis of `size` texels, and divides by `volume`. It writes `count` values, starting
   * with those of result texel `first`.
   */
  halveRow(
    to: number,
    sums: number,
    first: number,
    count: number,
    size: number,
    channels: number,
    volume: number,
  ): void;
  /** Multiplies the colours among `count` float64 values by their alpha, of which `opaque` is the full value. */
  premultiplyValues(values: number, count: number, channels: number, opaque: number): void;
  /** Rounds exactly `count` float64 values to a component, and stores them. */
  storeTexels(
    to: number,
    from: number,
    count: number,
    component: Component,
    channels: number,
    srgbTables: number,
  ): void;
}
