// The npm libraries are no part of the workspace, so each module here declares the few types that it uses.
// Inputs are in a library's own heap and layout when the clock starts, except for sharp and the "+copy" rows.

import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const PEERS_DIR = process.env.PEERS_DIR ?? fileURLToPath(new URL('../../peers', import.meta.url));

/** `require`, resolving from the folder in which the libraries are installed. */
export const requirePeer = createRequire(path.resolve(PEERS_DIR, 'package.json'));

/** Wraps a loader so that it runs at most once, on first use. */
export function once<Library>(load: () => Promise<Library>): () => Promise<Library> {
  let promise: Promise<Library> | undefined;
  return () => (promise ??= load());
}
