import { Column, FetchFlags } from '../../src/codes';

/** A fetch has at most sixteen anisotropic probes, of four taps each, on each of two levels. */
const MAX_TAPS = 128;

/** The weights of a fetch sum to this. Only anisotropic filtering needs steps finer than 1/256. */
export const FULL_WEIGHT = 1024;

/** One texel of a fetch. Four consecutive taps make a quad: (i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1). */
@unmanaged
export class Tap {
  weight: f64;
  /** The channel being filtered, and its exponent. */
  value: f64;
  exponent: i32;
  address: u32;
  x: i32;
  y: i32;
  z: i32;
  level: i32;
  /**
   * Whether the hardware reads the tap. If so, a NaN or an infinity in it reaches the result even if its weight rounds
   * to 0.
   */
  read: bool;
  /** Set on a quad's first tap if the adder starts a new round of accumulation with that quad (see `addQuads`). */
  startsRound: bool;
}

const TAP_BYTES: usize = (offsetof<Tap>() + 7) & ~7;

/** One fetch on the scalar path: its arguments, what is worked out from them, and the result. Its taps follow it. */
@unmanaged
export class Fetch {
  // The arguments, in the order of `Column`.
  x: f32;
  y: f32;
  z: f32;
  layer: i32;
  channel: i32;
  level: f32;
  dxX: f32;
  dxY: f32;
  dxZ: f32;
  dyX: f32;
  dyY: f32;
  dyZ: f32;

  /** The result: four 32-bit words, or four float64 values that continue into `resultHigh`. */
  result: v128;
  resultHigh: v128;

  /** The coordinates in the texture; for a cubemap, on the face. */
  u: f64;
  v: f64;
  w: f64;
  /** The layer, or 6 × layer + face. */
  slice: i32;
  face: i32;

  fetchFlags: i32;
  linear: bool;
  inFloat64: bool;
  tracing: bool;
  status: i32;
  tapCount: i32;

  /**
   * Computed from the gradients: the level of detail before bias and clamps, and log2 of the anisotropy, both in
   * 256ths. With float64 precision, `anisotropy` is the number of probes instead.
   */
  lod: i32;
  anisotropy: i32;
  /** The major axis of the footprint. */
  majorX: f64;
  majorY: f64;

  /** @inline */
  is(flags: FetchFlags): bool {
    return (this.fetchFlags & flags) != 0;
  }

  /** @inline */
  argument(column: Column): usize {
    return changetype<usize>(this) + ((<usize>column) << 2);
  }

  /** @inline */
  resultAddress(): usize {
    return changetype<usize>(this) + offsetof<Fetch>('result');
  }

  /** @inline */
  tap(index: i32): Tap {
    return changetype<Tap>(changetype<usize>(this) + TAPS_OFFSET + <usize>index * TAP_BYTES);
  }
}

const TAPS_OFFSET: usize = (offsetof<Fetch>() + 15) & ~15;
/** The size of a fetch with its taps. */
export const FETCH_BYTES: usize = TAPS_OFFSET + MAX_TAPS * TAP_BYTES;
