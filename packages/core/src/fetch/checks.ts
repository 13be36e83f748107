// Checks for mistakes that depend on the fetch function and its arguments, and so cannot be found when a texture is
// created.
import { StatusFlags, FetchFlags } from '@subtexel/kernels';
import type { FetchName } from '../cuda/fetch-table.js';
import * as diagnostics from '../diagnostics/definitions/fetches.js';
import type { Call } from '../diagnostics/reporter.js';
import { hasManyLevels, ignoredModeStatus, sizesOf, type Sampler } from '../engine/sampler.js';
import type { TextureSource } from '../engine/source.js';
import type { Signature } from './signature.js';

/** Returns one coordinate of one fetch of a batch. */
export type CoordinateReader = (axis: number, fetch: number) => number;

function describeResource({ shape, layered }: TextureSource): { resource: string; suited: FetchName } {
  if (shape === 'linear') return { resource: 'linear memory', suited: 'tex1Dfetch' };
  if (shape === '3D') return { resource: 'a 3D array', suited: 'tex3D' };
  const unlayered = shape === 'cubemap' ? 'texCubemap' : (`tex${shape}` as const);
  const resource = `${layered ? 'a layered' : 'a'} ${shape === 'cubemap' ? shape : `${shape} texture`}`;
  return { resource, suited: layered ? `${unlayered}Layered` : unlayered };
}

/**
 * Returns whether this fetch function can read the texture. If it cannot, a strict runtime throws, and any other reads
 * zeros.
 */
export function checkFamily(call: Call, sampler: Sampler, { name, family }: Signature): boolean {
  if (sampler.family && sampler.family !== family) {
    call.report(diagnostics.wrongFetchFamily, { fetch: name, ...describeResource(sampler.source) }, sampler.warned);
  }
  return sampler.family === family;
}

/** Checks that each `comp` of a gather is 0 to 3. */
export function checkChannels(call: Call, sampler: Sampler, channels: ArrayLike<number>, count: number): void {
  for (let index = 0; index < count; index++) {
    if (channels[index] >>> 0 > 3)
      return call.report(diagnostics.invalidGatherChannel, channels[index], sampler.warned);
  }
}

/**
 * Turns the status flags that the WebAssembly code returned into warnings, such as for wrap without normalized
 * coordinates.
 */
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
  for (let axis = 0; axis < axes; axis++) {
    if (status & ignoredModeStatus(source, axis)) {
      call.report(diagnostics.wrapWithoutNormalized, { axis, modes: settings.addressing }, warned);
    }
  }
}

/**
 * Whether half of a 1D fetch's result is the border colour. The GPU fetches at y = 0, so with a border on y, a linear
 * filter has one tap outside.
 */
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

/**
 * The most fetches of a batch that are inspected. Inspecting four, and one more for every 64, keeps the check almost
 * free.
 */
const PROBES = 32;

/** A normalized coordinate below this is never taken for a position in texels. */
const SUSPICIOUS_COORDINATE = 2;

/**
 * Warns of normalized coordinates that look like positions in texels: all of them fit the texture's size, and one is
 * well past 1. Such values are normal with wrap or mirror, so there they must also be multiples of 0.5, or be past half
 * the texture's size.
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

/** Warns of an index that lies before the bound pointer, which suggests that the bind's offset was not added. */
export function warnOfBindOffset(call: Call, { source, warned }: Sampler, count: number, read: CoordinateReader): void {
  const { firstIndex } = source;
  if (!firstIndex || warned.has(diagnostics.ignoredBindOffset.id)) return;
  for (let fetch = 0; fetch < count; fetch++) {
    const index = read(0, fetch) | 0;
    if (index >= 0 && index < firstIndex)
      return call.report(diagnostics.ignoredBindOffset, { index, firstIndex }, warned);
  }
}

/** What the warnings need to know about fetches that have run. */
export interface FinishedFetches {
  readonly sampler: Sampler;
  readonly signature: Signature;
  readonly linear: boolean;
  readonly count: number;
  readonly status: number;
  readonly coordinates: CoordinateReader;
}

/** Gives every warning that applies to a finished batch. A texture gives each warning only once. */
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

/** Stops a sampler watching the status flags whose warnings it has given. */
export function unwatchGivenWarnings(sampler: Sampler): void {
  const { warned } = sampler;
  if (warned.has(diagnostics.texelCoordsOnNormalized.id)) sampler.watchedStatus &= ~StatusFlags.TexelCoordinates;
  if (warned.has(diagnostics.mipClampAtZero.id)) sampler.watchedStatus &= ~StatusFlags.LevelCapped;
  const outside = sampler.family === 'linear' ? diagnostics.indexOutOfRange : diagnostics.wrapWithoutNormalized;
  if (warned.has(outside.id)) sampler.watchedStatus &= StatusFlags.TexelCoordinates | StatusFlags.LevelCapped;
}
