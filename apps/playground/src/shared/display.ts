import { FORMATS, type FormatName } from '@subtexel/core';
import type { Setup } from './setup.js';

/** How many values the set-up's fetch returns. */
export function channelCount(setup: Setup, format: FormatName): number {
  return setup.fetch === 'tex2Dgather' ? 4 : FORMATS[format].channels;
}

/** Whether the set-up asks for one channel in false colour. */
export function isFalseColour({ colouring }: Setup): boolean {
  return 'xyzw'.includes(colouring);
}

/** The one channel that is shown, or undefined when several are shown as a colour. */
export function soleChannel(setup: Setup, format: FormatName): number | undefined {
  const last = channelCount(setup, format) - 1;
  if (!isFalseColour(setup)) return last === 0 ? 0 : undefined;
  return Math.min('xyzw'.indexOf(setup.colouring), last);
}

/** Whether fetches return the stored integers, and not floats. */
export function readsIntegers(setup: Setup, format: FormatName): boolean {
  const { family, component } = FORMATS[format];
  return family === 'plain' && !component.startsWith('f') && setup.readMode === 'cudaReadModeElementType';
}
