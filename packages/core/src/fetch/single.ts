import { Column, FetchFlags, StatusFlags } from '@subtexel/kernels';
import type { FetchArgument, FETCHES, FetchName } from '../cuda/fetch-table.js';
import type { ReadType, Texel, Texture, Vector2, Vector3, Vector4 } from '../cuda/texel-types.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { borderBlendsInto1D } from '../diagnostics/definitions/fetches.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import type { Sampler } from '../engine/sampler.js';
import type { ChannelCount } from '../formats/component.js';
import {
  blendsSecondBorder,
  checkChannels,
  checkFamily,
  unwatchGivenWarnings,
  warnOfBindOffset,
  warnOfStatus,
  warnOfTexelCoordinates,
} from './checks.js';
import type { SamplingHost } from './host.js';
import { FETCH_NAMES, SIGNATURES, type Signature } from './signature.js';
import { warnOfSuspectFetch } from './suspect-results.js';

/** The names of a fetch's arguments, after the texture. */
export type ArgumentNames<Name extends FetchName> = (typeof FETCHES)[Name]['args'];

/** The type of `dPdx` and `dPdy`: a single `Value` in 1D, and otherwise a vector with one for each coordinate. */
export type Gradient<Name extends FetchName, Value> = 'z' extends ArgumentNames<Name>[number]
  ? Record<keyof Vector3, Value> & { w?: Value }
  : 'y' extends ArgumentNames<Name>[number]
    ? Record<keyof Vector2, Value>
    : Value;

type ArgumentTypes<Name extends FetchName, Names extends readonly FetchArgument[]> = {
  -readonly [Index in keyof Names]: Names[Index] extends 'dPdx' | 'dPdy' ? Gradient<Name, number> : number;
};

/** The arguments of a fetch, after the texture. */
export type FetchArguments<Name extends FetchName> = Name extends 'tex2Dgather'
  ? [x: number, y: number, comp?: number]
  : ArgumentTypes<Name, ArgumentNames<Name>>;

/** The result of a fetch function on a texture with this many channels. A gather always returns four values. */
export type FetchResult<Name extends FetchName, Channels extends ChannelCount> = Name extends 'tex2Dgather'
  ? Vector4
  : Texel<Channels>;

/**
 * CUDA's fetch functions, from `tex1Dfetch` to `texCubemapLayeredGrad`. Each takes a texture object or reference, and
 * then CUDA's arguments in CUDA's order. It returns a number for one channel, and otherwise `{ x, y }` or `{ x, y, z, w
 * }`.
 */
export type FetchFunctions = {
  readonly [Name in FetchName]: <Channels extends ChannelCount>(
    texture: Texture<ReadType, Channels> | null,
    ...args: FetchArguments<Name>
  ) => FetchResult<Name, Channels>;
};

/**
 * Checks a fetch's arguments and stores them in the engine's `words`. It returns false if the fetch must read zeros
 * instead.
 */
export function loadArguments(
  call: Call,
  engine: Engine,
  sampler: Sampler,
  signature: Signature,
  args: unknown[],
): boolean {
  const reads = sampler.family === signature.family || checkFamily(call, sampler, signature);
  if (signature.fetchFlags & FetchFlags.Gather && reads) checkChannels(call, sampler, [Number(args[2] ?? 0)], 1);
  const { float, int } = engine.words;
  for (const { name, position, field, column, isInteger, omitted } of signature.parameters) {
    const argument = args[position];
    const value = (field ? (argument as Partial<Vector3> | undefined)?.[field] : argument) ?? omitted;
    if (typeof value !== 'number') call.fail(invalidArgument, { name, value, expected: 'a number' });
    if (isInteger) int[column] = value;
    else float[column] = value;
  }
  return reads;
}

/** Packs `count` values as a fetch returns them: a number for one, and otherwise a vector. */
export function toTexel(values: ArrayLike<number>, at: number, count: number): Texel<ChannelCount> {
  if (count === 1) return values[at];
  if (count === 2) return { x: values[at], y: values[at + 1] };
  return { x: values[at], y: values[at + 1], z: values[at + 2], w: values[at + 3] };
}

/** How many values a fetch returns. */
export function resultCount({ source }: Sampler, { fetchFlags }: Signature): ChannelCount {
  return fetchFlags & FetchFlags.Gather ? 4 : source.texel.channels;
}

/** Gives the warnings that apply to one fetch. `args` starts with its coordinates. */
export function warnOfFetch(call: Call, sampler: Sampler, signature: Signature, args: unknown[], status: number): void {
  const { source, warned } = sampler;
  const coordinates = args as number[];
  const watched = status & sampler.watchedStatus;
  if (watched & StatusFlags.TexelCoordinates) {
    warnOfTexelCoordinates(call, sampler, signature.axes, 1, (axis) => coordinates[axis]);
  }
  if (source.firstIndex) warnOfBindOffset(call, sampler, 1, () => coordinates[Column.X]);
  if (watched) {
    warnOfStatus(call, sampler, signature, status);
    unwatchGivenWarnings(sampler);
  }
  if (blendsSecondBorder(sampler, signature, source.settings.linear)) {
    call.report(borderBlendsInto1D, source.settings.addressing, warned);
  }
}

