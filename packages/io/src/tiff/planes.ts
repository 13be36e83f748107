import { corrupt, truncated } from '../errors.js';
import type { Context } from '../options.js';
import type { FileTexture } from '../texels/raster.js';
import { pickFrame } from '../texels/series.js';
import { rowBytesOf } from './blocks.js';
import { UNCOMPRESSED } from './codecs.js';
import { type Directory, TiffFile } from './directories.js';
import { type Page, parsePage, PHOTOMETRIC } from './page.js';
import { type Stack, stackOf } from './stack.js';

/** The pages that make up a texture, and what the file says of them. */
export interface Planes extends Pick<FileTexture, 'spacing' | 'rescale' | 'frames'> {
  /** For each slice, the page of each channel. An ordinary page has all its channels itself. */
  slices: Page[][];
}

const THUMBNAIL_OR_MASK = 0b101;

/** What the pages of a stack must share. */
function signatureOf(directory: Directory): string {
  const tags = ['ImageWidth', 'ImageLength', 'SamplesPerPixel', 'BitsPerSample', 'SampleFormat'] as const;
  const indexed = directory.value('PhotometricInterpretation', 1) === PHOTOMETRIC.palette;
  return String([indexed, ...tags.map((tag) => directory.value(tag, 1))]);
}

/** Pages that are alike are a volume. Of an assortment, only the first is read. */
function plainPlanes(images: Directory[], context: Context): Planes {
  const signature = signatureOf(images[0]);
  if (context.frame !== undefined) {
    return { slices: [[parsePage(images[pickFrame(images.length, context)])]], frames: images.length };
  }
  if (images.every((directory) => signatureOf(directory) === signature)) {
    return { slices: images.map((directory) => [parsePage(directory)]) };
  }
  const message = `its ${images.length} pages differ in size or type, so only the first was read`;
  context.warn(
    'ignored-data',
    message,
    `a volume needs pages that are alike; ${context.optionName('frame')} picks one`,
  );
  return { slices: [[parsePage(images[0])]] };
}

/** A way to get each of a stack's pages by its index, or `undefined` if the file does not have them all. */
function pageSource(stack: Stack, images: Directory[]): ((index: number) => Page | undefined) | undefined {
  const count = stack.channels * stack.slices * stack.frames;
  const first = parsePage(images[0]);
  if (stack.contiguous && images.length === 1 && count > 1 && first.codec === UNCOMPRESSED && !first.tiled) {
    const pageBytes = first.height * rowBytesOf(first) * (first.samples / first.blockSamples);
    if (count * pageBytes > first.directory.file.bytes.length) throw truncated(`it is too short for ${count} images`);
    return (index) => ({ ...first, skippedBytes: index * pageBytes });
  }
  if (stack.contiguous ? count !== images.length : count > images.length) return undefined;
  const signature = signatureOf(images[0]);
  return (index) => (images[index] && signatureOf(images[index]) === signature ? parsePage(images[index]) : undefined);
}

function stackPlanes(stack: Stack, images: Directory[], context: Context): Planes | undefined {
  const { channels, frames, spacing, rescale, otherImages } = stack;
  const pageAt = pageSource(stack, images);
  if (!pageAt) return undefined;
  // A series of flat images has an axis to spare, so time runs along z unless a frame is asked for.
  const timeAsDepth = stack.slices === 1 && context.frame === undefined;
  const frame = timeAsDepth ? 0 : pickFrame(frames, context);
  const slices = Array.from({ length: timeAsDepth ? frames : stack.slices }, (_slice, z) =>
    Array.from({ length: channels }, (_channel, channel) =>
      pageAt((timeAsDepth ? stack.pageOf(channel, 0, z) : stack.pageOf(channel, z, frame)) ?? -1),
    ),
  );
  if (!slices.every((pages): pages is Page[] => !pages.includes(undefined))) return undefined;
  if (otherImages) {
    const message = `only the first of its ${otherImages + 1} OME images was read`;
    context.warn('ignored-data', message, 'save each image as a file of its own');
  }
  return { slices, ...(frames > 1 && { frames }), ...(spacing && { spacing }), ...(rescale && { rescale }) };
}

/** Finds the pages to read, by an ImageJ or OME description where there is one. */
export function planesOf(bytes: Uint8Array, context: Context): Planes {
  const all = [...new TiffFile(bytes).directories()];
  if (all.length === 0) throw corrupt('it has no image');
  const full = all.filter((directory) => !(directory.value('NewSubfileType', 0) & THUMBNAIL_OR_MASK));
  const images = full.length ? full : [all[0]];
  const stack = stackOf(images[0], images.length);
  if (!stack) return plainPlanes(images, context);
  const planes = stackPlanes(stack, images, context);
  if (planes) return planes;
  const declared = `${stack.channels} channels, ${stack.slices} slices and ${stack.frames} frames`;
  const message = `its description declares ${declared}, which its ${images.length} pages are not, so it was ignored`;
  context.warn('ignored-data', message, 'if the stack is split over several files, save it as one');
  return plainPlanes(images, context);
}
