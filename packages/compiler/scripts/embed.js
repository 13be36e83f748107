// The C++ files travel inside a module, so that a browser has nothing to fetch.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles, ROOT } from '../../../tools/scripts/workspace.js';

const PACKAGE = path.join(ROOT, 'packages/compiler');

/** The module that embeds include/ and support/. */
export const EMBEDDED = path.join(PACKAGE, 'src/generated/embedded.ts');

/** @param {string} folder */
function textsIn(folder) {
  const absolute = path.join(PACKAGE, folder);
  const texts = listFiles(absolute).map((file) => [file, readFileSync(path.join(absolute, file), 'utf8')]);
  return JSON.stringify(Object.fromEntries(texts), null, 2);
}

/**
 * What is cached depends on the code that made it, so its key holds a hash of that code.
 * @param {string} folder
 */
const hashOf = (folder) => createHash('sha256').update(textsIn(folder)).digest('hex');

/** The text of that module, for the files as they are now. */
export const embeddedSource = () => `// Written by scripts/write-embedded.js.
export const INCLUDE: Record<string, string> = ${textsIn('include')};
export const SUPPORT: Record<string, string> = ${textsIn('support')};
export const CODE_HASHES = { toolchain: '${hashOf('src/toolchain')}', instrument: '${hashOf('src/instrument')}' };
`;
