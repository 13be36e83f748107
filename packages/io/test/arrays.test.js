import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { decodeNpyValues, readNpyHeader, writeNpyHeader } from '../dist/index.js';
import { npy, nrrd } from './builders.js';
import { count, expectRefusal, fixture, join, pattern, read } from './helpers.js';

describe('.npy', () => {
  test.each([
    ['', undefined, 'uchar1', [1, 0, 0], 0],
    ['6,', undefined, 'uchar1', [6, 0, 0], 0],
    ['2, 3', undefined, 'uchar1', [3, 2, 0], 0],
    ['2L, 3L, 4L', undefined, 'uchar4', [3, 2, 0], 0],
    ['2, 3, 4', 'volume', 'uchar1', [4, 3, 2], 0],
    ['2, 3, 5', undefined, 'uchar1', [5, 3, 2], 0],
    ['2, 3, 5, 2', undefined, 'uchar2', [5, 3, 2], 0],
    ['2, 3', 'layered', 'uchar1', [3, 0, 2], 1],
    ['12, 2, 2', 'cubemap', 'uchar1', [2, 2, 12], 5],
  ])('shape (%s) with layout %s', (shape, layout, format, size, flags) => {
    const values = count((shape.match(/\d+/g) ?? []).reduce((product, side) => product * side, 1));
    expect(read(npy('|u1', shape, values), { layout })).toMatchObject({ format, size, flags, values });
  });

  test("reads NumPy's Fortran order and big-endian files", () => {
    expect(read(fixture('float-fortran-big-endian.npy')).values).toEqual(
      pattern(Float32Array, { channels: 3, opaque: 1 }),
    );
    const values = pattern(Float32Array, { depth: 2 });
    expect(read(fixture('double-fortran.npy'))).toMatchObject({ size: [19, 11, 2], values, warnings: ['narrowed'] });
  });

  test('halves stay bits, and int64 narrows if it can', () => {
    expect(read(npy('>f2', '1, 1, 3', [0x7e, 1, 0x80, 0, 0, 1], { version: 2 })).values).toEqual([
      0x7e01, 0x8000, 1, 0x3c00,
    ]);
    expect(read(npy('<i8', '2,', BigInt64Array.of(-5n, 7n)))).toMatchObject({
      format: 'int1',
      values: [-5, 7],
      warnings: ['narrowed'],
    });
  });

  test.each([
    [npy('<f4', '9000, 9000', [0]), 'truncated', /only 1 /],
    [npy('<f4', '99999999999, 9999999999', []), 'too-large', /limit/],
    [npy('<c8', '1,', count(8)), 'no-cuda-format', /complex/],
    [npy('|O', '1,', count(8)), 'no-cuda-format', /Python objects/],
    [npy("[('x', '<f4')]", '1,', count(4)), 'no-cuda-format', /structured/],
    [npy('<i8', '1,', BigInt64Array.of(2n ** 40n)), 'no-cuda-format', /1099511627776/],
    [npy('|u1', '0, 3', []), 'no-cuda-format', /empty/],
    [npy('|u1', '2, 1, 1, 5', count(10)), 'no-cuda-format', /4 axes/],
    [npy('|u1', '-1,', []), 'corrupt', /shape/],
    [npy('|u1', '2, 1, 5', count(10)), 'bad-option', /layout "image"/, { layout: 'image' }],
  ])('refuses bad file %#', (...refusal) => expectRefusal(...refusal));

  test('its header and values can be streamed', () => {
    const header = readNpyHeader(writeNpyHeader('float16', [2 ** 40, 3]));
    expect(header).toEqual({
      type: 'float16',
      bytesPerValue: 2,
      littleEndian: true,
      fortranOrder: false,
      shape: [2 ** 40, 3],
      dataOffset: 128,
    });
    expect(writeNpyHeader('uint8', [0])).toHaveLength(128);
    const unaligned = join([0], Uint16Array.of(0xc100, 1, 0x7c00)).subarray(1);
    expect([...decodeNpyValues(header, unaligned)]).toEqual([-2.5, 2 ** -24, Infinity]);
  });
});

