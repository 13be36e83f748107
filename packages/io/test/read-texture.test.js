import { expect, test } from 'vitest';
import { detectFormat, formatTitle, readTexture } from '../dist/index.js';
import { errorOf, expectRefusal, join, read } from './helpers.js';

const pgm = () => join('P5 2 1 255\nab');

test('the bytes outrank the name', () => {
  expect(formatTitle(detectFormat(pgm(), { name: 'a.png' }))).toBe('Netpbm');
  expect(detectFormat(join('????'), { name: 'A.RAW' })).toBe('raw');
  expect(detectFormat(join('????'), { name: 'a.png' })).toBeUndefined();
});

test('takes any view or buffer, and shares no memory with it', () => {
  const file = pgm();
  expect(read(Uint8Array.from(file).buffer).values).toEqual([97, 98]);
  const { levels } = readTexture(file);
  file.fill(0);
  expect([...levels[0]]).toEqual([97, 98]);
});

test.each([
  ['', 'truncated', /empty/],
  ['some text', 'unknown-format', /unknown/],
  ['GIF89a', 'unsupported', /GIF/],
  ['sB\x13\0', 'no-cuda-format', /Basis/],
  ['P6 1 1 255\nabc', 'too-large', /4 bytes, and the limit is 3/, { maxBytes: 3 }],
  ['P5 1 1 255\na', 'bad-option', /no layout "cube"/, { layout: 'cube' }],
  ['P5 \x1b[2J 1 255\na', 'corrupt', /"\?\[2J"/],
])('refuses %j', (file, ...refusal) => expectRefusal(join(file), ...refusal));

test('a name that promises a format is quoted against the bytes', () => {
  expect(errorOf(() => readTexture(join('<html>'), { name: 'a.png' })).message).toMatch(/^a.png: .* PNG signature/);
});

test('a path in place of bytes is explained', () => {
  expect(errorOf(() => readTexture('photo.png')).message).toBe('expected bytes, but got string');
});
