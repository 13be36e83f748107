const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

/** Computes `a * b + c` in float32 with a single rounding, like CUDA's `fmaf`. */
export function fmaf(a: number, b: number, c: number): number {
  // Two 24-bit significands multiply exactly in float64, so only the sum can round. Knuth's TwoSum gives its exact
  // error.
  const product = Math.fround(a) * Math.fround(b);
  const addend = Math.fround(c);
  const sum = product + addend;
  const addendInSum = sum - product;
  const error = product - (sum - addendInSum) + (addend - addendInSum);
  if (error === 0 || !Number.isFinite(sum)) return Math.fround(sum);
  // Rounding to odd avoids double rounding, which goes wrong when the float64 sum lands on a tie between two float32
  // values. A tie has an even significand, so an even, inexact sum is moved one ULP toward the true value.
  float[0] = sum;
  if (words[0] & 1) return Math.fround(sum);
  // This is between 0.7 and 1.4 float64 ULPs, so adding it moves the sum by exactly one ULP.
  const step = Math.abs(sum) * 2 ** -53 * 1.4;
  return Math.fround(sum + Math.sign(error) * step);
}