describe('raw', () => {
  const bytes = join(count(24));

  test.each([
    [[4, 3, 2], 'uchar', 'uchar1', [4, 3, 2]],
    ['3x2', 'uchar4', 'uchar4', [3, 2, 0]],
    [{ width: 3, height: 4, depth: 0 }, 'int16', 'short1', [3, 4, 0]],
    ['2', 'float32x3', 'float4', [2, 0, 0]],
    ['6,2', 'unsigned short', 'ushort1', [6, 2, 0]],
    ['12', 'f16', 'half1', [12, 0, 0]],
  ])('shape %j of %s', (shape, type, format, size) => {
    expect(read(bytes, { shape, type })).toMatchObject({ format, size });
  });

  test('texels that look like a header are still texels', () => {
    expect(read(join('P5 1'), { shape: [2], type: 'ushort' }).values).toEqual([0x3550, 0x3120]);
  });

  test.each([
    ['truncated', /25 bytes, but the file has 24/, { shape: '5x5', type: 'uchar' }],
    ['bad-option', /16 bytes, but the file has 24/, { shape: '4x4', type: 'uchar' }],
    ['bad-option', /needs a shape and a type/, { shape: '4x6' }],
    ['bad-option', /no type "float5"/, { shape: '6', type: 'float5' }],
    ['bad-option', /shape "4xy"/, { shape: '4xy', type: 'uchar' }],
  ])('refuses bad options %#', (...refusal) => expectRefusal(bytes, ...refusal));
});

describe('NRRD', () => {
  test("reads Teem's big-endian gzip", () => {
    expect(read(fixture('int16-gzip.nrrd'))).toMatchObject({
      size: [19, 11, 5],
      values: pattern(Int16Array, { depth: 5 }),
    });
  });

  test.each([
    [{ encoding: 'text', type: 'unsigned short int' }, '1, 2\r\n3\t4\n'],
    [{ encoding: 'ASCII', type: 'float' }, '1.0 2e0 +3 4.'],
    [{ encoding: 'hex', type: 'int16_t', endian: 'big' }, '0001 0002\n00030004'],
    [{ 'line skip': 1, 'byte skip': 2 }, 'line\nab\x01\x02\x03\x04'],
    [{ byteskip: -1 }, 'any\x01\x02\x03\x04'],
    [{ encoding: 'gz', byteskip: -1 }, gzipSync('any\x01\x02\x03\x04')],
    [{ encoding: 'gzip' }, join(gzipSync('\x01'), gzipSync('\x02\x03\x04'))],
    [{ 'data file': 'all of it.raw' }, ''],
    [{ 'data file': 'LIST\nrow08\nrow10' }, ''],
    [{ 'data file': 'row%02d 8 10 2' }, ''],
  ])('reads %j', (fields, data) => {
    const files = { 'all of it.raw': join([1, 2, 3, 4]), row08: join([1, 2]), row10: join([3, 4]) };
    const texture = read(nrrd({ sizes: '2 2', ...fields }, data), { resolve: (name) => files[name] });
    expect(texture).toMatchObject({ size: [2, 2, 0], values: [1, 2, 3, 4], warnings: [] });
  });

  test.each([
    [{}, 'uchar1', [2, 3, 2], count(12)],
    [{ kinds: '2-vector domain domain' }, 'uchar2', [3, 2, 0], count(12)],
    [
      { 'space directions': '(1, 0) (0, 1) none' },
      'uchar2',
      [2, 3, 0],
      count(6).flatMap((value) => [value, value + 6]),
    ],
  ])('finds the channel axis from %j', (fields, format, size, values) => {
    expect(read(nrrd({ sizes: '2 3 2', ...fields }, count(12)))).toMatchObject({ format, size, values });
  });

  test.each([
    [{ 'data file': 'gone.raw' }, '', 'missing-data-file', /gone.raw/],
    [{ encoding: 'bzip2' }, 'BZh', 'unsupported', /bzip2/],
    [{ type: 'short' }, 'abcd', 'corrupt', /"endian"/],
    [{ type: 'block' }, 'ab', 'no-cuda-format', /block/],
    [{ encoding: 'text' }, '1 256', 'corrupt', /value 2 .* "256"/],
    [{ encoding: 'gzip' }, gzipSync(new Uint8Array(2 ** 20)), 'corrupt', /more than/],
    [{ encoding: 'gzip', sizes: '1000 1000 1000' }, gzipSync('ab'), 'truncated', /too few/],
  ])('refuses %j', (fields, data, ...refusal) => expectRefusal(nrrd({ sizes: '2', ...fields }, data), ...refusal));
});
