import type { Explanation, FetchName, Runtime, Texture } from '@subtexel/core';
import { argumentsAt, columnsOf, decode, type Case, type Recording } from './recording.js';
import { withTexture } from './texture.js';

/** The results of a case's fetches, channels interleaved. */
export type Results = Float32Array | Int32Array | Uint32Array;

/** A runtime's fetches without their compile-time argument checks, as a case names its fetch only at run time. */
export type AnyFetches = Record<FetchName, (texture: Texture, ...args: unknown[]) => number | object> & {
  sample(texture: Texture, fetch: FetchName, args: object): Results;
  explain(texture: Texture, fetch: FetchName, ...args: unknown[]): Explanation;
};

/** Views a runtime as {@link AnyFetches}. */
export const anyFetches = (cuda: Runtime) => cuda as unknown as AnyFetches;

/** Runs a case's fetches as one batch. */
export function replay(cuda: Runtime, line: Case): Results {
  return withTexture(cuda, line, (texture) => anyFetches(cuda).sample(texture, line.fetch, columnsOf(line)));
}

/** Runs a case's fetches one at a time, and lists the channels of each in turn. */
export function replaySingly(cuda: Runtime, line: Case): number[] {
  const columns = columnsOf(line);
  return withTexture(cuda, line, (texture) =>
    Array.from({ length: line.count }, (_, index) => {
      const value = anyFetches(cuda)[line.fetch](texture, ...argumentsAt(line.fetch, columns, index));
      return typeof value === 'number' ? [value] : (Object.values(value) as number[]);
    }).flat(),
  );
}

/** The bits of results. */
export function wordsOf({ buffer, byteOffset, length }: Results): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length);
}

/** The GPU's four words for each fetch. */
export function recordedWords({ name, results }: Recording): Uint32Array {
  if (results === undefined) throw new Error(`${name} has no results: run it through the recorder first`);
  return new Uint32Array(decode(results).buffer);
}

/** The indices of the fetches whose bits differ from the GPU's, in the channels that the texture has. */
export function findMismatches(recording: Recording, results: Results): number[] {
  const recorded = recordedWords(recording);
  const words = wordsOf(results);
  const channels = words.length / recording.count;
  if (![1, 2, 4].includes(channels) || recorded.length !== 4 * recording.count) {
    throw new Error(`${recording.name}: the results do not hold ${recording.count} fetches`);
  }
  const mismatches = new Set<number>();
  words.forEach((word, position) => {
    const index = Math.floor(position / channels);
    if (word !== recorded[4 * index + (position % channels)]) mismatches.add(index);
  });
  return [...mismatches];
}
