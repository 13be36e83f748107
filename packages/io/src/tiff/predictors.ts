import { type OwnBytes, swapBytes } from '../bytes/bytes.js';
import { bitsOf, valuesOf } from '../texels/scalars.js';

const [HORIZONTAL, FLOATING_POINT] = [2, 3];

/** Turns differences from the pixel on the left into values. Sums wrap, as the differences did. */
function accumulate(row: OwnBytes, size: number, samples: number): void {
  if (size === 8) {
    const values = valuesOf(row, 'uint64');
    for (let index = samples; index < values.length; index++) values[index] += values[index - samples];
  } else {
    const values = bitsOf(row, size);
    for (let index = samples; index < values.length; index++) values[index] += values[index - samples];
  }
}

/** Turns a stored row of `samples` values a pixel, each of `size` bytes, into little-endian values, in place. */
export function restoreRow(
  row: OwnBytes,
  size: number,
  samples: number,
  predictor: number,
  littleEndian: boolean,
): void {
  if (predictor === FLOATING_POINT) {
    // The row holds every value's highest byte, then every value's next, and so on, whatever the file's byte order.
    accumulate(row, 1, samples);
    const planes = row.slice();
    const count = row.length / size;
    for (let plane = 0; plane < size; plane++) {
      for (let index = 0; index < count; index++) row[index * size + size - 1 - plane] = planes[plane * count + index];
    }
    return;
  }
  if (!littleEndian) swapBytes(row, size);
  if (predictor === HORIZONTAL) accumulate(row, size, samples);
}
