// What the tests need of Node. In a browser, ../browser/host.js takes this file's place.

/** Node can also act as a page without isolation, where workers get copies. */
export const MODES = ['shared', 'copied'];

/** Creates a runtime whose memory is of the given mode. */
export async function withMemory(mode, create) {
  globalThis.crossOriginIsolated = mode === 'shared';
  return create().finally(() => delete globalThis.crossOriginIsolated);
}

/** Tells a listener of each worker that starts, until the returned function is called. */
export function watchWorkers(listener) {
  process.on('worker', listener);
  return () => void process.off('worker', listener);
}

/** Makes a worker die. */
export const sabotage = (worker) => void worker.terminate();

/** Resolves to true once a worker has ended. */
export const hasEnded = (worker) =>
  worker.threadId === -1 || new Promise((resolve) => worker.on('exit', () => resolve(true)));
