import type { HostTexture } from '@subtexel/core';
import jpegJs from 'jpeg-js';
import type { OwnBytes } from '../bytes/bytes.js';
import { checkExpansion } from '../bytes/inflate.js';
import { decodeWith } from '../errors.js';
import { checkLimit, type Context } from '../options.js';
import { pickChannels } from '../texels/channels.js';
import { checkRaster, imageExtent, toHostTexture } from '../texels/raster.js';
import { smoothChroma, ycbcrToRgb } from './colour.js';
import { type Jpeg, JPEG_MAX_RATIO, parseJpeg } from './segments.js';

/** Refuses a JPEG of so many samples if decoding it would pass the limit: each also has a 4-byte coefficient. */
export function checkJpegLimit(samples: number, context: Context): void {
  checkLimit(context, 5 * samples, `decoding ${samples} JPEG samples`);
}

/** A JPEG's grey or RGB samples. */
export function decodeJpeg(jpeg: Jpeg): OwnBytes {
  const { stream, components, ycbcr } = jpeg;
  const { data } = decodeWith('its JPEG data', () =>
    jpegJs.decode(stream, {
      useTArray: true,
      formatAsRGBA: false,
      colorTransform: false,
      maxResolutionInMP: Infinity,
      maxMemoryUsageInMB: Infinity,
    }),
  );
  const pixels = data as OwnBytes;
  if (components === 1) return pickChannels(pixels, 'uint8', 3, [0]);
  if (components === 3) smoothChroma(pixels, jpeg);
  if (components === 3 && ycbcr) ycbcrToRgb(pixels);
  return pixels;
}

/** Reads a baseline or progressive JPEG as grey or RGB. */
export function readJpeg(bytes: Uint8Array, context: Context): HostTexture {
  const jpeg = parseJpeg(bytes);
  const shape = {
    type: 'uint8',
    channels: jpeg.components === 1 ? 1 : 3,
    extent: imageExtent(jpeg.width, jpeg.height),
  } as const;
  checkRaster(shape, context);
  checkJpegLimit(jpeg.width * jpeg.height * jpeg.components, context);
  checkExpansion(jpeg.stream.length, 4 * jpeg.width * jpeg.height, JPEG_MAX_RATIO, 'the JPEG data');
  return toHostTexture(shape, [decodeJpeg(jpeg)], context);
}
