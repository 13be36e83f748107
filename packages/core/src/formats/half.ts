const SIGN = 0x8000;
const INFINITY = 0x7c00;
const QUIET_NAN = 0x7e00;

/** The step between neighbouring halves, for each value of the exponent field. */
const STEPS = Array.from({ length: 31 }, (_, field) => 2 ** (Math.max(field, 1) - 25));

/** Converts the 16 bits of an IEEE half-precision float to a number. */
export function fromHalf(bits: number): number {
  const field = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const size = field === 31 ? (fraction ? NaN : Infinity) : (field ? 1024 + fraction : fraction) * STEPS[field];
  return bits & SIGN ? -size : size;
}

/** Converts a number to the 16 bits of the nearest half-precision float, rounding ties to even. */
export function toHalf(value: number): number {
  if (Number.isNaN(value)) return QUIET_NAN;
  const sign = value < 0 || Object.is(value, -0) ? SIGN : 0;
  const size = Math.abs(value);
  if (size >= 65520) return sign | INFINITY;
  const field = Math.max(1, 32 - Math.clz32(size * 2 ** 14));
  const steps = size / STEPS[field];
  const nearest = Math.round(steps);
  // The implicit leading bit of `steps` carries into the exponent field.
  return sign | (((field - 1) << 10) + (nearest - steps === 0.5 ? nearest & ~1 : nearest));
}
