import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { ThreadPlatform } from './protocol.js';

/** Threads from `node:worker_threads`. */
export const platform: ThreadPlatform = {
  cores: availableParallelism,
  canWait: true,
  startsInBackground: true,
  spawn() {
    // A worker inherits the process's flags, and under --input-type Node refuses to start one from a file.
    const entry = new URL('./node-worker.js', import.meta.url);
    const worker = new Worker(`import(${JSON.stringify(entry.href)})`, { eval: true });
    const started = new Promise<void>((resolve) => worker.once('message', resolve).on('error', () => resolve()));
    return {
      post: (message) => worker.postMessage(message),
      // A worker keeps the process alive only while it starts, in case someone is waiting for that.
      started: started.then(() => worker.unref()),
      terminate: async () => void (await worker.terminate()),
    };
  },
};
