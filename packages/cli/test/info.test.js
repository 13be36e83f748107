import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeWithSamples, fail, npy, run, runJson, SAMPLES, scratch, succeed } from './support/run.js';

const file = scratch();

test('gives the format, the shape and the fetch', async () => {
  const image = file('image.npy', npy(new Uint8Array(18), [2, 3, 3]));
  expect(await succeed('info', image)).toMatch(/shape +2D, 3x2\n.*uchar4 \(3 channels in the file\)/);
  expect(await runJson('info', image)).toMatchObject({
    format: 'npy',
    texel: 'uchar4',
    extent: { width: 3, height: 2 },
    bytes: 24,
    fetch: 'tex2D',
  });
});

test('a raw file needs its shape and type', async () => {
  const raw = file('cubes.raw', new Float32Array(48));
  expect(await fail(1, 'info', raw)).toContain('cubes.raw');
  expect(await runJson('info', raw, '--shape', '2x2x12', '--type', 'float', '--layout', 'cubemap')).toMatchObject({
    layers: 2,
    fetch: 'texCubemapLayered',
  });
});

test('--max-mib limits what a file may claim', async () => {
  expect(
    await fail(1, 'info', file('big.npy', npy(new Uint8Array(1100 * 1000), [1100, 1000])), '--max-mib', 1),
  ).toContain('big.npy');
});

test('a detached header may name only a file in its own folder', async () => {
  const header = (name) =>
    file('scan.nhdr', `NRRD0004\ntype: uint8\ndimension: 1\nsizes: 3\nencoding: raw\ndata file: ${name}\n`);
  const data = file('scan.raw', Uint8Array.of(1, 2, 3));
  expect(await runJson('info', header('scan.raw'))).toMatchObject({ exit: 0, bytes: 3 });
  for (const name of [data, '../scan.raw']) expect(await fail(1, 'info', header(name))).toContain('outside its folder');
});

describeWithSamples('every sample file', () => {
  test('is described, warped and explained, or refused for a stated reason', async () => {
    const names = readdirSync(SAMPLES, { recursive: true }).filter((name) => /\.(?!json|md|raw|bin)\w+$/.test(name));
    for (const name of names) {
      const { exit, error, shape, fetch } = await runJson('info', SAMPLES + name);
      if (exit !== 0) {
        expect([name, error.id]).toEqual([expect.stringContaining('UASTC'), 'no-cuda-format']);
        continue;
      }
      const coordinates = Array({ '1D': 1, '2D': 2 }[shape] ?? 3).fill(0.5);
      const explained = await run(
        'explain',
        SAMPLES + name,
        coordinates,
        fetch.includes('Layered') ? ['--layer', 0] : [],
      );
      const warped = await run('warp', SAMPLES + name, '--rotate', 30, '--size', '16x16', '-o', file('out.png'));
      expect([explained.status, warped.status], `${name}: ${explained.stderr}${warped.stderr}`).toEqual([0, 0]);
    }
  });
});
