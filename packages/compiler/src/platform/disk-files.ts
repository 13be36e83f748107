// The real file system: for sources, anywhere; for a running program, only inside the folders that it was given.

import fs from 'node:fs';
import path from 'node:path';
import type { FindFile } from '../build/sources.js';
import { fail, type FileStatus, type FileSystem, type OpenFile, type OpenMode } from '../wasi/file-system.js';

/** Finds sources and headers on disk. */
export const findOnDisk: FindFile = (file) => {
  try {
    const stats = fs.statSync(file);
    return stats.isFile()
      ? { id: fs.realpathSync(file), size: stats.size, read: () => fs.readFileSync(file) }
      : undefined;
  } catch {
    return undefined;
  }
};

// A program sees C:\data as /C:/data.
const toProgramPath = (file: string) => file.replaceAll(path.sep, '/').replace(/^(?!\/)/, '/');
const toSystemPath = (file: string) => (path.sep === '/' ? file : file.replace(/^.*\/(?=[A-Za-z]:)/, ''));

function statusOf(stats: fs.Stats): FileStatus {
  const kind = stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'stream';
  return { kind, size: stats.size, modified: stats.mtimeMs, inode: stats.ino };
}

/** A path with every link and `..` resolved, as far as it exists. */
function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    if (path.dirname(file) === file) throw error;
    // The rest is appended as it is: resolving a `..` here could lead to a link that was never followed.
    return realPath(path.dirname(file)).replace(/[\\/]$/, '') + path.sep + path.basename(file);
  }
}

/** The disk, confined to some folders. A path is checked after links and `..` are resolved, and then used in that form. */
export class DiskFiles implements FileSystem {
  readonly currentFolder: string;
  readonly #roots: string[];
  readonly #onDenied: ((file: string) => void) | undefined;

  /**
   * @param folders The first is the program's current folder.
   * @param onDenied Told of each file outside them that the program could otherwise have opened.
   */
  constructor(folders: readonly string[], onDenied?: (file: string) => void) {
    this.#roots = folders.map((folder) => fs.realpathSync.native(folder));
    this.currentFolder = toProgramPath(this.#roots[0]);
    this.#onDenied = onDenied;
  }

  open(file: string, mode: OpenMode): OpenFile {
    const real = realPath(toSystemPath(file));
    if (!this.#allows(real)) {
      if (mode.create || fs.existsSync(real)) this.#onDenied?.(real);
      fail('EACCES');
    }
    const { O_RDWR, O_WRONLY, O_RDONLY, O_CREAT, O_EXCL, O_TRUNC, O_NOFOLLOW } = fs.constants;
    const access = mode.write ? (mode.read ? O_RDWR : O_WRONLY) : O_RDONLY;
    const creation = (mode.create ? O_CREAT : 0) | (mode.exclusive ? O_EXCL : 0) | (mode.truncate ? O_TRUNC : 0);
    // The only link that can remain is a last part that leads nowhere, and creating its target would escape the check.
    if (fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) fail('ENOENT');
    const fd = fs.openSync(real, access | creation | O_NOFOLLOW);
    const { kind } = statusOf(fs.fstatSync(fd));
    if (kind === 'folder') {
      fs.closeSync(fd);
      fail('EISDIR');
    }
    const at = (position: number) => (kind === 'file' ? position : null);
    return {
      read: (into, position) => fs.readSync(fd, into, 0, into.length, at(position)),
      write(bytes, position) {
        for (let done = 0; done < bytes.length;)
          done += fs.writeSync(fd, bytes, done, bytes.length - done, at(position + done));
      },
      resize: (size) => fs.ftruncateSync(fd, size),
      status: () => statusOf(fs.fstatSync(fd)),
      close: () => fs.closeSync(fd),
    };
  }

  status(file: string): FileStatus {
    const real = realPath(toSystemPath(file));
    if (this.#allows(real)) return statusOf(fs.statSync(real));
    // Functions such as `realpath` and `create_directories` look at each folder on the way to a file.
    const isAbove = this.#roots.some((root) => contains(real, root));
    return isAbove ? { kind: 'folder', size: 0, modified: 0, inode: 1 } : fail('EACCES');
  }

  list(folder: string): string[] {
    return fs.readdirSync(this.#checked(folder));
  }

  makeFolder(folder: string): void {
    fs.mkdirSync(this.#checked(folder));
  }

  removeFolder(folder: string): void {
    fs.rmdirSync(this.#entry(folder));
  }

  remove(file: string): void {
    fs.unlinkSync(this.#entry(file));
  }

  rename(from: string, to: string): void {
    fs.renameSync(this.#entry(from), this.#entry(to));
  }

  #allows(real: string): boolean {
    return this.#roots.some((root) => contains(root, real));
  }

  #checked(file: string): string {
    const real = realPath(toSystemPath(file));
    return this.#allows(real) ? real : fail('EACCES');
  }

  /** A name in a permitted folder. If it is a link, this is the link and not its target. */
  #entry(file: string): string {
    const name = path.basename(file);
    return name === '.' || name === '..' ? fail('EINVAL') : this.#checked(path.dirname(file)) + path.sep + name;
  }
}

function contains(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}
