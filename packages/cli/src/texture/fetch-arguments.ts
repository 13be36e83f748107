import { coordinatesOf, FETCHES, type BatchArguments, type Column, type FetchName } from '@subtexel/core';
import { UsageError } from '../shell/errors.js';
import { fetchFor } from './host.js';
import type { Setup } from './setup.js';

/** The flags that give an argument one value for every fetch. */
interface ConstantFlags {
  readonly layer?: number;
  readonly level?: number;
  readonly comp?: number;
  readonly dpdx?: readonly number[];
  readonly dpdy?: readonly number[];
}

const isGradient = (name: string) => name === 'dPdx' || name === 'dPdy';

/** A fetch's arguments as a flat list of columns, in CUDA's order: `x, y, dPdx.x, dPdx.y, dPdy.x, dPdy.y`. */
export function columnsOf(fetch: FetchName): string[] {
  return FETCHES[fetch].args.flatMap((name) =>
    isGradient(name) ? coordinatesOf(fetch).map((axis) => `${name}.${axis}`) : [name],
  );
}

/** The columns that flags have settled. */
export function constantsOf({ layer, level, comp, dpdx = [], dpdy = [] }: ConstantFlags): Map<string, number> {
  const constants = new Map<string, number>();
  for (const [name, value] of Object.entries({ layer, level, comp }))
    if (value !== undefined) constants.set(name, value);
  dpdx.forEach((value, axis) => constants.set(`dPdx.${'xyz'[axis]}`, value));
  dpdy.forEach((value, axis) => constants.set(`dPdy.${'xyz'[axis]}`, value));
  return constants;
}

/** The fetch that was asked for, or else that suits the texture and the arguments at hand, and the columns it still needs. */
export function chooseFetch(
  { host, resType }: Setup,
  asked: FetchName | undefined,
  constants: ReadonlyMap<string, number>,
  header: readonly (string | undefined)[] = [],
): { fetch: FetchName; needed: string[] } {
  const fetch =
    asked ?? (resType === 'cudaResourceTypeLinear' ? 'tex1Dfetch' : fetchFor(host, [...constants.keys(), ...header]));
  const columns = columnsOf(fetch);
  const stray = [...constants.keys()].find((name) => !columns.includes(name));
  if (stray)
    throw new UsageError(
      `${fetch} takes ${columns.join(', ')}, and no ${stray}`,
      'leave the flag out, or choose another fetch with --fetch',
    );
  return { fetch, needed: columns.filter((name) => !constants.has(name)) };
}

/** Turns a value for each column into the fetch's arguments by name and in order; gradients beyond 1D are vectors. */
export function argumentsFrom(
  fetch: FetchName,
  valueOf: (column: string) => Column | undefined,
): BatchArguments<FetchName> {
  const axes = coordinatesOf(fetch);
  const gradient = (name: string) =>
    axes.length === 1
      ? valueOf(`${name}.x`)
      : Object.fromEntries(axes.map((axis) => [axis, valueOf(`${name}.${axis}`)]));
  return Object.fromEntries(
    FETCHES[fetch].args.map((name) => [name, isGradient(name) ? gradient(name) : valueOf(name)]),
  ) as BatchArguments<FetchName>;
}
