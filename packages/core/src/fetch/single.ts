import { Column, FetchFlags } from '@subtexel/kernels';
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
  SUSPICIOUS_COORDINATE,
  warnOfBindOffset,
  warnOfStatus,
  warnOfTexelCoordinates,
} from './checks.js';
import type { SamplingHost } from './host.js';
import { FETCH_NAMES, SIGNATURES, type Signature } from './signature.js';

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

/** Gives the warnings that apply to one fetch. This runs on every fetch, so each warning is behind a cheap test. */
export function warnOfFetch(call: Call, sampler: Sampler, signature: Signature, args: unknown[], status: number): void {
  const { source, warned } = sampler;
  const coordinates = args as number[];
  for (let axis = 0; sampler.normalized && axis < signature.axes; axis++) {
    if (coordinates[axis] < SUSPICIOUS_COORDINATE) continue;
    warnOfTexelCoordinates(call, sampler, signature.axes, 1, (each) => coordinates[each]);
    break;
  }
  if (source.firstIndex) warnOfBindOffset(call, sampler, 1, () => coordinates[Column.X]);
  if (status) warnOfStatus(call, sampler, signature, status);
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
  return result;
}

/** Creates the 23 fetch functions for one host. */
export function createFetchFunctions(host: SamplingHost): FetchFunctions {
  const { engine, reporter } = host;
  const { quickFetch2D, quickFetch3D } = engine.kernels;
  const general = FETCH_NAMES.map((name) => {
    const call = reporter.call(name);
    const signature = SIGNATURES[name];
    return [
      name,
      (texture: unknown, ...args: unknown[]) =>
        checkAndFetch(call, engine, host.resolve(name, texture), signature, args),
    ];
  });
  const call2D = reporter.call('tex2D');
  const call3D = reporter.call('tex3D');

  // `tex2D` and `tex3D` first try a fast path that takes its arguments directly. It returns NaN when the general path
  // has to decide.
  return {
    ...Object.fromEntries(general),
    tex2D(texture: unknown, x: unknown, y: unknown) {
      const sampler = host.resolve('tex2D', texture);
      if (sampler.quickAxes === 2 && typeof x === 'number' && typeof y === 'number') {
        const value = quickFetch2D(sampler.address, x, y);
        if (!Number.isNaN(value)) return value;
      }
      return checkAndFetch(call2D, engine, sampler, SIGNATURES.tex2D, [x, y]);
    },
    tex3D(texture: unknown, x: unknown, y: unknown, z: unknown) {
      const sampler = host.resolve('tex3D', texture);
      if (sampler.quickAxes === 3 && typeof x === 'number' && typeof y === 'number' && typeof z === 'number') {
        const value = quickFetch3D(sampler.address, x, y, z);
        if (!Number.isNaN(value)) return value;
      }
      return checkAndFetch(call3D, engine, sampler, SIGNATURES.tex3D, [x, y, z]);
    },
  } as FetchFunctions;
}
