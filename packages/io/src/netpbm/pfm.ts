import { quote } from '@subtexel/core/internal';
import { concat, latin1Bytes, type OwnBytes, swapBytes } from '../bytes/bytes.js';
import { parseDecimal } from '../bytes/text-scanner.js';
import { corrupt } from '../errors.js';
import type { Context } from '../options.js';
import { checkRaster, checkSides, type FileTexture, imageExtent, toHostTexture } from '../texels/raster.js';
import { imageSize, type Samples, withoutAlpha } from '../texels/samples.js';
import { numbersOf } from '../texels/scalars.js';
import { binarySamples, checkEnd, openHeader, wholeNumber } from './header.js';

/** PFM stores its bottom row first. */
function flipRows(samples: Uint8Array, height: number): Uint8Array[] {
  const rowBytes = samples.length / height;
  return Array.from({ length: height }, (_, y) =>
    samples.subarray((height - 1 - y) * rowBytes, (height - y) * rowBytes),
  );
}

/** Reads a grey, RGB or RGBA PFM, top row first. Only the sign of its scale matters: it gives the byte order. */
export function readPfm(bytes: Uint8Array, context: Context): FileTexture {
  const { scanner, magic } = openHeader(bytes);
  const width = wholeNumber(scanner, 'its width');
  const height = wholeNumber(scanner, 'its height');
  const scaleText = scanner.word('its scale');
  const scale = parseDecimal(scaleText);
  if (!scale) throw corrupt(`its scale is ${quote(scaleText)}, but must be a number other than 0`);
  checkSides(width, height);
  const channels = magic === 'Pf' ? 1 : magic === 'PF' ? 3 : 4;
  const shape = { type: 'float32', channels, extent: imageExtent(width, height) } as const;
  const samples = concat(flipRows(binarySamples(scanner, checkRaster(shape, context)), height));
  checkEnd(scanner, context);
  return toHostTexture(shape, [scale < 0 ? samples : swapBytes(samples, 4)], context);
}

/** Writes a little-endian grey or RGB PFM. Halves widen, which is exact. */
export function writePfm(samples: Samples, context: Context): OwnBytes {
  const { width, height } = imageSize(samples, 'PFM', ['float32', 'float16']);
  const { bytes, type, channels } = withoutAlpha(samples, 'PFM', context);
  const floats = type === 'float32' ? bytes : new Uint8Array(new Float32Array(numbersOf(bytes, type)).buffer);
  const header = latin1Bytes(`${channels === 1 ? 'Pf' : 'PF'}\n${width} ${height}\n-1.0\n`);
  return concat([header, ...flipRows(floats, height)]);
}
