import type { OwnBytes } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';
import type { Context } from '../options.js';
import { expandToBytes } from '../texels/bit-depth.js';
import { cmykToRgb } from '../texels/cmyk.js';
import { applyPalette } from '../texels/palette.js';
import { bitsOf, type ScalarType, sizeOf } from '../texels/scalars.js';
import { decodeBlocks } from './blocks.js';
import { type Page, PHOTOMETRIC } from './page.js';

/** How a page's samples become channels. */
export interface Colour {
  type: ScalarType;
  /** Values a pixel that `decode` gives. */
  values: number;
  /** Those of them that are the picture's channels. */
  channels: number[];
  decode(page: Page, target: OwnBytes, context: Context): void;
}

/** Values of the ExtraSamples tag. */
const [UNSPECIFIED, PREMULTIPLIED_ALPHA] = [0, 1];
const CMYK_INKS = 1;

/** TIFF keeps all reds, then all greens, then all blues, in 16 bits. Some old writers use only the low 8. */
function paletteOf({ directory, bits }: Page): Uint8Array {
  const { count, at } = directory.values('ColorMap');
  const colours = count / 3;
  if (!Number.isInteger(colours) || colours > 2 ** 16) throw corrupt(`its ${bits}-bit ColorMap has ${count} values`);
  const values = Uint16Array.from({ length: count }, (_, index) => at((index % 3) * colours + Math.floor(index / 3)));
  const shift = values.some((value) => value > 255) ? 8 : 0;
  return Uint8Array.from(values, (value) => value >> shift);
}

function decodeIndexed(page: Page, target: OwnBytes, context: Context): void {
  const size = sizeOf(page.type);
  const indices = new Uint8Array(page.width * page.height * size);
  decodeBlocks(page, indices, context);
  target.set(applyPalette(bitsOf(indices, size), paletteOf(page), 3));
}

function decodeSamples(page: Page, target: OwnBytes, context: Context): void {
  decodeBlocks(page, target, context);
  if (page.bits < 8) expandToBytes(target, page.bits);
}

function decodeCmyk(page: Page, target: OwnBytes, context: Context): void {
  decodeSamples(page, target, context);
  cmykToRgb(target, page.bits === 16 ? 'uint16' : 'uint8', page.samples);
}

/** Red, green and blue, and the first sample after the `colours` unless the file says that it is not alpha. */
function rgbChannels({ directory, samples }: Page, colours: number, context: Context): number[] {
  if (samples === colours) return [0, 1, 2];
  const meaning = directory.has('ExtraSamples') ? directory.value('ExtraSamples') : undefined;
  const channels = meaning === UNSPECIFIED ? [0, 1, 2] : [0, 1, 2, colours];
  const kept = colours + channels.length - 3;
  if (samples > kept) {
    const message = `only ${kept} of its ${samples} samples are colour or alpha, so the rest were left out`;
    context.warn('ignored-data', message, `${context.optionName('channel')} reads any one of them`);
  }
  if (meaning === PREMULTIPLIED_ALPHA) {
    context.warn('colour-space', 'its colours stay multiplied by alpha', 'save it with unassociated alpha');
  }
  return channels;
}

/** Works out a page's colour model, with a notice where a viewer would show something else. */
export function colourOf(page: Page, oneOfSeveralChannels: boolean, context: Context): Colour {
  const { photometric, type, samples, bits, directory } = page;
  const stored = {
    type,
    values: samples,
    channels: [...Array(Math.min(samples, 2 ** 16)).keys()],
    decode: decodeSamples,
  };
  // The palette of a stack's channel only tints it for display.
  if (photometric === PHOTOMETRIC.palette && !oneOfSeveralChannels) {
    return { type: 'uint8', values: 3, channels: [0, 1, 2], decode: decodeIndexed };
  }
  if (context.channel !== undefined) return stored;
  if (photometric === PHOTOMETRIC.rgb && samples > 3) return { ...stored, channels: rgbChannels(page, 3, context) };
  if (photometric === PHOTOMETRIC.separated) {
    const convertible = (type === 'uint8' || (type === 'uint16' && bits === 16)) && samples >= 4;
    if (convertible && directory.value('InkSet', CMYK_INKS) === CMYK_INKS) {
      return { ...stored, channels: rgbChannels(page, 4, context), decode: decodeCmyk };
    }
  }
  if (photometric === PHOTOMETRIC.whiteIsZero) {
    context.warn('colour-space', 'its samples keep their values, where 0 is white', 'save it with black as zero');
  } else if (photometric > PHOTOMETRIC.palette && photometric !== PHOTOMETRIC.ycbcr) {
    const message = `its samples keep their values, which are not RGB (PhotometricInterpretation ${photometric})`;
    context.warn('colour-space', message, 'save it as RGB');
  }
  return stored;
}
