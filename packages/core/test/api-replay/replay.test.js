import { isDeepStrictEqual } from 'node:util';
import { createRuntime, cudaGetErrorName, cudaGetErrorString } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import { perform } from './calls.js';
import { readJson, readRuns, RECORDINGS } from './recordings.js';
import { Scope } from './scope.js';
import { SKIP_RULES } from './skips.js';

/** What differs between a line and what its call did here, or `undefined`. */
function mismatch(line, { result, out, error }) {
  // An offset is compared even when none was recorded: a failed bind may or may not have written it.
  const expected = { ...(line.call.startsWith('cudaBind') && { offset: undefined }), ...line.out };
  const same = Object.entries(expected).every(([name, value]) => isDeepStrictEqual(out[name], value));
  if (same && result === (line.result ?? 'cudaSuccess')) return undefined;
  return `${JSON.stringify(line)}\n  gave ${result} ${JSON.stringify(out)} ${error?.message ?? ''}`;
}

/** Replays one file. A run ends early where `stopsAt` accepts a result. */
async function replay(name, strict, stopsAt = () => false) {
  const cuda = await createRuntime({ strict, onWarning() {} });
  const counts = { checked: 0 };
  const mismatches = [];
  for (const run of readRuns(name)) {
    cuda.cudaDeviceReset();
    const scope = new Scope(cuda, run);
    for (const line of run) {
      const skip = SKIP_RULES.find((rule) => rule.applies(line, scope));
      const actual = !skip || skip.perform ? perform(scope, line) : undefined;
      if (actual && !skip && stopsAt(actual, line)) break;
      counts[skip?.name ?? 'checked'] = (counts[skip?.name ?? 'checked'] ?? 0) + 1;
      if (!skip) mismatches.push(mismatch(line, actual));
    }
  }
  return { counts, mismatches: mismatches.filter(Boolean) };
}

/** How many lines of each file are checked, and how many each rule skips. */
const COUNTS = {
  'create-texture-object.jsonl.gz': { checked: 4155, 'marked unspecified': 1, 'null output pointer': 2 },
  'memory.jsonl.gz': { checked: 2607, 'marked unspecified': 7, 'needs over 4 GiB': 4, 'null output pointer': 5 },
  'mistakes.jsonl.gz': { checked: 273, 'compiles C++': 8, 'marked unspecified': 1, 'wrong fetch type': 52 },
  'references.jsonl.gz': { checked: 1306, 'marked unspecified': 8 },
  'surfaces.jsonl.gz': { checked: 624, 'null output pointer': 1 },
};

describe.each(RECORDINGS)('%s', (name) => {
  test('every line gives the recorded status and values', async () => {
    const { counts, mismatches } = await replay(name, false);
    expect(mismatches.slice(0, 20).join('\n')).toBe('');
    expect(counts).toEqual(COUNTS[name]);
  });

  test('strict differs only by refusing silent mistakes, and by outliving a fault', async () => {
    const isFault = ({ result }) => /Illegal|Misaligned/.test(result);
    const { counts, mismatches } = await replay(
      name,
      true,
      (actual, line) => actual.error?.silentOnGpu || isFault(line),
    );
    expect(mismatches.slice(0, 20).join('\n')).toBe('');
    expect(counts.checked).toBeGreaterThan(COUNTS[name].checked / 2);
  });
});

test('under 15% of the lines are skipped', () => {
  const all = Object.values(COUNTS).flatMap((counts) => Object.entries(counts));
  const sum = (entries) => entries.reduce((total, [, count]) => total + count, 0);
  expect(sum(all.filter(([rule]) => rule !== 'checked')) / sum(all)).toBeLessThan(0.15);
});

test('statuses have the recorded names, numbers and texts', () => {
  const { errors, unknownNumber } = readJson('errors.json');
  for (const { name, number, string } of errors) {
    expect([cudaGetErrorName(number), cudaGetErrorName(name)]).toEqual([name, name]);
    expect([cudaGetErrorString(number), cudaGetErrorString(name)]).toEqual([string, string]);
  }
  expect({ name: cudaGetErrorName(12345), string: cudaGetErrorString(12345) }).toEqual(unknownNumber);
});

test('the device has the recorded limits', async () => {
  const cuda = await createRuntime();
  const { cudaDeviceProp, cudaDeviceGetTexture1DLinearMaxWidth: widths } = readJson('device.json');
  const totalGlobalMem = cuda.cudaMemGetInfo().total;
  expect(cuda.cudaGetDeviceProperties(0)).toMatchObject({ ...cudaDeviceProp, name: 'subtexel', totalGlobalMem });
  for (const [name, { number, value }] of Object.entries(readJson('device.json').cudaDeviceGetAttribute)) {
    expect([name, cuda.cudaDeviceGetAttribute(name), cuda.cudaDeviceGetAttribute(number)]).toEqual([
      name,
      value,
      value,
    ]);
  }
  const types = { 1: 'uchar', 2: 'half', 4: 'float', 8: 'float2', 16: 'float4' };
  for (const [bytes, width] of Object.entries(widths)) {
    expect(cuda.cudaDeviceGetTexture1DLinearMaxWidth(cuda.cudaCreateChannelDesc(types[bytes]))).toBe(width);
  }
});
