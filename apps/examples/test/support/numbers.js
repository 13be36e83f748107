/** The largest difference between two arrays of one length. */
export function maxDifference(a, b) {
  if (a.length !== b.length) throw new Error(`The lengths differ: ${a.length} and ${b.length}.`);
  return a.reduce((worst, value, i) => Math.max(worst, Math.abs(value - b[i])), 0);
}

/** The root mean square of the differences between two arrays. */
export function rmsDifference(a, b) {
  return Math.sqrt(a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0) / a.length);
}

/** In how many places two arrays differ. */
export function countDifferences(a, b) {
  return a.reduce((count, value, i) => count + (value !== b[i]), Math.abs(a.length - b.length));
}

/** Seeded values in [0, 1). */
export function noise(length, seed = 1) {
  return Float32Array.from({ length }, () => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) / 2 ** 24);
}
