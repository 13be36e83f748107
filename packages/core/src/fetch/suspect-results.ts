// Warnings for textures whose settings or contents are suspect. Each is given only once a fetch is really affected, so
// the fetches of such a texture are inspected until then.
import { Column, FetchFlags } from '@subtexel/kernels';
import type { Vector3 } from '../cuda/texel-types.js';
import { borderOnIntegers, ignoredByLinearMemory, unwrittenLevel } from '../diagnostics/definitions/fetches.js';
import type { Call } from '../diagnostics/reporter.js';
import { sizesOf, type Sampler } from '../engine/sampler.js';
import type { SamplerSettings } from '../engine/source.js';
import type { Texels } from '../textures/texels.js';
import { readIndex } from '../validation/arguments.js';
import type { Parameter, Signature } from './signature.js';

/** Returns one argument of one fetch. The coordinates are columns 0 to 2. */
export type ArgumentReader = (column: Column, fetch: number) => number;

/** A float below this is the bit pattern of a small integer, which is how CUDA programs give an integer border. */
const SMALLEST_PLAIN_FLOAT = 2 ** -100;
const MOST_ANISOTROPY = 16;

/** For each sampler with mip levels that nothing has written, a bit for each such level. */
const unwrittenLevels = new WeakMap<Sampler, number>();

/** Names the settings that linear memory ignores although they were changed from zero. */
export function ignoredSettings({ linear, normalizedCoords }: SamplerSettings): string[] {
  return [...(linear ? ['cudaFilterModeLinear'] : []), ...(normalizedCoords ? ['normalized coordinates'] : [])];
}

/** Returns the first channel of a border colour that was written as a number, which an integer read will not return. */
export function plainBorderChannel({ addressing, borderColor }: SamplerSettings, channels: number): number | undefined {
  const isPlain = (value: number) => Math.abs(value) >= SMALLEST_PLAIN_FLOAT;
  return addressing.includes('border') ? borderColor.slice(0, channels).find(isPlain) : undefined;
}

function suspectBorder({ source, read, warned }: Sampler): number | undefined {
  if (read === 'float' || source.shape === 'linear' || warned.has(borderOnIntegers.id)) return undefined;
  return plainBorderChannel(source.settings, source.texel.channels);
}

function ignoresSettings({ source, warned }: Sampler): boolean {
  return (
    source.shape === 'linear' && !warned.has(ignoredByLinearMemory.id) && ignoredSettings(source.settings).length > 0
  );
}

/** Decides whether a texture's fetches need inspecting. It must run again after every write to device memory. */
export function markSuspect(sampler: Sampler, texels?: Texels): void {
  if (texels?.allocation && texels.layouts && sampler.source.levels.length > 1) {
    const { unwritten } = texels.allocation;
    const bits = texels.layouts.reduce((mask, level, index) => mask | (Number(unwritten.includes(level)) << index), 0);
    unwrittenLevels.set(sampler, bits);
  }
  const lacksLevels = Boolean(unwrittenLevels.get(sampler)) && !sampler.warned.has(unwrittenLevel.id);
  sampler.suspect = lacksLevels || suspectBorder(sampler) !== undefined || ignoresSettings(sampler);
}

function readsBorder(sampler: Sampler, { axes }: Signature, read: ArgumentReader, fetch: number): boolean {
  const { source, normalized } = sampler;
  const sizes = sizesOf(source);
  for (let axis = 0; axis < axes && source.shape !== 'cubemap'; axis++) {
    const value = read(axis, fetch);
    if (source.settings.addressing[axis] === 'border' && (value < 0 || value >= (normalized ? 1 : sizes[axis])))
      return true;
  }
  return false;
}

/** Estimates the level of detail from a fetch's gradients, with the usual formula rather than the hardware's bits. */
function levelOfGradients({ source }: Sampler, axes: number, read: ArgumentReader, fetch: number): number {
  const sizes = sizesOf(source);
  // A cube face spans 2 units at the distance of the direction's largest component.
  const span = source.shape === 'cubemap' ? 2 * Math.max(...[0, 1, 2].map((axis) => Math.abs(read(axis, fetch)))) : 0;
  const lengthOf = (first: Column) => {
    let squares = 0;
    for (let axis = 0; axis < axes; axis++) {
      squares += (read(first + axis, fetch) * (span ? sizes[0] / span : sizes[axis])) ** 2;
    }
    return Math.sqrt(squares);
  };
  const [x, y] = [lengthOf(Column.DxX), lengthOf(Column.DyX)];
  const anisotropy = Math.min(Math.max(source.settings.maxAnisotropy, 1), MOST_ANISOTROPY);
  return Math.log2(Math.max(Math.min(x, y), Math.max(x, y) / anisotropy));
}

/** Returns a bit for each mip level that a fetch reads. */
function levelsRead(sampler: Sampler, { fetchFlags, axes }: Signature, read: ArgumentReader, fetch: number): number {
  const { settings, levels } = sampler.source;
  let level = 0;
  if (fetchFlags & FetchFlags.Level) level = read(Column.Level, fetch) + settings.levelBias;
  if (fetchFlags & FetchFlags.Gradients) level = levelOfGradients(sampler, axes, read, fetch) + settings.levelBias;
  level = Math.max(0, Math.min(Math.max(level || 0, settings.minLevel), settings.maxLevel, levels.length - 1));
  // The hardware keeps eight bits of a level's fraction.
  level = Math.round(256 * level) / 256;
  return settings.linearMips ? (1 << Math.floor(level)) | (1 << Math.ceil(level)) : 1 << Math.round(level);
}

/** Inspects `count` fetches of a texture whose `suspect` is set. */
export function warnOfSuspect(
  call: Call,
  sampler: Sampler,
  signature: Signature,
  count: number,
  read: ArgumentReader,
): void {
  const { source, warned } = sampler;
  if (count > 0 && ignoresSettings(sampler))
    call.report(ignoredByLinearMemory, ignoredSettings(source.settings), warned);
  const border = suspectBorder(sampler);
  for (let fetch = 0; border !== undefined && fetch < count; fetch++) {
    if (!readsBorder(sampler, signature, read, fetch)) continue;
    call.report(borderOnIntegers, border, warned);
    break;
  }
  const unwritten = warned.has(unwrittenLevel.id) ? 0 : (unwrittenLevels.get(sampler) ?? 0);
  for (let fetch = 0; unwritten && fetch < count; fetch++) {
    const missing = levelsRead(sampler, signature, read, fetch) & unwritten;
    if (!missing) continue;
    call.report(unwrittenLevel, 31 - Math.clz32(missing) + (source.array?.firstLevel ?? 0), warned);
    break;
  }
  markSuspect(sampler);
}

/** Inspects one fetch that has run, if its texture is suspect, and warns of an index or layer that 32 bits cannot hold. */
export function warnOfSuspectFetch(call: Call, sampler: Sampler, signature: Signature, args: unknown[]): void {
  const { parameters, fetchFlags } = signature;
  if (!sampler.suspect && !(fetchFlags & (FetchFlags.Index | FetchFlags.Layered | FetchFlags.Gather))) return;
  const valueOf = ({ position, field }: Parameter) =>
    (field ? (args[position] as Vector3)[field] : (args[position] ?? 0)) as number;
  for (const parameter of parameters) {
    if (parameter.isInteger) readIndex(call, parameter.name, valueOf(parameter), sampler.warned);
  }
  if (!sampler.suspect) return;
  warnOfSuspect(call, sampler, signature, 1, (column) => valueOf(parameters.find((each) => each.column === column)!));
}
