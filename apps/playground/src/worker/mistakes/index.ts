import { CudaError } from '@subtexel/core';
import type { MistakeRun } from '../../shared/messages.js';
import type { MistakeName } from '../../shared/mistakes.js';
import { paint } from '../colouring.js';
import { OUTPUT_SIZE, PROGRAMS } from './programs.js';

/** Runs a classic mistake, or its fixed version, on a runtime of its own. */
export async function runMistake(name: MistakeName, fixed: boolean): Promise<MistakeRun> {
  try {
    const { values, white } = await PROGRAMS[name](fixed);
    const channels = values.length / OUTPUT_SIZE ** 2;
    const pixels = new Uint8ClampedArray(4 * OUTPUT_SIZE ** 2);
    paint(values, { range: [0, white], channels, channel: 0, palette: channels === 1 ? 'sea' : undefined }, pixels);
    return { picture: { width: OUTPUT_SIZE, height: OUTPUT_SIZE, pixels } };
  } catch (error) {
    if (error instanceof CudaError) return { error: error.toJSON() };
    throw error;
  }
}
