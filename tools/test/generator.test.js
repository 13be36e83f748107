import { FETCHES, formatNameOf, FORMATS, RESOURCE_TYPES } from '@subtexel/core';
import { expect, test } from 'vitest';
import { columnsOf, generateCase } from '../dist/index.js';

test('a seed gives the same case every time, and another seed another', () => {
  expect(generateCase('general', 5, 0, 16)).toEqual(generateCase('general', 5, 0, 16));
  expect(generateCase('general', 6, 0, 16).texels).not.toBe(generateCase('general', 5, 0, 16).texels);
});

test('a draw reaches every fetch, format and kind of resource, and survives JSON', () => {
  const cases = Array.from({ length: 700 }, (_, number) => generateCase('general', 1, number, 4));
  const seen = (property) => new Set(cases.map(property));
  expect(seen(({ fetch }) => fetch)).toEqual(new Set(Object.keys(FETCHES)));
  expect(seen(({ desc }) => formatNameOf(desc)).add('nv12')).toEqual(new Set(Object.keys(FORMATS)));
  expect(seen(({ resType }) => resType)).toEqual(new Set(RESOURCE_TYPES));
  expect(JSON.parse(JSON.stringify(cases))).toEqual(cases);

  const xs = cases.flatMap((line) => [...columnsOf(line).x]);
  expect(xs).toEqual(expect.arrayContaining([NaN, 0, -0]));
});
