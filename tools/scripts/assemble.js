// Makes the all-in-one package: copies each packages/<name>/dist to dist/<name>, and turns the imports between
// packages into relative paths. Nothing is bundled, so a worker's URL still names a file beside its module.

import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isCode, isStale, listFiles, PACKAGES, readManifest, ROOT } from './workspace.js';

const DIST = path.join(ROOT, 'dist');

// Anchored to statements, so that an import quoted in a doc comment or a message stays as it is.
const STATIC_IMPORT = /(?<=^(?:(?:import|export|\})[^'"`\n]* from|import) ['"])@subtexel\/[^'"]+/gm;
const DYNAMIC_IMPORT = /(?<=\bimport(?:\.meta\.resolve)?\(['"])@subtexel\/[^'"]+/g;
const OWN_MANIFEST = /(?<=['"])(?:\.\.\/)+package\.json(?=['"])/g;

/**
 * The file under dist/ that a specifier such as `@subtexel/core` stands for.
 * @param {string} specifier
 */
function assembledPath(specifier) {
  const [, name, ...subpath] = specifier.split('/');
  const target = readManifest(`packages/${name}`).exports?.[['.', ...subpath].join('/')];
  if (!target) throw new Error(`packages/${name} does not export ${specifier}.`);
  return path.posix.join(name, path.posix.relative('dist', typeof target === 'string' ? target : target.default));
}

/**
 * @param {string} code
 * @param {string} file Where the code goes, relative to dist/.
 */
function relink(code, file) {
  /** @param {string} specifier */
  const relative = (specifier) => path.posix.relative(path.posix.dirname(file), assembledPath(specifier));
  return code.replace(STATIC_IMPORT, relative).replace(DYNAMIC_IMPORT, relative).replace(OWN_MANIFEST, '../$&');
}

/**
 * @param {string} file Relative to dist/.
 * @param {Buffer} bytes
 */
function writeIfChanged(file, bytes) {
  const target = path.join(DIST, file);
  if (existsSync(target) && readFileSync(target).equals(bytes)) return;
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, bytes);
  if (bytes.toString('utf8', 0, 2) === '#!') chmodSync(target, 0o755);
}

const leftovers = new Set(listFiles(DIST));
for (const name of PACKAGES) {
  const built = path.join(ROOT, 'packages', name, 'dist');
  for (const file of listFiles(built).filter((candidate) => !isStale(name, candidate))) {
    const target = `${name}/${file}`;
    const bytes = readFileSync(path.join(built, file));
    writeIfChanged(target, isCode(file) ? Buffer.from(relink(bytes.toString(), target)) : bytes);
    leftovers.delete(target);
  }
}
for (const file of leftovers) rmSync(path.join(DIST, file));
