import type { Platform } from './platform.js';

/** Web workers. */
export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency || 1,
  baseUrl: () => location.href,
  spawn(onDeath) {
    // Bundlers find the worker's file by this very form.
    const worker = new Worker(new URL('./web-worker.js', import.meta.url), { type: 'module' });
    // No event says that a worker has ended, and Chromium lets a busy one run for two seconds after `terminate`.
    // So the worker holds a lock for life, and this asks for the same lock.
    let ended: Promise<void> | undefined;
    worker.addEventListener('message', ({ data }: MessageEvent<{ lifeLock?: string } | null>) => {
      if (data?.lifeLock) ended = navigator.locks.request(data.lifeLock, () => onDeath('it closed'));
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
