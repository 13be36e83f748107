import { findStatuses, searchErrors } from '@subtexel/core/internal';
import { expect, test } from 'vitest';
import { listExplanations } from '../catalog/explanations.js';

const entries = JSON.parse(JSON.stringify(listExplanations()));
const idsOf = (text) => searchErrors(entries, text).map(({ id }) => id);

test.each([
  'cudaErrorInvalidFilterSetting',
  'invalidfiltersetting',
  '26',
  'CUDA error 26',
  'GPUassert: linear filtering not supported for non-float type main.cu 52',
  'bug.cu:52: error[linear-filter-on-integers]: cudaCreateTextureObject',
])('%s finds the filter on integers first', (text) => {
  expect(idsOf(text)[0]).toBe('linear-filter-on-integers');
});

test.each([
  'a.cu(1): error: texture is not a template',
  'identifier ‘cudaBindTextureToArray’ is undefined',
  'cudaUnbindTexture undefined',
])('%s finds the removal of references', (text) => {
  expect(idsOf(text)).toEqual(['references-removed']);
});

test('a status without entries is still recognised, and other text finds nothing', () => {
  expect([findStatuses('35'), idsOf('35')]).toEqual([['cudaErrorInsufficientDriver'], []]);
  expect([idsOf(''), idsOf('giraffe')]).toEqual([[], []]);
});
