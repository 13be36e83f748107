import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRuntime } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import { readRecordings, suiteFiles } from '../dist/files.js';
import { compare, decode, replay, replaySingly } from '../dist/index.js';

const suites = suiteFiles().map((path) => [basename(path, '.jsonl.gz'), [...readRecordings(path)]]);

describe.each(['simd', 'scalar'])('%s backend, strict', (backend) => {
  test.each(suites)('every fetch of %s has the GPU’s bits', async (_, recordings) => {
    const cuda = await createRuntime({ backend, strict: true, onWarning() {} });
    expect(cuda.backend).toBe(backend);
    expect(recordings.length).toBeGreaterThan(0);
    for (const recording of recordings) {
      const { differing, describe: describeFirst } = compare(cuda, recording);
      expect(differing, describeFirst?.()).toBe(0);
    }
  });
});

test.each(suites)('single fetches of %s have the GPU’s values', async (_, recordings) => {
  const cuda = await createRuntime({ onWarning() {} });
  for (const recording of recordings) {
    const Type = replay(cuda, recording).constructor;
    const recorded = new Type(decode(recording.results).buffer);
    const values = replaySingly(cuda, recording);
    const channels = values.length / recording.count;
    // Object.is tells the zeros apart, but not NaN payloads, which only batches promise.
    const first = values.findIndex(
      (value, i) => !Object.is(value, recorded[4 * Math.floor(i / channels) + (i % channels)]),
    );
    expect(first, recording.name).toBe(-1);
  }
});

test.each(['simd', 'scalar'])(
  '%s: a fetch of the wrong family reads the GPU’s zeros, or throws when strict',
  async (backend) => {
    const lenient = await createRuntime({ backend, strict: false, onWarning() {} });
    const strict = await createRuntime({ backend });
    const path = fileURLToPath(new URL('../recordings/mistakes/wrong-family.jsonl.gz', import.meta.url));
    expect.hasAssertions();
    for (const recording of readRecordings(path)) {
      expect(compare(lenient, recording).differing, recording.name).toBe(0);
      expect(() => replay(strict, recording)).toThrow(expect.objectContaining({ silentOnGpu: true }));
    }
  },
);
