// Installs and builds, and does neither when nothing has changed.

import { rmSync } from 'node:fs';
import path from 'node:path';
import { node, npm, pathWithPnpm, pnpm, tool } from './programs.js';
import { unlessUnchanged } from './stamps.js';
import { noteFullWasm } from './wasm.js';
import { filesIn, isStale, listFiles, PACKAGES, PROJECTS, ROOT } from './workspace.js';

const SETTINGS = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'tsconfig.base.json', 'turbo.json'];
const PEERS = 'apps/bench/peers';
const PACKAGE_FOLDERS = PACKAGES.map((name) => `packages/${name}`);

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
 * Builds some projects, after those they depend on. Takes milliseconds when they are up to date.
 * @param {string[]} folders Relative to the root.
 */
export function build(folders) {
  install();
  const watched = [...new Set([...PACKAGE_FOLDERS, 'tools', ...folders])];
  unlessUnchanged(
    `build ${folders.map((folder) => path.basename(folder)).join(' ')}`,
    () => [...SETTINGS, ...filesIn(...watched).filter((file) => !/\/test\/|\.md$/.test(file))],
    () => {
      const filters = folders.map((folder) => `--filter=./${folder}`);
      tool('turbo', ['run', 'build', ...filters], { preparatory: true, env: { PATH: pathWithPnpm() } });
      removeStaleOutput();
      // Every project depends on the kernels, so their wasm is current now.
      noteFullWasm();
    },
  );
}

/** Builds what is published: packages/ and the all-in-one package. */
export function buildPackages() {
  build(PACKAGE_FOLDERS);
  unlessUnchanged(
    'assemble',
    () => filesIn(...PACKAGE_FOLDERS.map((folder) => `${folder}/dist`), 'tools/scripts', 'dist'),
    () => node(['tools/scripts/assemble.js'], { preparatory: true }),
  );
}

/** Builds the packages, and then the apps and tools, some of which import the all-in-one package. */
export function buildAll() {
  buildPackages();
  build(PROJECTS.filter((folder) => !PACKAGE_FOLDERS.includes(folder)));
}
