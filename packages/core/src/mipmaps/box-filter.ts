import { PIECE_LENGTH, type RowCodec } from './row-codec.js';

/** The size of an image or volume in texels. An unused axis is 1. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/** Returns the address of a row in device memory. Row numbers continue from one slice to the next. */
export type RowAddress = (row: number) => number;

/**
 * The box filter's weight of source texel `2 * index + tap` in result texel `index`. A result's weights sum to `size`.
 * An axis of odd size needs three taps: halving 5 texels gives the weights 2 2 1 and 1 2 2.
 */
function coverage(size: number, index: number, tap: number): number {
  if (size % 2 === 0) return size / 2;
  const half = size >> 1;
  return size === 1 ? 1 : tap === 0 ? half - index : tap === 1 ? half : index + 1;
}

const tapCount = (size: number) => Math.min(size, 2 + (size % 2));

/** The size of the next mip level. */
export function halve({ width, height, depth }: Size): Size {
  return { width: width >> 1 || 1, height: height >> 1 || 1, depth: depth >> 1 || 1 };
}

/** A level as the filter reads it: its stored rows, or a function that returns a row's unrounded values. */
export type LevelSource = { readonly addressOf: RowAddress } | { readonly valuesOf: (row: number) => Float64Array };

/** The source rows of one row of the next level, each with its weight. */
function tapsOf(size: Size, row: number): [row: number, weight: number][] {
  const { height } = halve(size);
  const [y, z] = [row % height, Math.floor(row / height)];
  const taps: [number, number][] = [];
  for (let dz = 0; dz < tapCount(size.depth); dz++) {
    for (let dy = 0; dy < tapCount(size.height); dy++)
      taps.push([(2 * z + dz) * size.height + 2 * y + dy, coverage(size.depth, z, dz) * coverage(size.height, y, dy)]);
  }
  return taps;
}

/**
 * The level after one of this size. Each of its texels is the mean of the area that it covers. Asking for a row computes
 * all rows up to it and stores them at `target`. Only the values that the next level still needs are kept.
 */
export function boxFilter(codec: RowCodec, source: LevelSource, size: Size, target: RowAddress) {
  const { channels, engine } = codec;
  const [sums, copied, halved] = codec.buffers;
  const { width, height, depth } = halve(size);
  const length = width * channels;
  const rowsKept = Math.min(height * depth, (depth > 1 ? 2 * height : 0) + 3);
  const ring = new Float64Array(rowsKept * length);
  const keptRow = (row: number) => ring.subarray((row % rowsKept) * length, ((row % rowsKept) + 1) * length);
  const texelsAtOnce = PIECE_LENGTH / 2 / channels;

  function filterRow(row: number): void {
    // The source's rows are computed first, because every level works in the same buffers.
    const taps = tapsOf(size, row);
    const rows = taps.map(([from]) => ('valuesOf' in source ? source.valuesOf(from) : source.addressOf(from)));
    for (let x = 0; x < width; x += texelsAtOnce) {
      const count = Math.min(texelsAtOnce, width - x);
      const covered = 2 * count - 2 + tapCount(size.width);
      engine.kernels.clearSums(sums, covered * channels);
      rows.forEach((from, tap) => {
        if (typeof from === 'number') return codec.add(sums, from, 2 * x, covered, taps[tap][1]);
        codec.view(copied, covered * channels).set(from.subarray(2 * x * channels, (2 * x + covered) * channels));
        engine.kernels.addValues(sums, copied, covered * channels, taps[tap][1]);
      });
      engine.kernels.halveRow(
        halved,
        sums,
        x,
        count * channels,
        size.width,
        channels,
        size.width * size.height * size.depth,
      );
      keptRow(row).set(codec.view(halved, count * channels), x * channels);
      codec.store(halved, target(row), x, count);
    }
  }

  let done = 0;
  return {
    valuesOf(row: number): Float64Array {
      while (done <= row) filterRow(done++);
      return keptRow(row);
    },
  };
}
