import { pack } from './pack.js';
import type { Store } from './store.js';

/**
 * Something that a build makes. Its key follows from the keys of its inputs, not from their bytes, so a program that
 * is in the cache is found without making or reading anything that went into it.
 */
export interface Artifact {
  readonly key: string;
  bytes(): Promise<Uint8Array>;
}

/** Builds that run at the same time share each step. */
const underWay = new Map<string, Promise<Uint8Array>>();

/** The SHA-256 of plain data, in hexadecimal. */
export async function keyOf(inputs: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', pack(inputs) as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** An artifact that `make` makes only if the store lacks it. `inputs` must hold all that the result depends on. */
export async function artifact(store: Store, inputs: unknown, make: () => Promise<Uint8Array>): Promise<Artifact> {
  const key = await keyOf(inputs);
  async function findOrMake(): Promise<Uint8Array> {
    const found = await store.get(key);
    if (found) return found;
    const made = await make();
    await store.set(key, made);
    return made;
  }
  return {
    key,
    bytes() {
      const step = underWay.get(key) ?? findOrMake().finally(() => underWay.delete(key));
      underWay.set(key, step);
      return step;
    },
  };
}

/** Like `Promise.all`, but it lets every step end, and of several failures it throws the first in the list. */
export async function inOrder<T>(steps: readonly Promise<T>[]): Promise<T[]> {
  return (await Promise.allSettled(steps)).map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}
