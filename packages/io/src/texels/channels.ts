import { type OwnBytes, viewOf } from '../bytes/bytes.js';
import { bitsOf, SCALARS, sizeOf, type TexelType } from './scalars.js';

/** In a list of picked channels: a channel that is opaque everywhere. */
export const OPAQUE = -1;

/** Turns RGB bytes into opaque RGBA at the aligned start of `target`, a word at a time. */
export function padRgb(rgb: Uint8Array, target: OwnBytes): void {
  const words = new Int32Array(target.buffer, target.byteOffset, rgb.length / 3);
  const from = viewOf(rgb);
  const last = words.length - 1;
  for (let texel = 0; texel < last; texel++) words[texel] = from.getInt32(3 * texel, true) | (0xff << 24);
  // A whole word would reach past the last pixel.
  if (last >= 0) target.set([...rgb.subarray(3 * last), 0xff], 4 * last);
}

/** Turns RGBA bytes into RGB. Each word is stored whole, and the next overwrites its alpha. */
function dropAlpha(rgba: OwnBytes, rgb: OwnBytes): void {
  const [from, to] = [viewOf(rgba), viewOf(rgb)];
  const last = rgba.length - 4;
  for (let source = 0, target = 0; source < last; source += 4, target += 3) {
    to.setInt32(target, from.getInt32(source, true), true);
  }
  rgb.set(rgba.subarray(last, last + 3), rgb.length - 3);
}

/** New texels whose channels are the `picks` of the old ones. `[2, 1, 0, OPAQUE]` turns BGR into RGBA. */
export function pickChannels(texels: OwnBytes, type: TexelType, channels: number, picks: readonly number[]): OwnBytes {
  const result = new Uint8Array((texels.length / channels) * picks.length);
  const conversion = `${channels} ${type} to ${picks}`;
  if (conversion === '3 uint8 to 0,1,2,-1') padRgb(texels, result);
  else if (conversion === '4 uint8 to 0,1,2') dropAlpha(texels, result);
  else copyChannels(texels, result, type, channels, picks);
  return result;
}

function copyChannels(texels: OwnBytes, result: OwnBytes, type: TexelType, channels: number, picks: readonly number[]) {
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
}

/** Whether the last channel is opaque everywhere. */
export function isOpaque(texels: OwnBytes, type: TexelType, channels: number): boolean {
  const bits = bitsOf(texels, sizeOf(type));
  const { opaqueBits } = SCALARS[type];
  for (let index = channels - 1; index < bits.length; index += channels) if (bits[index] !== opaqueBits) return false;
  return true;
}
