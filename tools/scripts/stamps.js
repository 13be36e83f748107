// A stamp records the state of some files after a step, so that the step can be skipped while they stay the same.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CACHE, ROOT } from './workspace.js';

/** @param {string[]} files */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) {
    const stats = statSync(path.resolve(ROOT, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * Whether the files are as they were when the stamp was written.
 * @param {string} name
 * @param {string[]} files
 */
export function matchesStamp(name, files) {
  const stamp = path.join(CACHE, name);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(files);
}

/**
 * @param {string} name
 * @param {string[]} files
 */
export function writeStamp(name, files) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path.join(CACHE, name), fingerprint(files));
}

/**
 * Takes a step, unless the files it reads and writes are as it last left them.
 * @param {string} name
 * @param {() => string[]} watchedFiles
 * @param {() => void} step
 */
export function unlessUnchanged(name, watchedFiles, step) {
  if (matchesStamp(name, watchedFiles())) return;
  step();
  writeStamp(name, watchedFiles());
}
