import type { Component } from '@subtexel/kernels';
import { COMPONENTS } from '../engine/describe.js';
import type { Engine } from '../engine/engine.js';
import { linearToSrgb, srgbToLinear } from '../formats/srgb.js';
import type { FormatInfo } from '../formats/table.js';

/** The most float64 values in one piece of a row. Long rows go in pieces, so that they fit in the staging buffer. */
export const PIECE_LENGTH = 2048;
/** Room for a piece and the overlap of an odd size. The excess also keeps the buffers out of the same cache sets. */
const BUFFER_BYTES = 8 * PIECE_LENGTH + 256;

/** The least linear light that rounds to an sRGB byte, found by bisection. */
function thresholdOf(code: number): number {
  let [low, high] = [0, 1];
  for (let middle = 0.5; low < middle && middle < high; middle = (low + high) / 2) {
    if (Math.round(255 * linearToSrgb(middle)) >= code) high = middle;
    else low = middle;
  }
  return high;
}

let srgbTables: Float64Array | undefined;

/**
 * Converts pieces of a row of texels to and from float64 values that can be averaged, channels interleaved. It works in
 * the engine's staging buffer, so it allocates no device memory.
 */
export class RowCodec {
  readonly engine: Engine;
  readonly channels: number;
  /** The addresses of three buffers for a piece each. */
  readonly buffers: readonly number[];
  readonly #component: Component;
  readonly #texelBytes: number;
  readonly #tables: number = 0;
  readonly #doubles: Float64Array;

  /** As in a fetch, `sRGB` matters only to unsigned 8-bit texels. */
  constructor(engine: Engine, { component, channels, elementBytes }: FormatInfo, sRGB: boolean) {
    this.engine = engine;
    this.channels = channels;
    this.buffers = [0, 1, 2].map((index) => engine.staging + index * BUFFER_BYTES);
    this.#component = COMPONENTS[component];
    this.#texelBytes = elementBytes;
    this.#doubles = new Float64Array(engine.memory.buffer);
    if (!sRGB || component !== 'u8') return;
    srgbTables ??= Float64Array.from({ length: 512 }, (_, i) =>
      i < 256 ? srgbToLinear(i / 255) : thresholdOf(i - 256),
    );
    this.#tables = engine.staging + 3 * BUFFER_BYTES;
    this.view(this.#tables, 512).set(srgbTables);
  }

  /** The values at an address. */
  view(address: number, length: number): Float64Array {
    return this.#doubles.subarray(address / 8, address / 8 + length);
  }

  /** Adds `count` texels of the row at an address, from texel `first` on and times `weight`, to the sums. */
  add(sums: number, row: number, first: number, count: number, weight: number): void {
    const { channels } = this;
    const from = row + first * this.#texelBytes;
    this.engine.kernels.addTexels(sums, from, count * channels, weight, this.#component, channels, this.#tables);
  }

  /** Rounds values, and stores them as `count` texels of a row from texel `first` on. */
  store(values: number, row: number, first: number, count: number): void {
    const { channels } = this;
    const to = row + first * this.#texelBytes;
    this.engine.kernels.storeTexels(to, values, count * channels, this.#component, channels, this.#tables);
  }
}
