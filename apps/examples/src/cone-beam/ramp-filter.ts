import { rayCosine, type Scanner } from './scanner.js';

/** Weights and sharpens each detector row, so that back-projection gives densities and not a blur. */
export function rampFilter(scanner: Scanner, projections: Float32Array): Float32Array {
  const { pixels, pixelSize } = scanner;
  const weighted = projections.map((value, index) => value * rayCosine(scanner, index % pixels ** 2));
  return weighted.map((value, index) => {
    const column = index % pixels;
    // The band-limited ramp is 1/4 at distance 0, −1/(πd)² at odd distances and 0 at even ones.
    let sum = value / 4;
    for (let other = (column + 1) % 2; other < pixels; other += 2) {
      sum -= weighted[index - column + other] / (Math.PI * (other - column)) ** 2;
    }
    return sum / pixelSize;
  });
}
