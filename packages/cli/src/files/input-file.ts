import { closeSync, fstatSync, openSync, read } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { fileProblem, InputError, onFile, systemCode } from '../shell/errors.js';

const MAX_FILE_BYTES = 2 ** 31;
const MAX_READ_BYTES = 2 ** 30;
const PIECE_BYTES = 1 << 20;
const STDIN = 0;
const EMPTY_PIPE_WAIT_MS = 5;

const readInto = promisify(read);

/** A file, a pipe or (as `-`) standard input, read in pieces. Reads are asynchronous so that Ctrl-C is heard. */
export class InputFile {
  /** What messages call it. */
  readonly name: string;
  /** Unknown for a pipe. */
  readonly size: number | undefined;
  /** Bytes handed out in order so far. */
  consumed = 0;
  private readonly descriptor: number;
  private peeked: Uint8Array = new Uint8Array(0);

  constructor(path: string) {
    this.name = path === '-' ? 'standard input' : path;
    this.descriptor = path === '-' ? STDIN : onFile('read', path, () => openSync(path, 'r'));
    const stats = onFile('read', this.name, () => fstatSync(this.descriptor));
    this.size = stats.isFile() ? stats.size : undefined;
  }

  /** The next `length` bytes, fewer only at the end, which the next read returns again. */
  async peek(length: number): Promise<Uint8Array> {
    if (length > this.peeked.length) {
      this.peeked = Buffer.concat([this.peeked, await this.readAt(null, length - this.peeked.length)]);
    }
    return this.peeked.subarray(0, length);
  }

  /** The next `length` bytes, fewer only at the end. */
  async read(length: number): Promise<Uint8Array> {
    const bytes = await (this.peeked.length > 0 ? this.peek(length) : this.readAt(null, length));
    this.peeked = this.peeked.subarray(length);
    this.consumed += bytes.length;
    return bytes;
  }

  /** All the bytes, unless there are more than `limit`. */
  async readAll(limit = MAX_FILE_BYTES): Promise<Uint8Array> {
    const pieces: Uint8Array[] = [];
    while (Math.max(this.size ?? 0, this.consumed) <= limit) {
      const piece = await this.read((pieces.length === 0 && this.size) || PIECE_BYTES);
      if (piece.length === 0) return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
      pieces.push(piece);
    }
    throw new InputError(`${this.name}: too large: the limit for such a file is ${limit / 2 ** 20} MiB`);
  }

  /** Bytes from any place in a plain file, or with `null` from where the last read ended. */
  async readAt(position: number | null, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      const at = position === null ? null : position + filled;
      try {
        const { bytesRead } = await readInto(
          this.descriptor,
          bytes,
          filled,
          Math.min(length - filled, MAX_READ_BYTES),
          at,
        );
        if (bytesRead === 0) break;
        filled += bytesRead;
      } catch (error) {
        // An inherited pipe may be non-blocking; it then fails while it is empty instead of waiting.
        if (systemCode(error) !== 'EAGAIN') throw fileProblem('read', this.name, error);
        await setTimeout(EMPTY_PIPE_WAIT_MS);
      }
    }
    return bytes.subarray(0, filled);
  }

  close(): void {
    if (this.descriptor !== STDIN) closeSync(this.descriptor);
  }
}

/** Opens a file for `use`, and closes it whatever happens. */
export async function withInputFile<Result>(path: string, use: (file: InputFile) => Promise<Result>): Promise<Result> {
  const file = new InputFile(path);
  try {
    return await use(file);
  } finally {
    file.close();
  }
}

/** The bytes of a file of at most `limit` bytes. */
export function readBytes(path: string, limit?: number): Promise<Uint8Array> {
  return withInputFile(path, (file) => file.readAll(limit));
}
