import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, promisify } from 'node:util';
import { channelDescOf } from '@subtexel/core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findProgram } from '../../../tools/test/support/browser.js';
import { BUILT_INS, builtInInfo } from '../src/shared/built-ins/index.js';
import { builtInSetup, startOn } from '../src/shared/presets.js';
import { BUILT_IN_NAMES, CHANNEL_TYPES, everyAxis } from '../src/shared/setup.js';
import { fetchesFor } from '../src/shared/shape.js';
import { explorer } from '../src/worker/explorer.js';

const run = promisify(execFile);
const fromRoot = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));
const nvcc = findProgram('nvcc', 'nvcc.exe');
if (!nvcc) process.stderr.write('Skipping the compilation of exported CUDA C++: no nvcc on PATH.\n');

const POINT = { filterMode: 'cudaFilterModePoint', readMode: 'cudaReadModeElementType' };
const chart = builtInSetup('chart');

const BUILT_IN_SETUPS = [
  ...BUILT_IN_NAMES.flatMap((name) =>
    fetchesFor(builtInInfo(BUILT_INS[name], 'float').shape).map((fetch) => ({ ...builtInSetup(name), fetch, comp: 1 })),
  ),
  ...CHANNEL_TYPES.flatMap((channelType) =>
    [chart, builtInSetup('numbers')].map((setup) => ({ ...setup, ...POINT, channelType })),
  ),
  { ...chart, resource: 'pitch2D', sRGB: true, probe: [-3.1, 300.6] },
  { ...chart, resource: 'linear', fetch: 'tex1Dfetch', probe: [30000.5, 0] },
  { ...chart, addressMode: everyAxis('cudaAddressModeBorder'), borderColor: [0.1, 1, 1e-30, 1], probe: [0.2, 9] },
  {
    ...builtInSetup('mips'),
    fetch: 'tex2DGrad',
    maxAnisotropy: 8,
    dPdx: [14, 5],
    dPdy: [-1, 3],
    mipmapLevelBias: 0.25,
  },
  { ...builtInSetup('cubemap'), probe: [63.9, 63.8] },
];

const bytes = (length) => Uint8Array.from({ length }, (_, index) => (index * index * 37 + 11 * index + 2) % 251);
const file = (format, width, height, texels) => ({
  desc: channelDescOf(format),
  extent: { width, height, depth: 0 },
  levels: [texels],
});

const FILES = [
  [file('bc7', 18, 10, bytes(5 * 3 * 16)), { readMode: 'cudaReadModeNormalizedFloat', probe: [8.2, 4.1] }],
  [
    file('float2', 2, 2, Float32Array.of(NaN, Infinity, -0, 1e-40, 3e38, -Infinity, 0.1, 2 ** 31)),
    { probe: [1.5, 1.5] },
  ],
  [file('int1', 2, 1, Int32Array.of(-(2 ** 31), 2 ** 31 - 1)), POINT],
  [file('char2', 2, 1, Int8Array.of(-128, 127, 0, -1)), POINT],
];

let folder;
const cases = [];

async function addCase(setup) {
  const { value } = await explorer.inspect(setup);
  cases.push({
    ...(await explorer.writePrograms(setup)),
    result: value.explanation.result,
    name: `case${cases.length}`,
  });
}

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'subtexel-programs-'));
  for (const setup of BUILT_IN_SETUPS) await addCase(setup);
  for (const [host, changes] of FILES) {
    const { shape } = await explorer.keepFile(host);
    await addCase({ ...builtInSetup('numbers'), ...startOn(shape), file: '*/ "\n#error.png', ...changes });
  }
});
afterAll(() => rm(folder, { recursive: true, force: true }));

test('the TypeScript type-checks, runs and prints what the inspector shows', async () => {
  await mkdir(path.join(folder, 'node_modules'));
  await symlink(fromRoot('packages/core'), path.join(folder, 'node_modules/subtexel'), 'junction');
  // As in a fresh project, nothing makes these files ES modules.
  await writeFile(path.join(folder, 'package.json'), '{ "type": "commonjs" }');
  await Promise.all(cases.map(({ name, typescript }) => writeFile(path.join(folder, `${name}.ts`), typescript)));
  // Each program is started when the one before it has printed.
  const all = `const { log } = console;
    for (const name of ${JSON.stringify(cases.map(({ name }) => name))}) {
      log(await new Promise((print) => ((console.log = print), import('./' + name + '.js'))));
    }`;
  await writeFile(path.join(folder, 'all.mjs'), all);

  const sources = cases.map(({ name }) => `${name}.ts`);
  const options = ['--strict', '--module', 'nodenext', '--lib', 'esnext,dom', '--skipLibCheck', ...sources];
  await run(fromRoot('node_modules/.bin/tsc'), options, { cwd: folder }).catch(({ stdout }) =>
    expect.unreachable(stdout),
  );
  const { stdout } = await run(process.execPath, ['all.mjs'], { cwd: folder, env: { NO_COLOR: '1' } });
  expect(cases[0].typescript).toContain('npx tsx fetch.ts');
  expect(stdout).toBe(cases.map(({ result }) => `${inspect(result)}\n`).join(''));
});

test.skipIf(!nvcc)('the CUDA C++ compiles without a warning', async () => {
  await Promise.all(cases.map(({ name, cuda }) => writeFile(path.join(folder, `${name}.cu`), cuda)));
  // nvcc takes seconds over each file, so the first program takes in all the others, each in a namespace.
  const others = cases.slice(1).map(({ name }) => `namespace ${name} {\n#include "${name}.cu"\n}\n`);
  await writeFile(path.join(folder, 'all.cu'), `#include "case0.cu"\n${others.join('')}`);
  const { stderr } = await run(nvcc, ['all.cu', '-o', 'all'], { cwd: folder });
  expect(stderr).toBe('');
});

test('a set-up that CUDA refuses is written out as it is', async () => {
  const { cuda, typescript } = await explorer.writePrograms({ ...chart, readMode: 'cudaReadModeElementType' });
  expect(cuda).toContain('tex2D<uchar4>');
  expect(cuda).toContain('texDesc.filterMode = cudaFilterModeLinear;');
  expect(typescript).toContain('has a mistake');
});