const ZEROS = [0, 0, 0, 0];

function checkAndFetch(
  call: Call,
  engine: Engine,
  sampler: Sampler,
  signature: Signature,
  args: unknown[],
): Texel<ChannelCount> {
  const count = resultCount(sampler, signature);
  if (!loadArguments(call, engine, sampler, signature, args)) return toTexel(ZEROS, 0, count);
  const status = engine.runLoadedFetch(sampler, signature.fetchFlags);
  const { words } = engine;
  const result = toTexel(sampler.read === 'float' ? words.float : words[sampler.read], engine.resultIndex, count);
  warnOfFetch(call, sampler, signature, args, status);
  warnOfSuspectFetch(call, sampler, signature, args);
  return result;
}

/**
 * Creates one fetch function. An ordinary call goes straight to WebAssembly, with no array of arguments, and any other
 * takes `checkAndFetch`. These functions are kept short, so that the JavaScript compiler inlines them into a kernel.
 */
function createFetch(host: SamplingHost, signature: Signature): (texture: unknown, ...args: never[]) => unknown {
  const { engine, resolve } = host;
  const { workspace, resultIndex, statusIndex } = engine;
  const { fetchTexel } = engine.kernels;
  const { name, family, axes, fetchFlags } = signature;
  const call = host.reporter.call(name);
  const checked = (sampler: Sampler, ...args: unknown[]) => checkAndFetch(call, engine, sampler, signature, args);
  const warn = (sampler: Sampler, ...coordinates: number[]) =>
    warnOfFetch(call, sampler, signature, coordinates, engine.words.int[statusIndex]);

  function run(sampler: Sampler, index: number, x: number, y: number, z: number, level: number): Texel<ChannelCount> {
    const first = fetchTexel(workspace, engine.addressOf(sampler), fetchFlags, index, x, y, z, level);
    const { words } = engine;
    const result = sampler.isOneFloat
      ? first
      : toTexel(sampler.read === 'float' ? words.float : words[sampler.read], resultIndex, sampler.channels);
    if (words.int[statusIndex] & sampler.watchedStatus) warn(sampler, x, y, z);
    return result;
  }

  if (name === 'tex2D') {
    return (texture, x: unknown, y: unknown) => {
      const sampler = resolve(name, texture);
      const isOrdinary =
        sampler.family === 'flat' && !sampler.suspect && typeof x === 'number' && typeof y === 'number';
      return isOrdinary ? run(sampler, 0, x, y, 0, 0) : checked(sampler, x, y);
    };
  }
  if (name === 'tex3D') {
    return (texture, x: unknown, y: unknown, z: unknown) => {
      const sampler = resolve(name, texture);
      const isOrdinary =
        sampler.family === 'volume' &&
        !sampler.suspect &&
        typeof x === 'number' &&
        typeof y === 'number' &&
        typeof z === 'number';
      return isOrdinary ? run(sampler, 0, x, y, z, 0) : checked(sampler, x, y, z);
    };
  }
  if (fetchFlags & (FetchFlags.Gather | FetchFlags.Gradients)) {
    return (texture, ...args: unknown[]) => checkAndFetch(call, engine, resolve(name, texture), signature, args);
  }

  const isIndex = (fetchFlags & FetchFlags.Index) !== 0;
  const isLayered = (fetchFlags & FetchFlags.Layered) !== 0;
  const hasLevel = (fetchFlags & FetchFlags.Level) !== 0;
  /** Whether a 1D fetch may earn a warning that its status does not show. */
  const needsChecks = (sampler: Sampler, x: number) =>
    isIndex
      ? x < (sampler.source.firstIndex ?? 0)
      : blendsSecondBorder(sampler, signature, sampler.source.settings.linear);

  // The arguments after x are the other coordinates, then the layer, then the level, each only if the fetch has it.
  return (texture, x: unknown, b: unknown, c: unknown, d: unknown, e: unknown) => {
    const sampler = resolve(name, texture);
    const y = axes > 1 ? b : 0;
    const z = axes > 2 ? c : 0;
    const next = axes === 1 ? b : axes === 2 ? c : d;
    const index = isIndex ? x : isLayered ? next : 0;
    const level = !hasLevel ? 0 : !isLayered ? next : axes === 1 ? c : axes === 2 ? d : e;
    const areNumbers =
      typeof x === 'number' &&
      typeof y === 'number' &&
      typeof z === 'number' &&
      typeof index === 'number' &&
      typeof level === 'number';
    return areNumbers &&
      (index | 0) === index &&
      sampler.family === family &&
      !sampler.suspect &&
      !(axes === 1 && needsChecks(sampler, x))
      ? run(sampler, index, x, y, z, level)
      : checked(sampler, x, b, c, d, e);
  };
}

/** Creates the 23 fetch functions for one host. */
export function createFetchFunctions(host: SamplingHost): FetchFunctions {
  return Object.fromEntries(FETCH_NAMES.map((name) => [name, createFetch(host, SIGNATURES[name])])) as FetchFunctions;
}
