// Installs and builds, and does neither when nothing has changed.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { npm, pnpm } from './programs.js';
import { isStale, listFiles, PACKAGES, ROOT } from './workspace.js';

const STAMPS = path.join(ROOT, 'node_modules/.cache/subtexel');
const SETTINGS = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'tsconfig.base.json', 'turbo.json'];
const PEERS = 'apps/bench/peers';

/** @param {string[]} folders */
const filesIn = (...folders) => folders.flatMap((folder) => listFiles(folder).map((file) => `${folder}/${file}`));

/** @param {string[]} files */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) {
    const stats = statSync(path.join(ROOT, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * Takes a step, unless the files it reads and writes are as it last left them.
 * @param {string} name
 * @param {() => string[]} watchedFiles
 * @param {() => void} step
 */
function unlessUnchanged(name, watchedFiles, step) {
  const stamp = path.join(STAMPS, name);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(watchedFiles())) return;
  step();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, fingerprint(watchedFiles()));
}

/** Installs the workspace's dependencies, as the lockfile has them. */
export function install() {
  const markers = ['node_modules/.modules.yaml', ...PACKAGES.map((name) => `packages/${name}/node_modules`)];
  // The last flag lets pnpm take over a node_modules that `npm install` made.
  const flags = ['--frozen-lockfile', '--prod=false', '--loglevel=error', '--config.confirmModulesPurge=false'];
  unlessUnchanged(
    'install',
    () => [...SETTINGS, ...markers],
    () => {
      console.error('Installing dependencies...');
      pnpm(['install', ...flags], { preparatory: true });
    },
  );
}

/** Installs the libraries that the benchmark compares with. They are heavy, so they are no part of the workspace. */
export function installPeers() {
  unlessUnchanged(
    'peers',
    () => [`${PEERS}/package.json`, `${PEERS}/node_modules`],
    () => npm(['install', '--no-package-lock', '--no-audit'], { cwd: path.join(ROOT, PEERS), preparatory: true }),
  );
}

function removeStaleOutput() {
  for (const name of PACKAGES) {
    const dist = path.join(ROOT, 'packages', name, 'dist');
    for (const file of listFiles(dist)) if (isStale(name, file)) rmSync(path.join(dist, file));
  }
}

/**
 * Runs tasks of turbo.json, after those they depend on.
 * @param {string[]} tasks
 */
export function build(...tasks) {
  install();
  pnpm(['exec', 'turbo', 'run', ...tasks], { preparatory: true });
  removeStaleOutput();
}

/** Builds what is published: packages/ and the all-in-one package. Takes milliseconds when they are up to date. */
export function buildPackages() {
  install();
  unlessUnchanged(
    'packages',
    () => [...SETTINGS, ...filesIn('packages', 'tools/scripts', 'dist')],
    () => build('//#assemble'),
  );
}
