import { describe, expect, test } from 'vitest';
import { withInputFile } from '../dist/files/input-file.js';
import { matchColumns, openCoordinates } from '../dist/tables/coordinates.js';
import { npy, scratch } from './support/run.js';

const file = scratch();

/** The rows of a table as a fetch would get them, read two at a time. */
function read(content, needed = ['x', 'y'], warn = (warning) => expect.unreachable(warning.message)) {
  return withInputFile(file('points', content), async (input) => {
    const table = await openCoordinates(input, needed, warn);
    const wanted = matchColumns(table, 'the fetch', needed);
    const rows = [];
    for (let columns; (columns = await table.read(wanted, 2))[0].length > 0;) {
      columns[0].forEach((_, row) => rows.push(columns.map((column) => column[row])));
    }
    return rows;
  });
}

const ROWS = [
  [1.5, -2],
  [3, 4.25],
  [50, 0.5],
];
const PLAIN = 'x,y\n1.5,-2\n3,4.25\n50,0.5\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a text table gives the same rows', () => {
  test.each(
    Object.entries({
      'with a header': PLAIN,
      'without one': '1.5,-2\n3,4.25\n50,0.5',
      'in another order and letter case': 'Y,X\n-2,1.5\n4.25,3\n0.5,50\n',
      'with semicolons and decimal commas': 'x;y\n1,5;-2\n3;4,25\n50;0,5\n',
      'with those and no header': '1,5;-2\n3;4,25\n50;0,5\n',
      'with quoted decimal commas': '"1,5","-2"\n"3","4,25"\n"50","0,5"\n',
      'with tabs': 'x\ty\n1.5\t-2\n3\t4.25\n50\t0.5\n',
      'with tabs that align': '1.5\t\t-2\n3\t4.25\n50\t\t\t0.5\n',
      'with spaces': '  x     y\n 1.5   -2\n 3  4.25 \n50 0.5\n',
      'with spaces and decimal commas': '1,5 -2\n3 4,25\n50 0,5\n',
      'with spaces after commas': 'x, y\n1.5, -2\n3, 4.25\n50, 0.5\n',
      'with a byte-order mark and CRLF': `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`,
      'with CR alone': PLAIN.replaceAll('\n', '\r'),
      'in UTF-16': utf16(`\ufeff${PLAIN}`),
      'in big-endian UTF-16 without a mark': utf16(PLAIN).swap16(),
      'in UTF-16 without a mark, with a true minus sign': utf16(PLAIN.replace('-', '\u2212')),
      'with blanks around quotes': 'note, x, y\n "a, b" , "1.5", "-2" \n"c", 3, 4.25\nd,\t"50", 0.5\n',
      'with words after a quote': 'note,x,y\n"Best, so far" point,1.5,-2\n"a" or "b",3,4.25\n"d",50,0.5\n',
      'with quotes between spaces': 'note x y\n"a  b"  1.5 -2\n"c\nd"\t3 4.25\ne "50" 0.5\n',
      'with a lone quote in a comment': 'x,y\n1.5,-2\n# a,"b\n3,4.25\n"50",0.5\n',
      'with empty rows': '\n,\nx,y\n\n1.5,-2\n,,\n3,4.25\n  \n50,0.5\n,,\n\x1a',
      'with a title': `Probe points, run 3\nExported,2024-01-02\n\n${PLAIN}`,
      'with a title and no header': 'Probe points of run 3\n1.5 -2\n3 4.25\n50 0.5\n',
      'with a title that speaks of x and y': '512 x 512 grid, x and y in texels\ny x\n-2 1.5\n4.25 3\n0.5 50\n',
      "with Excel's sep= line": 'sep=;\nx;y\n1,5;-2\n3;4,25\n50;0,5\n',
      "with numpy's commented header": '# y,x\n-2e0 1.5e+00\n4.25 3.\n.5 5E1\n',
      'with comments': '# made by hand\n1.5,-2\n# the middle\n3,4.25\n// the end\n50,0.5\n',
      "with pandas' index": ',x,y\n0,1.5,-2\n1,3,4.25\n2,50,0.5\n',
      'with other columns': 'id,y,note,x\na,-2,"one, ""two""\nthree",1.5\nb,4.25,,3\nc,0.5,5" disk,50\n',
      'with labels that start like comments': 'id,x,y\n#1,1.5,-2\n# a note, of 3\n%b,3,4.25\n//c,50,0.5\n',
      'with only such labels, between spaces': 'id x y\n#1 1.5 -2\n#2 3 4.25\n#3 50 0.5\n',
      'with such a label and quotes': '#,x,y,note\n#1,1.5,-2,"a\nb"\n#2,"3",4.25,\n#3,50,0.5,c\n',
      'with a row that is commented out': 'x,y\n1.5,-2\n#7,8\n3,4.25\n50,0.5\n',
      'with the labels sum and total': 'id,x,y\nsum,1.5,-2\nb,3,4.25\nTotal,50,0.5\n',
      'with empty columns around it': ',1.5,-2,\n,3,4.25,\n,50,0.5,\n',
      'with u and v': 'v,u\n-2,1.5\n4.25,3\n0.5,50\n',
      'with row and col': 'row,col\n-2,1.5\n4.25,3\n0.5,50\n',
      'with x and y beside u and v': 'u,v,x,y\n0,0,1.5,-2\n0,0,3,4.25\n0,0,50,0.5\n',
      'with units and filler words': 'Y coordinate (px),pos_x [texels]\n-2,1.5\n4.25,3\n0.5,50\n',
      'with C literals and a true minus sign': '1.5f,\u22122\n+3,4.25f\n50.f,0.5\n',
    }),
  )('%s', async (_form, content) => expect(await read(content)).toEqual(ROWS));

  test('when a CRLF or a character straddles two pieces of the file', async () => {
    for (const padding of [65526, 65527, 65528, 65529]) {
      const text = `x,y\r\n#${'-'.repeat(padding)}é\r\n1,2\r\n3,oops\r\n`;
      await expect(read(text)).rejects.toThrow('line 4: y is "oops"');
    }
  });
});

