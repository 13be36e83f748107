import type { OwnBytes } from '../bytes/bytes.js';
import { WasmLibrary } from '../bytes/wasm-library.js';
import { corrupt, truncated } from '../errors.js';
import { LIBJPEG_TURBO } from '../generated/binaries.js';
import type { Context } from '../options.js';
import type { Jpeg } from './segments.js';

interface TurboJpeg {
  tjInitDecompress(): number;
  tjDecompress2(
    ...args: [handle: number, from: number, size: number, to: number, ...geometry: number[], flags: number]
  ): number;
  tjDestroy(handle: number): void;
}

/** TurboJPEG's pixel formats. */
const PIXEL_FORMATS = { rgb: 0, grey: 6, rgba: 7, cmyk: 11 } as const;

/** libjpeg leaves through `longjmp` when it meets a fatal error. */
function fail(): never {
  throw corrupt('its JPEG data cannot be decoded');
}

const libjpeg = /* @__PURE__ */ new WasmLibrary<TurboJpeg>(LIBJPEG_TURBO, {
  env: { setjmp: () => 0, longjmp: fail },
  wasi_snapshot_preview1: {
    environ_sizes_get: () => 0,
    environ_get: fail,
    proc_exit: fail,
    fd_close: fail,
    fd_seek: fail,
    fd_write: fail,
  },
});

/** Decodes a JPEG with libjpeg-turbo's defaults, as `djpeg` does. `target` must have just the picture's size. */
export function decodeJpeg(jpeg: Jpeg, format: keyof typeof PIXEL_FORMATS, target: OwnBytes, context: Context): void {
  const { stream, width, height, ended } = jpeg;
  let warned = false;
  libjpeg.decode(stream, target, (turbo, from, to) => {
    const handle = turbo.tjInitDecompress();
    warned = turbo.tjDecompress2(handle, from, stream.length, to, width, 0, height, PIXEL_FORMATS[format], 0) !== 0;
    turbo.tjDestroy(handle);
    return target.length;
  });
  if (!warned) return;
  if (!ended) throw truncated('it ends within its pixels, before its end-of-image marker');
  const message = 'its JPEG data is irregular or damaged, so some pixels may be wrong';
  context.warn('damaged', message, 'check the picture, and copy or export the file again');
}
