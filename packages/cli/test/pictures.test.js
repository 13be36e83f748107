import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { channelDescOf, createRuntime } from '@subtexel/core';
import { readTexture, writeTexture } from '@subtexel/io';
import { describe, expect, test } from 'vitest';
import { fail, npy, readNpy, readPicture, runJson, scratch, succeed } from './support/run.js';

const file = scratch();
const fixture = (name) => fileURLToPath(new URL(`../../io/test/fixtures/${name}`, import.meta.url));

function png(name, width, channels, values) {
  const extent = { width, height: values.length / width / channels, depth: 0 };
  return file(
    name,
    writeTexture({ desc: channelDescOf(`uchar${channels}`), extent, levels: [Uint8Array.from(values)] }, 'png'),
  );
}

/** Runs a command that writes a PNG, and reads that. */
async function picture(...words) {
  await succeed(...words, '-o', file('out.png'));
  return readPicture(file('out.png'));
}

async function numbers(...words) {
  await succeed(...words, '-o', file('out.npy'));
  return readNpy(file('out.npy')).values;
}

const identity = file('identity.cube', 'LUT_1D_SIZE 2\n0 0 0\n1 1 1\n');
const stripes = png(
  'stripes.png',
  60,
  1,
  Array.from({ length: 60 * 6 }, (_, i) => (i % 2) * 254),
);
const fringe = png('fringe.png', 2, 4, [255, 255, 255, 255, 0, 0, 0, 0]);
const ramp = file(
  'ramp.npy',
  npy(
    Float32Array.from({ length: 64 }, (_, i) => i),
    [8, 8],
  ),
);

test.each([1, 2, 4])('--srgb gives %i channels back as they were, alpha included', async (channels) => {
  const values = Array(4).fill(64);
  const source = png('grey.png', 1, channels, values);
  for (const flags of [[], ['--premultiply'], ['--premultiply', '--bits', 16]]) {
    const result = await picture('warp', source, '--srgb', flags);
    expect(result.values.map((value) => Math.round(value / (result.bits === 16 ? 257 : 1)))).toEqual(values);
  }
});

describe('a file', () => {
  const commands = [['warp'], ['lut', identity], ['resize', '--scale', 1]];

  test.each(commands)('that EXIF turns stands upright after %s', async (name, ...rest) => {
    expect((await picture(name, fixture('exif-portrait.jpg'), rest)).size).toEqual([8, 16]);
    expect((await picture(name, fixture('exif-portrait.jpg'), rest, '--orientation', 'stored')).size).toEqual([16, 8]);
  });

  test.each(commands)('of 12 bits is as bright after %s', async (name, ...rest) => {
    const source = file('12.pgm', 'P2 2 1 4095 4095 819\n');
    const { values, channels } = await picture(name, source, rest, '--bits', 8);
    expect([values[0], values[channels === 1 ? 1 : 4]]).toEqual([255, 51]);
  });

  test('gives the channel and the frame that are asked for', async () => {
    const slice = await numbers(
      'warp',
      fixture('imagej-hyperstack.tif'),
      '--channel',
      1,
      '--slice',
      0,
      '--read',
      'element',
    );
    expect(new Set(slice)).toEqual(new Set([9000]));
    expect(await fail(1, 'info', ramp, '--frame', 1)).toContain('--frame');
  });

  test('shows its spacing in info', async () => {
    const header = 'NRRD0004\ntype: uchar\ndimension: 3\nsizes: 1 1 2\nspacings: 0.5 0.5 2.5\nencoding: ascii\n\n1 2\n';
    expect(await succeed('info', file('ct.nrrd', header))).toMatch(/spacing +0.5 x 0.5 x 2.5/);
    expect((await runJson('info', file('ct.nrrd'))).spacing).toMatchObject({ z: 2.5 });
  });
});

test('KTX2 keeps bytes as bytes and floats as floats, with every mip level', async () => {
  const levelsOf = async (...words) => {
    await succeed('warp', words, '--mips', '-o', file('out.ktx2'));
    return readTexture(readFileSync(file('out.ktx2'))).levels;
  };
  const pair = png('pair.png', 2, 1, [0, 254]);
  expect(await levelsOf(pair)).toEqual([Uint8Array.of(0, 254), Uint8Array.of(127)]);
  expect((await levelsOf(pair, '--srgb'))[1]).toEqual(Uint8Array.of(187));
  expect((await levelsOf(ramp))[3]).toEqual(Float32Array.of(31.5));
  expect(await fail(2, 'warp', ramp, '--mips', '-o', file('out.png'))).toContain('.ktx2');
});