test('NaN and the infinities are numbers', async () => {
  expect(await read('nan,-inf\nInfinity,-nan(ind)\n')).toEqual([
    [NaN, -Infinity],
    [Infinity, NaN],
  ]);
});

test.each(['x,y\n"1,234.5",0.5', '1.234,5;0,5', '1\u00a0234,5;0,5'])(
  'the thousands in %j are no decimals',
  async (content) => {
    expect(await read(content)).toEqual([[1234.5, 0.5]]);
  },
);

test('one column takes decimal commas under a header', async () => {
  expect(await read('x\n1,5\n2\n', ['x'])).toEqual([[1.5], [2]]);
});

test('a file of one byte is a table', async () => {
  expect(await read('7', ['x'])).toEqual([[7]]);
});

test('gradients are found under their usual spellings', async () => {
  const needed = ['x', 'y', 'dPdx.x', 'dPdx.y', 'dPdy.x', 'dPdy.y'];
  expect(await read('dvdy,dPdy.x,dpdx_y,dPdxX,y,x\n6,5,4,3,2,1\n', needed)).toEqual([[1, 2, 3, 4, 5, 6]]);
});

test.each([
  ['row-of-totals', 'id,x,y\na,1,2\nb,3,4\nTotal,4,6\n', 3],
  ['row-like-comment', 'id,x,y\na,1,2\n# b,3,4\n', 2],
  ['empty-row', 'x,y\n1,2\n,\n,\n', 1],
  ['empty-row', ',\n1,2\n', 1],
])('a doubtful line gets the warning %s', async (id, content, rows) => {
  const warnings = [];
  expect(await read(content, ['x', 'y'], (warning) => warnings.push(warning))).toHaveLength(rows);
  expect(warnings).toMatchObject([{ id }]);
});

test('a header of unknown names is skipped aloud', async () => {
  const warnings = [];
  expect(await read('lon,lat\n1,2\n', ['x', 'y'], (warning) => warnings.push(warning))).toEqual([[1, 2]]);
  expect(warnings).toMatchObject([{ id: 'unknown-header', message: expect.stringContaining('line 1: "lon,lat"') }]);
});

