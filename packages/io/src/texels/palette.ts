import type { OwnBytes } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';

/** Replaces each index by its colour. The palette has `channels` bytes a colour. */
export function applyPalette(indices: ArrayLike<number>, palette: Uint8Array, channels: number): OwnBytes {
  const texels = new Uint8Array(indices.length * channels);
  const colours = palette.length / channels;
  for (let pixel = 0, target = 0; pixel < indices.length; pixel++) {
    const index = indices[pixel];
    if (index >= colours) throw corrupt(`a pixel has colour ${index}, but the palette has only ${colours}`);
    for (let channel = 0; channel < channels; channel++) texels[target++] = palette[index * channels + channel];
  }
  return texels;
}
