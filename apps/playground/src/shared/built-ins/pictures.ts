import { directionAt, FACES } from '../cube.js';
import { clamp } from '../limits.js';
import { blend, colour, type Colour, hue, shade } from '../palettes.js';
import { isInked } from './lettering.js';

const INK = colour(0x1b2230);
const PAPER = colour(0xf6f3ea);

function isOdd(u: number, v: number, cells: number): boolean {
  return (Math.floor(u * cells) + Math.floor(v * cells)) % 2 === 1;
}

/** Colour bars, a grey ramp, a zone plate that shows aliasing, checks of several sizes, and an F that shows mirroring. */
export function testChart(u: number, v: number): Colour {
  const radius = Math.hypot(u - 0.5, v - 0.5);
  if (v < 1 / 8) return hue(Math.floor(u * 8) / 8);
  if (v > 7 / 8) return blend(INK, PAPER, v > 15 / 16 ? u : Math.floor(u * 8) / 7);
  if (radius < 0.3) return shade('sea', 0.5 + 0.5 * Math.cos(630 * radius * radius));
  if (radius < 0.312) return INK;
  if (isInked('F', 1 / 32, u + 25 / 64, v + 17 / 64)) return colour(0xd9563c);
  if (u > 7 / 8) return isOdd(u, v, 32 << Math.floor((v - 1 / 8) * (16 / 3))) ? INK : PAPER;
  return blend(PAPER, INK, isOdd(u, v, 16) ? 0.1 : 0);
}

/** A checked card with a label, in the colour that goes with its number. */
export function card(number: number, u: number, v: number, dot = 1 / 8): Colour {
  if (isInked(String(number), dot, u + dot / 2, v + dot / 2)) return INK;
  return blend(hue(0.55 - number / 7), PAPER, isOdd(u, v, 8) ? 0.1 : 0.4);
}

/** A sky with lines of latitude and longitude, and each face's name. `tint` tells layers apart. */
export function skyFace(face: number, tint: number, u: number, v: number): Colour {
  if (isInked(FACES[face].name, 1 / 16, u + 1 / 32, v + 1 / 32)) return PAPER;
  const [x, y, z] = directionAt(face, 1, [u, v]);
  const latitude = Math.atan2(y, Math.hypot(x, z));
  const longitude = Math.atan2(z, x);
  const sky = blend(
    shade('sea', 0.42 - 0.27 * latitude),
    hue(tint + longitude / (2 * Math.PI)),
    0.35 * Math.cos(latitude),
  );
  const offLine = Math.min(Math.abs(Math.sin(8 * latitude)), Math.abs(Math.sin(8 * longitude)) * Math.cos(latitude));
  return blend(sky, PAPER, 0.35 * clamp(1 - offLine / 0.2));
}

/** The density, 0…1, of a ball cut from a gyroid: one sheet that curves through all of space. */
export function gyroidDensity(u: number, v: number, w: number): number {
  const [x, y, z] = [u, v, w].map((position) => 15 * (position - 0.5));
  const offSheet = Math.abs(Math.sin(x) * Math.cos(y) + Math.sin(y) * Math.cos(z) + Math.sin(z) * Math.cos(x));
  return clamp(Math.min(1 - offSheet, 0.9 * (7.3 - Math.hypot(x, y, z))));
}
