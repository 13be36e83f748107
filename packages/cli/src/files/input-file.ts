import { createReadStream, fstatSync, openSync, read } from 'node:fs';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { fileProblem, InputError, onFile } from '../shell/errors.js';

const MAX_FILE_BYTES = 2 ** 31;
const PIECE_BYTES = 1 << 20;

const readInto = promisify(read);

/** A file, a pipe or (as `-`) standard input: Node's stream of it, cut into the lengths that a format asks for. */
export class InputFile {
  /** What messages call it. */
  readonly name: string;
  /** Unknown for a pipe. */
  readonly size: number | undefined;
  /** Bytes handed out in order so far. */
  consumed = 0;
  private readonly descriptor: number;
  private readonly stream: Readable;
  private readonly chunks: AsyncIterator<Uint8Array, undefined>;
  /** Bytes that have left the stream but were not handed out yet, in order. */
  private readonly pending: Uint8Array[] = [];

  constructor(path: string) {
    this.name = path === '-' ? 'standard input' : path;
    this.descriptor = path === '-' ? process.stdin.fd : onFile('read', path, () => openSync(path, 'r'));
    const stats = onFile('read', this.name, () => fstatSync(this.descriptor));
    this.size = stats.isFile() ? stats.size : undefined;
    // The file stays open after the stream's end, for `readAt`.
    const options = { fd: this.descriptor, autoClose: false, highWaterMark: PIECE_BYTES };
    this.stream = path === '-' ? process.stdin : createReadStream(path, options);
    this.chunks = this.stream[Symbol.asyncIterator]();
  }

  /** The next `length` bytes, fewer only at the end, which the next read returns again. */
  async peek(length: number): Promise<Uint8Array> {
    const bytes = await this.read(length);
    this.pending.unshift(bytes);
    this.consumed -= bytes.length;
    return bytes;
  }

  /** The next `length` bytes, fewer only at the end. */
  async read(length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      const chunk = this.pending.shift() ?? (await this.chunks.next().catch(this.fail)).value;
      if (!chunk) break;
      const taken = Math.min(chunk.length, length - filled);
      bytes.set(chunk.subarray(0, taken), filled);
      filled += taken;
      if (taken < chunk.length) this.pending.unshift(chunk.subarray(taken));
    }
    this.consumed += filled;
    return bytes.subarray(0, filled);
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

  /** Bytes from any place in a plain file. The stream's own position stays where it is. */
  async readAt(position: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    const { bytesRead } = await readInto(this.descriptor, bytes, 0, length, position).catch(this.fail);
    return bytes.subarray(0, bytesRead);
  }

  close(): void {
    this.stream.destroy();
  }

  private readonly fail = (error: unknown): never => {
    throw fileProblem('read', this.name, error);
  };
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