describe('warp', () => {
  test('names --antialias when it shrinks by more than half, which then averages', async () => {
    const warningsAt = async (...flags) => (await runJson('warp', stripes, flags, '-o', file('out.png'))).warnings;
    expect(await warningsAt('--scale', 0.4)).toMatchObject([
      { id: 'aliasing', help: expect.stringContaining('--antialias') },
    ]);
    expect(await warningsAt('--scale', 0.5, '--rotate', 30)).toEqual([]);
    expect(await warningsAt('--scale', 0.4, '--antialias')).toEqual([]);
    expect(
      (await picture('warp', stripes, '--matrix', '6,0,0.5,0,1,0', '--size', '3x1', '--antialias')).values,
    ).toEqual([127, 127, 127]);
  });

  test('--premultiply keeps white beside transparent black white', async () => {
    expect(
      (await picture('warp', fringe, '--matrix', '1,0,0.5,0,1,0', '--size', '1x1', '--premultiply')).values,
    ).toEqual([255, 255, 255, 128]);
  });

  test('--filter cubic has the weights of Catmull-Rom', async () => {
    const spike = file('spike.npy', npy(Float32Array.of(0, 0, 16, 0, 0), [1, 5]));
    expect(await numbers('warp', spike, '--matrix', '1,0,0.5,0,1,0', '--filter', 'cubic')).toEqual([-1, 9, 9, -1, 0]);
  });

  test('takes a perspective matrix, with the bits of single fetches', async () => {
    const cuda = await createRuntime();
    const texture = cuda.createTexture(readTexture(readFileSync(ramp)), {
      filterMode: 'cudaFilterModeLinear',
      addressMode: Array(2).fill('cudaAddressModeClamp'),
    });
    const expected = Array.from({ length: 64 }, (_, i) => {
      const [u, v] = [(i % 8) + 0.5, (i >> 3) + 0.5];
      return cuda.tex2D(texture, u / (1 + v / 16), v / (1 + v / 16));
    });
    expect(await numbers('warp', ramp, '--matrix', '1,0,0,0,1,0,0,0.0625,1')).toEqual(expected);
    expect(await numbers('warp', ramp, '--matrix', '-1,0,0,0,-1,0,0,-0.0625,-1')).toEqual(expected);
    expect(await numbers('warp', ramp, '--matrix', '0.125,0,0,0,0.125,0,0,0.0625,1', '--normalized')).toEqual(expected);
  });

  test('shows no mirror image beyond the horizon', async () => {
    const values = await numbers('warp', ramp, '--matrix', '1,0,0,0,1,0,0,-0.25,1', '--address', 'wrap');
    expect([values[1] > 0, new Set(values.slice(32))]).toEqual([true, new Set([0])]);
  });

  test('--fit holds the whole result', async () => {
    expect((await picture('warp', stripes, '--rotate', 90, '--scale', 2, '--fit')).size).toEqual([12, 120]);
    expect(await numbers('warp', ramp, '--matrix', '1,0,100,0,1,-7', '--fit')).toEqual(readNpy(ramp).values);
  });

  test('--window maps stored values to black and white, whatever the read mode', async () => {
    const ct = file('ct.npy', npy(Int16Array.of(-1000, -160, -80, 240, 3000), [1, 5]));
    for (const flags of [[], ['--read', 'element'], ['--filter', 'cubic']]) {
      expect(await picture('warp', ct, '--window', '-160,240', flags)).toMatchObject({
        bits: 8,
        values: [0, 0, 51, 255, 255],
      });
    }
  });
});

describe('resize', () => {
  test('averages, and keeps the aspect ratio', async () => {
    expect(await picture('resize', stripes, '--width', 10)).toMatchObject({
      size: [10, 1],
      values: Array(10).fill(127),
    });
    expect((await picture('resize', stripes, '--scale', 0.5)).size).toEqual([30, 3]);
    expect(await numbers('resize', ramp, '--size', '1x1')).toEqual([31.5]);
  });

  test('weights by alpha unless told not to', async () => {
    expect((await picture('resize', fringe, '--width', 1)).values).toEqual([255, 255, 255, 128]);
    expect((await picture('resize', fringe, '--width', 1, '--no-premultiply')).values).toEqual([128, 128, 128, 128]);
  });
});

test('lut --interpolation tetrahedral blends along the grey diagonal', async () => {
  const corner = file('corner.cube', `LUT_3D_SIZE 2\n${'0 0 0\n'.repeat(7)}1 1 1\n`);
  const grey = file('half.npy', npy(Float32Array.of(0.5), [1, 1]));
  expect(await numbers('lut', grey, corner, '--interpolation', 'tetrahedral')).toEqual([0.5, 0.5, 0.5]);
  expect(await numbers('lut', grey, corner, '--interpolation', 'trilinear')).toEqual([0.125, 0.125, 0.125]);
});

test.each([
  [2, ['resize'], 'needs a size'],
  [2, ['resize', '--width', 3, '--scale', 2], 'given twice'],
  [2, ['resize', '--width', 0], 'a whole number from 1'],
  [1, ['resize', '--width', 99999], 'too large'],
  [1, ['warp', '--matrix', '1,2,0,2,4,0', '--antialias'], 'singular'],
  [1, ['warp', '--matrix', '1,2,0,2,4,0,0,0,1'], 'singular'],
  [1, ['warp', '--matrix', '1,0,0,0,1,0,0.5,0,1', '--fit'], 'goes to infinity'],
  [1, ['warp', '--antialias', '--precision', 'float64'], 'cannot go with --precision'],
  [2, ['warp', '--fit', '--size', '3x3'], 'both set the size'],
  [2, ['warp', '--window', '5,5'], 'two different numbers'],
])("status %i for %j, in the user's words", async (status, [name, ...flags], words) => {
  const complaint = await fail(status, name, ramp, flags, '-o', file('out.png'));
  expect(complaint).toContain(words);
  expect(complaint).not.toMatch(/cuda/i);
});
