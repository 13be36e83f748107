// ../support/host.js for a page.

export const MODES = [crossOriginIsolated ? 'shared' : 'copied'];

export const withMemory = (_mode, create) => create();

const listeners = new Set();

globalThis.Worker = class extends Worker {
  terminated = false;

  constructor(...args) {
    super(...args);
    queueMicrotask(() => listeners.forEach((listener) => listener(this)));
    this.addEventListener('message', () => (this.started = true));
  }

  terminate() {
    this.terminated = true;
    super.terminate();
  }
};

export function watchWorkers(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A worker that has yet to start dies as one whose script does not load. */
export function sabotage(worker) {
  if (worker.started) worker.terminate();
  else worker.dispatchEvent(new Event('error'));
}

export const hasEnded = (worker) => worker.terminated;
