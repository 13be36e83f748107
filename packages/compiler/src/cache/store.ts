/** Keeps bytes under a key that is a hash of all they were made from. It may forget any entry at any time. */
export interface Store {
  get(key: string): Promise<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): Promise<void>;
}

/** A store that forgets the entries used least recently once it holds more than a limit. */
export class MemoryStore implements Store {
  /** A map keeps the order of insertion, so the first entry is the oldest. */
  readonly #entries = new Map<string, Uint8Array>();
  readonly #limit: number;
  #bytes = 0;

  constructor(limitBytes: number) {
    this.#limit = limitBytes;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    const bytes = this.#entries.get(key);
    if (bytes) await this.set(key, bytes);
    return bytes;
  }

  async set(key: string, bytes: Uint8Array): Promise<void> {
    this.#remove(key);
    this.#entries.set(key, bytes);
    this.#bytes += bytes.length;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= this.#limit) break;
      this.#remove(oldest);
    }
  }

  #remove(key: string): void {
    this.#bytes -= this.#entries.get(key)?.length ?? 0;
    this.#entries.delete(key);
  }
}
