import { FORMATS } from '@subtexel/core';
import { FULL_SCALE } from '@subtexel/core/internal';
import type { Point } from '../shared/setup.js';
import type { ChannelStatistics, Source } from './source.js';

/** The usual white that values up to `greatest` fill a fair part of, or else `greatest` itself. */
function whiteOf(greatest: number, usual: readonly (number | undefined)[]): number {
  return usual.find((white) => white && greatest > white / 4 && greatest <= white) ?? greatest;
}

/**
 * The stored values to show as black and white, judged from some of the channels. A picture keeps the range that it
 * was most likely made for, and any other data is stretched over its own.
 */
export function naturalRange({ format, maxValue }: Source, shown: readonly ChannelStatistics[]): Point {
  const { component } = FORMATS[format];
  const most = (field: keyof ChannelStatistics) => Math.max(...shown.map((channel) => channel[field]));
  const [least, greatest] = [Math.min(...shown.map((channel) => channel.least)), most('greatest')];
  const colour = shown.length > 1;

  // Values far from zero, such as 1000 to 1006, would all get one shade. A pale 8-bit picture should stay pale.
  const narrow = component === 'u8' ? (colour ? 0 : 1 / 16) : 1 / 4;
  if (greatest > least && greatest - least < narrow * greatest) return [least, greatest];

  let white = whiteOf(greatest, [maxValue, FULL_SCALE[component] ?? 1, colour ? 255 : undefined]);
  if (colour && component.startsWith('f') && greatest > 1 && least > -1) {
    // The highlights of a high dynamic range picture should not darken the rest.
    if (most('upperQuartile') <= 1) return [0, 1];
    if (greatest > 16 * most('upperQuartile')) white = most('upperQuartile');
  }
  const black = Math.min(least, 0);
  return [black, white > black ? white : black + 1];
}

/** The stored alpha that is opaque, or undefined if the channel is all zero and so cannot be meant as alpha. */
export function opaqueAlpha({ format, maxValue }: Source, { greatest }: ChannelStatistics): number | undefined {
  const { component } = FORMATS[format];
  if (greatest <= 0) return undefined;
  if (component === 'u8' && maxValue === undefined) return 255;
  return greatest <= 1 ? 1 : whiteOf(greatest, [maxValue, 255, FULL_SCALE[component]]);
}
