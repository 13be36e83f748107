import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { drawChart } from '../dist/output/chart.js';
import { missedTargets, wrongResults } from '../dist/output/verdicts.js';
import { raceBenchmark } from '../dist/race.js';
import { onDevice } from '../dist/runners.js';
import { signedTexels } from '../dist/variations.js';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const out = mkdtempSync(path.join(tmpdir(), 'subtexel-'));
afterAll(() => rmSync(out, { recursive: true, force: true }));

const bench = (...args) => spawnSync(process.execPath, [MAIN, '--out', out, ...args], { encoding: 'utf8' });
const row = (name, kind, ratio, versus) => ({ name, kind, ratio, msamplesPerSecond: 100 * ratio, versus });

test('the yardstick is unchanged', () => {
  const text = readFileSync(new URL('../peers/peers.mjs', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  expect(createHash('sha256').update(text).digest('hex')).toBe(
    '75a85d9db0e21efaa41654db61cc2469fa11ad2e003aa9b540a22b1fcad7c5e2',
  );
});

test('a run prints a table and writes JSON and a chart, with the rows asked for and their baselines', () => {
  const { status, stdout, stderr } = bench('E', '--no-peers', '--rounds', '1', '--row', 'host');
  expect(status, stderr).toBe(0);
  const [report] = JSON.parse(readFileSync(path.join(out, 'bench.json'), 'utf8')).reports;
  expect(report.speeds).toMatchObject([
    { name: 'plain-js', ratio: 1 },
    { name: 'subtexel, bytes', agrees: true, maxError: 0 },
    { name: 'subtexel, bytes, host arrays', agrees: true, versus: { of: 'subtexel, bytes', target: 0.7 } },
  ]);
  expect(stdout).toContain('| subtexel, bytes, host arrays |');
  expect(readFileSync(path.join(out, 'bench.svg'), 'utf8').match(/<rect/g)).toHaveLength(3);
});

test('a row that reads the wrong texels is caught', async () => {
  const transposed = (job) => ({ ...job, columns: { x: job.columns.y, y: job.columns.x } });
  const entrants = [
    { name: 'transposed', prepare: onDevice(transposed) },
    { name: 'other texels', prepare: onDevice(signedTexels) },
  ];
  const findings = await raceBenchmark({ workload: 'A', entrants }).run({ rounds: 1, peers: false, rows: [] });
  expect(findings.speeds.map(({ agrees }) => agrees)).toEqual([true, false, true]);
  expect(wrongResults({ id: 'A', ...findings })).toEqual(['A: transposed gave wrong results']);
});

test('slow rows, faster peers and broken limits are reported as missed', () => {
  const speeds = [
    row('subtexel', 'subtexel', 1.2, { of: 'plain-js', ratio: 1.2, target: 1.3 }),
    row('subtexel, float32', 'subtexel', 3, { of: 'plain-js', ratio: 3, target: 2.7 }),
    row('fast', 'peer', 1.25),
    row('slow', 'peer', 0.5),
  ];
  expect(missedTargets({ id: 'A', speeds, figures: [{ name: 'size', value: 101, unit: 'KB', limit: 100 }] })).toEqual([
    'A: subtexel is 1.20 x plain-js, under 1.3',
    'A: fast is ahead of subtexel',
    'A: size is 101.0 KB, over 100',
  ]);
});

test('names stay text in the chart', () => {
  expect(drawChart([{ id: 'A', title: '', speeds: [row('<b>', 'peer', 1)] }], 'R&D')).not.toMatch(/<b>|R&D/);
});

test.each([['Z'], ['--rounds', '0'], ['--fast']])('%s is wrong usage', (...args) => {
  expect(bench(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
});
