import { readFileSync } from 'node:fs';
import { ADDRESS_MODES, FETCHES, FORMATS, RESOURCE_TYPES, VIEW_FORMATS } from '@subtexel/core';
import { expect, test } from 'vitest';

// The recorder needs a GPU to run and cannot import the tables, so this keeps its two lists in step with them.
function listedIn(file, macro) {
  const source = readFileSync(new URL(`../recorder/${file}`, import.meta.url), 'utf8');
  return [...source.matchAll(new RegExp(`\\b${macro}\\((\\w+)`, 'g'))].map(([, name]) => name);
}

test('the recorder has a kernel for every fetch', () => {
  expect(listedIn('fetches.cuh', 'FETCH').toSorted()).toEqual(Object.keys(FETCHES).toSorted());
});

test('the recorder knows every format, view, resource type and address mode', () => {
  const kinds = Object.values(FORMATS).map(({ desc }) => desc.f);
  const names = [...kinds, ...Object.keys(VIEW_FORMATS), ...RESOURCE_TYPES, ...ADDRESS_MODES];
  expect(listedIn('descriptors.h', 'NAMED')).toEqual(expect.arrayContaining(names));
});
