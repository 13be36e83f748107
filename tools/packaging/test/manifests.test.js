import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readManifest, ROOT } from '../../scripts/workspace.js';
import { PACKAGE_FOLDERS } from './support/sources.js';

const root = readManifest('.');

test("the root depends on exactly the packages' third-party dependencies", () => {
  const needed = PACKAGE_FOLDERS.flatMap((folder) => Object.entries(readManifest(folder).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@subtexel/'))
    .map((entry) => entry.join('@'));
  expect(new Set(Object.entries(root.dependencies).map((entry) => entry.join('@')))).toEqual(new Set(needed));
});

test.each(['peerDependencies', 'peerDependenciesMeta'])("the root has the packages' %s", (field) => {
  expect(root[field] ?? {}).toEqual(Object.assign({}, ...PACKAGE_FOLDERS.map((folder) => readManifest(folder)[field])));
});

test("the root mirrors the packages' conditional imports", () => {
  const mirrored = PACKAGE_FOLDERS.map((folder) => {
    const imports = JSON.stringify(readManifest(folder).imports ?? {});
    return JSON.parse(imports.replaceAll('./dist/', `./dist/${path.basename(folder)}/`));
  });
  expect(root.imports).toEqual(Object.assign({}, ...mirrored));
});

test('the root has nothing that stops npm from installing it from git', () => {
  expect(root.workspaces).toBeUndefined();
  const ranges = Object.values({ ...root.dependencies, ...root.devDependencies });
  expect(ranges.filter((range) => /^(workspace|link|catalog):/.test(range))).toEqual([]);
});

test.each(PACKAGE_FOLDERS)("%s has the root's version, licence and engines, and builds before it packs", (folder) => {
  const { version, license, engines } = root;
  const scripts = { prepack: 'node ../../tools/scripts/run.js prepack' };
  expect(readManifest(folder)).toMatchObject({ version, license, engines, scripts });
});

test.each(PACKAGE_FOLDERS)("%s names its siblings by their version, and carries the root's licence", (folder) => {
  const { dependencies = {} } = readManifest(folder);
  const siblings = Object.entries(dependencies).filter(([name]) => name.startsWith('@subtexel/'));
  expect(siblings.filter(([, range]) => range !== root.version)).toEqual([]);
  const licenceIn = (where) => readFileSync(path.join(ROOT, where, 'LICENSE'), 'utf8');
  expect(licenceIn(folder)).toBe(licenceIn('.'));
});

test('the lockfile names no registry', () => {
  const lines = readFileSync(path.join(ROOT, 'pnpm-lock.yaml'), 'utf8').split('\n');
  expect(lines.filter((line) => /resolution:.*(tarball|registry|https?:)/.test(line))).toEqual([]);
});
