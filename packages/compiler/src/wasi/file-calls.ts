// WASI's calls on files and folders. The layouts and numbers are those of its first preview.

import { concatenate } from '../toolchain/tool.js';
import { ROOT_DESCRIPTOR, type Descriptors } from './descriptors.js';
import { fail, type FileStatus, type FileSystem } from './file-system.js';
import type { GuestMemory } from './guest-memory.js';

const FILE_TYPES = { stream: 0, terminal: 2, folder: 3, file: 4 } as const;
const OPEN = { create: 1, folder: 2, exclusive: 4, truncate: 8 };
const APPEND = 1;
const RIGHTS = { read: 2n, seek: 4n, tell: 32n, write: 64n, all: 2n ** 30n - 1n };

/** The calls that take a file descriptor. */
export function descriptorCalls(memory: GuestMemory, descriptors: Descriptors) {
  function read(fd: number, list: number, count: number, position: number, total: number): number {
    const { file } = descriptors.get(fd);
    let done = 0;
    for (const buffer of memory.buffers(list, count).filter(({ length }) => length > 0)) {
      const length = file.read(buffer, position + done);
      done += length;
      // A second read of a stream could wait for input that the program does not need yet.
      if (length < buffer.length || file.status().kind !== 'file') break;
    }
    memory.setUint32(total, done);
    return done;
  }

  function write(fd: number, list: number, count: number, position: number, total: number): number {
    const bytes = concatenate(memory.buffers(list, count));
    descriptors.get(fd).file.write(bytes, position);
    memory.setUint32(total, bytes.length);
    return bytes.length;
  }

  function seek(fd: number, offset: bigint, whence: number, result: number): void {
    const descriptor = descriptors.get(fd);
    const { kind, size } = descriptor.file.status();
    if (kind !== 'file') fail('ESPIPE');
    const position = [0, descriptor.position, size][whence] + Number(offset);
    descriptor.position = position >= 0 && Number.isSafeInteger(position) ? position : fail('EINVAL');
    memory.setUint64(result, position);
  }

  return {
    fd_read(fd: number, list: number, count: number, total: number) {
      const descriptor = descriptors.get(fd);
      descriptor.position += read(fd, list, count, descriptor.position, total);
    },
    fd_write(fd: number, list: number, count: number, total: number) {
      const descriptor = descriptors.get(fd);
      if (descriptor.append) descriptor.position = descriptor.file.status().size;
      descriptor.position += write(fd, list, count, descriptor.position, total);
    },
    fd_pread: (fd: number, list: number, count: number, at: bigint, total: number) =>
      read(fd, list, count, Number(at), total),
    fd_pwrite: (fd: number, list: number, count: number, at: bigint, total: number) =>
      write(fd, list, count, Number(at), total),
    fd_seek: seek,
    fd_tell: (fd: number, result: number) => seek(fd, 0n, 1, result),
    fd_close: (fd: number) => descriptors.close(fd),
    fd_renumber: (from: number, to: number) => descriptors.renumber(from, to),
    fd_sync: (fd: number) => descriptors.get(fd),
    fd_datasync: (fd: number) => descriptors.get(fd),
    fd_filestat_get: (fd: number, result: number) => writeStatus(memory, result, descriptors.get(fd).file.status()),
    fd_filestat_set_size: (fd: number, size: bigint) => descriptors.get(fd).file.resize(Number(size)),
    fd_fdstat_set_flags: (fd: number, flags: number) => (descriptors.get(fd).append = Boolean(flags & APPEND)),
    fd_fdstat_get(fd: number, result: number) {
      const { file, folder, append } = descriptors.get(fd);
      const kind = folder ? 'folder' : file.status().kind;
      const status = memory.cleared(result, 24);
      status.setUint8(0, FILE_TYPES[kind]);
      status.setUint16(2, append ? APPEND : 0, true);
      // `isatty` looks for a character device that cannot seek.
      status.setBigUint64(8, kind === 'terminal' ? RIGHTS.all & ~(RIGHTS.seek | RIGHTS.tell) : RIGHTS.all, true);
      status.setBigUint64(16, RIGHTS.all, true);
    },
    fd_prestat_get(fd: number, result: number) {
      if (fd !== ROOT_DESCRIPTOR) fail('EBADF');
      memory.cleared(result, 8).setUint32(4, '/'.length, true);
    },
    fd_prestat_dir_name: (_fd: number, name: number) => memory.bytes(name, 1).set(new TextEncoder().encode('/')),
  };
}

