import type { OwnBytes } from '../bytes/bytes.js';
import { bitsOf, SCALARS, sizeOf, type TexelType } from './scalars.js';

/** In a list of picked channels: a channel that is opaque everywhere. */
export const OPAQUE = -1;

/** New texels whose channels are the `picks` of the old ones. `[2, 1, 0, OPAQUE]` turns BGR into RGBA. */
export function pickChannels(texels: OwnBytes, type: TexelType, channels: number, picks: readonly number[]): OwnBytes {
  const result = new Uint8Array((texels.length / channels) * picks.length);
  const from = bitsOf(texels, sizeOf(type));
  const to = bitsOf(result, sizeOf(type));
  const step = picks.length;
  if (picks.includes(OPAQUE)) to.fill(SCALARS[type].opaqueBits);
  picks.forEach((pick, channel) => {
    if (pick === OPAQUE) return;
    for (let source = pick, target = channel; target < to.length; source += channels, target += step) {
      to[target] = from[source];
    }
  });
  return result;
}

/** Whether the last channel is opaque everywhere. */
export function isOpaque(texels: OwnBytes, type: TexelType, channels: number): boolean {
  const bits = bitsOf(texels, sizeOf(type));
  const { opaqueBits } = SCALARS[type];
  for (let index = channels - 1; index < bits.length; index += channels) if (bits[index] !== opaqueBits) return false;
  return true;
}
