const float = new Float32Array(1);
const bits = new Uint32Array(float.buffer);

/** A half shifted into a float32's place is this much too small, because their exponents have different biases. */
const BIAS_RATIO = 2 ** 112;

/** The bits of the half just below a value from 0 to 65504. */
export function toHalf(value: number): number {
  float[0] = value / BIAS_RATIO;
  return bits[0] >>> 13;
}

/** The value of a half, with NaN for the infinities too. */
export function fromFiniteHalf(half: number): number {
  if ((half & 0x7c00) === 0x7c00) return NaN;
  bits[0] = ((half & 0x8000) << 16) | ((half & 0x7fff) << 13);
  return float[0] * BIAS_RATIO;
}
