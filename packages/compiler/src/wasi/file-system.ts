/** WASI's number for each error that is told apart here. */
// prettier-ignore
export const ERRNO = {
  EACCES: 2, EBADF: 8, EEXIST: 20, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44,
  ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTEMPTY: 55, EPERM: 63, EROFS: 69, ESPIPE: 70, EFAULT: 21, EXDEV: 75,
} as const;

/** Fails a system call. The error has the `code` that Node's own errors have. */
export function fail(code: keyof typeof ERRNO): never {
  throw Object.assign(new Error(code), { code });
}

export interface FileStatus {
  readonly kind: 'file' | 'folder' | 'terminal' | 'stream';
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly modified: number;
  readonly inode: number;
}

/** An open file. A stream ignores the position. */
export interface OpenFile {
  /** Returns the number of bytes read, which is 0 at the end. */
  read(into: Uint8Array, position: number): number;
  write(bytes: Uint8Array, position: number): void;
  resize(size: number): void;
  status(): FileStatus;
  close(): void;
}

export interface OpenMode {
  readonly read: boolean;
  readonly write: boolean;
  readonly create: boolean;
  readonly exclusive: boolean;
  readonly truncate: boolean;
}

/** The files that a program can reach. Paths are absolute, with forward slashes, and may hold `.` and `..`. */
export interface FileSystem {
  readonly currentFolder: string;
  open(path: string, mode: OpenMode): OpenFile;
  status(path: string): FileStatus;
  list(folder: string): string[];
  makeFolder(path: string): void;
  removeFolder(path: string): void;
  remove(path: string): void;
  rename(from: string, to: string): void;
}

/** An open file that has no position, such as standard output. */
export function streamOf(ends: Partial<Pick<OpenFile, 'read' | 'write'>>, isTerminal = false): OpenFile {
  return {
    read: () => fail('EBADF'),
    write: () => fail('EBADF'),
    resize: () => fail('EINVAL'),
    status: () => ({ kind: isTerminal ? 'terminal' : 'stream', size: 0, modified: 0, inode: 0 }),
    close() {},
    ...ends,
  };
}
