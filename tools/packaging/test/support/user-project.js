import { cpSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readManifest, ROOT } from '../../../scripts/workspace.js';
import { attempt, compile, run, writeFiles } from './commands.js';

/** Makes an empty project in `folder`, and installs one package there with npm. */
export function install(folder, specifier, manifest = {}) {
  writeFiles(folder, { 'package.json': { private: true, type: 'module', ...manifest } });
  return run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', specifier);
}

const PROGRAM = `
  import { createRuntime } from 'subtexel';
  import { readTexture, writeTexture } from 'subtexel/io';
  import { createPool } from 'subtexel/workers';

  const cuda = await createRuntime();
  const extent = { width: 2, height: 1, depth: 0 };
  const host = { desc: cuda.cudaCreateChannelDesc('float'), extent, levels: [Float32Array.of(10, 20)] };
  const tex = cuda.createTexture(host, { filterMode: 'cudaFilterModeLinear', addressMode: ['cudaAddressModeClamp'] });
  const single: number = cuda.tex2D(tex, 0.75, 0.5);

  // @ts-expect-error A fetch from one channel is a number.
  void cuda.tex2D(tex, 0.75, 0.5).x;

  // Long enough to reach the workers.
  const x = new Float32Array(1 << 20).fill(1.25);
  const pool = await createPool(cuda, { threads: 2 });
  const batch: Float32Array = await pool.sample(tex, 'tex2D', { x, y: 0.5 });
  await pool.close();

  const reread = readTexture(writeTexture(host, 'npy')).levels[0];
  console.log(JSON.stringify([single, batch.at(-1), reread[1]]));
`;

const KERNEL = String.raw`
  #include <stdio.h>
  __global__ void hello() { printf("thread %d\n", threadIdx.x); }
  int main() { hello<<<1, 2>>>(); return cudaDeviceSynchronize(); }`;

/** Defines the tests of a project that has the all-in-one package installed. */
export function testAllInOne(folder) {
  test('a strict TypeScript program compiles against all three entry points, and runs', async () => {
    writeFiles(folder, { 'main.ts': PROGRAM });
    expect(await compile(folder)).toMatchObject({ status: 0, stdout: '' });
    expect(JSON.parse(await run(folder, process.execPath, 'main.js'))).toEqual([12.5, 17.5, 20]);
  });

  test('the command knows its version, and turns a picture', async () => {
    const subtexel = (...args) => run(folder, path.join(folder, 'node_modules/.bin/subtexel'), ...args);
    expect(await subtexel('--version')).toContain(readManifest('.').version);

    writeFiles(folder, { 'in.pgm': 'P5 2 2 255\nABCD' });
    await subtexel('warp', 'in.pgm', '--rotate', '90', '-o', 'out.pgm');
    expect(readFileSync(path.join(folder, 'out.pgm'), 'latin1').slice(-4)).toBe('BDAC');
  });

  test('without clang, run gives the command that installs it; with clang, it runs a kernel', async () => {
    // The comment keeps the program out of the cache, from which it would run without clang.
    writeFiles(folder, { 'hello.cu': `${KERNEL} // ${crypto.randomUUID()}` });
    const subtexel = () => attempt(folder, path.join(folder, 'node_modules/.bin/subtexel'), 'run', 'hello.cu');
    const [[clang, version]] = Object.entries(readManifest('.').peerDependencies);
    const help = expect.stringContaining(`help: npm install ${clang}@${version}\n`);
    expect(await subtexel()).toMatchObject({ status: 1, stdout: '', stderr: help });

    cpSync(realpathSync(path.join(ROOT, 'node_modules', clang)), path.join(folder, 'node_modules', clang), {
      recursive: true,
    });
    expect(await subtexel()).toMatchObject({ status: 0, stdout: 'thread 0\nthread 1\n' });
  });
}
