import { normalize } from '../paths.js';
import { fail, streamOf, type FileSystem, type OpenFile, type OpenMode } from './file-system.js';

const MAX_OPEN_FILES = 1024;

/** The descriptor of the root folder, against which the C library opens every path. */
export const ROOT_DESCRIPTOR = 3;

export interface Descriptor {
  readonly file: OpenFile;
  /** The path, if this is a folder. */
  readonly folder?: string;
  position: number;
  append: boolean;
  /** A folder's names, read when its listing started. */
  names?: string[];
}

/** Fills bytes, which may be in shared memory, with random numbers. */
export function fillRandom(into: Uint8Array): number {
  const most = 65536;
  for (let at = 0; at < into.length; at += most) {
    into.set(crypto.getRandomValues(new Uint8Array(Math.min(most, into.length - at))), at);
  }
  return into.length;
}

/** A program's open files, by number. */
export class Descriptors {
  readonly #files: FileSystem;
  readonly #table: (Descriptor | undefined)[] = [];
  readonly #devices: Map<string, OpenFile>;

  constructor(files: FileSystem, [stdin, stdout, stderr]: readonly OpenFile[]) {
    this.#files = files;
    this.#devices = new Map([
      ['/dev/stdin', stdin],
      ['/dev/stdout', stdout],
      ['/dev/stderr', stderr],
      ['/dev/null', streamOf({ read: () => 0, write() {} })],
      ['/dev/urandom', streamOf({ read: fillRandom })],
    ]);
    for (const file of [stdin, stdout, stderr]) this.#add(file, false);
    this.#addFolder('/');
  }

  get(fd: number): Descriptor {
    return this.#table[fd] ?? fail('EBADF');
  }

  open(path: string, mode: OpenMode, { append, folderOnly }: { append: boolean; folderOnly: boolean }): number {
    if (this.#table.length >= MAX_OPEN_FILES && !this.#table.includes(undefined)) fail('EMFILE');
    const device = this.#devices.get(normalize(path));
    if (device) return this.#add(device, false);
    try {
      if (!folderOnly) return this.#add(this.#files.open(path, mode), append);
    } catch (error) {
      if (mode.write || (error as { code?: string }).code !== 'EISDIR') throw error;
    }
    return this.#files.status(path).kind === 'folder' ? this.#addFolder(path) : fail('ENOTDIR');
  }

  close(fd: number): void {
    const { file } = this.get(fd);
    this.#table[fd] = undefined;
    file.close();
  }

  /** Moves a descriptor to another's number, which is how `freopen` works. */
  renumber(from: number, to: number): void {
    const moved = this.get(from);
    if (from === to) return;
    this.close(to);
    [this.#table[to], this.#table[from]] = [moved, undefined];
  }

  closeAll(): void {
    for (const descriptor of this.#table.splice(0)) descriptor?.file.close();
  }

  #addFolder(path: string): number {
    const file = { ...streamOf({ read: () => fail('EISDIR') }), status: () => this.#files.status(path) };
    return this.#add(file, false, path);
  }

  #add(file: OpenFile, append: boolean, folder?: string): number {
    const free = this.#table.indexOf(undefined);
    const fd = free < 0 ? this.#table.length : free;
    this.#table[fd] = { file, folder, position: 0, append };
    return fd;
  }
}
