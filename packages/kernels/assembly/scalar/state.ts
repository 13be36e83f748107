import { Column, FetchFlags } from '../../src/codes';

/** Sixteen anisotropic groups on each of two levels. */
const MAX_TAPS = 128;

/** The weights of a fetch sum to this. Most are multiples of 4; anisotropy needs the finer steps. */
export const WHOLE_WEIGHT = 1024;

/** One texel of a fetch. Four in a row make a group: (i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1). */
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
  /** A tap that is read spreads a NaN or an infinity even if its weight rounds to 0. */
  read: bool;
  /** On a group's first tap: the adder starts a new round with this group. */
  startsBatch: bool;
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

  /** Four words, or four float64 for the ideal value. */
  result: v128;
  resultHigh: v128;

  /** The coordinates in the texture; for a cubemap, on the face. */
  u: f64;
  v: f64;
  w: f64;
  /** The layer, or 6 × layer + face. */
  slice: i32;
  face: i32;

  form: i32;
  linear: bool;
  ideal: bool;
  tracing: bool;
  events: i32;
  tapCount: i32;

  /** From the gradients: the level before bias and clamps, and log2 of the anisotropy, both in 256ths. */
  lod: i32;
  stretch: i32;
  /** The long axis of the footprint. */
  majorX: f64;
  majorY: f64;

  /** @inline */
  is(form: FetchFlags): bool {
    return (this.form & form) != 0;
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
