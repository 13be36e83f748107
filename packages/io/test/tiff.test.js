import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tiff } from './builders.js';
import { count, expectRefusal, fixture, join, pattern, read, words } from './helpers.js';

const rgb8 = pattern(Uint8Array, { channels: 3, opaque: 255 });

test.each([
  ['rgb8-packbits-planar', 'uchar4', rgb8],
  ['rgb8-lzw-tiled', 'uchar4', rgb8],
  ['rgb8-zstd', 'uchar4', rgb8],
  ['grey16-deflate-big-endian', 'ushort1', pattern(Uint16Array)],
  ['grey16-bigtiff-low-bit-first', 'ushort1', pattern(Uint16Array)],
  ['float-predictor', 'float1', pattern(Float32Array)],
  ['rgba16-planar', 'ushort4', pattern(Uint16Array, { channels: 4 })],
  ['bilevel', 'uchar1', pattern(Uint8Array).map((value) => 255 * (value % 2))],
  ['palette', 'uchar4', pattern(Uint8Array).flatMap((index) => [index, 255 - index, index >> 1, 255])],
])('reads %s', (name, format, values) => {
  expect(read(fixture(`${name}.tif`))).toMatchObject({ format, size: [19, 11, 0], values, warnings: [] });
});

test('LZW follows its codes through every width and a full table', () => {
  expect(read(fixture('noise-lzw.tif')).values).toEqual(count(128 * 64).map((index) => (index ** 2 % 8191) % 251));
});

test('a stack is a volume, or layers on request', () => {
  const values = pattern(Int16Array, { depth: 5 });
  expect(read(fixture('int16-stack.tif'))).toMatchObject({ format: 'short1', size: [19, 11, 5], flags: 0, values });
  expect(read(fixture('int16-stack.tif'), { layout: 'layered' })).toMatchObject({ size: [19, 11, 5], flags: 1 });
});

const page = { 256: 2, 257: 1, data: [1, 2] };
const small = { 256: 1, 257: 1, data: [9] };

test('a thumbnail is skipped, and unlike pages get a notice', () => {
  expect(read(tiff({ ...small, 254: 1 }, page))).toMatchObject({ values: [1, 2], warnings: [] });
  expect(read(tiff(page, small))).toMatchObject({ values: [1, 2], warnings: ['ignored-data'] });
});

test('values stay as stored: 12 bits, and white as zero', () => {
  expect(read(tiff({ ...page, 258: 12, data: [0x12, 0x34, 0x56] })).values).toEqual([0x123, 0x456]);
  expect(read(tiff({ ...page, 262: 0 }))).toMatchObject({ values: [1, 2], warnings: ['colour-space'] });
});

test.each([
  ['a loop of directories', join(tiff(page).subarray(0, -4), words(10)), 'corrupt', /loop/],
  ['a short strip', tiff({ ...page, 257: 2 }), 'truncated', /too few/],
  ['a size that LZW cannot reach', tiff({ ...page, 256: 20000, 257: 20000, 259: 5 }), 'truncated', /too few/],
  ['a size over the limit', tiff({ ...page, 256: 2 ** 30, 257: 2 ** 30 }), 'too-large', /limit/],
  [
    'a decompression bomb',
    tiff({ ...page, 259: 8, data: deflateSync(new Uint8Array(2 ** 20)) }),
    'corrupt',
    /more than/,
  ],
  ['fax compression', tiff({ ...page, 259: 4 }), 'unsupported', /CCITT Group 4/],
  ['five channels', tiff({ ...page, 277: 5 }), 'no-cuda-format', /5 channels/],
  ['complex samples', tiff({ ...page, 339: 6 }), 'no-cuda-format', /complex/],
])('refuses %s', (_, ...refusal) => expectRefusal(...refusal));
