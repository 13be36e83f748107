import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { MemoryStore, type Store } from '../cache/store.js';

const LIMIT_BYTES = 2 ** 30;
const CHECKSUM_BYTES = 32;
/** The folder may be one that the user named, so only files with names of this form are ever removed. */
const ENTRY_NAME = /^[0-9a-f]{64}\.subtexel(\.[0-9a-f-]{36})?$/;

/** Serves where the folder cannot be written, so that one run still compiles each thing once. */
const unwritten = new MemoryStore(256 * 2 ** 20);

const checksumOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest();

/** `SUBTEXEL_CACHE`, or the folder in which this system keeps its user's caches. */
export function cacheFolder(): string {
  const { SUBTEXEL_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = path.join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return path.resolve(SUBTEXEL_CACHE || path.join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'subtexel'));
}

/**
 * A file for each entry. A file appears whole, by a rename, so runs may race. It starts with a checksum, so one that
 * was cut or changed counts as missing. Past the limit, the entries used least recently go.
 */
export class DiskStore implements Store {
  readonly #folder: string;
  readonly #limit: number;

  constructor(folder: string, limit = LIMIT_BYTES) {
    this.#folder = folder;
    this.#limit = limit;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    const file = this.#fileOf(key);
    const entry = await readFile(file).catch(() => undefined);
    if (!entry) return unwritten.get(file);
    const bytes = new Uint8Array(entry.buffer, entry.byteOffset, entry.length).subarray(CHECKSUM_BYTES);
    if (!checksumOf(bytes).equals(entry.subarray(0, CHECKSUM_BYTES))) return unwritten.get(file);
    await utimes(file, new Date(), new Date()).catch(() => {});
    return bytes;
  }

  async set(key: string, bytes: Uint8Array): Promise<void> {
    const file = this.#fileOf(key);
    const partial = `${file}.${randomUUID()}`;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeFile(partial, [checksumOf(bytes), bytes]);
      await rename(partial, file);
      // Listing the folder at every small write would cost more than the write, so the chance follows the size.
      if (Math.random() < (32 * bytes.length) / this.#limit) await this.#trim();
    } catch {
      await rm(partial, { force: true }).catch(() => {});
      await unwritten.set(file, bytes);
    }
  }

  #fileOf(key: string): string {
    return path.join(this.#folder, `${key}.subtexel`);
  }

  async #trim(): Promise<void> {
    const names = (await readdir(this.#folder)).filter((name) => ENTRY_NAME.test(name));
    const entries = await Promise.all(
      names.map(async (name) => {
        const file = path.join(this.#folder, name);
        const { size = 0, mtimeMs = 0 } = (await stat(file).catch(() => undefined)) ?? {};
        return { file, size, mtimeMs };
      }),
    );
    let total = 0;
    for (const { file, size } of entries.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      total += size;
      if (total > this.#limit) await rm(file, { force: true });
    }
  }
}
