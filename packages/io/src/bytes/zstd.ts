import { corrupt, type FileError, truncated, unsupported } from '../errors.js';
import { LIBZSTD } from '../generated/binaries.js';
import { type OwnBytes, startsWith } from './bytes.js';
import { WasmLibrary } from './wasm-library.js';

/** Zstandard's best case is a run that fills a block of 128 KiB from 4 bytes. */
export const ZSTD_MAX_RATIO = 2 ** 15;

interface Zstd {
  ZSTD_decompress(target: number, capacity: number, source: number, size: number): number;
  ZSTD_isError(result: number): number;
}

const libzstd = /* @__PURE__ */ new WasmLibrary<Zstd>(LIBZSTD, { env: { emscripten_notify_memory_growth() {} } });

/** By the stable codes of zstd_errors.h. */
const ERRORS: Partial<Record<number, (what: string) => FileError>> = {
  10: (what) => corrupt(`${what} is not Zstandard data`),
  22: (what) => corrupt(`${what} fails its Zstandard checksum`),
  32: () => unsupported('Zstandard with a dictionary', 'compress the file without one'),
  70: (what) => corrupt(`${what} holds more than the header declares`),
  72: (what) => truncated(`${what} ends early`),
};

const [DESCRIPTOR_AT, WINDOW_AT, SINGLE_SEGMENT] = [4, 5, 0x20];
/** How a frame's header spells 1 GiB, the longest window that the library's 32-bit build lets it ask for. */
const MAX_WINDOW = 20 << 3;

/** `zstd --long=31` asks for more than that even for a small file. The checksum does not cover the header. */
function withAllowedWindow(stored: Uint8Array): Uint8Array {
  const hasWindow = startsWith(stored, '\x28\xb5\x2f\xfd') && !(stored[DESCRIPTOR_AT] & SINGLE_SEGMENT);
  return hasWindow && stored[WINDOW_AT] > MAX_WINDOW ? stored.with(WINDOW_AT, MAX_WINDOW) : stored;
}

/**
 * Decompresses Zstandard data into `target`, which it may not overrun, and returns how many bytes it made. The output
 * serves as the window, so a frame that asks for a long one costs no memory.
 */
export function unzstd(stored: Uint8Array, target: OwnBytes, what: string): number {
  return libzstd.decode(withAllowedWindow(stored), target, (zstd, from, to) => {
    const result = zstd.ZSTD_decompress(to, target.length, from, stored.length);
    if (!zstd.ZSTD_isError(result)) return result >>> 0;
    throw ERRORS[-result]?.(what) ?? corrupt(`${what} cannot be decoded (Zstandard error ${-result})`);
  });
}
