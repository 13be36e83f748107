import { checkDescriptor } from '@subtexel/core';
import { FileError } from '@subtexel/io';
import { expect, test } from 'vitest';
import { parseDescriptor } from '../dist/descriptor/descriptor-file.js';
import { withInputFile } from '../dist/files/input-file.js';
import { InputError } from '../dist/shell/errors.js';
import { matchColumns, openCoordinates } from '../dist/tables/coordinates.js';
import { npy, run, scratch, seededRandom } from './support/run.js';

const file = scratch();
const TOKENS = [...',;\t "\n\r#.-e{}[]:\0', '99999999999', 'null', 'NaN', '\ufeff', 'x', '"__proto__"'];

/** Damaged copies of `original`: bytes changed, put in, taken out, repeated or cut off. */
function* mutants(original, seed, count) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  for (let i = 0; i < count; i++) {
    let bytes = Buffer.from(original);
    for (let edits = 1 + below(3); edits > 0; edits--) {
      const at = below(bytes.length);
      const [insert, removed] = [
        [Buffer.of(below(256)), 1],
        [Buffer.from(TOKENS[below(TOKENS.length)]), below(3)],
        [Buffer.from(String(below(10))), 1],
        [bytes.subarray(at, at + below(20)), 0],
        [Buffer.of(), below(8)],
        [Buffer.of(), random() < 0.3 ? bytes.length : 1],
      ][below(6)];
      bytes = Buffer.concat([bytes.subarray(0, at), insert, bytes.subarray(at + removed)]);
    }
    yield bytes;
  }
}

/** Every mutant must be read, or be refused on purpose and by name. Both must happen, or the test tried too little. */
async function expectResultOrClearError(original, name, count, read) {
  const outcomes = new Set();
  for (const bytes of mutants(original, original.length, count)) {
    try {
      await read(bytes);
      outcomes.add('read');
    } catch (error) {
      const isClear = (error instanceof InputError || error instanceof FileError) && error.message.includes(name);
      expect(isClear, `${JSON.stringify(bytes.toString('latin1'))}: ${error.stack}`).toBe(true);
      outcomes.add('refused');
    }
  }
  expect(outcomes).toEqual(new Set(['read', 'refused']));
}

test.each([
  ['a CSV file', 'Points\nid,x,y,layer\n"a,b",1.5,2,0\nc,3,4e1,1\n'],
  ['a table with decimal commas', '1,5;2;0\r\n3;4,25;1\r\n'],
  ['a table in UTF-16', Buffer.from('\ufeff# x y layer\n1 2 3\n4 5 6\n', 'utf16le')],
  ['a .npy table', npy(Float32Array.of(1, 2, 3, 4, 5, 6), [2, 3])],
])('mutants of %s end in rows or a clear error', (_kind, original) =>
  expectResultOrClearError(original, 'points', 250, (bytes) =>
    withInputFile(file('points', bytes), async (input) => {
      const needed = ['x', 'y', 'layer'];
      const table = await openCoordinates(input, needed, () => {});
      const columns = await table.read(matchColumns(table, 'tex2DLayered', needed), 100);
      expect(new Set(columns.map(({ length }) => length)).size).toBe(1);
    }),
  ),
);

const DESCRIPTOR = JSON.stringify({
  version: 1,
  resType: 'cudaResourceTypeMipmappedArray',
  desc: { x: 8, f: 'cudaChannelFormatKindUnsigned' },
  extent: [2, 2],
  numLevels: 2,
  texDesc: { addressMode: ['cudaAddressModeClamp'], borderColor: [0, 0.5, 1, 1], maxAnisotropy: 1 },
});

test('mutants of a descriptor end in an answer or a clear error', () =>
  expectResultOrClearError(DESCRIPTOR, 'desc.json', 1000, (bytes) => {
    expect(checkDescriptor(parseDescriptor(bytes, 'desc.json')).status).toMatch(/^cuda/);
  }));

test('a fetch through a mutant descriptor ends in a result or a clear error', async () => {
  const texels = file('texels.raw', Uint8Array.of(1, 2, 3, 4, 5));
  for (const bytes of mutants(DESCRIPTOR, 7, 150)) {
    const { status, stderr } = await run('explain', texels, 0.5, 0.5, '--desc', file('desc.json', bytes));
    if (status !== 0) expect(stderr, bytes.toString()).toMatch(/^error: .*(desc\.json|texels\.raw)/m);
  }
});
