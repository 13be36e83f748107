// Makes vitest load the TypeScript source wherever a test imports one of our packages.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { EMBEDDED, embeddedSource } from '../../packages/compiler/scripts/embed.js';
import { builtFileOf, fromRoot, sourceOf, targetOf } from './sources.js';
import { currentImageWasm, currentWasm, FULL_WASM, IMAGE_WASM } from './wasm.js';

/** @param {Record<string, unknown>} namespace */
function sortExports(namespace) {
  for (const name of Object.keys(namespace).sort()) {
    const descriptor = Object.getOwnPropertyDescriptor(namespace, name) ?? {};
    delete namespace[name];
    Object.defineProperty(namespace, name, descriptor);
  }
}

/**
 * Statements that make a source file behave as its built form does. It finds workers and assets from
 * `import.meta.url`, so it gets its built address. And JavaScript lists a namespace's exports by name, while Vite lists
 * them as they are declared.
 * @param {string} code
 * @param {string} file
 */
function preambleOf(code, file) {
  const builtUrl = JSON.stringify(pathToFileURL(builtFileOf(file)).href);
  const namespaces = [...code.matchAll(/^import \* as (\w+) from '\./gm)].map(([, name]) => name);
  return [
    code.includes('import.meta.url') ? `import.meta.url = ${builtUrl};` : '',
    namespaces.length > 0 ? `[${namespaces}].forEach(${String(sortExports).replace(/\s+/g, ' ')});` : '',
  ].join('');
}

/** @type {import('vitest/config').Plugin} */
export const sourcePlugin = {
  name: 'subtexel-source',
  enforce: 'pre',

  resolveId(specifier, importer = '') {
    const target = targetOf(specifier, importer);
    return target && sourceOf(target)?.replaceAll(path.sep, '/');
  },

  load(id) {
    if (path.resolve(id) === FULL_WASM) return readFileSync(currentWasm(), 'utf8');
    if (path.resolve(id) === IMAGE_WASM) return readFileSync(currentImageWasm(), 'utf8');
    if (path.resolve(id) === EMBEDDED) return embeddedSource();
  },

  // The preamble shares the first line, so lines keep their numbers and the source map stands.
  transform(code, id) {
    if (!/^((packages|apps)\/[^/]+|tools)\/src\//.test(fromRoot(id))) return;
    const preamble = preambleOf(code, id);
    return preamble ? { code: preamble + code.replace(/^#!/, '//'), map: null } : undefined;
  },
};
