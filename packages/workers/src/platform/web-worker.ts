import { serve } from '../worker/serve.js';

/**
 * Takes a Web Lock that is released only when this worker ends, and posts its name to the page, which waits on it.
 * Insecure contexts have no Web Locks, and the worker then runs without one.
 */
function holdLivenessLock(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const livenessLock = `subtexel-worker-${crypto.randomUUID()}`;
    const hold = () => new Promise(() => resolve(postMessage({ livenessLock })));
    navigator.locks.request(livenessLock, hold).catch(reject);
  }).catch(() => {});
}

serve(self, holdLivenessLock());
