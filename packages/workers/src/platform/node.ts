import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { endpointOf } from './node-endpoint.js';
import type { Platform } from './platform.js';

/** Threads from `node:worker_threads`. */
export const platform: Platform = {
  cores: availableParallelism,
  baseUrl: () => pathToFileURL('./').href,
  spawn(onDeath) {
    // A worker inherits the process's flags, and under --input-type Node refuses to start one from a file.
    const entry = new URL('./node-worker.js', import.meta.url);
    const worker = new Worker(`import(${JSON.stringify(entry.href)})`, { eval: true });
    worker.on('error', (error) => onDeath(String(error)));
    worker.on('exit', (code) => onDeath(`it exited with code ${code}`));
    return {
      endpoint: endpointOf(worker),
      keepAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
      terminate: async () => void (await worker.terminate()),
    };
  },
};
