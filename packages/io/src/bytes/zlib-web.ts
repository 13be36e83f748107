import { deflate, Z_HUFFMAN_ONLY, Z_RLE } from 'pako';
import type { OwnBytes } from './bytes.js';

// The `#zlib` import of package.json picks this module or Node's, which has the same exports.

/** Browsers have no native inflate that is synchronous. */
export function inflateNatively(_pieces: readonly Uint8Array[], _size: number): OwnBytes | undefined {
  return undefined;
}

/** Deflates with runs as the only matches, or else with no matches at all. */
export function deflateQuickly(bytes: OwnBytes, findsRuns: boolean): Uint8Array {
  return deflate(bytes, { strategy: findsRuns ? Z_RLE : Z_HUFFMAN_ONLY, memLevel: 9 });
}
