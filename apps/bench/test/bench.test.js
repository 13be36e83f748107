import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { benchmarksNamed } from '../dist/benchmarks/index.js';
import { drawChart } from '../dist/output/chart.js';
import { wrongResults } from '../dist/output/verdicts.js';
import { toBenchmark } from '../dist/comparison.js';
import { onDevice } from '../dist/runners.js';
import { signedTexels } from '../dist/variations.js';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const out = mkdtempSync(path.join(tmpdir(), 'subtexel-'));
afterAll(() => rmSync(out, { recursive: true, force: true }));

const bench = (...args) => spawnSync(process.execPath, [MAIN, '--out', out, ...args], { encoding: 'utf8' });
const row = (name, kind, ratio) => ({ name, kind, ratio, msamplesPerSecond: 100 * ratio });

test('a run prints a table and writes JSON and a chart, with the rows asked for and their baselines', () => {
  const { status, stdout, stderr } = bench('point-rgba8', '--no-peers', '--rounds', '1', '--row', 'host');
  expect(status, stderr).toBe(0);
  const [report] = JSON.parse(readFileSync(path.join(out, 'bench.json'), 'utf8')).reports;
  expect(report.speeds).toMatchObject([
    { name: 'plain-js', ratio: 1 },
    { name: 'subtexel, bytes', agrees: true, maxError: 0 },
    { name: 'subtexel, bytes, host arrays', agrees: true, versus: { of: 'subtexel, bytes' } },
  ]);
  expect(stdout).toContain('| subtexel, bytes, host arrays |');
  expect(readFileSync(path.join(out, 'bench.svg'), 'utf8').match(/<rect/g)).toHaveLength(3);
});

test('--against times the subtexel of the other checkout, and says so where that cannot run a row', () => {
  // The other checkout re-exports this one, but refuses to make a lenient runtime.
  const other = path.join(out, 'other checkout');
  const core = JSON.stringify(new URL('../../../packages/core/dist/index.js', import.meta.url));
  const files = {
    'packages/core/dist/index.js': '',
    'node_modules/@subtexel/core/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/@subtexel/core/index.js': `export * from ${core}; import * as real from ${core};
      export const createRuntime = (options) => options?.strict === false ? Promise.reject('too old') : real.createRuntime();`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(other, name)), { recursive: true });
    writeFileSync(path.join(other, name), text);
  }
  const { status, stdout, stderr } = bench('checks', '--against', other, '--rounds', '1', '--row', 'batch,');
  expect(status, stderr).toBe(0);
  expect(stderr).toContain('The other checkout cannot run "batch, not strict": too old');
  expect(stdout).toContain('x other');
  const [, lenient, strict] = JSON.parse(readFileSync(path.join(out, 'bench.json'), 'utf8')).reports[0].speeds;
  expect(lenient.against).toBeUndefined();
  expect(strict.against.ratio).toBe(strict.msamplesPerSecond / strict.against.msamplesPerSecond);
});

const nativeRows = (python) => {
  const args = [MAIN, '--out', out, 'native-rotate-float-whole', '--rounds', '1'];
  const env = { ...process.env, OPENCV_PYTHON: python };
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env });
  expect(status, stderr).toBe(0);
  return { stderr, ...JSON.parse(readFileSync(path.join(out, 'bench.json'), 'utf8')).reports[0] };
};

test('without native OpenCV, its row is skipped with a notice', () => {
  const { stderr, speeds } = nativeRows(path.join(out, 'no such python'));
  expect(stderr).toContain('Skipping native OpenCV 5');
  expect(speeds).toMatchObject([{ name: 'plain-js' }, { name: 'subtexel', agrees: true }]);
});

test.runIf(process.env.OPENCV_PYTHON)(
  'native OpenCV reads the same texels, and subtexel is given as a multiple',
  () => {
    const { speeds, figures } = nativeRows(process.env.OPENCV_PYTHON);
    expect(speeds[1]).toMatchObject({ name: 'native OpenCV', agrees: true });
    expect(figures).toMatchObject([{ value: speeds[2].msamplesPerSecond / speeds[1].msamplesPerSecond }]);
  },
);

test.each([
  ['E', ['point-rgba8']],
  ['modes-A', ['modes-rotate-float']],
  ['tiled-A32', ['tiled-rotate-float-f32']],
  ['data', ['data-rotate-float', 'data-volume-rays']],
])('%s names %s', (name, ids) => {
  expect(benchmarksNamed(name).map(({ id }) => id)).toEqual(ids);
});

test('a row that reads the wrong texels is caught', async () => {
  const transposed = (job) => ({ ...job, columns: { x: job.columns.y, y: job.columns.x } });
  const cases = [
    { name: 'transposed', prepare: onDevice(transposed) },
    { name: 'other texels', prepare: onDevice(signedTexels) },
  ];
  const findings = await toBenchmark({ workload: 'rotate-float', cases }).run({ rounds: 1, peers: false, rows: [] });
  expect(findings.speeds.map(({ agrees }) => agrees)).toEqual([true, false, true]);
  expect(wrongResults({ id: 'rotate-float', ...findings })).toEqual(['rotate-float: transposed gave wrong results']);
});

test('a row of gradients, of float64 or of single fetches is checked against the scalar path', async () => {
  const settings = { rounds: 1, peers: false, rows: ['constant', 'float64', 'RGBA8, one by one'] };
  for (const benchmark of benchmarksNamed('cliffs')) {
    const { speeds } = await benchmark.run(settings);
    expect(speeds.length).toBeGreaterThan(2);
    expect(speeds.filter(({ agrees }) => !agrees)).toEqual([]);
  }
});

test('names stay text in the chart', () => {
  expect(drawChart([{ id: 'rotate-float', title: '', speeds: [row('<b>', 'peer', 1)] }], 'R&D')).not.toMatch(/<b>|R&D/);
});

test.each([['Z'], ['--rounds', '0'], ['--fast'], ['--against', out]])('%s is wrong usage', (...args) => {
  expect(bench(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
});
