import { Column, FetchFlags, StatusFlags } from '@subtexel/kernels';
import type { FetchArgument, FETCHES, FetchName } from '../cuda/fetch-table.js';
import type { ReadType, Texel, Texture, Vector2, Vector3, Vector4 } from '../cuda/texel-types.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { borderBlendsInto1D } from '../diagnostics/definitions/fetches.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Engine, FetchWords } from '../engine/engine.js';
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
import type { Signature } from './signature.js';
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

function initializeVector4(this: Vector4, x: number, y: number, z: number, w: number): void {
  this.x = x;
  this.y = y;
  this.z = z;
  this.w = w;
}
initializeVector4.prototype = Object.prototype;

/**
 * Makes a plain `{ x, y, z, w }`. A literal would share its hidden class with every other object that starts with `x`,
 * and the JavaScript compiler could then no longer assume that its fields are numbers.
 */
const PlainVector4 = initializeVector4 as unknown as new (x: number, y: number, z: number, w: number) => Vector4;

/** Packs `count` values as a fetch returns them: a number for one, and otherwise a vector. */
export function toTexel(values: ArrayLike<number>, at: number, count: number): Texel<ChannelCount> {
  if (count === 1) return values[at];
  if (count === 2) return { x: values[at], y: values[at + 1] };
  return new PlainVector4(values[at], values[at + 1], values[at + 2], values[at + 3]);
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

/** `words[read]`, without the cost of a computed name. */
export function valuesOf(words: FetchWords, { read }: Sampler): ArrayLike<number> {
  return read === 'float' ? words.float : read === 'int' ? words.int : words.uint;
}

const ZEROS = new Float32Array(4);

/** Runs one fetch with every check. */
export function checkAndFetch(
  call: Call,
  engine: Engine,
  sampler: Sampler,
  signature: Signature,
  args: unknown[],
): Texel<ChannelCount> {
  const count = resultCount(sampler, signature);
  if (!loadArguments(call, engine, sampler, signature, args)) return toTexel(ZEROS, 0, count);
  const status = engine.runLoadedFetch(sampler, signature.fetchFlags);
  const result = toTexel(valuesOf(engine.words, sampler), engine.resultIndex, count);
  warnOfFetch(call, sampler, signature, args, status);
  warnOfSuspectFetch(call, sampler, signature, args);
  return result;
}
