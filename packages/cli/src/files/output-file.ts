import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { onFile } from '../shell/errors.js';

/** A file being written. */
export interface OutputFile {
  /** Appends, or with `position` overwrites what was written there. */
  write(data: Uint8Array | string, position?: number): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Sees to it that `draft` does not outlive the process. The function returned removes it at once. */
function discardOnSignal(draft: string): () => void {
  const discard = () => {
    for (const signal of SIGNALS) process.off(signal, die);
    rmSync(draft, { force: true });
  };
  const die = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal); // with our listener gone, the shell sees a death by this signal
  };
  for (const signal of SIGNALS) process.on(signal, die);
  return discard;
}

/** Fails now, rather than after a long job, if the folder of `path` is missing. */
export function checkFolderOf(path: string): void {
  onFile('write', path, () => statSync(dirname(path)));
}

function writeAll(descriptor: number, bytes: Uint8Array, position?: number): void {
  for (let done = 0; done < bytes.length;) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position === undefined ? null : position + done);
  }
}

/**
 * Writes a file whole or not at all: `fill` writes beside `path`, and only its success replaces the old file.
 * A link keeps pointing at the result, and the old file's permissions stay.
 */
export async function writeWhole<Result>(path: string, fill: (file: OutputFile) => Promise<Result>): Promise<Result> {
  const attempt = <Value>(operation: () => Value) => onFile('write', path, operation);
  const old = attempt(() => statSync(path, { throwIfNoEntry: false }));
  // A pipe or a device has no old content to keep, and must not be replaced by a plain file.
  const inPlace = old !== undefined && !old.isFile();
  const target = old?.isFile() ? attempt(() => realpathSync(path)) : path;
  const draft = inPlace ? path : join(dirname(target), `.subtexel-${randomUUID()}.tmp`);

  const discard = inPlace ? undefined : discardOnSignal(draft);
  try {
    const descriptor = attempt(() => openSync(draft, inPlace ? 'w' : 'wx'));
    let result: Result;
    try {
      if (old?.isFile()) attempt(() => fchmodSync(descriptor, old.mode));
      result = await fill({
        write: (data, position) =>
          attempt(() => writeAll(descriptor, typeof data === 'string' ? Buffer.from(data) : data, position)),
      });
      if (!inPlace) attempt(() => fsyncSync(descriptor));
    } finally {
      closeSync(descriptor);
    }
    if (!inPlace) attempt(() => renameSync(draft, target));
    return result;
  } finally {
    discard?.();
  }
}
