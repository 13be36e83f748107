// Our headers and support code, as the toolchain sees them.

import { INCLUDE, SUPPORT } from '../generated/embedded.js';
import { generatedHeaders } from '../headers/index.js';
import { OWN_ROOT } from '../toolchain/flags.js';
import type { Tree } from '../toolchain/tool.js';
import { collectUnit, findAmong } from './sources.js';

const under = (folder: string, files: Record<string, string>) =>
  Object.entries(files).map(([name, text]) => [`${OWN_ROOT}/${folder}/${name}`, text] as const);

let files: Record<string, string> | undefined;

/** Each of our files, by its path. */
export const ownFiles = (): Record<string, string> =>
  (files ??= Object.fromEntries([
    ...under('include', { ...INCLUDE, ...generatedHeaders() }),
    ...under('support', SUPPORT),
  ]));

/** Every header that a program could include. */
export const ownHeaders = (): [path: string, text: string][] =>
  Object.entries(ownFiles()).filter(([path]) => path.startsWith(`${OWN_ROOT}/include/`));

/** Nests files, given by their paths, into folders. */
export function treeOf(byPath: Record<string, string | Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, data] of Object.entries(byPath)) {
    const parts = path.split('/').filter(Boolean);
    const folder = parts.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}) as Tree, root);
    folder[parts.at(-1)!] = data;
  }
  return root;
}

const reached = new Map<string, readonly Uint8Array[]>();

/** Those of our files that including these would read, with our additions to the C library. A key covers only them. */
export function filesBehind(includes: readonly string[]): readonly Uint8Array[] {
  const additions = Object.keys(INCLUDE).filter((name) => name.startsWith('libc/'));
  const text = [...includes, ...additions].map((name) => `#include <${name}>\n`).join('');
  if (!reached.has(text)) {
    const search = { find: findAmong({ ...ownFiles(), text }), includeDirs: [`${OWN_ROOT}/include`], macroValues: [] };
    reached.set(text, collectUnit('text', search).contents);
  }
  return reached.get(text)!;
}

/** The paths of the support files that are linked into a side. */
export function supportFor(side: 'host' | 'device'): string[] {
  const pattern = side === 'host' ? /^(host|libc).*\.(c|cpp)$/ : /^device.*\.cpp$/;
  return Object.keys(SUPPORT)
    .filter((name) => pattern.test(name))
    .map((name) => `${OWN_ROOT}/support/${name}`);
}

/** Whether a file that the debug information names is the user's. */
export const isUserFile = (path: string): boolean =>
  !path.startsWith('/usr/include/') && !path.startsWith(`${OWN_ROOT}/`);
