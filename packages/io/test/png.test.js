import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { png } from './builders.js';
import { count, expectRefusal, read, seeded } from './helpers.js';

const ADAM7 = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
const SAMPLES = { 0: 1, 2: 3, 4: 2, 6: 4 };

function pack(values, depth) {
  const bits = values.map((value) => value.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
}

function guess(filter, left, above, corner) {
  const [nearest] = [left, above, corner].toSorted(
    (a, b) => Math.abs(left + above - corner - a) - Math.abs(left + above - corner - b),
  );
  return [0, left, above, (left + above) >> 1, nearest][filter];
}

/** The scanlines of one pass, which take the five filters in turn. */
function scanlines(pixelRows, depth, step) {
  const rows = pixelRows.filter((row) => row.length).map((row) => pack(row.flat(), depth));
  return rows.map((row, y) => {
    const [filter, above] = [(y + 4) % 5, rows[y - 1] ?? []];
    return [
      filter,
      ...row.map((byte, i) => byte - guess(filter, row[i - step] ?? 0, above[i] ?? 0, above[i - step] ?? 0)),
    ];
  });
}

const kinds = [
  [0, 1],
  [0, 2],
  [0, 4],
  ...[0, 2, 4, 6].flatMap((colour) => [
    [colour, 8],
    [colour, 16],
  ]),
];

test.each(kinds)('colour type %i of depth %i reads under every filter, interlaced or not', (colour, depth) => {
  const random = seeded(depth);
  const max = 2 ** Math.max(depth, 8) - 1;
  for (const [width, height] of [
    [1, 1],
    [3, 2],
    [13, 11],
  ]) {
    const image = count(height).map(() => count(width).map(() => count(SAMPLES[colour]).map(() => random(2 ** depth))));
    const expected = image
      .flat()
      .flatMap((pixel) => [...pixel.map((value) => (value * max) / (2 ** depth - 1)), ...(colour === 2 ? [max] : [])]);
    const passes = [...'1234567'].map((pass) =>
      image.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass)),
    );
    for (const interlace of [0, 1]) {
      const rows = (interlace ? passes : [image]).flatMap((pass) =>
        scanlines(pass, depth, Math.ceil((SAMPLES[colour] * depth) / 8)),
      );
      expect(read(png({ width, height, depth, colour, interlace, rows, pieces: 7 }))).toMatchObject({
        size: [width, height, 0],
        sourceChannels: SAMPLES[colour],
        values: expected,
      });
    }
  }
});

const indexed = { width: 2, height: 1, depth: 2, colour: 3, rows: [[0, 0b0100_0000]] };

test('a palette expands, with alpha only where tRNS gives it', () => {
  const PLTE = [1, 2, 3, 4, 5, 6];
  expect(read(png({ ...indexed, chunks: { PLTE } }))).toMatchObject({
    sourceChannels: 3,
    values: [4, 5, 6, 255, 1, 2, 3, 255],
  });
  expect(read(png({ ...indexed, chunks: { PLTE, tRNS: [9] } }))).toMatchObject({
    sourceChannels: 4,
    values: [4, 5, 6, 255, 1, 2, 3, 9],
  });
});

test('a colour key becomes alpha', () => {
  const grey = png({ width: 2, height: 1, depth: 4, chunks: { tRNS: [0, 2] }, rows: [[0, 0x12]] });
  expect(read(grey)).toMatchObject({ format: 'uchar2', values: [17, 255, 34, 0] });
  const rgb = png({
    width: 2,
    height: 1,
    colour: 2,
    chunks: { tRNS: [0, 1, 0, 2, 0, 3] },
    rows: [[0, 1, 2, 3, 1, 2, 4]],
  });
  expect(read(rgb).values).toEqual([1, 2, 3, 0, 1, 2, 4, 255]);
});

test('an sRGB chunk is reported and changes no value', () => {
  expect(read(png({ width: 1, height: 1, chunks: { sRGB: [0] }, rows: [[0, 99]] }))).toMatchObject({
    sRGB: true,
    values: [99],
  });
});

const pixel = { width: 1, height: 1, rows: [[0, 7]] };
const flipLast = (bytes, fromEnd) => bytes.map((byte, index) => (index === bytes.length - fromEnd ? ~byte : byte));

test.each([
  ['a cut file', png(pixel).subarray(0, -14), 'truncated', /IDAT/],
  ['a bad CRC', flipLast(png(pixel), 13), 'corrupt', /CRC/],
  ['a bad zlib checksum', png({ ...pixel, data: flipLast(deflateSync(Buffer.of(0, 7)), 1) }), 'corrupt', /data check/],
  ['too few rows', png({ ...pixel, height: 2 }), 'truncated', /less than/],
  ['a decompression bomb', png({ ...pixel, rows: [new Uint8Array(2 ** 22)] }), 'corrupt', /more than/],
  ['a size that its data cannot hold', png({ ...pixel, width: 30000, height: 30000 }), 'truncated', /too few/],
  ['a size over the limit', png({ ...pixel, width: 2 ** 20, height: 2 ** 20 }), 'too-large', /1048576×1048576/],
  ['an unknown filter', png({ ...pixel, rows: [[5, 7]] }), 'corrupt', /filter type 5/],
  ['an impossible depth', png({ ...pixel, colour: 2, depth: 4 }), 'corrupt', /bit depth 4/],
  ['an index past its palette', png({ ...indexed, chunks: { PLTE: [1, 2, 3] } }), 'corrupt', /palette has only 1/],
])('refuses %s', (_, ...refusal) => expectRefusal(...refusal));
