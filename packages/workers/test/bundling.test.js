import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { platform } from '../src/platform/node.js';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const PROGRAM = `
import { createRuntime } from '@subtexel/core';
import { createPool } from '@subtexel/workers';
createRuntime().then(async (cuda) => {
  const pool = await createPool(cuda, { threads: 1, workerUrl: process.argv[2] });
  const out = new Int32Array(1);
  await pool.launch({ url: 'data:text/javascript,export default (t, out) => void (out[0] = 7)' }, { gridDim: 1, blockDim: 1 }, out);
  console.log(out[0]);
}).catch((error) => console.log(error.id, error.help));`;

test.each([
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
])('an esbuild bundle in %s runs with workerUrl, and names that option without it', async (format, extension) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'subtexel-bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [app, worker] = ['app', 'worker'].map((name) => `${name}.${extension}`);
  for (const [file, contents] of [
    [app, PROGRAM],
    [worker, "import '@subtexel/workers/worker';"],
  ]) {
    const stdin = { contents, resolveDir: PACKAGE };
    await build({
      stdin,
      format,
      outfile: path.join(folder, file),
      bundle: true,
      platform: 'node',
      logLevel: 'silent',
    });
  }
  const run = (...args) => spawnSync(process.execPath, [app, ...args], { cwd: folder, encoding: 'utf8' }).stdout;
  expect(run(worker)).toBe('7\n');
  expect(run()).toMatch(/^worker-died .*subtexel\/workers\/worker.*workerUrl/);
});

test.each([
  ['C:\\my kernels\\blur.js', 'file:///C:/my%20kernels/blur.js'],
  ['d:/kernels.js', 'file:///d:/kernels.js'],
  ['\\\\server\\share\\blur.js', 'file://server/share/blur.js'],
  ['data:text/javascript,0', 'data:text/javascript,0'],
])('%s is the module %s', (given, expected) => {
  expect(platform.resolveUrl(given)).toBe(expected);
});
