import type { HostTexture } from '@subtexel/core';
import jpegJs from 'jpeg-js';
import type { OwnBytes } from '../bytes/bytes.js';
import { checkExpansion } from '../bytes/inflate.js';
import { decodeWith } from '../errors.js';
import type { Context } from '../options.js';
import { pickChannels } from '../texels/channels.js';
import { checkRaster, imageExtent, toHostTexture } from '../texels/raster.js';
import { type Jpeg, JPEG_MAX_RATIO, parseJpeg } from './segments.js';

/** A JPEG's grey or RGB samples. */
export function decodeJpeg({ stream, components, ycbcr }: Jpeg): OwnBytes {
  const { data } = decodeWith('its JPEG data', () =>
    jpegJs.decode(stream, {
      useTArray: true,
      formatAsRGBA: false,
      colorTransform: components === 3 ? ycbcr : undefined,
      maxResolutionInMP: Infinity,
      maxMemoryUsageInMB: Infinity,
    }),
  );
  return components === 1 ? pickChannels(data as OwnBytes, 'uint8', 3, [0]) : (data as OwnBytes);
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
  checkExpansion(jpeg.stream.length, 4 * jpeg.width * jpeg.height, JPEG_MAX_RATIO, 'the JPEG data');
  return toHostTexture(shape, [decodeJpeg(jpeg)], context);
}
