// Reads and checks the options that the functions share.
import { STAGE_RUNNERS } from '@subtexel/core/internal';
import { ColorFlags, Edge, Filter, Sample } from '../engine/codes.js';
import { didYouMean, ImageError, mustBe } from '../errors.js';
import type { RunOptions } from '../types.js';
import { hasAlpha, kindOf, type Picture, type Size } from './picture.js';

/** The names of `RunOptions`. */
export const RUN_OPTIONS = ['out', 'pool', 'signal', 'onProgress'] as const;
/** The names of `SamplingOptions`. */
export const SAMPLING_OPTIONS = [
  'filter',
  'antialias',
  'premultiply',
  'linearLight',
  'edge',
  'background',
  ...RUN_OPTIONS,
] as const;

const FILTERS = { nearest: Filter.Nearest, linear: Filter.Linear, cubic: Filter.Cubic };
const EDGES = { clamp: Edge.Clamp, wrap: Edge.Wrap, mirror: Edge.Mirror, background: Edge.Background };

type Given<Names extends readonly string[]> = Partial<Record<Names[number], unknown>>;

/** How the source is read, with every default filled in. */
export interface Sampling {
  readonly filter: Filter;
  readonly edge: Edge;
  readonly antialias: boolean;
  /** The `ColorFlags` that apply to this picture. */
  readonly colorFlags: number;
  /** A value for each channel. */
  readonly background: readonly number[];
  /** Whether the options ask for nothing that a GPU's texture unit does not do. */
  readonly isLikeGpu: boolean;
}

/** Checks that options are an object with no unknown name. */
export function readOptions<const Names extends readonly string[]>(value: unknown, names: Names): Given<Names> {
  if (value === undefined) return {};
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw mustBe('bad-option', 'options', value, `an object such as { ${names[0]} }`);
  const unknown = Object.keys(value).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new ImageError('bad-option', `there is no option '${unknown}'`, didYouMean(unknown, names));
  return value;
}

/** Reads an option that is one of a table's names. */
export function readChoice<Code>(name: string, value: unknown, codes: Record<string, Code>): Code {
  if (typeof value === 'string' && Object.hasOwn(codes, value)) return codes[value];
  const names = Object.keys(codes);
  throw mustBe('bad-option', name, value, `one of '${names.join("', '")}'`, didYouMean(value, names));
}

/** Reads an option that is on or off. */
export function readSwitch(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw mustBe('bad-option', name, value, 'true or false');
}

function readBackground(value: unknown, picture: Picture): number[] {
  const { channels, storage } = picture;
  const isList = Array.isArray(value) || kindOf(value);
  const given: unknown[] = isList ? Array.from(value as ArrayLike<unknown>) : new Array(channels).fill(value);
  if (hasAlpha(picture) && given.length === channels - 1) given.push(storage.fullScale);
  if (given.length !== channels || given.some((each) => typeof each !== 'number'))
    throw mustBe('bad-option', 'background', value, `a number, or an array of ${channels}: one for each channel`);
  const values = given as number[];
  if (storage.sample === Sample.F32) return values;
  const high = storage.fullScale;
  const low = storage.sample === Sample.U8 || storage.sample === Sample.U16 ? 0 : -high - 1;
  const wrong = values.find((each) => !(Number.isInteger(each) && each >= low && each <= high));
  if (wrong === undefined) return values;
  throw mustBe('bad-option', 'a value of background', wrong, `a whole number from ${low} to ${high}, like the image's`);
}

/** Reads the options that say how the source is read. A `background` makes that the default edge. */
export function readSampling(
  options: Given<typeof SAMPLING_OPTIONS>,
  picture: Picture,
  usualEdge: keyof typeof EDGES,
): Sampling {
  const filter = readChoice('filter', options.filter ?? 'linear', FILTERS);
  const antialias = readSwitch('antialias', options.antialias ?? true);
  const premultiply = readSwitch('premultiply', options.premultiply ?? true);
  const linearLight = readSwitch('linearLight', options.linearLight ?? false);
  return {
    filter,
    edge: readChoice('edge', options.edge ?? (options.background === undefined ? usualEdge : 'background'), EDGES),
    antialias,
    colorFlags:
      (premultiply && hasAlpha(picture) ? ColorFlags.Premultiply : 0) | (linearLight ? ColorFlags.LinearLight : 0),
    background: readBackground(options.background ?? 0, picture),
    isLikeGpu: filter !== Filter.Cubic && !antialias && !premultiply && !linearLight,
  };
}

/** Reads the options that say how a job runs, for a result of this size. */
export function readRunOptions(
  options: Given<typeof RUN_OPTIONS>,
  picture: Picture,
  { width, height }: Size,
): RunOptions {
  const { out, pool, signal, onProgress } = options as RunOptions;
  if (out !== undefined) {
    const { name } = picture.kind;
    if (kindOf(out)?.replace('Clamped', '') !== name.replace('Clamped', ''))
      throw mustBe('bad-option', 'out', out, `a typed array like the image's ${name}`);
    const needed = width * height * picture.channels;
    if (out.length !== needed)
      throw new ImageError(
        'bad-option',
        `out has ${out.length} values, but the result of ${width}×${height} pixels has ${needed}`,
      );
  }
  if (pool !== undefined && !STAGE_RUNNERS.has(pool))
    throw mustBe('bad-option', 'pool', pool, 'what createPool resolved to');
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function')
    throw mustBe('bad-option', 'signal', signal, "an AbortController's signal");
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw mustBe('bad-option', 'onProgress', onProgress, 'a function');
  return { out, pool, signal, onProgress };
}
