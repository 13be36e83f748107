// Mistakes that show only when a texture meets a fetch function and its arguments.
import { StatusFlags, FetchFlags } from '@subtexel/kernels';
import type { FetchName } from '../cuda/fetch-table.js';
import * as diagnostics from '../diagnostics/definitions/fetches.js';
import type { Call } from '../diagnostics/reporter.js';
import { hasManyLevels, sizesOf, type Sampler } from '../engine/sampler.js';
import type { TextureSource } from '../engine/source.js';
import type { Signature } from './signature.js';

/** The value of a coordinate in one fetch of a batch. */
export type CoordinateReader = (axis: number, fetch: number) => number;

function describeResource({ shape, layered }: TextureSource): { resource: string; suited: FetchName } {
  if (shape === 'linear') return { resource: 'linear memory', suited: 'tex1Dfetch' };
  if (shape === '3D') return { resource: 'a 3D array', suited: 'tex3D' };
  const unlayered = shape === 'cubemap' ? 'texCubemap' : (`tex${shape}` as const);
  const resource = `${layered ? 'a layered' : 'a'} ${shape === 'cubemap' ? shape : `${shape} texture`}`;
  return { resource, suited: layered ? `${unlayered}Layered` : unlayered };
}

/** Whether the fetch reads the texture. If not, and the runtime is not strict, it reads zeros. */
export function checkFamily(call: Call, sampler: Sampler, { name, family }: Signature): boolean {
  if (sampler.family && sampler.family !== family) {
    call.report(diagnostics.wrongFetchFamily, { fetch: name, ...describeResource(sampler.source) }, sampler.warned);
  }
  return sampler.family === family;
}

/** Checks the channels of a gather. */
export function checkChannels(call: Call, sampler: Sampler, channels: ArrayLike<number>, count: number): void {
  for (let index = 0; index < count; index++) {
    if (channels[index] >>> 0 > 3)
      return call.report(diagnostics.invalidGatherChannel, channels[index], sampler.warned);
  }
}

/** Warns of settings that fetches have run into, going by the events that the kernels returned. */
export function warnOfStatus(
  call: Call,
  { source, warned }: Sampler,
  { fetchFlags, axes }: Signature,
  status: number,
): void {
  const { settings, levels } = source;
  if (fetchFlags & FetchFlags.Index) {
    if (status & StatusFlags.Outside) call.report(diagnostics.indexOutOfRange, levels[0].width, warned);
    return;
  }
  if (status & StatusFlags.LevelCapped && settings.maxLevel === 0)
    call.report(diagnostics.mipClampAtZero, levels.length, warned);
  if (settings.normalizedCoords || source.shape === 'cubemap') return;
  for (let axis = 0; axis < axes; axis++) {
    // Next to the edge, mirroring and clamping read the same texel.
    const mode = settings.addressing[axis];
    const outsideFlag = mode === 'wrap' ? StatusFlags.Outside : mode === 'mirror' ? StatusFlags.FarOutside : 0;
    if (status & (outsideFlag << axis) && sizesOf(source)[axis] > 1) {
      call.report(diagnostics.wrapWithoutNormalized, { axis, modes: settings.addressing }, warned);
    }
  }
}

/** Whether a fetch takes half of its result from the border of an axis that it does not have. */
export function blendsSecondBorder(
  { source: { settings } }: Sampler,
  { fetchFlags }: Signature,
  linear: boolean,
): boolean {
  return (
    linear &&
    settings.addressing[1] === 'border' &&
    (fetchFlags & (FetchFlags.OneAxis | FetchFlags.Layered)) === FetchFlags.OneAxis
  );
}

/** A batch is judged by four fetches and one more for every 64, up to this many, so that the check costs next to nothing. */
const PROBES = 32;

/** No normalised coordinate below this raises a suspicion. */
export const SUSPICIOUS_COORDINATE = 2;

/**
 * Warns of normalised coordinates that look like texel positions: all of them fit the texture's size, and one is well
 * past 1. Where the texture repeats that is normal, so they must also be whole or half numbers, or far up its size.
 */
export function warnOfTexelCoordinates(
  call: Call,
  sampler: Sampler,
  axes: number,
  count: number,
  read: CoordinateReader,
): void {
  const { source, warned } = sampler;
  if (!sampler.normalized || warned.has(diagnostics.texelCoordsOnNormalized.id)) return;
  const sizes = sizesOf(source);
  const probes = Math.min(count, 4 + Math.floor(count / 64), PROBES);
  const largest = [0, 0, 0];
  let onTexels = true;
  for (let probe = 0; probe < probes; probe++) {
    const fetch = Math.round((probe * (count - 1)) / Math.max(probes - 1, 1));
    for (let axis = 0; axis < axes; axis++) {
      const value = read(axis, fetch);
      if (!(value >= -sizes[axis] / 2 && value <= 1.5 * sizes[axis])) return;
      onTexels &&= Number.isInteger(2 * value);
      if (value <= sizes[axis]) largest[axis] = Math.max(largest[axis], value);
    }
  }
  const { addressing, normalizedCoords } = source.settings;
  for (let axis = 0; axis < axes; axis++) {
    const value = largest[axis];
    const repeats = normalizedCoords && (addressing[axis] === 'wrap' || addressing[axis] === 'mirror');
    const size = sizes[axis];
    if (value >= SUSPICIOUS_COORDINATE && size > 2 && (!repeats || onTexels || value > Math.max(8, size / 2))) {
      const mipmapped = hasManyLevels(source);
      call.report(diagnostics.texelCoordsOnNormalized, { name: 'xyz'[axis], value, size, mipmapped }, warned);
    }
  }
}

/** Warns of an index before the pointer that was bound with an offset. */
export function warnOfBindOffset(call: Call, { source, warned }: Sampler, count: number, read: CoordinateReader): void {
  const { firstIndex } = source;
  if (!firstIndex || warned.has(diagnostics.ignoredBindOffset.id)) return;
  for (let fetch = 0; fetch < count; fetch++) {
    const index = read(0, fetch) | 0;
    if (index >= 0 && index < firstIndex)
      return call.report(diagnostics.ignoredBindOffset, { index, firstIndex }, warned);
  }
}

/** Fetches that have run, as the warnings see them. */
export interface FinishedFetches {
  readonly sampler: Sampler;
  readonly signature: Signature;
  readonly linear: boolean;
  readonly count: number;
  readonly status: number;
  readonly coordinates: CoordinateReader;
}

/** Gives every warning that fetches have earned, each once a texture. */
export function warnOfFetches(call: Call, fetches: FinishedFetches): void {
  const { sampler, signature, count, coordinates } = fetches;
  if (count === 0) return;
  warnOfTexelCoordinates(call, sampler, signature.axes, count, coordinates);
  warnOfBindOffset(call, sampler, count, coordinates);
  warnOfStatus(call, sampler, signature, fetches.status);
  if (blendsSecondBorder(sampler, signature, fetches.linear)) {
    call.report(diagnostics.borderBlendsInto1D, sampler.source.settings.addressing, sampler.warned);
  }
}
