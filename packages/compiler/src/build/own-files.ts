// Our headers and support code, as the toolchain sees them.

import { keyOf } from '../cache/artifact.js';
import { INCLUDE, SUPPORT } from '../generated/embedded.js';
import { generatedHeaders } from '../headers/index.js';
import { OWN_ROOT } from '../toolchain/flags.js';
import { TOOLCHAIN, type Tree } from '../toolchain/tool.js';

export interface OwnFiles {
  /** Holds `OWN_ROOT`. */
  readonly tree: Tree;
  /** Covers the toolchain and every header. */
  readonly key: string;
}

/** Nests files, given by their paths, into folders. */
export function treeOf(files: Iterable<readonly [string, string | Uint8Array]>): Tree {
  const root: Tree = {};
  for (const [path, data] of files) {
    const parts = path.split('/').filter(Boolean);
    const folder = parts.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}) as Tree, root);
    folder[parts.at(-1)!] = data;
  }
  return root;
}

async function gather(): Promise<OwnFiles> {
  const under = (folder: string, files: Record<string, string>) =>
    Object.entries(files).map(([name, text]) => [`${OWN_ROOT}/${folder}/${name}`, text] as const);
  const headers = under('include', { ...INCLUDE, ...generatedHeaders() });
  return { tree: treeOf([...headers, ...under('support', SUPPORT)]), key: await keyOf([TOOLCHAIN, headers]) };
}

let gathered: Promise<OwnFiles> | undefined;

export const ownFiles = (): Promise<OwnFiles> => (gathered ??= gather());

/** The support files that are linked into a side, each with the texts that it depends on. */
export function supportFor(side: 'host' | 'device'): { path: string; texts: string[] }[] {
  const isSource = (name: string) => /\.(c|cpp|cu)$/.test(name);
  const belongs = side === 'host' ? /^(host|libc)/ : /^device/;
  const names = Object.keys(SUPPORT);
  return names
    .filter((name) => isSource(name) && belongs.test(name))
    .map((name) => ({
      path: `${OWN_ROOT}/support/${name}`,
      texts: names.filter((other) => other === name || !isSource(other)).map((other) => SUPPORT[other]),
    }));
}

/** Whether a file that the debug information names is the user's. */
export const isUserFile = (path: string): boolean =>
  !path.startsWith('/usr/include/') && !path.startsWith(`${OWN_ROOT}/`);
