import { serve } from '../worker/serve.js';

/** Takes a lock that only this worker's end releases, and names it to the page. Insecure pages have no locks. */
function holdLifeLock(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const lifeLock = `subtexel-worker-${crypto.randomUUID()}`;
    const hold = () => new Promise(() => resolve(postMessage({ lifeLock })));
    navigator.locks.request(lifeLock, hold).catch(reject);
  }).catch(() => {});
}

serve(self, holdLifeLock());
