import type { Context } from '../options.js';
import type { FileTexture } from './raster.js';
import { SCALARS, type TexelType } from './scalars.js';

/** The `maxValue` field of a texture, with a notice, if white is less than the type's largest value. */
export function sampleRange(maxValue: number, type: TexelType, context: Context): Pick<FileTexture, 'maxValue'> {
  const fullScale = SCALARS[type].opaqueBits;
  if (maxValue >= fullScale) return {};
  const message = `samples keep their values of 0 to ${maxValue}, but a normalised read divides by ${fullScale}`;
  context.warn('sample-range', message, `multiply such results by ${fullScale} / ${maxValue}`);
  return { maxValue };
}
