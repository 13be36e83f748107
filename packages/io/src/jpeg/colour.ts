import type { OwnBytes } from '../bytes/bytes.js';
import type { Jpeg } from './segments.js';

/**
 * For each pixel along an axis, a pixel that repeats the second nearest stored sample. With a step of 2:
 *   stored    a       b       c
 *   pixel   0   1   2   3   4   5
 *   second  a   b   a   c   b   c
 */
function secondNearest(length: number, step: number): Int32Array {
  return Int32Array.from({ length }, (_, pixel) => {
    const other = (pixel & ~1) + (pixel & 1 ? 2 : -2);
    return step === 2 && other >= 0 && other < length ? other : pixel;
  });
}

/**
 * The decoder repeats each subsampled chroma sample, which leaves steps along coloured edges. libjpeg, and so nearly
 * every other program, blends 3 parts of the nearest sample with 1 of the next. This does the same, in place.
 */
export function smoothChroma(pixels: OwnBytes, { width, height, steps }: Jpeg): void {
  steps.forEach(([stepX, stepY], component) => {
    // libjpeg too only repeats samples that are further apart, or at most two in a row.
    if (Math.max(stepX, stepY) !== 2 || (stepX === 2 && width <= 4)) return;
    const plane = new Uint8Array(width * height);
    for (let pixel = 0; pixel < plane.length; pixel++) plane[pixel] = pixels[3 * pixel + component];
    const columns = secondNearest(width, stepX);
    secondNearest(height, stepY).forEach((otherY, y) => {
      const [near, far] = [y * width, otherY * width];
      for (let x = 0; x < width; x++) {
        const sum = 9 * plane[near + x] + 3 * (plane[near + columns[x]] + plane[far + x]) + plane[far + columns[x]];
        pixels[3 * (near + x) + component] = (sum + 8 - (x & 1)) >> 4;
      }
    });
  });
}

/** Turns JFIF's luma and chroma into RGB, in place. */
export function ycbcrToRgb(pixels: OwnBytes): void {
  const rgb = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let start = 0; start < rgb.length; start += 3) {
    const luma = rgb[start];
    const blue = rgb[start + 1] - 128;
    const red = rgb[start + 2] - 128;
    rgb[start] = luma + 1.402 * red;
    rgb[start + 1] = luma - 0.344136 * blue - 0.714136 * red;
    rgb[start + 2] = luma + 1.772 * blue;
  }
}
