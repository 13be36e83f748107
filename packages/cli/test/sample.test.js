import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { FETCHES } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import { main } from '../dist/index.js';
import { fail, npy, readNpy, recorder, rowsOf, run, runJson, scratch, succeed } from './support/run.js';

const file = scratch();
const floats = file('floats.npy', npy(Float32Array.of(10, 20, 30, 40, 50, 60), [2, 3]));
const bytes = file('bytes.npy', npy(Uint8Array.of(0, 255, 51, 102), [2, 2]));
const ints = file('ints.npy', npy(Int32Array.of(-100, 100, 0, 0), [2, 2]));
const sample = async (input, table, ...flags) =>
  rowsOf(await succeed('sample', input, '--coords', file('points.csv', table), flags));

describe('the defaults suit the file', () => {
  test('floats are filtered and clamped, and only rows are printed', async () => {
    expect(await run('sample', floats, '--coords', file('points.csv', '1,0.5\n-9,9\n'))).toEqual({
      status: 0,
      stdout: '15\n40\n',
      stderr: '',
    });
  });

  test('bytes are read as 0…1, or on request as they are', async () => {
    expect(await sample(bytes, '0.5,1.5')).toEqual([[Math.fround(0.2)]]);
    expect(await sample(bytes, '1.1,1.5', '--read', 'element')).toEqual([[102]]);
  });

  test('32-bit integers are filtered only beyond the hardware', async () => {
    expect(await sample(ints, '1.25,0.5')).toEqual([[100]]);
    expect(await sample(ints, '1.25,0.5', '--filter', 'linear', '--precision', 'float64')).toEqual([[50]]);
    expect(await fail(1, 'sample', ints, '--coords', file('points.csv'), '--filter', 'linear')).toMatch(
      /cudaErrorInvalidFilterSetting.*\n.*help/,
    );
  });

  test("wrap without --normalized gives the GPU's result and a warning", async () => {
    const flags = ['sample', floats, '--coords', file('points.csv', '3.5,0.5'), '--address', 'wrap'];
    expect(await run(flags)).toMatchObject({ stdout: '30\n', stderr: expect.stringMatching(/^warning: .*normal/is) });
    expect(await sample(floats, '1.5,0.25', '--address', 'wrap', '--normalized')).toEqual([[20]]);
  });
});

describe('the fetch', () => {
  const stack = file(
    'stack.npy',
    npy(
      Float32Array.from({ length: 30 }, (_, i) => i),
      [3, 2, 5],
    ),
  );

  test('follows the shape', async () => {
    expect(await sample(stack, '0.5,0.5,1')).toEqual([[5]]);
    expect(await sample(stack, '0.5,0.5,1', '--layout', 'layered')).toEqual([[10]]);
    expect(await sample(stack, '0.5,0.5', '--layout', 'layered', '--layer', 2)).toEqual([[20]]);
  });

  test('follows the header', async () => {
    expect(await sample(floats, 'comp,x,y\n0,1,1')).toEqual([[40, 50, 20, 10]]);
  });

  test('tex1Dfetch reads any file as linear memory', async () => {
    expect(await sample(floats, '4\n0', '--fetch', 'tex1Dfetch')).toEqual([[50], [10]]);
  });

  test('must get its arguments, and no others', async () => {
    const flags = ['sample', stack, '--coords', file('points.csv', '1,1')];
    expect(await fail(1, flags)).toContain('line 1: has 2 columns, but tex3D takes x, y, z');
    expect(await fail(2, flags, '--layer', 1)).toContain('no layer');
    expect((await run('sample', floats, '--coords', file('points.csv', 'x,y,z\n1,1,1'))).stderr).toContain('and not z');
  });
});

