import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, test } from 'vitest';
import { filesIn, isStale, PACKAGES, readManifest, ROOT } from '../../scripts/workspace.js';
import { compile, run, temporaryFolder, writeFiles } from './support/commands.js';
import { deadLinks } from './support/links.js';
import { PACKAGE_FOLDERS } from './support/sources.js';
import { install, testAllInOne } from './support/user-project.js';

const scratch = temporaryFolder();
const slugOf = (folder) => readManifest(folder).name.replace('@', '').replace('/', '-');
const tarballOf = (folder) => path.join(scratch, `${slugOf(folder)}-${readManifest(folder).version}.tgz`);
const projectOf = (folder) => path.join(scratch, slugOf(folder));
const contents = new Map();

async function pack(folder) {
  // Everything is built already, and a second build would change files under the other tests.
  await run(path.join(ROOT, folder), 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  const unpacked = createPackageFromTarballData(readFileSync(tarballOf(folder)));
  const prefix = `/node_modules/${unpacked.packageName}/`;
  contents.set(
    folder,
    unpacked.listFiles().map((file) => file.slice(prefix.length)),
  );
}

/** A package's siblings come from their tarballs, and only if it asks for them. */
function installAlone(folder) {
  const siblings = PACKAGE_FOLDERS.filter((other) => other !== folder);
  const overrides = Object.fromEntries(siblings.map((other) => [readManifest(other).name, `file:${tarballOf(other)}`]));
  return install(projectOf(folder), tarballOf(folder), { overrides });
}

beforeAll(async () => {
  const folders = ['.', ...PACKAGE_FOLDERS];
  await Promise.all(folders.map(pack));
  await Promise.all(folders.map(installAlone));
});

describe.each(['.', ...PACKAGE_FOLDERS].map((folder) => [readManifest(folder).name, folder]))('%s', (name, folder) => {
  test('holds its built files, licence and README, the docs if it is the root, and nothing else', () => {
    const others = contents.get(folder).filter((file) => !file.startsWith('dist/'));
    const docs = folder === '.' ? filesIn('docs') : [];
    expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json', ...docs].sort());
  });

  test('installed, its pages have no dead link', () => {
    const installed = path.join(projectOf(folder), 'node_modules', name);
    const pages = contents.get(folder).filter((file) => file.endsWith('.md'));
    expect(pages.flatMap((page) => deadLinks(path.join(installed, page)).map((link) => `${page}: ${link}`))).toEqual(
      [],
    );
  });

  test('passes publint', async () => {
    const tarball = new Uint8Array(readFileSync(tarballOf(folder))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning', strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('has types that resolve, in Node and in bundlers', async () => {
    const analysis = await checkPackage(createPackageFromTarballData(readFileSync(tarballOf(folder))));
    expect(analysis.types).toMatchObject({ kind: 'included' });
    // As with the tool's own `esm-only` profile: there is no CommonJS build to resolve.
    const relevant = analysis.problems.filter(
      ({ resolutionKind, resolutionOption }) => !['node10', 'node16-cjs'].includes(resolutionKind ?? resolutionOption),
    );
    expect(relevant).toEqual([]);
  });

  test('installed by itself, it type-checks and loads', async () => {
    const project = path.join(projectOf(folder), 'loading');
    writeFiles(project, { 'main.ts': `import * as all from '${name}'; console.log(Object.keys(all).length);` });
    const forNode = { types: ['node'], typeRoots: [path.join(ROOT, 'node_modules/@types')] };
    expect(await compile(project, name === '@subtexel/cli' ? forNode : {})).toMatchObject({ status: 0, stdout: '' });
    expect(Number(await run(project, process.execPath, 'main.js'))).toBeGreaterThan(0);
  });
});

test.each(PACKAGES)('the all-in-one package holds every current file of %s, and no stale one', (name) => {
  const below = (folder, prefix) =>
    contents.get(folder).flatMap((file) => (file.startsWith(prefix) ? [file.slice(prefix.length)] : []));
  const current = below(`packages/${name}`, 'dist/').filter((file) => !isStale(name, file));
  expect(below('.', `dist/${name}/`).sort()).toEqual(current.sort());
});

describe('the installed all-in-one package', () => testAllInOne(projectOf('.')));
