import type { Platform } from './platform.js';

/** Web workers. */
export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency || 1,
  canWait: 'WorkerGlobalScope' in globalThis,
  startsInBackground: false,
  resolveUrl: (url) => new URL(url, location.href).href,
  spawn(onDeath, workerUrl) {
    // Bundlers recognise a worker's script only if the second call is written exactly like this.
    const worker = workerUrl
      ? new Worker(workerUrl, { type: 'module' })
      : new Worker(new URL('./web-worker.js', import.meta.url), { type: 'module' });
    // No event says that a worker has ended, and Chromium lets a busy one run for two seconds after `terminate`. So the
    // worker holds a Web Lock as long as it lives, and a request for that lock is granted when it has ended.
    let ended: Promise<void> | undefined;
    worker.addEventListener('message', ({ data }: MessageEvent<{ livenessLock?: string } | null>) => {
      if (data?.livenessLock) ended = navigator.locks.request(data.livenessLock, () => onDeath('it closed'));
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onDeath(event.message ?? 'its script did not load');
    });
    return {
      endpoint: worker,
      keepAlive() {},
      async terminate() {
        worker.terminate();
        await ended;
      },
    };
  },
};
