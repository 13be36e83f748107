import { formatNameOf, FORMATS, levelExtent } from '@subtexel/core';
import type { Context } from '../options.js';
import type { FileTexture, Level } from './raster.js';
import { bitsOf } from './scalars.js';

/** The way from stored texels to an upright picture: reverse the stored axes as marked, then swap them if marked. */
export interface Orientation {
  flipX: boolean;
  flipY: boolean;
  transposed: boolean;
}

/** The meaning of TIFF's and EXIF's Orientation tag. A value outside 1 to 8 means nothing. */
export function orientationOfTag(tag: number): Orientation {
  return { flipX: [2, 3, 7, 8].includes(tag), flipY: [3, 4, 6, 7].includes(tag), transposed: tag >= 5 && tag <= 8 };
}

/** Stored columns are copied in bands this tall, so that reads across rows stay in the cache. */
const BAND = 64;

function turnLevel(level: Level, width: number, height: number, texelBytes: number, orientation: Orientation): Level {
  const { flipX, flipY, transposed } = orientation;
  const result = level.slice();
  const wordBytes = Math.min(texelBytes, 4);
  const [from, to] = [level, result].map(({ buffer, byteOffset, byteLength }) =>
    bitsOf(new Uint8Array(buffer, byteOffset, byteLength), wordBytes),
  );
  const words = texelBytes / wordBytes;
  const [stepX, stepY] = transposed ? [height * words, words] : [words, width * words];
  const band = transposed ? BAND : 1;
  for (let slice = 0; slice < from.length; slice += width * height * words) {
    for (let top = 0; top < height; top += band) {
      const bottom = Math.min(height, top + band);
      for (let x = 0; x < width; x++) {
        const column = slice + (flipX ? width - 1 - x : x) * stepX;
        for (let y = top; y < bottom; y++) {
          const source = slice + (y * width + x) * words;
          const target = column + (flipY ? height - 1 - y : y) * stepY;
          for (let word = 0; word < words; word++) to[target + word] = from[source + word];
        }
      }
    }
  }
  return result;
}

/** Stands a picture upright if the options ask for that, and else says that it is not. `source` names what says so. */
export function orient(texture: FileTexture, orientation: Orientation, source: string, context: Context): FileTexture {
  const { flipX, flipY, transposed } = orientation;
  if (!flipX && !flipY && !transposed) return texture;
  const { desc, extent, flags, spacing } = texture;
  const { blockSize, elementBytes } = FORMATS[formatNameOf(desc) ?? 'uchar1'];
  if (!context.upright || blockSize > 1) {
    const help =
      blockSize > 1
        ? 'compressed blocks cannot be turned, so flip the coordinates, or save it top row first'
        : `pass ${context.optionName('upright', 'upright: true')} to get the picture as viewers show it`;
    context.warn('orientation', `its rows stay in stored order, which ${source} turns or flips`, help);
    return texture;
  }
  const levels = texture.levels.map((level, index) => {
    const { width, height } = levelExtent(extent, index, flags);
    return turnLevel(level, width, height || 1, elementBytes, orientation);
  });
  const turned = { ...texture, levels };
  if (texture.float64) {
    const texelBytes = Float64Array.BYTES_PER_ELEMENT * (texture.sourceChannels ?? 1);
    turned.float64 = turnLevel(
      texture.float64 as Level,
      extent.width,
      extent.height || 1,
      texelBytes,
      orientation,
    ) as Float64Array;
  }
  if (!transposed) return turned;
  return {
    ...turned,
    extent: { ...extent, width: extent.height || 1, height: extent.width },
    ...(spacing && { spacing: { ...spacing, x: spacing.y, y: spacing.x } }),
  };
}
