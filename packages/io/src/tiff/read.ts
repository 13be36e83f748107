import type { HostTexture } from '@subtexel/core';
import type { OwnBytes } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';
import { checkJpegLimit } from '../jpeg/read.js';
import { checkLimit, type Context } from '../options.js';
import { arrangeAxes } from '../texels/axes.js';
import { expandToBytes } from '../texels/bit-depth.js';
import { applyPalette } from '../texels/palette.js';
import { checkRaster, toHostTexture } from '../texels/raster.js';
import { bitsOf, sizeOf } from '../texels/scalars.js';
import { checkBlocks, decodeBlocks } from './blocks.js';
import { JPEG } from './codecs.js';
import { type Directory, TiffFile } from './directories.js';
import { type Page, parsePage, PHOTOMETRIC } from './page.js';

const THUMBNAIL_OR_MASK = 0b101;
const TOP_LEFT = 1;

/** What the pages of a stack must share. */
function signatureOf(directory: Directory): string {
  const tags = ['ImageWidth', 'ImageLength', 'SamplesPerPixel', 'BitsPerSample', 'SampleFormat'] as const;
  const indexed = directory.value('PhotometricInterpretation', 1) === PHOTOMETRIC.palette;
  return String([indexed, ...tags.map((tag) => directory.value(tag, 1))]);
}

/** The pages that make up the texture: all of a stack, or the first of an assortment. */
function pagesOf(bytes: Uint8Array, context: Context): Page[] {
  const all = new TiffFile(bytes).directories();
  if (all.length === 0) throw corrupt('it has no image');
  const images = all.filter((directory) => !(directory.value('NewSubfileType', 0) & THUMBNAIL_OR_MASK));
  const [first = all[0], ...rest] = images;
  const signature = signatureOf(first);
  if (rest.every((directory) => signatureOf(directory) === signature)) return [first, ...rest].map(parsePage);
  const message = `its ${images.length} pages differ in size or type, so only the first was read`;
  context.warn('ignored-data', message, 'a volume needs pages that are alike');
  return [parsePage(first)];
}

/** TIFF keeps all reds, then all greens, then all blues, in 16 bits. Some old writers use only the low 8. */
function paletteOf({ directory, bits }: Page): Uint8Array {
  const { count, at } = directory.values('ColorMap');
  const colours = count / 3;
  if (!Number.isInteger(colours) || colours > 2 ** 16) throw corrupt(`its ${bits}-bit ColorMap has ${count} values`);
  const values = Uint16Array.from({ length: count }, (_, index) => at((index % 3) * colours + Math.floor(index / 3)));
  const shift = values.some((value) => value > 255) ? 8 : 0;
  return Uint8Array.from(values, (value) => value >> shift);
}

function decodePage(page: Page, slice: OwnBytes): void {
  if (page.photometric === PHOTOMETRIC.palette) {
    const size = sizeOf(page.type);
    const indices = new Uint8Array(page.width * page.height * size);
    decodeBlocks(page, indices);
    slice.set(applyPalette(bitsOf(indices, size), paletteOf(page), 3));
  } else {
    decodeBlocks(page, slice);
    if (page.bits < 8) expandToBytes(slice, page.bits);
  }
}

/** Values and rows stay as the file has them, so say where a viewer would show something else. */
function warnOfMeaning({ photometric, directory }: Page, context: Context): void {
  if (photometric === PHOTOMETRIC.whiteIsZero) {
    context.warn('colour-space', 'its samples keep their values, where 0 is white', 'save it with black as zero');
  } else if (!Object.values<number>(PHOTOMETRIC).includes(photometric)) {
    const message = `its samples keep their values, which are not RGB (PhotometricInterpretation ${photometric})`;
    context.warn('colour-space', message, 'save it as RGB');
  }
  if (directory.value('Orientation', TOP_LEFT) > TOP_LEFT) {
    context.warn(
      'orientation',
      'its rows stay in stored order, which its Orientation tag turns or flips',
      'save it upright',
    );
  }
}

/** Reads a TIFF or BigTIFF. Several pages of one size and type are a volume. */
export function readTiff(bytes: Uint8Array, context: Context): HostTexture {
  const pages = pagesOf(bytes, context);
  const [{ width, height, type, samples, photometric }] = pages;
  const shape = {
    ...(photometric === PHOTOMETRIC.palette ? ({ type: 'uint8', channels: 3 } as const) : { type, channels: samples }),
    ...arrangeAxes(pages.length > 1 ? [width, height, pages.length] : [width, height], context.layout),
  };
  const length = checkRaster(shape, context);
  // Tiles may reach far past the image, and take time and memory all the same.
  let blockBytes = 0;
  for (const page of pages) {
    blockBytes += checkBlocks(page);
    checkLimit(context, blockBytes, 'its strips or tiles');
    if (page.codec === JPEG) checkJpegLimit(page.blockWidth * page.blockHeight * page.blockSamples, context);
  }

  const texels = new Uint8Array(length);
  const sliceBytes = length / pages.length;
  pages.forEach((page, z) => decodePage(page, texels.subarray(z * sliceBytes, (z + 1) * sliceBytes)));
  warnOfMeaning(pages[0], context);
  return toHostTexture(shape, [texels], context);
}
