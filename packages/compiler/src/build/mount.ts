import { normalize, resolve } from '../paths.js';
import type { ToolRequest } from '../toolchain/tool.js';
import type { Unit } from './sources.js';

/**
 * Shows clang the user's files at their own paths. The toolchain's file system does not understand `..`, so the paths
 * are resolved by an overlay of clang's, from a current folder that is deep enough for the longest way up.
 */
export function mount(unit: Unit, includeDirs: readonly string[]): ToolRequest {
  const paths = [...unit.paths.map(([path]) => path), ...includeDirs.map(normalize)];
  const depth = Math.max(...paths.map((path) => path.split('../').length));
  const current = `/current${'/_'.repeat(depth)}`;
  const roots = [
    ...unit.paths.map(([path, i]) => ({
      type: 'file',
      name: resolve(current, path),
      'external-contents': `/user/${i}`,
    })),
    ...['.', ...includeDirs].map((path) => ({ type: 'directory', name: resolve(current, path), contents: [] })),
  ];
  return {
    args: [
      '-ivfsoverlay',
      '/overlay.json',
      '-working-directory',
      current,
      ...includeDirs.flatMap((path) => ['-I', path]),
    ],
    files: {
      'overlay.json': JSON.stringify({ version: 0, 'use-external-names': false, roots }),
      user: Object.fromEntries(unit.contents.entries()),
    },
  };
}
