import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  write,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { fileProblem, InputError, onFile, systemCode } from '../shell/errors.js';

/** A file being written. */
export interface OutputFile {
  /** False for a pipe or a device, where `write` takes no position. */
  readonly seekable: boolean;
  /** Appends, or with `position` overwrites what was written there. */
  write(data: Uint8Array, position?: number): Promise<void>;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const PIECE_BYTES = 1 << 24;
const WRITE_BITS = 0o222;

/** On Windows a virus scanner or an indexer may hold a file for a moment, and a rename then fails with one of these. */
const PASSING_FAULTS: unknown[] = ['EPERM', 'EBUSY', 'EACCES'];
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/**
 * Sees to it that a signal removes `draft` before it ends the process. Node delivers signals only between turns of the
 * event loop, so the writes are asynchronous. The function returned ends the watch.
 */
function discardOnSignal(draft: string): () => Promise<void> {
  const stop = () => SIGNALS.forEach((signal) => process.off(signal, die));
  const die = (signal: NodeJS.Signals) => {
    stop();
    rmSync(draft, { force: true });
    process.kill(process.pid, signal); // with our listener gone, the shell sees a death by this signal
  };
  for (const signal of SIGNALS) process.on(signal, die);
  return () => setImmediate().then(stop);
}

/** The file that a path leads to. Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  const file = join(folder, basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = readlinkSync(file);
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}

/** Finds the file that writing to `path` replaces, and refuses one that may not be written. Call it before a long job. */
export function checkOutput(path: string): { target: string; old: Stats | undefined } {
  const old = onFile('write', path, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isDirectory()) throw new InputError(`${path}: cannot write: it is a folder`);
  // A rename asks only the folder for permission, so the file's own is checked here.
  if (old?.isFile() && !(old.mode & WRITE_BITS)) {
    throw new InputError(`${path}: cannot write: it is read-only`, 'choose another name, or make the file writable');
  }
  return onFile('write', path, () => {
    if (old) accessSync(path, constants.W_OK);
    return { target: old && !old.isFile() ? path : followLinks(path), old };
  });
}

async function fillFile<Result>(
  path: string,
  descriptor: number,
  seekable: boolean,
  fill: (file: OutputFile) => Promise<Result>,
): Promise<Result> {
  const fail = (error: unknown) => Promise.reject(fileProblem('write', path, error));
  const writeAll = async (bytes: Uint8Array, position?: number) => {
    for (let done = 0; done < bytes.length;) {
      const piece = bytes.subarray(done, done + PIECE_BYTES);
      const at = position === undefined ? null : position + done;
      done += (await promisify(write)(descriptor, piece, 0, piece.length, at).catch(fail)).bytesWritten;
    }
  };
  try {
    const result = await fill({ seekable, write: writeAll });
    if (seekable) await promisify(fsync)(descriptor).catch(fail);
    return result;
  } finally {
    closeSync(descriptor);
  }
}

async function renamePatiently(draft: string, target: string, path: string): Promise<void> {
  await setImmediate(); // lets a signal that is pending act first
  for (let attempt = 0; ; attempt++) {
    try {
      return renameSync(draft, target);
    } catch (error) {
      if (attempt === RENAME_PAUSES_MS.length || !PASSING_FAULTS.includes(systemCode(error))) {
        throw fileProblem('write', path, error, `the finished result is in ${draft}`);
      }
    }
    await setTimeout(RENAME_PAUSES_MS[attempt]);
  }
}

/**
 * Writes a file whole or not at all: `fill` writes beside `path`, and only its success replaces the old file.
 * A link keeps pointing at the result, and the old file's permissions stay.
 */
export async function writeWhole<Result>(path: string, fill: (file: OutputFile) => Promise<Result>): Promise<Result> {
  const { target, old } = checkOutput(path);
  const attempt = <Value>(operation: () => Value) => onFile('write', path, operation);
  // A pipe or a device has no old content to keep, and must not be replaced by a plain file.
  if (old && !old.isFile())
    return fillFile(
      path,
      attempt(() => openSync(path, 'w')),
      false,
      fill,
    );

  const draft = join(dirname(target), `.subtexel-${crypto.randomUUID()}.tmp`);
  const endWatch = discardOnSignal(draft);
  try {
    const descriptor = attempt(() => openSync(draft, 'wx'));
    const result = await fillFile(path, descriptor, true, (file) => {
      if (old) attempt(() => fchmodSync(descriptor, old.mode));
      return fill(file);
    }).catch((error: unknown) => {
      rmSync(draft, { force: true });
      throw error;
    });
    await renamePatiently(draft, target, path);
    return result;
  } finally {
    await endWatch();
  }
}
