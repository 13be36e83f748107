import { createRuntime } from '@subtexel/core';
import { expect, test } from 'vitest';
import { readLut } from '../dist/index.js';
import { count, errorOf, read } from './helpers.js';

const TABLE = 'TITLE "a # b"\nLUT_1D_SIZE 2\nDOMAIN_MIN -0.5 0 0\nDOMAIN_MAX 1 2 3.5\n0 0.25 -1.5\n1 1.5e1 2\n';
const ROWS_3D = count(8)
  .map((row) => `${row} 0 0\n`)
  .join('');

const summarize = (file, onWarning = () => {}) =>
  readLut(Buffer.from(file), { name: 'a.cube', onWarning }).map(({ extent, domain, levels }) => ({
    extent,
    domain,
    values: [...levels[0]],
  }));

test.each([
  ['as specified', TABLE],
  ['with CRLF and a byte-order mark', `\ufeff${TABLE.replaceAll('\n', '\r\n')}`],
  ['with CR', TABLE.replaceAll('\n', '\r')],
  ['as UTF-16', Buffer.from(`\ufeff${TABLE}`, 'utf16le')],
  ['as big-endian UTF-16 with no mark', Buffer.from(TABLE, 'utf16le').swap16()],
  ['with tabs, padding and blank lines', TABLE.replaceAll(' ', ' \t\u00a0').replaceAll('\n', ' \n\n  ')],
  ['with comments and no last line end', `# top\n${TABLE.replaceAll('\n', ' # note\n').trim()}`],
  ['in lower case', TABLE.toLowerCase()],
  ['with decimal commas', TABLE.replaceAll('.', ',')],
  ['with commas between', TABLE.replaceAll(' ', ',')],
  ['with semicolons and decimal commas', TABLE.replaceAll(' ', ';').replaceAll('.', ',')],
  ['with a line end across two pieces of the decoder', `#${'x'.repeat(2 ** 20 - 2)}\r\n${TABLE}`],
])('reads a table %s', (_, file) => {
  expect(summarize(file)).toEqual([
    {
      extent: { width: 2, height: 0, depth: 0 },
      domain: { min: [-0.5, 0, 0], max: [1, 2, 3.5] },
      values: [0, 0.25, -1.5, 1, 1, 15, 2, 1],
    },
  ]);
});

test('a shaper comes first, and each table has its own range', () => {
  const file = `LUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 4\nLUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE -1 9\n7 7 7\n8 8 8\n${ROWS_3D}`;
  const [shaper, cube] = summarize(file);
  expect(shaper).toMatchObject({ domain: { min: [-1, -1, -1], max: [9, 9, 9] }, values: [7, 7, 7, 1, 8, 8, 8, 1] });
  expect(cube).toEqual({
    extent: { width: 2, height: 2, depth: 2 },
    domain: { min: [0, 0, 0], max: [4, 4, 4] },
    values: count(8).flatMap((row) => [row, 0, 0, 1]),
  });
  expect(read(Buffer.from(file))).toMatchObject({ size: [2, 2, 2], warnings: ['ignored-data'] });
});

test('the runtime takes a table as it is, with red along x', async () => {
  const cuda = await createRuntime();
  const [table] = readLut(Buffer.from(`LUT_3D_SIZE 2\n${ROWS_3D}`));
  expect(cuda.tex3D(cuda.createTexture(table), 1.5, 0.5, 0.5)).toEqual({ x: 1, y: 0, z: 0, w: 1 });
});

test('an unknown keyword gets a notice with its line', () => {
  const messages = [];
  summarize(`LUT_3D_SIZE 2\nLUT_IN_VIDOE_RANGE\n${ROWS_3D}`, ({ message }) => messages.push(message));
  expect(messages).toEqual([expect.stringMatching(/^a.cube: line 2, "LUT_IN_VIDOE_RANGE"/)]);
});

test.each([
  ['LUT_1D_SIZE 2\n0 0 0\n1 1\n', /line 3: expected three numbers, but found "1 1"/],
  ['LUT_1D_SIZE 2\n0 0 0\n0,5 1\n', /line 3: expected three/],
  ['LUT_1D_SIZE 2\n0 0 0\n0,5,0,5,0,5\n', /line 3: expected three/],
  ['LUT_1D_SIZE 2\n0 0 0\nnan 0x1 1\n', /line 3: expected three/],
  ['LUT_1D_SIZE 2\n0 0 0\n1e60 1 1\n', /line 3: .* too large/],
  ['LUT_1D_SIZE 2\n0 0 0\n1 1 1\n2 2 2\n', /line 4: .* more than the 2/],
  ['LUT_3D_SIZE 256\n0 0 0\n', /16777216 rows, but has 1/],
  ['LUT_3D_SIZE 257\n0 0 0\n', /line 1: .* from 2 to 256/],
  ['0 0 0\nLUT_1D_SIZE 2\n', /line 1: .* before LUT_1D_SIZE/],
  ['LUT_1D_SIZE 2\nLUT_1D_SIZE 3\n', /line 2: .* differs from the one on line 1/],
  ['LUT_1D_SIZE 2\nDOMAIN_MAX 1 0 1\n', /line 2: .* must rise/],
  ['LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 2\nDOMAIN_MAX 1 1 1\n', /line 3: .* differs from the input range/],
  ['hello\n', /declares no size/],
])('refuses %j', (file, cause) => {
  expect(errorOf(() => summarize(file)).message).toMatch(cause);
});
