// The system calls of a host program. Node's own WASI is not used: it does not confine a program to its folders, it
// needs a memory of the program's own, and browsers lack it.

import { Descriptors } from './descriptors.js';
import { descriptorCalls, pathCalls } from './file-calls.js';
import { ERRNO, type FileSystem, type OpenFile } from './file-system.js';
import { GuestMemory } from './guest-memory.js';
import { processCalls } from './process-calls.js';

/** All of the outside that a program sees. */
export interface World {
  /** With the program's name first. */
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly files: FileSystem;
  readonly stdin: OpenFile;
  readonly stdout: OpenFile;
  readonly stderr: OpenFile;
}

/** Thrown through a program to end it with a status, as a signal would. */
export class Killed extends Error {
  constructor(readonly status: number) {
    super(`The program was ended with status ${status}.`);
  }
}

// prettier-ignore
const NOT_IMPLEMENTED = [
  'fd_advise', 'fd_allocate', 'fd_fdstat_set_rights', 'fd_filestat_set_times', 'path_filestat_set_times', 'path_link',
  'path_symlink', 'sock_accept', 'sock_recv', 'sock_send', 'sock_shutdown',
];

type SystemCall = (...args: never[]) => unknown;

/** Makes a call return 0, or the number of the error that it throws. */
function withErrno(call: SystemCall) {
  return (...args: never[]): number => {
    try {
      call(...args);
      return 0;
    } catch (error) {
      const { code } = error as { code?: unknown };
      if (typeof code !== 'string' || !/^E[A-Z_]+$/.test(code)) throw error;
      return ERRNO[code as keyof typeof ERRNO] ?? ERRNO.EIO;
    }
  };
}

/** One program's view of a world. */
export class Wasi {
  readonly #world: World;
  readonly #descriptors: Descriptors;

  constructor(world: World) {
    this.#world = world;
    this.#descriptors = new Descriptors(world.files, [world.stdin, world.stdout, world.stderr]);
  }

  /** The module `wasi_snapshot_preview1`, except `proc_exit`, which belongs to whoever runs the program. */
  imports(buffer: () => ArrayBufferLike): Record<string, (...args: never[]) => number> {
    const { args, env, files } = this.#world;
    const memory = new GuestMemory(buffer);
    // support/libc-start.c makes PWD the C library's current folder.
    const variables = Object.entries({ ...env, PWD: files.currentFolder }).filter(([, value]) => value !== undefined);
    const calls: Record<string, SystemCall> = {
      ...processCalls(
        memory,
        args,
        variables.map((pair) => pair.join('=')),
      ),
      ...descriptorCalls(memory, this.#descriptors),
      ...pathCalls(memory, this.#descriptors, files),
    };
    return Object.fromEntries([
      ...Object.entries(calls).map(([name, call]) => [name, withErrno(call)]),
      ...NOT_IMPLEMENTED.map((name) => [name, () => ERRNO.ENOSYS]),
    ]);
  }

  /** Closes the files that the program left open. */
  close(): void {
    this.#descriptors.closeAll();
  }
}
