import { checkExpansion } from '../bytes/inflate.js';
import { checkLimit, type Context } from '../options.js';
import { OPAQUE, pickChannels } from '../texels/channels.js';
import { cmykToRgb } from '../texels/cmyk.js';
import { orient } from '../texels/orientation.js';
import { checkRaster, type FileTexture, imageExtent, toHostTexture } from '../texels/raster.js';
import { exifOrientation } from '../tiff/exif.js';
import { decodeJpeg } from './libjpeg.js';
import { JPEG_MAX_RATIO, parseJpeg } from './segments.js';

/** Refuses a JPEG of so many samples if decoding it would pass the limit: each may need a coefficient and a copy. */
export function checkJpegLimit(samples: number, context: Context): void {
  checkLimit(context, 5 * samples, `decoding ${samples} JPEG samples`);
}

/** Reads a baseline or progressive JPEG as grey or RGB. */
export function readJpeg(bytes: Uint8Array, context: Context): FileTexture {
  const jpeg = parseJpeg(bytes);
  const { width, height, components } = jpeg;
  const shape = { type: 'uint8', channels: components === 1 ? 1 : 4, extent: imageExtent(width, height) } as const;
  const length = checkRaster(shape, context);
  checkJpegLimit(width * height * components, context);
  checkExpansion(jpeg.stream.length, 4 * width * height, JPEG_MAX_RATIO, 'the JPEG data');
  let texels = new Uint8Array(length);
  decodeJpeg(jpeg, components === 1 ? 'grey' : components === 3 ? 'rgba' : 'cmyk', texels, context);
  if (components === 4) {
    // A JPEG file stores inks inverted, as Photoshop first did.
    for (let index = 0; index < texels.length; index++) texels[index] ^= 0xff;
    cmykToRgb(texels, 'uint8', 4);
    texels = pickChannels(texels, 'uint8', 4, [0, 1, 2, OPAQUE]);
  }
  const texture = { ...toHostTexture(shape, [texels], context), sourceChannels: Math.min(components, 3) };
  return orient(texture, exifOrientation(jpeg.exif), 'its EXIF orientation', context);
}
