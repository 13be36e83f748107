import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles, ROOT } from '../../../scripts/workspace.js';
import { APP_FOLDERS, PACKAGE_FOLDERS } from './sources.js';

const FENCE = /^( *)```(ts|js|typescript|javascript)(?: +(.*))?\r?\n([^]*?)^\1```/gm;

/** Every page of documentation, relative to the root. */
export const PAGES = [
  ...['.', ...PACKAGE_FOLDERS, ...APP_FOLDERS, 'tools'].map((folder) => path.posix.join(folder, 'README.md')),
  ...listFiles('docs').map((file) => `docs/${file}`),
].filter((page) => page.endsWith('.md') && existsSync(path.join(ROOT, page)));

/** A page's TypeScript and JavaScript blocks. docs/development.md explains each `mode`. */
export function codeBlocksOf(page) {
  const text = readFileSync(path.join(ROOT, page), 'utf8');
  return [...text.matchAll(FENCE)].map(({ 1: indent, 2: language, 3: marker = 'run', 4: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const [mode, name] = marker.trim().split('=');
    if (!['run', 'throws', 'test', 'check', 'file'].includes(mode))
      throw new Error(`${page}:${line}: what is "${marker}"?`);
    const extension = `${mode === 'test' ? '.test' : ''}.${language[0]}s`;
    const file = path.posix.join(page, name ?? `line-${line}${extension}`);
    return { page, line, mode, file, code: code.replaceAll(new RegExp(`^${indent}`, 'gm'), '') };
  });
}
