// A program runs without a pause, so its input and output cannot wait for Node's event loop.

import { readSync, writeSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { Killed, streamOf, type OpenFile } from '@subtexel/compiler/internal';
import { systemCode } from '../shell/errors.js';

/** What a shell reports for a program whose reader has left. */
const BROKEN_PIPE_STATUS = 141;
const RETRY_MILLISECONDS = 2;

/** Makes a call on a descriptor that Node or another process has set not to block. */
function blocking(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (systemCode(error) === 'EPIPE') throw new Killed(BROKEN_PIPE_STATUS);
      // Windows reports the end of a pipe as an error.
      if (systemCode(error) === 'EOF') return 0;
      if (systemCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/** The standard input of this process. */
export const standardInput = (): OpenFile => streamOf({ read: (into) => blocking(() => readSync(0, into)) }, isatty(0));

/** Writes to the descriptor behind a stream, or to the stream itself if it has none. */
export function outputTo(stream: Writable & { fd?: number; isTTY?: boolean }): OpenFile {
  const { fd, isTTY } = stream;
  if (fd === undefined) return streamOf({ write: (bytes) => void stream.write(bytes.slice()) });
  function write(bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length;) done += blocking(() => writeSync(fd!, bytes, done));
  }
  return streamOf({ write }, isTTY);
}
