import { expect, test } from 'vitest';
import { fail, run, runJson, scratch, succeed } from './support/run.js';

const file = scratch();

test.each([
  ['26'],
  ['cudaErrorInvalidFilterSetting'],
  ['linear', 'filtering', 'not', 'supported', 'for', 'non-float', 'type'],
])('finds a status by %s', async (...words) => {
  const { statuses, entries } = await runJson('errors', words);
  expect(statuses).toMatchObject([{ status: 'cudaErrorInvalidFilterSetting', code: 26 }]);
  expect(entries[0].id).toBe('linear-filter-on-integers');
});

test("finds the removed texture references by nvcc's words", async () => {
  expect(await succeed('errors', 'a.cu(3): error: texture is not a template')).toMatch(/CUDA 12/);
});

test('prints one entry with its example, and lists many', async () => {
  expect(await succeed('errors', 'missing-texture-desc')).toMatch(
    /^error\[missing-texture-desc\].*\(400\)[^]*help: [^]*\+ cuda/,
  );
  expect(await succeed('errors')).toMatch(/^missing-texture-desc +The texture descriptor is not optional/m);
});

test('fails if nothing matches', async () =>
  expect(await fail(1, 'errors', 'zebra')).toContain('no entry matches "zebra"'));

test('check says which card it answers for', async () => {
  for (const side of [8, 999999]) {
    const path = file('desc.json', `{ "desc": "float", "extent": [${side}, 8], "texDesc": {} }`);
    expect((await run('check', path)).stdout).toContain('an H100');
    expect((await runJson('check', path)).device).toBe('H100');
  }
});
