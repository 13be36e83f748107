import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const run = (name) => import(`../dist/mistakes/${name}.js`);
const printed = (method) => console[method].mock.calls.flat().join('\n');

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

test('a reference looked up by name', async () => {
  const { error, texels } = await run('reference-by-name');
  expect(error).toMatchObject({ status: 'cudaErrorInvalidTexture', id: 'symbol-as-string' });
  expect(printed('log')).toMatch(/invalid texture reference[^]*CUDA 5[^]*pass the reference/);
  expect(texels).toEqual([10, 20]);
});

test('a reference with no code for the device, or no module', async () => {
  const { wrongArchitecture, undeclared, texels } = await run('reference-without-code');
  expect([wrongArchitecture.status, undeclared.status]).toEqual(Array(2).fill('cudaErrorInvalidTexture'));
  expect(wrongArchitecture.message).toMatch(/sm_20.*sm_11.*1\.1/);
  expect([...texels]).toEqual([10, 20]);
});

test('a linear filter on counts made with atomics', async () => {
  const { filtered, normalized, asFloats, counts } = await run('filtered-counts');
  expect([filtered, normalized, asFloats].map(({ call, status }) => `${call} ${status}`)).toEqual([
    'launch cudaErrorInvalidFilterSetting',
    'launch cudaErrorInvalidNormSetting',
    'cudaBindTexture2D cudaErrorInvalidValue',
  ]);
  expect([...counts].map((count) => count - 2 ** 30)).toEqual([0, 3 * 5.5, 3 * 12.25]);
});

test('a bind of host memory', async () => {
  const { error, unchecked, values } = await run('bind-host-memory');
  expect(error.status).toBe('cudaErrorSymbolNotFound');
  expect(unchecked).toEqual(Array(8).fill(0));
  expect(printed('warn').match(/unbound-reference/g)).toHaveLength(1);
  expect(values).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a linear filter on bytes', async () => {
  const { error, unchecked, colour } = await run('filtered-bytes');
  expect(error).toMatchObject({ status: 'cudaErrorInvalidFilterSetting', code: 26, id: 'linear-filter-on-integers' });
  expect(unchecked).toEqual([0]);
  expect(printed('warn')).toContain('null-object');
  expect(colour).toEqual([127, 64, 0, 255]);
});
