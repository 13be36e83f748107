import { deflateSync, inflateSync } from 'fflate';

/** The longest text that a link can hold, in bytes. It keeps a short link from unpacking to a huge text. */
export const MOST_PACKED_BYTES = 2 ** 20;

/** Text as it stands in a link: UTF-8, deflated, in base64url. */
export function packText(text: string): string {
  const bytes = Array.from(deflateSync(new TextEncoder().encode(text)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The text that `packText` packed, or undefined if it is cut short, damaged or too long. */
export function unpackText(packed: string): string | undefined {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    const text = inflateSync(bytes, { out: new Uint8Array(MOST_PACKED_BYTES + 1) });
    if (bytes.length === 0 || text.length > MOST_PACKED_BYTES) return undefined;
    return new TextDecoder('utf-8', { fatal: true }).decode(text);
  } catch {
    return undefined;
  }
}
