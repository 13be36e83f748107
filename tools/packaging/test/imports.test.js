import path from 'node:path';
import ts from 'typescript-api';
import { describe, expect, test } from 'vitest';
import { readManifest } from '../../scripts/workspace.js';
import { APP_FOLDERS, PACKAGE_FOLDERS, parseSources } from './support/sources.js';

/** A package may import only from lower layers. */
const LAYERS = { kernels: 0, core: 1, io: 2, workers: 2, compiler: 3, image: 3, cli: 4 };
const APP_LAYER = 5;
const PORTABLE = ['packages/kernels', 'packages/core', 'packages/io'];
/** Development dependencies that a package's build joins into its output. */
const BUNDLED = { 'packages/io': { 'nifti-reader-js': true } };

const layerOf = (folder) => (folder.startsWith('apps/') ? APP_LAYER : LAYERS[path.basename(folder)]);
const packageOf = (specifier) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0];
const isOurs = (name) => name.startsWith('@subtexel/');

function importsOf(folder) {
  return parseSources(`${folder}/src`).flatMap(({ fileName, text }) =>
    ts.preProcessFile(text).importedFiles.map((imported) => ({ file: fileName, specifier: imported.fileName })),
  );
}

describe.each([...PACKAGE_FOLDERS, ...APP_FOLDERS])('%s', (folder) => {
  const imports = importsOf(folder);
  const { dependencies = {}, devDependencies = {}, peerDependencies = {} } = readManifest(folder);
  const packages = imports.filter(({ specifier }) => !/^(\.|#|node:)/.test(specifier));

  test('imports only from lower layers', () => {
    const ours = packages.filter(({ specifier }) => isOurs(specifier));
    expect(ours.filter(({ specifier }) => !(layerOf(packageOf(specifier)) < layerOf(folder)))).toEqual([]);
  });

  test('reaches other packages by name, never by path', () => {
    const paths = imports.filter(({ specifier }) => specifier.startsWith('.'));
    const targetOf = ({ file, specifier }) => path.posix.join(path.posix.dirname(file), specifier);
    expect(paths.filter((entry) => !targetOf(entry).startsWith(`${folder}/`))).toEqual([]);
  });

  test('declares every package that it imports', () => {
    const declared = {
      ...dependencies,
      ...peerDependencies,
      ...BUNDLED[folder],
      ...(folder.startsWith('apps/') && devDependencies),
    };
    expect(packages.filter(({ specifier }) => !(packageOf(specifier) in declared))).toEqual([]);
  });
});

test.each(PORTABLE)('%s imports nothing from Node', (folder) => {
  // A module that only the `node` condition of an import reaches never goes to a browser.
  const portable = importsOf(folder).filter(({ file }) => !file.endsWith('-node.ts'));
  expect(portable.filter(({ specifier }) => specifier.startsWith('node:'))).toEqual([]);
});

test('the compiler imports from Node only in its platform folder', () => {
  const portable = importsOf('packages/compiler').filter(({ file }) => !file.includes('/src/platform/'));
  expect(portable.filter(({ specifier }) => specifier.startsWith('node:'))).toEqual([]);
});

test('core depends on kernels alone, and kernels on nothing', () => {
  expect(Object.keys(readManifest('packages/core').dependencies)).toEqual(['@subtexel/kernels']);
  expect(readManifest('packages/kernels').dependencies).toBeUndefined();
});
