import { clamp } from './limits.js';

/** Red, green and blue, each 0…1. */
export type Colour = readonly [number, number, number];

/** A colour from its 24-bit code. */
export function colour(code: number): Colour {
  return [(code >> 16) / 255, ((code >> 8) & 255) / 255, (code & 255) / 255];
}

/** The colour a share `t` of the way from `a` to `b`. */
export function blend(a: Colour, b: Colour, t: number): Colour {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t];
}

/** Evenly spaced stops of the scales that show one number as a colour. */
export const PALETTES = {
  grey: [0x000000, 0xffffff].map(colour),
  /** Lightness rises all along it, so it reads the same without colour vision. */
  sea: [0x181c43, 0x26467d, 0x22759a, 0x35a39c, 0x84c990, 0xe3dc8c, 0xfdf3d0].map(colour),
  /** For differences: dark at zero, blue below and orange above. */
  signed: [0xb5e2ff, 0x3583d1, 0x14171f, 0xd9702e, 0xffe0b0].map(colour),
};

/** The name of a colour scale. */
export type PaletteName = keyof typeof PALETTES;

/** The colour at `t`, 0…1, of a scale. */
export function shade(palette: PaletteName, t: number): Colour {
  const stops = PALETTES[palette];
  const position = clamp(t) * (stops.length - 1);
  const index = Math.min(Math.floor(position), stops.length - 2);
  return blend(stops[index], stops[index + 1], position - index);
}

/** A soft rainbow that repeats with period 1. */
export function hue(turns: number): Colour {
  const wave = (offset: number) => Math.cos(2 * Math.PI * (turns - offset));
  return [0.58 + 0.38 * wave(0), 0.56 + 0.3 * wave(0.3), 0.58 + 0.32 * wave(0.62)];
}
