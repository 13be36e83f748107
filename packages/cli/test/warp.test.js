import { readFileSync } from 'node:fs';
import { channelDescOf, createRuntime } from '@subtexel/core';
import { readTexture, writeTexture } from '@subtexel/io';
import { describe, expect, test } from 'vitest';
import { main } from '../dist/index.js';
import {
  describeWithSamples,
  fail,
  npy,
  readNpy,
  readPicture,
  recorder,
  run,
  runJson,
  SAMPLES,
  scratch,
  succeed,
} from './support/run.js';

const file = scratch();
const counting = (shape) =>
  npy(
    Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, i) => i),
    shape,
  );
const grid = file('grid.npy', counting([2, 3]));
const volume = file('volume.npy', counting([3, 2, 5]));
const range = (from, count) => Array.from({ length: count }, (_, i) => from + i);

async function warp(input, ...flags) {
  await succeed('warp', input, '-o', file('out.npy'), flags);
  return readNpy(file('out.npy'));
}

function png(format, width, texels, sourceChannels) {
  const desc = channelDescOf(format);
  const height = texels.length / width / Number(format.at(-1));
  return file(
    'in.png',
    writeTexture({ desc, extent: { width, height, depth: 0 }, levels: [texels], sourceChannels }, 'png'),
  );
}

async function warpToPng(input, ...flags) {
  await succeed('warp', input, '-o', file('out.png'), flags);
  return readPicture(file('out.png'));
}

describe('the geometry', () => {
  test('turns anticlockwise: the right column becomes the top row', async () => {
    expect(await warp(grid, '--rotate', 90, '--size', '2x3')).toEqual({
      type: 'float32',
      shape: [3, 2],
      values: [2, 5, 1, 4, 0, 3],
    });
    expect((await warp(grid, '--rotate', -90, '--size', '2x3')).values).toEqual([3, 0, 4, 1, 5, 2]);
  });

  test('grows about the centre', async () => {
    expect((await warp(grid, '--scale', 2, '--size', '3x1')).values).toEqual([2, 2.5, 3]);
  });

  test('takes a matrix from output centres to the source, with commas or as words', async () => {
    const shifted = [1, 2, 2, 4, 5, 5];
    expect((await warp(grid, '--matrix', '1,0,1,0,1,0')).values).toEqual(shifted);
    await succeed('warp', '--matrix', -1, 0, 3, 0, 1, 0, grid, '-o', file('out.npy'));
    expect(readNpy(file('out.npy')).values).toEqual([2, 1, 0, 5, 4, 3]);
    expect((await warp(grid, '--normalized', '--matrix', [1 / 3, 0, 1 / 3, 0, 0.5, 0].join())).values).toEqual(shifted);
  });

  test.each([
    [
      ['--address', 'clamp'],
      [0, 0, 0, 1, 2, 2, 2],
    ],
    [
      ['--address', 'wrap'],
      [1, 2, 0, 1, 2, 0, 1],
    ],
    [
      ['--address', 'mirror'],
      [1, 0, 0, 1, 2, 2, 1],
    ],
    [
      ['--border', '9'],
      [9, 9, 0, 1, 2, 9, 9],
    ],
  ])('%j fills what lies outside', async (flags, firstRow) => {
    expect((await warp(grid, '--size', '7x2', flags.join('='))).values.slice(0, 7)).toEqual(firstRow);
  });

  test("gives sampleGrid's bits in every precision", async () => {
    const cuda = await createRuntime();
    const addressMode = Array(2).fill('cudaAddressModeClamp');
    const texture = cuda.createTexture(readTexture(readFileSync(grid)), {
      filterMode: 'cudaFilterModeLinear',
      addressMode,
    });
    const matrix = [0.31, 0.07, 0.1, -0.05, 0.23, 0.4];
    for (const precision of ['hardware', 'float32', 'float64']) {
      const expected = cuda.sampleGrid(texture, 'tex2D', { width: 9, height: 7, matrix }, { precision });
      expect((await warp(grid, '--matrix', matrix.join(), '--size', '9x7', '--precision', precision)).values).toEqual([
        ...expected,
      ]);
    }
  });
});

describe('every shape', () => {
  test('a line becomes one row', async () => {
    expect((await warp(file('line.npy', counting([4])), '--rotate', 180)).values).toEqual([3, 2, 1, 0]);
  });

  test('a volume is sliced through its centre, at a slice or along a plane', async () => {
    expect((await warp(volume)).values).toEqual(range(10, 10));
    expect((await warp(volume, '--slice', 2)).values).toEqual(range(20, 10));
    const alongZ = await warp(volume, '--matrix', '1,0,0, 0,0,0.5, 0,1,0', '--size', '2x3');
    expect(alongZ.values).toEqual([0, 1, 10, 11, 20, 21]);
  });

  test('a volume is resampled whole', async () => {
    expect(await warp(volume, '--size', '5x2x3')).toMatchObject({ shape: [3, 2, 5], values: range(0, 30) });
    expect((await warp(volume, '--matrix', '1,0,0,0, 0,1,0,0, 0,0,-1,3')).values.slice(0, 10)).toEqual(range(20, 10));
  });

  test('a layer is chosen', async () => {
    expect((await warp(volume, '--layout', 'layered', '--layer', 2)).values).toEqual(range(20, 10));
    expect(await fail(1, 'warp', volume, '--layout', 'layered', '--layer', 3, '-o', file('out.npy'))).toContain(
      'has 3 layers',
    );
  });

  test.each(['+x', '-x', '+y', '-y', '+z', '-z'].map((face, index) => [face, index]))(
    'face %s of a cubemap comes out as stored',
    async (face, index) => {
      const cubes = file('cubes.npy', counting([12, 5, 5]));
      const { values } = await warp(cubes, '--layout', 'cubemap', '--layer', 1, '--face', face, '--filter', 'point');
      expect(values).toEqual(range(25 * (6 + index), 25));
    },
  );
});

