// `npm test`, `npm run watch` and `npm run coverage`: builds what the chosen tests need, and starts vitest.

import { EMBEDDED } from '../../packages/compiler/scripts/embed.js';
import { build, buildAll, buildPackages, install } from './build.js';
import { tool } from './programs.js';
import { needsOf, selectedTests } from './test-needs.js';
import { currentWasm, FULL_WASM } from './wasm.js';

/** @param {string[] | undefined} tests Undefined stands for the whole suite. */
function buildFor(tests) {
  if (!tests) return buildAll();
  const { projects, wasm } = needsOf(tests);
  const usesAllInOne = projects.some((folder) => !folder.startsWith('packages/'));
  if (usesAllInOne || tests.some((test) => test.startsWith('tools/packaging/'))) buildPackages();
  if (projects.length > 0) build(projects);
  else if (wasm) currentWasm();
}

/**
 * @param {'run' | 'watch'} command
 * @param {string[]} args For vitest, except `--built`, which tests the built packages instead of their source.
 */
export function runTests(command, args) {
  install();
  const built = args.includes('--built');
  const tests = built ? undefined : selectedTests(args);
  buildFor(tests);
  tool('vitest', [command, '--configLoader=native', ...args.filter((arg) => arg !== '--built')], {
    env: { SUBTEXEL_TEST_BUILT: built ? '1' : '', SUBTEXEL_TEST_FILES: tests?.join('\n') ?? '' },
  });
}

/**
 * Vitest's global setup. In watch mode it brings the built files up to date before each rerun.
 * @param {import('vitest/node').TestProject} project
 */
export function setup(project) {
  project.onTestsRerun(() => {
    try {
      buildFor(process.env.SUBTEXEL_TEST_FILES ? process.env.SUBTEXEL_TEST_FILES.split('\n') : undefined);
    } catch {
      console.error('The build failed, so tests of built files see the last good build. Save a file to try again.');
    }
    for (const file of [FULL_WASM, EMBEDDED]) project.vitest.invalidateFile(file);
  });
}
