import type { OwnBytes } from '../bytes/bytes.js';
import { noCudaFormat } from '../errors.js';
import { checkJpegLimit } from '../jpeg/read.js';
import { checkLimit, type Context } from '../options.js';
import { arrangeAxes, MAX_CHANNELS } from '../texels/axes.js';
import { orient, orientationOfTag } from '../texels/orientation.js';
import { checkRaster, type FileTexture, toHostTexture } from '../texels/raster.js';
import { sampleRange } from '../texels/sample-range.js';
import { bitsOf, isWide, sizeOf } from '../texels/scalars.js';
import { checkIndex } from '../texels/series.js';
import { checkBlocks } from './blocks.js';
import { JPEG } from './codecs.js';
import { type Colour, colourOf } from './colour.js';
import type { Page } from './page.js';
import { planesOf } from './planes.js';

/** Where a channel of the texture comes from: one of a slice's pages, and one of the values of its pixels. */
type Source = [page: number, value: number];

function sourcesOf(pages: number, { channels }: Colour, context: Context): Source[] {
  const count = pages * channels.length;
  const sourceOf = (channel: number): Source => [
    Math.floor(channel / channels.length),
    channels[channel % channels.length],
  ];
  if (context.channel !== undefined) {
    checkIndex('channel', count, context);
    return [sourceOf(context.channel)];
  }
  if (count > MAX_CHANNELS) {
    throw noCudaFormat(`${count} channels`, `read one at a time with ${context.optionName('channel')}`);
  }
  return Array.from({ length: count }, (_, channel) => sourceOf(channel));
}

/** Tiles may reach far past the image, and take time and memory all the same. */
function checkPages(pages: Page[], context: Context): void {
  let blockBytes = 0;
  for (const page of pages) {
    blockBytes += checkBlocks(page);
    checkLimit(context, blockBytes, 'its strips or tiles');
    if (page.codec === JPEG) checkJpegLimit(page.blockWidth * page.blockHeight * page.blockSamples, context);
  }
}

function decodeSlice(pages: Page[], colour: Colour, sources: Source[], slice: OwnBytes, context: Context): void {
  if (pages.length === 1 && sources.length === colour.values) return colour.decode(pages[0], slice, context);
  const size = sizeOf(colour.type);
  const pageBytes = (slice.length / sources.length) * colour.values;
  checkLimit(context, pageBytes, 'one of its pages');
  const decoded = new Uint8Array(pageBytes);
  // A 64-bit value moves as two words.
  const words = Math.ceil(size / 4);
  const [from, to] = [bitsOf(decoded, size), bitsOf(slice, size)];
  const [fromStep, toStep] = [colour.values * words, sources.length * words];
  sources.forEach(([page, value], channel) => {
    if (page !== sources[channel - 1]?.[0]) colour.decode(pages[page], decoded, context);
    for (let word = 0; word < words; word++) {
      let source = value * words + word;
      for (let target = channel * words + word; target < to.length; target += toStep, source += fromStep) {
        to[target] = from[source];
      }
    }
  });
}

/** Reads a TIFF or BigTIFF. Several pages of one size and type are a volume, or what their description declares. */
export function readTiff(bytes: Uint8Array, context: Context): FileTexture {
  const { slices, ...described } = planesOf(bytes, context);
  const [[first]] = slices;
  const { width, height, bits, directory } = first;
  const colour = colourOf(first, slices[0].length > 1, context);
  const { type } = colour;
  const sources = sourcesOf(slices[0].length, colour, context);
  const grid = arrangeAxes(slices.length > 1 ? [width, height, slices.length] : [width, height], context.layout);
  const shape = { type, channels: sources.length, ...grid };
  const length = checkRaster(shape, context);
  const used = [...new Set(sources.map(([page]) => page))];
  checkPages(
    slices.flatMap((pages) => used.map((page) => pages[page])),
    context,
  );

  const texels = new Uint8Array(length);
  const sliceBytes = length / slices.length;
  slices.forEach((pages, z) => {
    decodeSlice(pages, colour, sources, texels.subarray(z * sliceBytes, (z + 1) * sliceBytes), context);
  });
  if (!first.codec.predicts && first.codec !== JPEG && directory.value('Predictor', 1) > 1) {
    const message = 'its Predictor tag was ignored, as libtiff does without compression, so values may be differences';
    context.warn('ignored-data', message, 'save it without a predictor');
  }
  const range = bits > 8 && bits < 8 * sizeOf(type) && !isWide(type) && sampleRange(2 ** bits - 1, type, context);
  const texture = { ...toHostTexture(shape, [texels], context), ...described, ...range };
  return orient(texture, orientationOfTag(directory.value('Orientation', 1)), 'its Orientation tag', context);
}