/** The calls that take a folder's descriptor, and mostly a path from there. */
export function pathCalls(memory: GuestMemory, descriptors: Descriptors, files: FileSystem) {
  const folderOf = (fd: number) => descriptors.get(fd).folder ?? fail('ENOTDIR');
  const pathOf = (fd: number, name: number, length: number) =>
    `${folderOf(fd)}/${memory.text(name, length)}`.replace(/^\/+/, '/');

  /** A `struct dirent` and its name. The type and the inode are left open, so the C library asks for them. */
  function entryOf(name: string, next: number): Uint8Array {
    const text = new TextEncoder().encode(name);
    const header = new DataView(new ArrayBuffer(24));
    header.setBigUint64(0, BigInt(next), true);
    header.setUint32(16, text.length, true);
    return concatenate([new Uint8Array(header.buffer), text]);
  }

  return {
    // prettier-ignore
    path_open(fd: number, _lookup: number, name: number, length: number, how: number, rights: bigint, _inherited: bigint, flags: number, result: number) {
      const mode = {
        read: Boolean(rights & RIGHTS.read),
        write: Boolean(rights & RIGHTS.write),
        create: Boolean(how & OPEN.create),
        exclusive: Boolean(how & OPEN.exclusive),
        truncate: Boolean(how & OPEN.truncate),
      };
      const options = { append: Boolean(flags & APPEND), folderOnly: Boolean(how & OPEN.folder) };
      memory.setUint32(result, descriptors.open(pathOf(fd, name, length), mode, options));
    },
    path_filestat_get: (fd: number, _lookup: number, name: number, length: number, result: number) =>
      writeStatus(memory, result, files.status(pathOf(fd, name, length))),
    path_create_directory: (fd: number, name: number, length: number) => files.makeFolder(pathOf(fd, name, length)),
    path_remove_directory: (fd: number, name: number, length: number) => files.removeFolder(pathOf(fd, name, length)),
    path_unlink_file: (fd: number, name: number, length: number) => files.remove(pathOf(fd, name, length)),
    path_rename: (fd: number, name: number, length: number, toFd: number, toName: number, toLength: number) =>
      files.rename(pathOf(fd, name, length), pathOf(toFd, toName, toLength)),
    // Links are followed, so a program never sees one.
    path_readlink: () => fail('EINVAL'),
    fd_readdir(fd: number, buffer: number, length: number, cookie: bigint, used: number) {
      const descriptor = descriptors.get(fd);
      if (cookie === 0n || !descriptor.names) descriptor.names = files.list(folderOf(fd));
      const into = memory.bytes(buffer, length);
      let done = 0;
      for (let i = Number(cookie); i < descriptor.names.length && done < length; i++) {
        const entry = entryOf(descriptor.names[i], i + 1).subarray(0, length - done);
        into.set(entry, done);
        done += entry.length;
      }
      memory.setUint32(used, done);
    },
  };
}

function writeStatus(memory: GuestMemory, address: number, { kind, size, modified, inode }: FileStatus): void {
  const status = memory.cleared(address, 64);
  status.setBigUint64(8, BigInt(inode), true);
  status.setUint8(16, FILE_TYPES[kind]);
  status.setBigUint64(24, 1n, true);
  status.setBigUint64(32, BigInt(size), true);
  for (const time of [40, 48, 56]) status.setBigUint64(time, BigInt(Math.round(modified)) * 1_000_000n, true);
}
