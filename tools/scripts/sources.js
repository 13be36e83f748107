// Finds the TypeScript source behind an import, however it is spelt: by a package's name, through the all-in-one
// package, or by a path into a dist/. All spellings lead to one file, so a test never holds two copies of a module.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { EMBEDDED } from '../../packages/compiler/scripts/embed.js';
import { FULL_WASM, IMAGE_WASM } from './wasm.js';
import { PROJECTS, readManifest, ROOT } from './workspace.js';

/** The built file behind each of our entry points, such as `@subtexel/core/internal`. */
const ENTRY_POINTS = new Map(
  ['.', ...PROJECTS].flatMap((folder) => {
    const { name, exports = {} } = readManifest(folder);
    return Object.entries(exports).map(([subpath, target]) => [
      path.posix.join(name, subpath),
      path.join(ROOT, folder, typeof target === 'string' ? target : target.default),
    ]);
  }),
);

/**
 * A file's path from the root, with forward slashes.
 * @param {string} file
 */
export const fromRoot = (file) => path.relative(ROOT, file).replaceAll(path.sep, '/');

/**
 * The project that holds a file, if any does.
 * @param {string} file
 */
export const projectOf = (file) => PROJECTS.find((folder) => fromRoot(file).startsWith(`${folder}/`));

/**
 * The file that an import names, before any mapping to the source. Third-party packages have none.
 * @param {string} specifier
 * @param {string} importer
 */
export function targetOf(specifier, importer) {
  if (specifier.startsWith('file:')) return fileURLToPath(specifier);
  if (specifier.startsWith('.') || path.isAbsolute(specifier)) return path.resolve(path.dirname(importer), specifier);
  if (!specifier.startsWith('#')) return ENTRY_POINTS.get(specifier);
  const project = projectOf(importer);
  const conditions = project && readManifest(project).imports?.[specifier];
  return conditions ? path.join(ROOT, project, conditions.node ?? conditions.default) : undefined;
}

/**
 * The source of a file in a dist/, or of a `.js` name in a src/.
 * @param {string} file
 */
export function sourceOf(file) {
  const stem = fromRoot(file)
    .replace(/^dist\/([^/]+)\//, 'packages/$1/src/')
    .replace(/^((?:packages|apps)\/[^/]+|tools)\/dist\//, '$1/src/')
    .replace(/\.js$/, '');
  const candidates = ['.ts', '.tsx'].map((extension) => path.join(ROOT, stem + extension));
  return candidates.find((source) => [FULL_WASM, IMAGE_WASM, EMBEDDED].includes(source) || existsSync(source));
}

/**
 * Where a source file is once it is built.
 * @param {string} source
 */
export function builtFileOf(source) {
  const built = fromRoot(source).replace('/src/', '/dist/');
  return path.join(ROOT, built.replace(/\.tsx?$/, '.js'));
}
