import { FORMATS, fromHalf } from '@subtexel/core';
import { detectFormat, FileError, readTexture } from '@subtexel/io';
import type { Preview } from '../shared/messages.js';
import { fileSetup } from '../shared/presets.js';
import { colouringOf, paint } from './colouring.js';
import { sourceOf } from './source.js';

const MAX_BYTES = 256 * 2 ** 20;
/** The longest side that a canvas can have in every browser. */
const LONGEST_SIDE = 16_384;

/** A file that a program wrote, texel for pixel. Of a volume it shows the middle slice. Undefined if it is no picture. */
export async function previewFile(file: File): Promise<Preview | undefined> {
  const { name } = file;
  const bytes = await file.arrayBuffer();
  const fileFormat = detectFormat(bytes, { name });
  if (!fileFormat || fileFormat === 'raw') return undefined;
  try {
    const source = sourceOf(readTexture(bytes, { name, maxBytes: MAX_BYTES, upright: true, onWarning() {} }));
    const { format, shape, host, statistics, maxValue } = source;
    const { width, height, depth } = shape;
    const info = { format, shape };
    if (!statistics || Math.max(width, height) > LONGEST_SIDE) return { info };

    const { component, channels } = FORMATS[format];
    const setup = { ...fileSetup(name, source), readMode: 'cudaReadModeElementType' as const };
    // A picture's format says what white is. Only an array of numbers is stretched over its own range.
    const isPicture = fileFormat === 'pnm' || fileFormat === 'png';
    if (isPicture) setup.range = [0, maxValue ?? 2 ** host.desc.x - 1];
    else if (channels === 1) setup.colouring = 'x';
    const colouring = colouringOf({ setup, source });

    const length = width * height * channels;
    const slice = host.levels[0].subarray((depth >> 1) * length, ((depth >> 1) + 1) * length) as ArrayLike<number>;
    const pixels = new Uint8ClampedArray(4 * width * height);
    paint(component === 'f16' ? Float32Array.from(slice, fromHalf) : slice, colouring, pixels);
    return { info, picture: { width, height, pixels }, range: isPicture ? undefined : colouring.range };
  } catch (error) {
    if (error instanceof FileError) return { problem: error.message };
    throw error;
  }
}
