import { runInProcess } from './clang-pool.js';
import { cacheFolder, DiskStore } from './disk-store.js';
import type { Platform } from './platform.js';

/** clang in child processes, and a cache on disk. */
export const platform: Platform = {
  runTool: runInProcess,
  store: () => new DiskStore(cacheFolder()),
  sleep: (milliseconds) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
};
