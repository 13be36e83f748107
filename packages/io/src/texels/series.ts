import { FileError } from '../errors.js';
import type { Context } from '../options.js';
import type { FileTexture } from './raster.js';

/** Refuses a `frame` or `channel` option that is past the `count` that the file has. */
export function checkIndex(option: 'frame' | 'channel', count: number, context: Context): void {
  const index = context[option] ?? 0;
  if (index < count) return;
  const message = `${context.optionName(option)} is ${index}, but the file has ${count} ${option}${count > 1 ? 's' : ''}`;
  throw new FileError('bad-option', message, `${option}s count from 0`);
}

/** The frame to read of a time series: the one asked for, or the first with a notice. */
export function pickFrame(frames: number, context: Context): number {
  checkIndex('frame', frames, context);
  if (context.frame === undefined && frames > 1) {
    const help = `pick another with ${context.optionName('frame')}, from 0 to ${frames - 1}`;
    context.warn('ignored-data', `only the first of its ${frames} frames was read`, help);
  }
  return context.frame ?? 0;
}

/** The `spacing` field of a texture, if the file gives a length for both x and y. */
export function spacingOf([x, y, z]: readonly number[], unit?: string): Pick<FileTexture, 'spacing'> {
  const isLength = (length: number) => length > 0 && length < Infinity;
  if (!isLength(x) || !isLength(y)) return {};
  return { spacing: { x, y, ...(isLength(z) && { z }), ...(unit && { unit }) } };
}

/** The `rescale` field of a texture, unless the values stand for themselves. A slope of 0 means that too. */
export function rescaleOf(slope: number, intercept: number): Pick<FileTexture, 'rescale'> {
  const applies = slope && Number.isFinite(slope + intercept) && (slope !== 1 || intercept !== 0);
  return applies ? { rescale: { slope, intercept } } : {};
}
