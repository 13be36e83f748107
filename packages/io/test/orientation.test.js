import { expect, test } from 'vitest';
import { hdr, png, tiff } from './builders.js';
import { fixture, read } from './helpers.js';

// The stored picture is  1 2 3
//                        4 5 6
test.each([
  [2, 3, [3, 2, 1, 6, 5, 4]],
  [3, 3, [6, 5, 4, 3, 2, 1]],
  [4, 3, [4, 5, 6, 1, 2, 3]],
  [5, 2, [1, 4, 2, 5, 3, 6]],
  [6, 2, [4, 1, 5, 2, 6, 3]],
  [7, 2, [6, 3, 5, 2, 4, 1]],
  [8, 2, [3, 6, 2, 5, 1, 4]],
])('orientation %i of a TIFF or a PNG gets a notice, or is applied', (tag, width, values) => {
  const stored = [1, 2, 3, 4, 5, 6];
  const tagged = tiff({ 256: 3, 257: 2, 274: tag, data: stored });
  for (const file of [
    tagged,
    png({ width: 3, height: 2, chunks: { eXIf: tagged }, rows: [[0, 1, 2, 3, 0, 4, 5, 6]] }),
  ]) {
    expect(read(file)).toMatchObject({ size: [3, 2, 0], values: stored, warnings: ['orientation'] });
    expect(read(file, { upright: true })).toMatchObject({ size: [width, 6 / width, 0], values, warnings: [] });
  }
});

test('a portrait photograph stands upright', () => {
  const file = fixture('exif-portrait.jpg');
  expect(read(file)).toMatchObject({ size: [16, 8, 0], warnings: ['orientation'] });
  expect(read(file, { upright: true })).toMatchObject({ size: [8, 16, 0], sourceChannels: 3, warnings: [] });
});

test('EXIF data that cannot be read turns nothing', () => {
  const file = png({ width: 1, height: 1, chunks: { eXIf: 'II*\0\xff\xff' }, rows: [[0, 7]] });
  expect(read(file)).toMatchObject({ values: [7], warnings: [] });
});

test('a bottom-up KTX2 gets a notice, or is flipped', () => {
  const { values, warnings } = read(fixture('bottom-up.ktx2'));
  expect(warnings).toEqual(['orientation']);
  expect(read(fixture('bottom-up.ktx2'), { upright: true }).values).toEqual([
    ...values.slice(4),
    ...values.slice(0, 4),
  ]);
});

test.each([
  ['+Y 2 +X 2', [3, 4, 1, 2]],
  ['-Y 2 -X 2', [2, 1, 4, 3]],
  ['+X 2 +Y 2', [2, 4, 1, 3]],
])('Radiance scanlines that run %s stand upright', (resolution, reds) => {
  const file = hdr(
    resolution,
    [1, 2, 3, 4].flatMap((red) => [red, 0, 0, 136]),
  );
  expect(read(file, { upright: true }).values).toEqual(reds.flatMap((red) => [red, 0, 0, 1]));
});
