import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { channelDescOf } from '../../../dist/core/index.js';
import { writeTexture } from '../../../dist/io/index.js';
import { readManifest, ROOT } from '../../scripts/workspace.js';
import { codeBlocksOf, PAGES } from './support/code-blocks.js';
import { attempt, compile, temporaryFolder, writeFiles } from './support/commands.js';
import { PACKAGE_FOLDERS } from './support/sources.js';

const project = temporaryFolder();
// The blocks of the API reference are signatures, not programs.
const blocks = PAGES.filter((page) => !page.startsWith('docs/api/')).flatMap(codeBlocksOf);
const blocksIn = (...modes) => blocks.filter(({ mode }) => modes.includes(mode));

function ramp(Type, format, extent, channels, fileFormat) {
  const texels = Type.from(
    { length: extent.width * extent.height * (extent.depth || 1) * channels },
    (_, i) => i % 251,
  );
  const sourceChannels = Math.min(channels, 3);
  return writeTexture({ desc: channelDescOf(format), extent, levels: [texels], sourceChannels }, fileFormat);
}

/** The files that a page's programs may read. */
const INPUTS = {
  'photo.png': ramp(Uint8Array, 'uchar4', { width: 64, height: 48, depth: 0 }, 4, 'png'),
  'volume.npy': ramp(Float32Array, 'float1', { width: 8, height: 8, depth: 8 }, 1, 'npy'),
  'grade.cube': 'LUT_3D_SIZE 2\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n',
};

function linkPackage(folder) {
  const link = path.join(project, 'node_modules', readManifest(folder).name);
  mkdirSync(path.dirname(link), { recursive: true });
  symlinkSync(path.join(ROOT, folder), link, 'junction');
}

let compilation;

beforeAll(async () => {
  ['.', ...PACKAGE_FOLDERS, 'node_modules/vitest', 'node_modules/@types/node'].forEach(linkPackage);
  writeFiles(project, { 'package.json': { type: 'module' } });
  for (const page of PAGES) writeFiles(path.join(project, page), INPUTS);
  for (const { file, code } of blocks) writeFiles(project, { [file]: code });
  compilation = await compile(project, {
    lib: ['esnext', 'dom'],
    types: ['node'],
    skipLibCheck: true,
    rewriteRelativeImportExtensions: true,
  });
});

const compiled = ({ file }) => path.join(project, file.replace(/\.ts$/, '.js'));

test('the README has a program to run', () => {
  expect(blocksIn('run').map(({ page }) => page)).toContain('README.md');
});

test('every TypeScript block type-checks', () => {
  expect(compilation.stdout).toBe('');
  expect(compilation.status).toBe(0);
});

describe.concurrent.each([...new Set(blocksIn('run', 'throws').map(({ page }) => page))])('%s', (page) => {
  const programs = blocksIn('run', 'throws').filter((block) => block.page === page);

  // In order, since a block may read what an earlier one wrote.
  test.each(programs)('the block at line $line: $mode', { concurrent: false }, async (block) => {
    const { status, stderr } = await attempt(path.join(project, page), process.execPath, compiled(block));
    if (block.mode === 'throws') expect(stderr).toMatch(/^(Cuda|File)Error\b/m);
    expect(status, stderr).toBe(block.mode === 'throws' ? 1 : 0);
  });
});

test.runIf(blocksIn('test').length > 0)('the blocks that are tests pass', async () => {
  const vitest = path.join(ROOT, 'node_modules/.bin/vitest');
  const { status, stdout, stderr } = await attempt(project, vitest, 'run', ...blocksIn('test').map(compiled));
  expect(status, stdout + stderr).toBe(0);
});
