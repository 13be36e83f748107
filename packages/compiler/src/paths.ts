// Paths with forward slashes, as C programs and the toolchain use them on every system.

/** Removes `.`, doubled slashes and each `..` that follows a name. The current folder becomes the empty string. */
export function normalize(path: string): string {
  const absolute = path.startsWith('/');
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (!absolute) parts.push(part);
  }
  return (absolute ? '/' : '') + parts.join('/');
}

/** Where `path` leads from a folder. */
export const resolve = (folder: string, path: string): string =>
  normalize(path.startsWith('/') ? path : `${folder || '.'}/${path}`);

/** The folder that holds a file. */
export const folderOf = (path: string): string => resolve(path, '..');

/** The last part of a path. */
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
