import { corrupt } from '../errors.js';

const [CLEAR, END, FIRST_FREE, MAX_CODES] = [256, 257, 258, 4096];

/** No code of 12 bits stands for more bytes than there are codes. */
export const LZW_MAX_RATIO = Math.ceil((MAX_CODES * 8) / 12);

/**
 * Decodes TIFF's LZW until `target` is full or the data ends, and returns how many bytes it made. Every string of the
 * table has been output before, so an entry is just its place in `target`.
 */
export function decodeLzw(stored: Uint8Array, target: Uint8Array): number {
  // Before TIFF 5, codes were packed from the low bit and widened one code later. The opening CLEAR tells which.
  const oldStyle = stored[0] === 0 && (stored[1] & 1) === 1;
  const starts = new Uint32Array(MAX_CODES);
  const lengths = new Uint16Array(MAX_CODES);
  let [next, width, filled, previous] = [FIRST_FREE, 9, 0, 0];
  for (let bit = 0; filled < target.length && bit + width <= 8 * stored.length;) {
    const byte = Math.floor(bit / 8);
    const window = oldStyle
      ? (stored[byte] | (stored[byte + 1] << 8) | (stored[byte + 2] << 16)) >> (bit & 7)
      : ((stored[byte] << 16) | (stored[byte + 1] << 8) | stored[byte + 2]) >> (24 - width - (bit & 7));
    const code = window & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) {
      [next, width, previous] = [FIRST_FREE, 9, 0];
      continue;
    }
    if (previous && next < MAX_CODES) {
      // The last string and the first byte of this one, which is about to follow it.
      starts[next] = filled - previous;
      lengths[next++] = previous + 1;
      if (next + (oldStyle ? 0 : 1) === 1 << width && width < 12) width++;
    }
    if (code >= next) throw corrupt('its LZW data uses a code before defining it');
    previous = code < CLEAR ? 1 : lengths[code];
    if (code < CLEAR) target[filled++] = code;
    else {
      const end = Math.min(target.length, filled + previous);
      for (let source = starts[code]; filled < end;) target[filled++] = target[source++];
    }
  }
  return filled;
}
