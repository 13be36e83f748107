import type { OwnBytes } from '../bytes/bytes.js';
import { SCALARS, valuesOf } from './scalars.js';

/** Replaces each texel's cyan, magenta and yellow by the light that they and its black let through, in place. */
export function cmykToRgb(texels: OwnBytes, type: 'uint8' | 'uint16', channels: number): void {
  const values = valuesOf(texels, type);
  const full = SCALARS[type].opaqueBits;
  for (let start = 0; start < values.length; start += channels) {
    const light = full - values[start + 3];
    for (let ink = start; ink < start + 3; ink++) values[ink] = Math.round(((full - values[ink]) * light) / full);
  }
}
