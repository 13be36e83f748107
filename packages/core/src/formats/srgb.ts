// The sRGB transfer function of IEC 61966-2-1 in float64, for code that prepares or saves images. Fetches do not use
// it: they decode sRGB with the hardware's own table.

/** Decodes an sRGB value in [0, 1] to linear light. */
export function srgbToLinear(srgb: number): number {
  return srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4;
}

/** Encodes linear light in [0, 1] as an sRGB value. */
export function linearToSrgb(linear: number): number {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
}