test.each([
  ['x,y\n1,2\n3,abc\n', 'line 3: y is "abc", which is not a number'],
  ['x,y\n1,2\n,4\n', 'line 3: x is missing'],
  ['x,y\n1,2\n#N/A,4\n', 'line 3: x is "#N/A"'],
  ['x,y\n0x10,2\n', 'line 2: x is "0x10"'],
  ['x,y\n1,5,2,5\n', 'line 2: has 4 values, but line 1 has 2 columns'],
  ['1,5,2,5\n', 'line 1: has 4 columns'],
  ['1 2\n3\n', 'line 2: has 1 value'],
  ['1,2\n3,4,5\n', 'line 2: has 3 values'],
  ['1,2x\n3,4\n', 'line 1: "1,2x" is not a whole row'],
  ['1,2\nx,y\n3,4\n', 'line 1: "1,2" is above the header on line 2'],
  ['x,y\n1,2\nx,y\n3,4\n', 'line 3: x is "x"'],
  ['x;y\n1,5;2\n1.234;3\n', 'line 3: "1.234" and "1,5" on line 2 use different decimal marks'],
  ['x,y\n"1,234",2\n', 'line 2: "1,234" may mean 1.234 or 1234'],
  ['x;y\n1.234.567;2\n', 'line 2: x is "1.234.567"'],
  ['x,y\n1,2\n,\n3,4\n', 'line 3: every cell is empty'],
  ['x\ty\n\t\n3\t4\n', 'line 2: every cell is empty'],
  ['id,x,y\n#1,1,2\n#2,1.5,oops\n', 'line 3: y is "oops"'],
  ['x,height\n1,2\n', 'line 1: no column is called y'],
  ['x,y,X\n1,2,3\n', 'line 1: two columns are called x'],
  ['x,y,note\n1,2,"open\n', 'line 2: a quote is never closed'],
  ['hello\nworld\n', 'found no row of numbers'],
  ['\n', 'is empty'],
  ['\x89PNG\0\0\0', 'holds binary data'],
])('%j is refused: %s', async (content, message) => {
  await expect(read(content)).rejects.toThrow(`points: ${message}`);
});

test('an index must be whole', async () => {
  await expect(read('x,layer\n1.5,1.5\n', ['x', 'layer'])).rejects.toThrow('line 2: layer is "1.5"');
  await expect(read(npy(Float32Array.of(1, 1, 1, 1.5), [2, 2]), ['x', 'layer'])).rejects.toThrow('row 1: layer is 1.5');
});

describe('a .npy table', () => {
  const edited = (bytes, from, to) => Buffer.from(bytes.toString('latin1').replace(from, to), 'latin1');

  test('has its columns on the last axis, in any type and byte order', async () => {
    const bigEndian = edited(npy(Float64Array.from(ROWS.flat()), [3, 2]), '<f8', '>f8');
    bigEndian.subarray(128).swap64();
    expect(await read(bigEndian)).toEqual(ROWS);
    expect(await read(npy(BigInt64Array.of(1n, -2n), [1, 2]))).toEqual([[1, -2]]);
  });

  test('needs no axis for a single column or a single row', async () => {
    expect(await read(npy(Float32Array.of(1, 2, 3)), ['x'])).toEqual([[1], [2], [3]]);
    expect(await read(npy(Float32Array.of(1, 2)))).toEqual([[1, 2]]);
  });

  test.each([[[5]], [[3, 5]], [[2, 3, 5]]])('of %j rows gives the same in Fortran order', async (sizes) => {
    const shape = [...sizes, 2];
    const count = shape.reduce((product, size) => product * size);
    const indexInC = (position) => {
      let rest = position;
      return shape.reduce((index, size) => {
        const place = rest % size;
        rest = (rest - place) / size;
        return index * size + place;
      }, 0);
    };
    const fortran = edited(
      npy(
        Int32Array.from({ length: count }, (_, i) => indexInC(i)),
        shape,
      ),
      'False',
      'True ',
    );
    expect((await read(fortran)).flat()).toEqual(Array.from({ length: count }, (_, i) => i));
  });

  test('that is cut short or transposed is refused', async () => {
    await expect(read(npy(new Float32Array(5), [3, 2]))).rejects.toThrow('cut short');
    await expect(read(npy(new Float32Array(200), [2, 100]))).rejects.toThrow('the last axis is too long');
    await expect(read(npy(new Float32Array(6), [2, 3]))).rejects.toThrow('has 3 columns');
  });
});
