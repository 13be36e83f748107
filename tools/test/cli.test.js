import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { channelDescOf } from '@subtexel/core';
import { afterAll, expect, test } from 'vitest';
import { encode, generateCase } from '../dist/index.js';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'subtexel-tools-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

function compareLines(...lines) {
  const path = join(folder, 'recording.jsonl');
  writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'));
  return run('compare', path, '--backend', 'simd');
}

const ramp = {
  name: 'ramp/tex2D/0',
  resType: 'cudaResourceTypeArray',
  desc: channelDescOf('float1'),
  extent: { width: 2, height: 1, depth: 0 },
  flags: 0,
  numLevels: 1,
  pitchInBytes: 0,
  texDesc: { filterMode: 'cudaFilterModeLinear' },
  fetch: 'tex2D',
  count: 2,
  texels: encode(Float32Array.of(0, 8)),
  args: { x: encode(Float32Array.of(1, 0.75)), y: encode(Float32Array.of(0.5, 0.5)) },
};
const answering = (first, second) => ({ ...ramp, results: encode(Float32Array.of(first, 0, 0, 0, second, 0, 0, 0)) });

test('compare prints the match rate of each suite', () => {
  const { status, stdout } = compareLines(answering(4, 2));
  expect(stdout).toMatch(/^ramp +1 +2 +0 +100%$/m);
  expect(status).toBe(0);
});

test('a mismatch shows the case, the arguments, the taps and both bit patterns', () => {
  const { status, stdout } = compareLines(answering(4, 3));
  expect(stdout).toContain('ramp/tex2D/0, fetch 1');
  expect(stdout).toContain('tex2D(0.75, 0.5)');
  expect(stdout).toContain('(1, 0, 0) level 0 weight 64: 8');
  expect(stdout).toMatch(/GPU +40400000 +\[3\]\n +subtexel +40000000 +\[2\]/);
  expect(stdout).toMatch(/^ramp +1 +2 +1 +50%$/m);
  expect(status).toBe(1);
});

test('a refusal matches only the same refusal', () => {
  const error = 'cudaErrorInvalidFilterSetting';
  expect(compareLines({ ...ramp, desc: channelDescOf('int1'), error }).status).toBe(0);
  expect(compareLines({ ...ramp, error }).stdout).toMatch(
    /GPU +cudaErrorInvalidFilterSetting\n +subtexel +cudaSuccess/,
  );
});

test('compare refuses what is not a recording', () => {
  expect(compareLines(ramp)).toMatchObject({ status: 1, stderr: expect.stringContaining('has no results') });
  expect(compareLines(answering(4, 2), {})).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(':2 is not a case'),
  });
  expect(compareLines()).toMatchObject({ status: 1, stderr: expect.stringContaining('no cases') });
});

test('generate prints the seeded cases, one a line', () => {
  const { stdout } = run('generate', '--topic', 'views', '--seed', '9', '--cases', '2', '--count', '5');
  const lines = stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([0, 1].map((number) => generateCase('views', 9, number, 5)));
});

test.each(['record', 'generate --topic none', 'generate --count 0', 'compare --fast'])('%s is wrong usage', (line) => {
  expect(run(...line.split(' ')).status).toBe(2);
});
