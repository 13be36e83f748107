const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

/** `a * b + c` on float32 values with a single rounding, as a GPU computes it. */
export function fmaf(a: number, b: number, c: number): number {
  // Two 24-bit significands multiply exactly in float64, so only the sum can round.
  const product = Math.fround(a) * Math.fround(b);
  const addend = Math.fround(c);
  const sum = product + addend;
  const addendInSum = sum - product;
  const error = product - (sum - addendInSum) + (addend - addendInSum);
  if (error === 0 || !Number.isFinite(sum)) return Math.fround(sum);
  // Rounding twice goes wrong when the first rounding lands on a float32 tie. A tie is even in float64, so an even,
  // inexact sum moves one step toward the true value; an odd one is already on the right side.
  float[0] = sum;
  if (words[0] & 1) return Math.fround(sum);
  // This is between 0.7 and 1.4 float64 steps, so the addition rounds it to exactly one step.
  const step = Math.abs(sum) * 2 ** -53 * 1.4;
  return Math.fround(sum + Math.sign(error) * step);
}
