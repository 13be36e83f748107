import type { ThreadPlatform } from './protocol.js';

/** Web workers. */
export const platform: ThreadPlatform = {
  cores: () => navigator.hardwareConcurrency || 1,
  canWait: 'WorkerGlobalScope' in globalThis,
  startsInBackground: false,
  spawn() {
    // Bundlers recognise a worker's script only if the call is written exactly like this.
    const worker = new Worker(new URL('./web-worker.js', import.meta.url), { type: 'module' });
    return {
      post: (message) => worker.postMessage(message),
      started: new Promise((resolve) => {
        for (const type of ['message', 'error']) worker.addEventListener(type, () => resolve());
      }),
      terminate: async () => worker.terminate(),
    };
  },
};
