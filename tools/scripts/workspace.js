// What is where in the repository. Like every script here it runs before anything is installed.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Manifest The fields of a package.json that these scripts read.
 * @property {string} name
 * @property {string} [packageManager]
 * @property {Record<string, { node?: string, default: string }>} [imports]
 * @property {string | Record<string, string>} [bin]
 * @property {Record<string, string | { default: string }>} [exports]
 */

/** The repository's root folder. */
export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../../..');

/** Where the scripts keep their stamps and the quick wasm. Nothing here is ever packed. */
export const CACHE = path.join(ROOT, 'node_modules/.cache/subtexel');

/** The published packages, as folder names under packages/. */
export const PACKAGES = readdirSync(path.join(ROOT, 'packages')).filter((name) =>
  existsSync(path.join(ROOT, 'packages', name, 'package.json')),
);

/** Every folder with a src/ that is built into a dist/, relative to the root. */
export const PROJECTS = [
  ...PACKAGES.map((name) => `packages/${name}`),
  ...readdirSync(path.join(ROOT, 'apps')).map((name) => `apps/${name}`),
  'tools',
].filter((folder) => existsSync(path.join(ROOT, folder, 'package.json')));

/**
 * The package.json of a folder.
 * @param {string} folder Absolute, or relative to the root.
 * @returns {Manifest}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(path.resolve(ROOT, folder, 'package.json'), 'utf8'));
}

/**
 * Every file below a folder, sorted, relative to it and with forward slashes. A missing folder has none.
 * Installed packages and hidden entries are left out.
 * @param {string} folder Absolute, or relative to the root.
 * @returns {string[]}
 */
export function listFiles(folder) {
  const absolute = path.resolve(ROOT, folder);
  if (!existsSync(absolute)) return [];
  return readdirSync(absolute, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(path.join(absolute, entry.name)).map((file) => `${entry.name}/${file}`)
        : [entry.name],
    )
    .sort();
}

/**
 * Every file below some folders, relative to the root.
 * @param {string[]} folders
 */
export const filesIn = (...folders) =>
  folders.flatMap((folder) => listFiles(folder).map((file) => `${folder}/${file}`));

/**
 * Whether a built file is JavaScript or its types, as opposed to an asset such as a C++ header.
 * @param {string} file
 */
export const isCode = (file) => /\.(js|d\.ts)$/.test(file);

/**
 * Whether code in a package's dist/ has outlived its source. The compiler never removes such files.
 * @param {string} name The package's folder under packages/.
 * @param {string} file Relative to its dist/.
 */
export function isStale(name, file) {
  const sources = [file.replace(/\.(js|d\.ts)$/, '.ts'), file];
  return isCode(file) && !sources.some((source) => existsSync(path.join(ROOT, 'packages', name, 'src', source)));
}
