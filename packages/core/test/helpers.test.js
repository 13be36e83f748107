import { floatLiteral, FULL_SCALE, linearToSrgb, quote, srgbToLinear } from '@subtexel/core/internal';
import { expect, test } from 'vitest';

test('full scale is the largest value of each 8- and 16-bit component', () => {
  expect(FULL_SCALE).toEqual({ u8: 255, s8: 127, u16: 65535, s16: 32767 });
});

test('the two sRGB curves undo each other for every 8-bit code', () => {
  expect(srgbToLinear(0.5)).toBeCloseTo(0.214041, 6);
  for (let code = 0; code < 256; code++) expect(Math.round(255 * linearToSrgb(srgbToLinear(code / 255)))).toBe(code);
});

test('a float literal is valid C++ and keeps the sign of zero', () => {
  const values = [1, -0, Math.fround(0.1), 1e30, NaN, -Infinity];
  expect(values.map(floatLiteral)).toEqual(['1.0f', '-0.0f', '0.1f', '1e+30f', 'NAN', '-INFINITY']);
});

test('quoted text is short and has no control characters', () => {
  expect(quote('a\tb\u001b[2J')).toBe('"a\\tb?[2J"');
  expect(quote('x'.repeat(99))).toBe(`"${'x'.repeat(60)}…"`);
});
