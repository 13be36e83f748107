import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { endpointOf } from './node-endpoint.js';
import type { Platform } from './platform.js';

/** As a URL, a drive letter would be a scheme. */
const WINDOWS_PATH = /^([a-z]:[\\/]|\\\\)/i;

/** Threads from `node:worker_threads`. */
export const platform: Platform = {
  cores: availableParallelism,
  canWait: true,
  startsInBackground: true,
  resolveUrl: (url) =>
    (WINDOWS_PATH.test(url) ? pathToFileURL(url, { windows: true }) : new URL(url, pathToFileURL('./'))).href,
  spawn(onDeath, workerUrl = new URL('./node-worker.js', import.meta.url).href) {
    // A worker inherits the process's flags, and under --input-type Node refuses to start one from a file.
    const worker = new Worker(`import(${JSON.stringify(workerUrl)})`, { eval: true });
    worker.on('error', (error) => onDeath(String(error)));
    worker.on('exit', (code) => onDeath(`it exited with code ${code}`));
    return {
      endpoint: endpointOf(worker),
      keepAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
      terminate: async () => void (await worker.terminate()),
    };
  },
};
