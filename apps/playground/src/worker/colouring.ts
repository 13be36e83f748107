import { FORMATS } from '@subtexel/core';
import { FULL_SCALE } from '@subtexel/core/internal';
import { channelCount, readsIntegers, soleChannel } from '../shared/display.js';
import type { Scale } from '../shared/messages.js';
import { type PaletteName, shade } from '../shared/palettes.js';
import type { Point } from '../shared/setup.js';
import type { Scene } from './device.js';

/** How a fetch's values become a pixel. */
export interface Colouring extends Scale {
  channels: number;
  /** The channel that `palette` shows. */
  channel: number;
  /** The value of w that is opaque. Absent when alpha is not shown. */
  opaque?: number;
}

const PALETTE_SIZE = 1024;
const NAN_PIXEL = [255, 0, 255, 255];
const tables = new Map<PaletteName, Uint32Array>();

/** The range that suits the data: the type's own if the data fills a fair part of it, else the data's. */
function naturalRange({ setup, source: { format, stored } }: Scene): Point {
  const { component, channels } = FORMATS[format];
  if (!stored) return [component.startsWith('s') ? -1 : 0, 1];
  // Four floats are most likely a colour, whose highlights should not darken the rest.
  if (component.startsWith('f') && channels === 4) return [0, 1];

  const largest = FULL_SCALE[component] ?? 1;
  const unit = readsIntegers(setup, format) ? 1 : largest;
  const [least, greatest] = stored;
  const high = greatest > largest / 4 && greatest <= largest ? largest : greatest;
  const low = Math.min(least, 0);
  return [low / unit, (high > low ? high : low + 1) / unit];
}

/** The colouring that the set-up asks for. */
export function colouringOf(scene: Scene): Colouring {
  const { setup, source } = scene;
  const natural = naturalRange(scene);
  const range = setup.range[0] === setup.range[1] ? natural : setup.range;
  const channels = channelCount(setup, source.format);
  const channel = soleChannel(setup, source.format);
  if (channel !== undefined)
    return { range, channels, channel, palette: setup.colouring.startsWith('rgb') ? 'grey' : 'sea' };
  const hasAlpha = setup.colouring === 'rgba' && channels === 4 && setup.fetch !== 'tex2Dgather';
  return { range, channels, channel: 0, opaque: hasAlpha ? natural[1] : undefined };
}

/** Whether the library's `output: 'bytes'` is this very colouring, so that no pass over the values is needed. */
export function isPlainBytes({ setup, source: { format } }: Scene, { range, opaque }: Colouring): boolean {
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

function paintColours(values: ArrayLike<number>, { range, channels, opaque }: Colouring, pixels: Uint8ClampedArray) {
  const low = range[0];
  const gain = 255 / (range[1] - low);
  for (let from = 0, to = 0; to < pixels.length; from += channels, to += 4) {
    pixels[to] = (values[from] - low) * gain;
    pixels[to + 1] = (values[from + 1] - low) * gain;
    pixels[to + 2] = channels === 4 ? (values[from + 2] - low) * gain : 0;
    pixels[to + 3] = opaque === undefined ? 255 : (values[from + 3] * 255) / opaque;
  }
}

/** Fills `pixels` with the colours of interleaved values. */
export function paint(values: ArrayLike<number>, colouring: Colouring, pixels: Uint8ClampedArray): void {
  if (!colouring.palette) return paintColours(values, colouring, pixels);
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
  paintChannel(values, colouring, tableOf(colouring.palette), words);
}
