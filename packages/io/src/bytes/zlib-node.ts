import { constants, deflateSync, unzipSync } from 'node:zlib';
import { bytesOf, concat, type OwnBytes } from './bytes.js';

/** Below this, setting up a native stream costs more than it saves. */
const MIN_NATIVE_BYTES = 2 ** 14;

/**
 * Inflates a sound zlib or gzip stream of exactly `size` bytes. For any other it returns `undefined`, and leaves the
 * diagnosis to `Inflater`, so that messages are the same everywhere. The result's buffer is a byte longer than it.
 */
export function inflateNatively(pieces: readonly Uint8Array[], size: number): OwnBytes | undefined {
  if (size < MIN_NATIVE_BYTES) return undefined;
  try {
    // With one chunk that has room to spare, Node neither allocates a second nor joins them.
    const options = { chunkSize: size + 1, maxOutputLength: size };
    const bytes = unzipSync(pieces.length === 1 ? pieces[0] : concat(pieces), options);
    return bytes.length === size ? (bytesOf(bytes) as OwnBytes) : undefined;
  } catch {
    return undefined;
  }
}

/** Deflates with runs as the only matches, or else with no matches at all. */
export function deflateQuickly(bytes: OwnBytes, findsRuns: boolean): Uint8Array {
  return deflateSync(bytes, {
    strategy: findsRuns ? constants.Z_RLE : constants.Z_HUFFMAN_ONLY,
    memLevel: 9,
    chunkSize: 2 ** 20,
  });
}
