import { expect, test } from 'vitest';
import { linesOf } from '../dist/files/number-text.js';
import { exactText } from '../dist/numbers.js';
import { plainRowReader } from '../dist/tables/plain-rows.js';
import { seededRandom } from './support/run.js';

const random = seededRandom(3);

test.each([
  ['every normalised value', Float32Array.from({ length: 65536 }, (_, i) => i / 65535)],
  ['any bits', new Float32Array(Uint32Array.from({ length: 40000 }, () => random() * 2 ** 32).buffer)],
  ['a negative zero among plain values', Float32Array.of(0, 1, -0, 1)],
  ['short integers', Int32Array.of(0, 1, 2, -3, 4, 5, 65536, 7)],
  ['doubles', Float64Array.of(0.2, 1, 1e300, 1 / 65535)],
])('prints %s as String does', (_what, values) => {
  for (const channels of [1, 4]) {
    const expected = Array.from(values, (value, i) => exactText(value) + ((i + 1) % channels ? '\t' : '\n')).join('');
    expect([...linesOf({ values, channels }, exactText, '\t')].join('') === expected).toBe(true);
  }
});

test('the quick reader of rows gives the bits of Number', () => {
  const read = plainRowReader({ delimiter: ',', columns: [0] }, [{ index: 0 }], '.');
  const texts = Array.from({ length: 20000 }, (_, i) => ((random() - 0.5) * 10 ** (i % 7)).toFixed(i % 19));
  const row = new Float64Array(1);
  const misread = [...texts, '-0', '+1.5', '1e-3', '2.5E+4'].filter(
    (text) => !read(text, row) || !Object.is(row[0], Number(text)),
  );
  expect(misread).toEqual([]);
});