describe('the output', () => {
  const points = file('map.npy', npy(Float64Array.of(0.5, 0.5, 1.5, 0.5, 2.5, 1.5, 1, 1), [2, 2, 2]));

  test('as .npy keeps the axes of the coordinates', async () => {
    await succeed('sample', floats, '--coords', points, '-o', file('out.npy'));
    expect(readNpy(file('out.npy'))).toEqual({ type: 'float32', shape: [2, 2], values: [10, 20, 60, 30] });
    await succeed('sample', ints, '--coords', file('points.csv', '1,1'), '--comp', 0, '-o', file('out.npy'));
    expect(readNpy(file('out.npy'))).toEqual({ type: 'int32', shape: [1, 4], values: [0, 0, 100, -100] });
  });

  test('as text, raw and JSON has the same numbers', async () => {
    await succeed('sample', floats, '--coords', points, '-o', file('out.csv'));
    expect(readFileSync(file('out.csv'), 'utf8')).toBe('10\n20\n60\n30\n');
    await succeed('sample', floats, '--coords', points, '-o', file('out.raw'));
    expect(readFileSync(file('out.raw'))).toEqual(Buffer.from(Float32Array.of(10, 20, 60, 30).buffer));
    expect(await runJson('sample', floats, '--coords', points)).toMatchObject({
      fetch: 'tex2D',
      count: 4,
      channels: 1,
      results: [[10], [20], [60], [30]],
    });
  });

  test('keeps NaN, infinity and −0', async () => {
    const odd = file('odd.npy', npy(Float32Array.of(NaN, -Infinity, -0)));
    expect(await sample(odd, '0\n1\n2', '--filter', 'point')).toEqual([[NaN], [-Infinity], [-0]]);
    expect((await runJson('sample', odd, '--coords', file('points.csv'), '--filter', 'point')).results).toEqual([
      ['NaN'],
      ['-Infinity'],
      [-0],
    ]);
  });

  test('of no rows is empty', async () => {
    expect(await sample(floats, 'x,y\n')).toEqual([]);
    expect(await runJson('sample', floats, '--coords', file('points.csv'))).toMatchObject({ count: 0, results: [] });
    await succeed('sample', floats, '--coords', file('points.csv'), '-o', file('out.npy'));
    expect(readNpy(file('out.npy')).shape).toEqual([0]);
  });

  test.each([1, 2])(
    'of a long table is whole and in order on %i threads, with progress on a terminal',
    async (threads) => {
      const count = 300_000;
      const table = file('long.csv', '0.5,0.5\n1.5,0.5\n2.5,1.5\n'.repeat(count / 3));
      const stderr = recorder({ isTTY: true });
      await main(['sample', floats, '--coords', table, '-o', file('out.npy'), `--threads=${threads}`], {
        stdout: recorder(),
        stderr,
      });
      const { shape, values } = readNpy(file('out.npy'));
      expect(shape).toEqual([count]);
      expect(values.findIndex((value, i) => value !== [10, 20, 60][i % 3])).toBe(-1);
      expect(stderr.text).toMatch(/\[#+\.+\] \d\d%/);
      expect(stderr.text.endsWith('\r\u001b[K')).toBe(true);
    },
  );
});

describe('a line of a recording, used as the descriptor of its raw texels, gives the bits of the GPU', () => {
  const SUITES = [
    'arrays',
    'memory',
    'layers',
    'cubemaps',
    'gather',
    'mipmaps',
    'gradients',
    'cube-gradients',
    'compressed',
    'srgb',
  ];
  const cases = new Map();
  for (const suite of SUITES) {
    const text = gunzipSync(
      readFileSync(new URL(`../../../tools/recordings/fetches/${suite}.jsonl.gz`, import.meta.url)),
    ).toString();
    for (const line of text.trim().split('\n')) {
      const { fetch, resType } = JSON.parse(line);
      cases.set(`${suite}: ${fetch} on ${resType}`, line);
    }
  }
  const words = (base64, Type) => new Type(Uint8Array.from(Buffer.from(base64, 'base64')).buffer);

  test('for every fetch function', () => {
    expect(new Set([...cases.values()].map((line) => JSON.parse(line).fetch))).toEqual(new Set(Object.keys(FETCHES)));
  });

  test.each([...cases])('%s', async (_name, line) => {
    const { fetch, count, texels, args, results } = JSON.parse(line);
    const columns = FETCHES[fetch].args.flatMap((name) => {
      const Type = name === 'layer' || name === 'comp' || fetch === 'tex1Dfetch' ? Int32Array : Float32Array;
      return (typeof args[name] === 'string' ? [args[name]] : Object.values(args[name])).map((column) =>
        words(column, Type),
      );
    });
    const table = Float64Array.from(
      { length: count * columns.length },
      (_, i) => columns[i % columns.length][Math.floor(i / columns.length)],
    );
    const inputs = [
      '--coords',
      file('args.npy', npy(table, [count, columns.length])),
      '--desc',
      file('line.json', line),
    ];
    await succeed(
      'sample',
      file('texels.raw', Buffer.from(texels, 'base64')),
      inputs,
      '--fetch',
      fetch,
      '-o',
      file('out.raw'),
    );

    const actual = words(readFileSync(file('out.raw'), 'base64'), Uint32Array);
    expect(actual).toEqual(words(results, Uint32Array).filter((_, i) => i % 4 < actual.length / count));
  });
});

describe('a descriptor file', () => {
  const desc = (fields) => ['--desc', file('desc.json', JSON.stringify(fields))];

  test("has CUDA's zeros for defaults, and yields to flags", async () => {
    const border = { addressMode: ['cudaAddressModeBorder'], borderColor: [7, 0, 0, 0] };
    expect(await sample(floats, '1,0.5\n-1,0.5', ...desc({ texDesc: border }))).toEqual([[20], [7]]);
    expect(await sample(floats, '1,0.5', ...desc({ texDesc: border }), '--filter', 'linear')).toEqual([[15]]);
  });

  test('may spell an infinite border as a string', async () => {
    const texDesc = { addressMode: ['cudaAddressModeBorder'], borderColor: ['-Infinity', 0, 0, 0] };
    expect(await sample(floats, '-1,0.5', ...desc({ texDesc }))).toEqual([[-Infinity]]);
  });

  test('may reshape the texels, but must account for them all', async () => {
    expect(await sample(floats, '0.5,2.5', ...desc({ extent: [2, 3] }))).toEqual([[50]]);
    expect(await fail(1, 'sample', floats, '--coords', file('points.csv'), desc({ extent: [3, 3] }))).toContain(
      'holds 24 bytes',
    );
  });
});
