// Files as real programs write them, where the plain reading of the format gives wrong texels.
import { deflateSync } from 'node:zlib';
import { createRuntime } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import { readLut, readTexture } from '../dist/index.js';
import { dds, ktx2, png, tiff } from './builders.js';
import { count, expectRefusal, fixture, join, read, seeded, words } from './helpers.js';

describe('TIFF', () => {
  const pixel = (tags, data) => tiff({ 256: 1, 257: 1, 277: data.length, data, ...tags });

  test('12 bits keep their values, with a notice', () => {
    expect(read(pixel({ 258: 12, 277: 1 }, [0xff, 0xf0]))).toMatchObject({
      values: [4095],
      maxValue: 4095,
      warnings: ['sample-range'],
    });
  });

  test('CMYK becomes RGB, and only a fifth sample is alpha', () => {
    expect(read(pixel({ 262: 5 }, [0, 255, 155, 51]))).toMatchObject({ values: [204, 0, 80, 255], sourceChannels: 3 });
    expect(read(pixel({ 262: 5, 338: 2 }, [0, 255, 155, 51, 9])).values).toEqual([204, 0, 80, 9]);
  });

  test('an unspecified fourth sample is not alpha, but can be asked for', () => {
    expect(read(fixture('rgbx.tif')).values.slice(0, 4)).toEqual([0, 5, 130, 255]);
    expect(read(pixel({ 262: 2, 338: 0 }, [1, 2, 3, 4]), { channel: 3 })).toMatchObject({ values: [4], warnings: [] });
  });

  test.each([
    ['premultiplied alpha', { 262: 2, 338: 1 }, 'colour-space'],
    ['a predictor without compression', { 262: 2, 317: 2 }, 'ignored-data'],
  ])('%s gets a notice', (_, tags, notice) => {
    expect(read(pixel(tags, [1, 2, 3, 4]))).toMatchObject({ values: [1, 2, 3, 4], warnings: [notice] });
  });
});

describe('PNG', () => {
  test('a surplus byte gets a notice', () => {
    expect(read(fixture('extra-idat.png'))).toMatchObject({ values: [1, 2, 3, 4], warnings: ['ignored-data'] });
  });

  test('a picture large enough for native zlib is held to the same rules', () => {
    const size = { width: 199, height: 100 };
    expect(read(png({ ...size, rows: [new Uint8Array(20_001)] })).warnings).toEqual(['ignored-data']);
    expectRefusal(png({ ...size, rows: [new Uint8Array(19_999)] }), 'truncated', /less than/);
    const data = deflateSync(new Uint8Array(20_000));
    data[data.length - 1] ^= 1;
    expectRefusal(png({ ...size, data }), 'corrupt', /data check/);
  });
});

describe('DDS', () => {
  test.each([
    ['d3dx-1010102-red.dds', 'unorm1010102', [0xc00003ff]],
    ['pitch-red.dds', 'uchar4', count(9).flatMap(() => [255, 0, 0, 255])],
    ['r32f.dds', 'float1', [1.5]],
  ])('reads %s', (name, format, values) => expect(read(fixture(name))).toMatchObject({ format, values }));

  const grey = [0x20000, 8, 255, 0, 0, 0];
  const pitched = (data) =>
    dds({ format: grey, size: [2, 2], levels: 2, data })
      .fill(join(words(0x100f)), 8, 12)
      .fill(4, 20, 21);

  test("the file's length tells whether rows follow the pitch", () => {
    const levels = [[1, 2, 3, 4], [5]];
    expect(read(pitched([1, 2, 0, 0, 3, 4, 0, 0, 5, 0, 0, 0]))).toMatchObject({ levels, warnings: [] });
    expect(read(pitched([1, 2, 3, 4, 5]))).toMatchObject({ levels, warnings: [] });
  });

  test.each([
    ['a level too many', { format: grey, size: [2, 1], levels: 3, data: count(4) }, [[0, 1], [2]]],
    ['a level too many in each layer', { dx10: [61, 3, 0, 2], size: [1, 1], levels: 2, data: count(4) }, [[0, 2]]],
    ['levels that were never made', { format: grey, size: [2, 2], levels: 2, data: count(4) }, [count(4)]],
    [
      'stray masks',
      { format: [0x20000, 8, 0xff000000, 0xff000000, 0xff000000, 0], size: [2, 1], data: [7, 8] },
      [[7, 8]],
    ],
  ])('reads a file with %s, with a notice', (_, fields, levels) => {
    expect(read(dds(fields))).toMatchObject({ levels, warnings: ['ignored-data'] });
  });
});

describe('KTX2', () => {
  const [BC1_RGB, BC1_RGBA, R8] = [131, 133, 9];

  test('BC1 without alpha fetches as BC1 does, but opaque', async () => {
    const random = seeded(1);
    const blocks = Uint8Array.from({ length: 8 * 64 }, () => random(256));
    const cuda = await createRuntime();
    const x = Float32Array.from(count(1024), (texel) => (texel % 32) + 0.5);
    const y = Float32Array.from(count(1024), (texel) => (texel >> 5) + 0.5);
    const [opaque, plain] = [BC1_RGB, BC1_RGBA].map((format) => {
      const host = readTexture(ktx2({ format, size: [32, 32], levels: [blocks] }));
      return cuda.sample(cuda.createTexture(host, { readMode: 'cudaReadModeNormalizedFloat' }), 'tex2D', { x, y });
    });
    expect(plain.some((value, index) => index % 4 === 3 && value === 0)).toBe(true);
    expect(opaque).toEqual(plain.map((value, index) => (index % 4 === 3 ? 1 : value)));
    expect(read(fixture('bc1-rgb-black.ktx2')).values).toEqual(count(16).flatMap(() => [0, 0, 0, 255]));
  });

  test('BC1 without alpha stays compressed if it uses no black', () => {
    expect(read(ktx2({ format: BC1_RGB, size: [4, 4], levels: [new Uint8Array(8)] })).format).toBe('bc1');
  });

  test("Zstandard's checksum is verified", () => {
    const stored = fixture('rgba8.zst');
    stored[stored.length - 1] ^= 1;
    expectRefusal(
      ktx2({ format: 37, size: [19, 11], scheme: 2, levels: [stored], sizes: [836] }),
      'corrupt',
      /checksum/,
    );
  });

  test('Zstandard matches reach back more than 96 MiB', () => {
    const [width, height] = [8192, 12800];
    const file = ktx2({
      format: R8,
      size: [width, height],
      scheme: 2,
      levels: [fixture('far.zst')],
      sizes: [width * height],
    });
    const [texels] = readTexture(file).levels;
    const head = texels.subarray(0, 4096);
    expect(new Set(head).size).toBe(256);
    for (const piece of count(8)) {
      const start = 96 * 2 ** 20 + 300_007 * (piece + 1);
      expect(join(texels.subarray(start, start + 500)).equals(head.subarray(511 * piece, 511 * piece + 500))).toBe(
        true,
      );
    }
  });
});

test('a .cube file for video levels says so, and keeps its values', () => {
  const notices = [];
  const [table] = readLut(fixture('video.cube'), { onWarning: ({ id }) => notices.push(id) });
  expect(table.videoRange).toEqual({ input: true, output: true });
  expect([...table.levels[0]]).toEqual([0, 0, 0, 1, 1, 1, 1, 1]);
  expect(notices).toEqual(['sample-range']);
});
