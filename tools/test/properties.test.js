import { createRuntime } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import { compare, encode, generateCase, Random, replay, replaySingly, TOPICS, wordsOf } from '../dist/index.js';

// For a longer search: SUBTEXEL_SEED=7 SUBTEXEL_CASES=5000.
const SEED = Number(process.env.SUBTEXEL_SEED ?? 1);
const CASES = Number(process.env.SUBTEXEL_CASES ?? 150);

const simd = await createRuntime({ backend: 'simd', onWarning() {} });
const scalar = await createRuntime({ backend: 'scalar', onWarning() {} });

/** Lengths around a vector and around the kernels' blocks, so that every kind of tail occurs. */
function* randomCases(topic, cases) {
  const random = new Random(`${topic}/${SEED}`);
  const { large, realistic } = TOPICS[topic];
  for (let number = 0; number < cases / (realistic ? 15 : large ? 5 : 1); number++) {
    const count = random.pick([random.integer(1, 9), random.integer(120, 136), random.integer(10, 400)]);
    yield generateCase(topic, SEED, number, count);
  }
}

/** The case as if a GPU had given these results. */
function withResults(line, results) {
  const channels = results.length / line.count;
  const words = new Uint32Array(4 * line.count);
  wordsOf(results).forEach((word, i) => (words[4 * Math.floor(i / channels) + (i % channels)] = word));
  return { ...line, results: encode(words) };
}

describe.each(Object.keys(TOPICS))('random cases: %s', (topic) => {
  test('SIMD equals scalar', () => {
    for (const line of randomCases(topic, CASES)) {
      const { differing, describe: describeFirst } = compare(simd, withResults(line, replay(scalar, line)));
      expect(differing, describeFirst?.().replace('GPU   ', 'scalar')).toBe(0);
    }
  });

  test('a batch equals its single fetches', () => {
    for (const line of randomCases(topic, CASES / 4)) {
      const batch = replay(simd, line);
      const singles = replaySingly(simd, line);
      expect(singles.length).toBe(batch.length);
      expect(
        singles.findIndex((value, i) => !Object.is(value, batch[i])),
        line.name,
      ).toBe(-1);
    }
  });
});