describe('pictures', () => {
  test('keep their samples, channels and depth', async () => {
    const rgb = Uint8Array.of(1, 2, 3, 255, 250, 128, 0, 255);
    expect(await warpToPng(png('uchar4', 2, rgb, 3))).toEqual({ size: [2, 1], channels: 3, bits: 8, values: [...rgb] });
    expect(await warp(file('in.png'), '--read', 'element')).toEqual({
      type: 'uint32',
      shape: [1, 2, 3],
      values: [1, 2, 3, 250, 128, 0],
    });
    const deep = Uint16Array.of(1, 30001, 65535);
    for (const read of ['normalized', 'element']) {
      expect(await warpToPng(png('ushort1', 3, deep), '--read', read)).toMatchObject({ bits: 16, values: [...deep] });
    }
    expect(await warpToPng(file('in.png'), '--bits', 8)).toMatchObject({ bits: 8, values: [0, 117, 255] });
  });

  test('with --srgb are blended in linear light and encoded again', async () => {
    const input = png('uchar1', 3, Uint8Array.of(0, 255, 90));
    expect((await warpToPng(input, '--matrix', '1,0,0.5,0,1,0')).values[0]).toBe(128);
    expect((await warpToPng(input, '--matrix', '1,0,0.5,0,1,0', '--srgb')).values[0]).toBe(188);
    expect((await warpToPng(input, '--srgb')).values).toEqual([0, 255, 90]);
  });

  test('say when values had to be clipped', async () => {
    expect((await run('warp', grid, '-o', file('out.png'))).stderr).toContain('4 values lay outside 0…1');
    expect(readPicture(file('out.png')).values).toEqual([0, 255, 255, 255, 255, 255]);
  });

  test('as PFM and raw keep the floats', async () => {
    await succeed('warp', grid, '-o', file('out.pfm'));
    expect(readPicture(file('out.pfm')).values).toEqual(range(0, 6));
    await succeed('warp', grid, '-o', file('out.raw'));
    expect(readFileSync(file('out.raw'))).toEqual(Buffer.from(Float32Array.from(range(0, 6)).buffer));
  });
});

test.each([
  [2, ['--rotate', 10, '--matrix', '1,0,0,0,1,0'], 'both place the picture'],
  [2, ['--scale', 0], 'a number above 0'],
  [2, ['--matrix', '1,2,3'], '6 or 9 or 12 finite numbers'],
  [2, ['--size', '0x5'], 'WxH'],
  [2, ['--size', '99999x99999'], 'too large'],
  [1, ['--slice', 1], '--slice needs a volume'],
  [1, ['--level', 1], 'has 1 level'],
  [1, ['--read', 'normalized'], 'cudaErrorInvalidNormSetting'],
])('status %i for %j', async (status, flags, message) => {
  expect(await fail(status, 'warp', grid, '-o', file('out.npy'), flags)).toContain(message);
});

test('a large warp shows progress, and has the same bits on any number of threads', async () => {
  const input = png('uchar1', 3, Uint8Array.of(0, 255, 90, 7, 200, 31));
  const outputs = [];
  for (const threads of ['1', '3']) {
    const stderr = recorder({ isTTY: true });
    const flags = ['--size', '2048x1024', '--rotate', '20', '--scale', '600', '--threads', threads];
    expect(await main(['warp', input, ...flags, '-o', file('large.pgm')], { stdout: recorder(), stderr })).toBe(0);
    expect(stderr.text).toContain('100%');
    outputs.push(readFileSync(file('large.pgm')));
  }
  expect(outputs[0].equals(outputs[1])).toBe(true);
  expect(new Set(outputs[0].subarray(1 << 20, 9 << 17)).size).toBeGreaterThan(100);
});

test('the demo writes a colourful picture and says where', async () => {
  expect(await runJson('demo', '-o', file('demo.png'))).toMatchObject({
    exit: 0,
    output: file('demo.png'),
    warnings: [],
  });
  const { size, values } = readPicture(file('demo.png'));
  expect(size).toEqual([1280, 720]);
  expect(new Set(values.slice(0, 40000)).size).toBeGreaterThan(200);
});

describeWithSamples('texture files', () => {
  test('a mip level comes out as stored', async () => {
    const path = `${SAMPLES}ktx-parse/rgb-mipmap-reference-u.ktx2`;
    const { extent, levels } = readTexture(readFileSync(path));
    const size = `${extent.width / 4}x${extent.height / 4}`;
    expect((await warpToPng(path, '--level', 2, '--scale', 0.25, '--size', size)).values).toEqual([...levels[2]]);
  });

  test('BC7 decodes to what a software decoder gives', async () => {
    const { values } = await warpToPng(`${SAMPLES}image-dds/DX10_BC7_UNORM.dds`, '--filter', 'point');
    expect(values).toEqual(readPicture(`${SAMPLES}image-dds/DX10_BC7_UNORM.png`).values);
    await succeed('diff', `${SAMPLES}image-dds/DX10_BC7_UNORM.dds`, file('out.png'));
  });
});
