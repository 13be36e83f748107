// Works out what must be built before some test files can run, by following their imports through the source.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { EMBEDDED } from '../../packages/compiler/scripts/embed.js';
import { fromRoot, projectOf, sourceOf, targetOf } from './sources.js';
import { FULL_WASM, IMAGE_WASM } from './wasm.js';
import { filesIn, PROJECTS, ROOT } from './workspace.js';

const IMPORT = /(?:\bfrom|\bimport\(?)\s*'([^'\n]+)'/g;
const QUOTED = /"[^"\n]*"|'[^'\n]*'|`[^`$\n]*`/g;

/** Signs, in a file's imports, that code will run outside vitest's module loader: in a process, a thread or a page. */
const STARTS_PROGRAMS = /^(node:(child_process|worker_threads)|vite|playwright-core)$/;

/**
 * The test files that vitest's arguments select, or undefined if they name none and so select them all.
 * @param {string[]} args
 */
export function selectedTests(args) {
  // A word after a flag may be that flag's value, so by itself it does not narrow the run.
  const mayBeValue = (/** @type {number} */ i) => /^-[^=]*$/.test(args[i - 1] ?? '');
  if (args.every((arg, i) => arg.startsWith('-') || mayBeValue(i))) return undefined;
  const filters = args
    .filter((arg) => !arg.startsWith('-'))
    .map((arg) => fromRoot(path.resolve(ROOT, arg.replace(/:\d+$/, ''))).toLowerCase());
  return filesIn(...[...PROJECTS, 'tools/packaging'].map((folder) => `${folder}/test`)).filter(
    (file) => /\.test\.[jt]s$/.test(file) && filters.some((filter) => file.toLowerCase().includes(filter)),
  );
}

/**
 * What some tests need: the projects whose built output they use, and whether they load the wasm.
 * @param {string[]} tests Relative to the root.
 */
export function needsOf(tests) {
  /** @type {Set<string | undefined>} */
  const projects = new Set();
  // A set's iteration also visits what is added on the way.
  const reached = new Set(tests.map((test) => path.join(ROOT, test)));
  for (const file of reached) {
    if ([FULL_WASM, IMAGE_WASM, EMBEDDED].includes(file)) continue;
    if (fromRoot(file).includes('/src/generated/')) projects.add(projectOf(file));
    if (!/\.[jt]sx?$/.test(file) || !existsSync(file)) continue;

    const code = readFileSync(file, 'utf8');
    const specifiers = [...code.matchAll(IMPORT)].map(([, specifier]) => specifier);
    const namesBuiltFile = /['`/]dist['`/]/.test(code.replace(IMPORT, ''));
    const findsAsset =
      /^packages\/[^/]+\/src\//.test(fromRoot(file)) && code.replace(QUOTED, '').includes('import.meta.');
    if (namesBuiltFile || findsAsset || specifiers.some((specifier) => STARTS_PROGRAMS.test(specifier)))
      projects.add(projectOf(file));

    for (const specifier of specifiers) {
      const target = targetOf(specifier, file);
      if (target) reached.add(sourceOf(target) ?? target);
    }
  }
  // A helper in another project may start the test's own code.
  if (projects.size > 0) for (const test of tests) projects.add(projectOf(path.join(ROOT, test)));
  return { projects: PROJECTS.filter((folder) => projects.has(folder)), wasm: reached.has(FULL_WASM) };
}
