import { FORMATS } from '@subtexel/core';
import { FULL_SCALE } from '@subtexel/core/internal';
import { channelCount, isFalseColour, readsIntegers, soleChannel } from '../shared/display.js';
import type { Scale } from '../shared/messages.js';
import { type PaletteName, shade } from '../shared/palettes.js';
import type { Scene } from './device.js';
import { naturalRange, opaqueAlpha } from './natural-range.js';

/** How a fetch's values become a pixel. */
export interface Colouring extends Scale {
  channels: number;
  /** The channel that `palette` shows. */
  channel: number;
  /** The value of the last channel that is opaque. Absent when alpha is not shown. */
  opaque?: number;
  /** The first channel is shown as red, green and blue alike. */
  grey?: boolean;
}

const PALETTE_SIZE = 1024;
const NAN_PIXEL = [255, 0, 255, 255];
const tables = new Map<PaletteName, Uint32Array>();

/** The colouring that the set-up asks for. Unless it gives a range, the data decides. */
export function colouringOf({ setup, source }: Pick<Scene, 'setup' | 'source'>): Colouring {
  const { format, statistics } = source;
  const { component } = FORMATS[format];
  const channels = channelCount(setup, format);
  const channel = soleChannel(setup, format);
  const gathers = setup.fetch === 'tex2Dgather';
  const hasAlpha = !gathers && (channels === 4 || (channels === 2 && setup.colouring === 'greyAlpha'));
  const unit = readsIntegers(setup, format) ? 1 : (FULL_SCALE[component] ?? 1);

  let range = setup.range;
  if (range[0] === range[1] && !statistics) range = [component.startsWith('s') ? -1 : 0, 1];
  if (range[0] === range[1] && statistics) {
    const only = gathers ? Math.min(setup.comp, statistics.length - 1) : channel;
    const shown = only === undefined ? statistics.slice(0, hasAlpha ? -1 : undefined) : [statistics[only]];
    const [black, white] = naturalRange(source, shown);
    range = [black / unit, white / unit];
  }
  if (channel !== undefined) return { range, channels, channel, palette: isFalseColour(setup) ? 'sea' : 'grey' };
  if (!hasAlpha || setup.colouring === 'rgb') return { range, channels, channel: 0 };
  const opaque = statistics ? opaqueAlpha(source, statistics[channels - 1]) : unit;
  return { range, channels, channel: 0, grey: channels === 2, opaque: opaque && opaque / unit };
}

/** Whether the library's `output: 'bytes'` is this very colouring, so that no pass over the values is needed. */
export function isPlainBytes({ setup, source: { format } }: Scene, { range, opaque, grey }: Colouring): boolean {
  if (grey) return false;
  const integers = readsIntegers(setup, format);
  const white = integers ? 255 : 1;
  return (!integers || FORMATS[format].component === 'u8') && range[0] === 0 && range[1] === white && opaque === white;
}

function tableOf(palette: PaletteName): Uint32Array {
  let table = tables.get(palette);
  if (!table) {
    const shades = Array.from({ length: PALETTE_SIZE }, (_, index) => shade(palette, index / (PALETTE_SIZE - 1)));
    const bytes = shades.flatMap((colour) => [...colour, 1].map((value) => 255 * value));
    table = new Uint32Array(Uint8ClampedArray.from([...bytes, ...NAN_PIXEL]).buffer);
    tables.set(palette, table);
  }
  return table;
}

function paintChannel(values: ArrayLike<number>, colouring: Colouring, table: Uint32Array, pixels: Uint32Array): void {
  const { range, channels, channel } = colouring;
  const [low, last] = [range[0], PALETTE_SIZE - 1];
  const gain = last / (range[1] - low);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const place = (values[pixel * channels + channel] - low) * gain;
    // NaN fails every comparison, and takes the entry after the palette.
    pixels[pixel] = table[place >= last ? last : place > 0 ? (place + 0.5) | 0 : place <= 0 ? 0 : PALETTE_SIZE];
  }
}

function paintColours(values: ArrayLike<number>, colouring: Colouring, pixels: Uint8ClampedArray): void {
  const { range, channels, opaque, grey } = colouring;
  const [green, blue] = grey ? [0, 0] : [1, 2];
  const low = range[0];
  const gain = 255 / (range[1] - low);
  for (let from = 0, to = 0; to < pixels.length; from += channels, to += 4) {
    pixels[to] = (values[from] - low) * gain;
    pixels[to + 1] = (values[from + green] - low) * gain;
    pixels[to + 2] = blue < channels ? (values[from + blue] - low) * gain : 0;
    pixels[to + 3] = opaque === undefined ? 255 : (values[from + channels - 1] * 255) / opaque;
  }
}

/** Fills `pixels` with the colours of interleaved values. */
export function paint(values: ArrayLike<number>, colouring: Colouring, pixels: Uint8ClampedArray): void {
  if (!colouring.palette) return paintColours(values, colouring, pixels);
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
  paintChannel(values, colouring, tableOf(colouring.palette), words);
}
