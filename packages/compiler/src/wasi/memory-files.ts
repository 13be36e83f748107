import { folderOf, nameOf, normalize, resolve } from '../paths.js';
import { fail, type FileStatus, type FileSystem, type OpenFile, type OpenMode } from './file-system.js';

/** The most that a program's files may grow by, after which the disk is full. */
const MAX_GROWTH_BYTES = 2 ** 30;

interface Entry {
  readonly inode: number;
  readonly isFolder: boolean;
  /** Has room to spare past `size`, which holds zeros. */
  data: Uint8Array;
  size: number;
  written: boolean;
}

/** A file system in memory. It starts with copies of some files, and gives back those that the program wrote. */
export class MemoryFiles implements FileSystem {
  readonly currentFolder = '/home/program';
  readonly #entries = new Map<string, Entry>();
  #inodes = 0;
  #growth = 0;

  constructor(files: Readonly<Record<string, string | Uint8Array>>) {
    for (const folder of [this.currentFolder, '/tmp']) this.#addFolders(folder);
    for (const [name, content] of Object.entries(files)) {
      const path = resolve(this.currentFolder, name);
      const data = typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
      this.#addFolders(folderOf(path));
      Object.assign(this.#add(path, false), { data, size: data.length, written: false });
    }
  }

  /** The files that were made or changed, named from the current folder if they are below it. */
  written(): Record<string, Uint8Array> {
    const prefix = `${this.currentFolder}/`;
    const files = [...this.#entries].filter(([, entry]) => entry.written);
    return Object.fromEntries(
      files.map(([path, { data, size }]) => [
        path.startsWith(prefix) ? path.slice(prefix.length) : path,
        data.slice(0, size),
      ]),
    );
  }

  open(path: string, mode: OpenMode): OpenFile {
    const exists = this.#entries.has(normalize(path));
    if (exists && mode.create && mode.exclusive) fail('EEXIST');
    const entry = !exists && mode.create ? this.#add(path, false) : this.#find(path);
    if (entry.isFolder) fail('EISDIR');
    if (mode.truncate) this.#resize(entry, 0);
    return {
      read(into, position) {
        if (!mode.read) fail('EBADF');
        const part = entry.data.subarray(position, Math.min(entry.size, position + into.length));
        into.set(part);
        return part.length;
      },
      write: (bytes, position) => {
        if (!mode.write) fail('EBADF');
        this.#resize(entry, Math.max(entry.size, position + bytes.length));
        entry.data.set(bytes, position);
      },
      resize: (size) => (mode.write ? this.#resize(entry, size) : fail('EINVAL')),
      status: () => statusOf(entry),
      close() {},
    };
  }

  status(path: string): FileStatus {
    return statusOf(this.#find(path));
  }

  list(folder: string): string[] {
    if (!this.#find(folder).isFolder) fail('ENOTDIR');
    return [...this.#entries.keys()].filter((path) => path !== '/' && folderOf(path) === normalize(folder)).map(nameOf);
  }

  makeFolder(path: string): void {
    if (this.#entries.has(normalize(path))) fail('EEXIST');
    this.#add(path, true);
  }

  removeFolder(path: string): void {
    if (this.list(path).length > 0) fail('ENOTEMPTY');
    this.#entries.delete(normalize(path));
  }

  remove(path: string): void {
    if (this.#find(path).isFolder) fail('EISDIR');
    this.#entries.delete(normalize(path));
  }

  rename(from: string, to: string): void {
    const { isFolder } = this.#find(from);
    const [source, target] = [normalize(from), normalize(to)];
    if (source === target) return;
    if (source === '/' || target.startsWith(`${source}/`)) fail('EINVAL');
    this.#requireFolder(folderOf(target));
    if (this.#entries.has(target)) this[isFolder ? 'removeFolder' : 'remove'](target);
    for (const [path, entry] of Array.from(this.#entries)) {
      if (path !== source && !path.startsWith(`${source}/`)) continue;
      this.#entries.delete(path);
      this.#entries.set(target + path.slice(source.length), entry);
      entry.written = !entry.isFolder;
    }
  }

  #find(path: string): Entry {
    return this.#entries.get(normalize(path)) ?? fail('ENOENT');
  }

  #requireFolder(path: string): void {
    if (!this.#find(path).isFolder) fail('ENOTDIR');
  }

  #add(path: string, isFolder: boolean): Entry {
    if (path !== '/') this.#requireFolder(folderOf(path));
    const entry = { inode: ++this.#inodes, isFolder, data: new Uint8Array(), size: 0, written: !isFolder };
    this.#entries.set(normalize(path), entry);
    return entry;
  }

  #addFolders(path: string): void {
    if (this.#entries.has(path)) return;
    if (path !== '/') this.#addFolders(folderOf(path));
    this.#add(path, true);
  }

  #resize(entry: Entry, size: number): void {
    if (this.#growth + size - entry.size > MAX_GROWTH_BYTES) fail('ENOSPC');
    this.#growth += size - entry.size;
    if (size > entry.data.length) {
      // Doubling keeps many small writes linear.
      const grown = new Uint8Array(Math.max(size, 2 * entry.data.length));
      grown.set(entry.data);
      entry.data = grown;
    }
    entry.data.fill(0, size, entry.size);
    entry.size = size;
    entry.written = true;
  }
}

function statusOf({ isFolder, size, inode }: Entry): FileStatus {
  return { kind: isFolder ? 'folder' : 'file', size, modified: 0, inode };
}
