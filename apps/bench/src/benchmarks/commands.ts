// Whole commands, as someone who calls them from Python or a shell would time them.

import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { channelDescOf, type HostTexture } from '@subtexel/core';
import type { Benchmark, Figure } from '../benchmark.js';

const OWN_CHECKOUT = fileURLToPath(new URL('../../../..', import.meta.url));
const [WIDTH, HEIGHT] = [5472, 3648];
const ROWS = 2_000_000;
const SIDE = 512;
const TABLE_SIZE = 33;
/** A short command is run this many times more often than a long one. */
const SHORT_REPEATS = 5;

/** Makes a process print the CPU time of all its threads as it ends. */
const REPORTER = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.cpuUsage())));`;

const LONG_COMMANDS = {
  'warp, 20 megapixels': 'warp photo.png --rotate 30 -o out.png',
  'lut, 20 megapixels': 'lut photo.png grade.cube -o out.png',
  'diff, 20 megapixels': 'diff photo.png other.png',
  'sample, 2 million CSV rows, RGBA8': 'sample small.png --coords points.csv',
  'sample, 2 million CSV rows, float': 'sample small.npy --coords points.csv',
};
const SHORT_COMMANDS = { 'start-up: --version': '--version', 'start-up: explain': 'explain small.npy 1.3 2.7' };

function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Waves with a sensor's noise, which PNG packs to about 40%, as it does a photo. */
function photo(width: number, height: number, seed: number): HostTexture {
  const random = seededRandom(seed);
  const texels = new Uint8ClampedArray(4 * width * height).fill(255);
  const wave = (length: number, rate: number) => Float32Array.from({ length }, (_, i) => Math.sin(rate * i));
  const [fine, down] = [wave(width + height, 0.05), wave(height, 0.043)];
  const tints = [1, 2, 3].map((channel) => wave(width + height, 0.003 * channel));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const grey = 128 + 40 * fine[x + y] * down[y] + 6 * random();
      for (let channel = 0; channel < 3; channel++)
        texels[at + channel] = grey + 70 * tints[channel][x + y] + 2 * random();
    }
  }
  return { desc: channelDescOf('uchar4'), extent: { width, height, depth: 0 }, levels: [texels], sourceChannels: 3 };
}

async function inputFiles(): Promise<Record<string, () => Uint8Array | string>> {
  // This module is also loaded for the other checkout, whose benchmarks may not have io.
  const { writeTexture } = await import('@subtexel/io');
  const random = seededRandom(1);
  const lines = (length: number, line: (i: number) => string) => Array.from({ length }, (_, i) => line(i)).join('\n');
  const entry = (i: number) =>
    [0.8, 1, 1.2].map((gamma, axis) =>
      (((Math.floor(i / TABLE_SIZE ** axis) % TABLE_SIZE) / (TABLE_SIZE - 1)) ** gamma).toFixed(6),
    );
  const levels = [Float32Array.from({ length: SIDE * SIDE }, random)];
  return {
    'reporter.cjs': () => REPORTER,
    'photo.png': () => writeTexture(photo(WIDTH, HEIGHT, 2), 'png'),
    'other.png': () => writeTexture(photo(WIDTH, HEIGHT, 3), 'png'),
    'small.png': () => writeTexture(photo(SIDE, SIDE, 4), 'png'),
    'small.npy': () =>
      writeTexture({ desc: channelDescOf('float1'), extent: { width: SIDE, height: SIDE, depth: 0 }, levels }, 'npy'),
    'grade.cube': () => `LUT_3D_SIZE ${TABLE_SIZE}\n${lines(TABLE_SIZE ** 3, (i) => entry(i).join(' '))}\n`,
    'points.csv': () =>
      `x,y\n${lines(ROWS, () => `${(SIDE * random()).toFixed(4)},${(SIDE * random()).toFixed(4)}`)}\n`,
  };
}

/** The milliseconds of CPU time that Node takes with these arguments. What it prints goes to a file. */
function cpuTime(folder: string, args: readonly string[]): number {
  const printed = openSync(path.join(folder, 'printed.txt'), 'w');
  const { output } = spawnSync(process.execPath, ['--require', './reporter.cjs', ...args], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', printed, 'pipe', 'pipe'],
  });
  closeSync(printed);
  if (output[2] || !output[3]) throw new Error(`${args.join(' ')} failed: ${output[2]}`);
  const { user, system }: NodeJS.CpuUsage = JSON.parse(output[3]);
  return (user + system) / 1000;
}

/** The CPU time of the command, start-up included. Two checkouts take turns, and each one's best counts. */
export const COMMANDS: Benchmark = {
  id: 'commands',
  title: 'CPU time of whole commands, on RGB PNG files',
  async run({ rounds, rows, against }) {
    const folder = mkdtempSync(path.join(tmpdir(), 'subtexel-bench-'));
    const bins = [OWN_CHECKOUT, ...(against ? [against] : [])].map((root) =>
      path.resolve(root, 'packages/cli/dist/bin.js'),
    );
    const measure = (name: string, turns: number, rivals: readonly string[][]): Figure[] => {
      if (rows.length > 0 && !rows.some((part) => name.includes(part))) return [];
      const times = Array.from({ length: turns }, () => rivals.map((args) => cpuTime(folder, args)));
      const [value, other] = rivals.map((_, side) => Math.min(...times.map((turn) => turn[side])) / 1000);
      return [{ name, value, unit: 's', against: other }];
    };
    const measureAll = (commands: Record<string, string>, turns: number) =>
      Object.entries(commands).flatMap(([name, line]) =>
        measure(
          name,
          turns,
          bins.map((bin) => [bin, ...line.split(' ')]),
        ),
      );
    try {
      for (const [name, content] of Object.entries(await inputFiles()))
        writeFileSync(path.join(folder, name), content());
      const figures = [
        ...measureAll(LONG_COMMANDS, Math.ceil(rounds / SHORT_REPEATS)),
        ...measureAll(SHORT_COMMANDS, rounds),
        ...measure('start-up: bare Node', rounds, [['--eval', '0']]),
      ];
      return { speeds: [], figures };
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
